#include "desktop/view/fonts.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

enum { MOST_FACES = 24, REMEMBERED_MISSES = 64, FIRST_EAST_ASIAN = 0x2e80 };

struct Face {
    TTF_Font *font;
    void *bytes; /* the whole of its file, or NULL if that is read as needed */
    int size;
    Weight weight;
};

struct Fonts {
    FcConfig *config;
    int count;
    Face faces[MOST_FACES]; /* the usual face of each weight, then those found for other scripts */
    uint32_t misses[REMEMBERED_MISSES]; /* characters that no font has */
};

static FcPattern *request_for(FcConfig *config, Weight weight, uint32_t code) {
    FcPattern *request = FcNameParse((const FcChar8 *)"Inter,sans-serif:scalable=true:color=false");
    if (!request) return NULL;
    FcPatternAddInteger(request, FC_WEIGHT,
                        weight == WEIGHT_BOLD ? FC_WEIGHT_SEMIBOLD : FC_WEIGHT_REGULAR);
    FcCharSet *wanted = FcCharSetCreate();
    if (wanted && FcCharSetAddChar(wanted, code)) FcPatternAddCharSet(request, FC_CHARSET, wanted);
    if (wanted) FcCharSetDestroy(wanted);
    /* Chinese fonts draw many of the same characters differently, and the game speaks Japanese. */
    if (code >= FIRST_EAST_ASIAN) FcPatternAddString(request, FC_LANG, (const FcChar8 *)"ja");
    FcConfigSubstitute(config, request, FcMatchPattern);
    FcDefaultSubstitute(request);
    return request;
}

/* Setting a line from a file takes dozens of system calls. The usual faces, which set nearly every
 * line, are therefore read whole. The others may be large. */
static SDL_RWops *open_file(Face *face, const char *file, bool usual) {
    size_t size = 0;
    if (!usual) return SDL_RWFromFile(file, "rb");
    face->bytes = SDL_LoadFile(file, &size);
    return SDL_RWFromConstMem(face->bytes, (int)size);
}

static TTF_Font *open_match(Face *face, const FcPattern *match, bool usual) {
    FcChar8 *file = NULL;
    int index = 0;
    if (FcPatternGetString(match, FC_FILE, 0, &file) != FcResultMatch) return NULL;
    FcBool coloured = FcFalse;
    FcPatternGetBool(match, FC_COLOR, 0, &coloured);
    if (coloured) return NULL; /* its glyphs are pictures, which a mask cannot hold */
    FcPatternGetInteger(match, FC_INDEX, 0, &index);
    TTF_Font *font =
        TTF_OpenFontIndexRW(open_file(face, (const char *)file, usual), true, 12, index);
    /* Glyphs at fractional positions keep small text evenly spaced. */
    if (font) TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    return font;
}

static TTF_Font *open_font(const Fonts *fonts, Face *face, uint32_t code) {
    FcConfig *config = fonts->config;
    FcPattern *request = request_for(config, face->weight, code);
    if (!request) return NULL;
    FcResult result;
    FcPattern *match = FcFontMatch(config, request, &result);
    FcPatternDestroy(request);
    if (!match) return NULL;
    TTF_Font *font = open_match(face, match, fonts->count <= WEIGHT_BOLD);
    FcPatternDestroy(match);
    return font;
}

static bool face_has(const Face *face, uint32_t code) {
    return TTF_GlyphIsProvided32(face->font, code);
}

static void close_face(Face *face) {
    if (face->font) TTF_CloseFont(face->font);
    SDL_free(face->bytes);
}

/* Opens the best font that has the character. NULL if there is none, or no room for it. */
static Face *add_face(Fonts *fonts, Weight weight, uint32_t code) {
    if (fonts->count == MOST_FACES) return NULL;
    Face *face = &fonts->faces[fonts->count];
    *face = (Face){.weight = weight};
    face->font = open_font(fonts, face, code);
    if (!face->font || !face_has(face, code)) {
        close_face(face);
        return NULL;
    }
    fonts->count++;
    return face;
}

Fonts *fonts_open(void) {
    Fonts *fonts = calloc(1, sizeof *fonts);
    if (!fonts || TTF_Init() != 0) {
        free(fonts);
        return NULL;
    }
    fonts->config = FcInitLoadConfigAndFonts();
    if (fonts->config && add_face(fonts, WEIGHT_REGULAR, 'a') && add_face(fonts, WEIGHT_BOLD, 'a'))
        return fonts;
    fonts_close(fonts);
    return NULL;
}

void fonts_close(Fonts *fonts) {
    if (!fonts) return;
    for (int i = 0; i < fonts->count; i++) close_face(&fonts->faces[i]);
    if (fonts->config) FcConfigDestroy(fonts->config);
    TTF_Quit();
    free(fonts);
}

Face *fonts_face_for(Fonts *fonts, Weight weight, uint32_t code) {
    for (Face *face = fonts->faces; face < fonts->faces + fonts->count; face++)
        if (face->weight == weight && face_has(face, code)) return face;
    uint32_t *miss = &fonts->misses[code % REMEMBERED_MISSES];
    Face *found = *miss == code ? NULL : add_face(fonts, weight, code);
    if (found) return found;
    *miss = code;
    return &fonts->faces[weight];
}

TTF_Font *face_font(Face *face, int size) {
    /* A change of size empties the font's cache of glyphs. */
    if (face->size != size && TTF_SetFontSize(face->font, size) == 0) face->size = size;
    return face->font;
}
