#include "desktop/view/fonts.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

typedef struct {
    TTF_Font *font;
    int size;
} Face;

struct Fonts {
    FcConfig *config;
    Face faces[WEIGHT_COUNT];
};

static FcPattern *request_for(FcConfig *config, Weight weight) {
    FcPattern *request = FcNameParse((const FcChar8 *)"Inter,sans-serif:scalable=true");
    if (!request) return NULL;
    FcPatternAddInteger(request, FC_WEIGHT,
                        weight == WEIGHT_BOLD ? FC_WEIGHT_SEMIBOLD : FC_WEIGHT_REGULAR);
    FcConfigSubstitute(config, request, FcMatchPattern);
    FcDefaultSubstitute(request);
    return request;
}

static TTF_Font *open_match(const FcPattern *match) {
    FcChar8 *file = NULL;
    int index = 0;
    if (FcPatternGetString(match, FC_FILE, 0, &file) != FcResultMatch) return NULL;
    FcPatternGetInteger(match, FC_INDEX, 0, &index);
    TTF_Font *font = TTF_OpenFontIndex((const char *)file, 12, index);
    /* Glyphs at fractional positions keep small text evenly spaced. */
    if (font) TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    return font;
}

static TTF_Font *open_font(FcConfig *config, Weight weight) {
    FcPattern *request = request_for(config, weight);
    if (!request) return NULL;
    FcResult result;
    FcPattern *match = FcFontMatch(config, request, &result);
    FcPatternDestroy(request);
    if (!match) return NULL;
    TTF_Font *font = open_match(match);
    FcPatternDestroy(match);
    return font;
}

Fonts *fonts_open(void) {
    Fonts *fonts = calloc(1, sizeof *fonts);
    if (!fonts || TTF_Init() != 0) {
        free(fonts);
        return NULL;
    }
    fonts->config = FcInitLoadConfigAndFonts();
    for (int weight = 0; fonts->config && weight < WEIGHT_COUNT; weight++)
        fonts->faces[weight].font = open_font(fonts->config, (Weight)weight);
    if (fonts->faces[WEIGHT_REGULAR].font && fonts->faces[WEIGHT_BOLD].font) return fonts;
    fonts_close(fonts);
    return NULL;
}

void fonts_close(Fonts *fonts) {
    if (!fonts) return;
    for (int i = 0; i < TTT_COUNT(fonts->faces); i++)
        if (fonts->faces[i].font) TTF_CloseFont(fonts->faces[i].font);
    if (fonts->config) FcConfigDestroy(fonts->config);
    TTF_Quit();
    free(fonts);
}

TTF_Font *fonts_get(Fonts *fonts, Weight weight, int size) {
    Face *face = &fonts->faces[weight];
    /* A change of size empties the font's cache of glyphs. */
    if (face->size != size && TTF_SetFontSize(face->font, size) == 0) face->size = size;
    return face->font;
}
