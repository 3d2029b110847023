#include "desktop/view/bidi.h"

#include <fribidi.h>
#include <string.h>
#include <utf8proc.h>

static void decode(BidiLine *line, const char *text) {
    int at = 0;
    for (line->count = 0; text[at] && line->count < BIDI_MOST_CODES; line->count++) {
        int32_t code = 0;
        int length =
            (int)utf8proc_iterate((const uint8_t *)text + at, strnlen(text + at, 4), &code);
        line->codes[line->count] = length > 0 ? (uint32_t)code : 0xfffd;
        line->offsets[line->count] = at;
        at += ttt_max(length, 1);
    }
    line->offsets[line->count] = at;
}

/* All the game's languages run rightward, so a sentence does, even if it begins with a name that
 * does not. So does a row that begins with its rank. That name alone takes its own direction. */
static FriBidiParType direction_of(const FriBidiCharType *types, int count) {
    if (count > 0 && types[0] == FRIBIDI_TYPE_EN) return FRIBIDI_PAR_LTR;
    for (int i = 0; i < count; i++)
        if (types[i] == FRIBIDI_TYPE_LTR) return FRIBIDI_PAR_LTR;
    return FRIBIDI_PAR_ON;
}

/* An ellipsis stands where a name was cut, so it belongs to that name and not to the sentence. */
static void attach_ellipses(const BidiLine *line, FriBidiCharType *types) {
    bool leftward = false;
    for (int i = 0; i < line->count; i++) {
        if (FRIBIDI_IS_LETTER(types[i])) leftward = FRIBIDI_IS_RTL(types[i]);
        if (leftward && line->codes[i] == U'…') types[i] = FRIBIDI_TYPE_RTL;
    }
}

void bidi_read(BidiLine *line, const char *text) {
    FriBidiCharType types[BIDI_MOST_CODES];
    FriBidiBracketType brackets[BIDI_MOST_CODES];
    decode(line, text);
    fribidi_get_bidi_types(line->codes, line->count, types);
    attach_ellipses(line, types);
    fribidi_get_bracket_types(line->codes, line->count, types, brackets);
    FriBidiParType direction = direction_of(types, line->count);
    if (!fribidi_get_par_embedding_levels_ex(types, brackets, line->count, &direction,
                                             line->levels))
        memset(line->levels, 0, sizeof line->levels);
}
