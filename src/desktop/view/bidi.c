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
 * does not. A line with no such letter, as that name alone, takes its own direction. */
static FriBidiParType direction_of(const FriBidiCharType *types, int count) {
    for (int i = 0; i < count; i++)
        if (types[i] == FRIBIDI_TYPE_LTR) return FRIBIDI_PAR_LTR;
    return FRIBIDI_PAR_ON;
}

void bidi_read(BidiLine *line, const char *text) {
    FriBidiCharType types[BIDI_MOST_CODES];
    FriBidiBracketType brackets[BIDI_MOST_CODES];
    decode(line, text);
    fribidi_get_bidi_types(line->codes, line->count, types);
    fribidi_get_bracket_types(line->codes, line->count, types, brackets);
    FriBidiParType direction = direction_of(types, line->count);
    if (!fribidi_get_par_embedding_levels_ex(types, brackets, line->count, &direction,
                                             line->levels))
        memset(line->levels, 0, sizeof line->levels);
}
