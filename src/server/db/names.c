#include "server/db/names.h"

#include <string.h>
#include <utf8proc.h>

#include "protocol/game.h"

/* Letters and signs by their category, but drawn as a gap: Hangul fillers, the empty braille
 * pattern, the object placeholder, hieroglyphic blanks and the null notehead. */
static const int32_t GAPS[] = {0x115f, 0x1160,  0x2800,  0x3164, 0xffa0,
                               0xfffc, 0x13441, 0x13442, 0x1d159};

static bool is_gap(int32_t code) {
    for (int i = 0; i < TTT_COUNT(GAPS); i++)
        if (code == GAPS[i]) return true;
    return utf8proc_category(code) == UTF8PROC_CATEGORY_ZS;
}

static bool is_invisible(int32_t code) {
    const utf8proc_property_t *property = utf8proc_get_property(code);
    return property->ignorable || property->category == UTF8PROC_CATEGORY_CF;
}

/* East Asian keyboards type a wide twin of each ASCII sign. */
static int32_t narrowed(int32_t code) {
    enum { FIRST_WIDE = 0xff01, LAST_WIDE = 0xff5e };
    return code >= FIRST_WIDE && code <= LAST_WIDE ? code - FIRST_WIDE + '!' : code;
}

void name_plain_key(const char *name, OddSpaces spaces, char out[TTT_NAME_KEY_SIZE]) {
    char plain[TTT_NAME_SIZE];
    size_t length = 0;
    bool spaced = false;
    int32_t code = 0;
    for (utf8proc_ssize_t size; *name; name += size) {
        size = utf8proc_iterate((const uint8_t *)name, (utf8proc_ssize_t)strnlen(name, 4), &code);
        if (size < 0 || length + 1 + size >= sizeof plain) break;
        spaced |= length > 0 && (code == ' ' || (is_gap(code) && spaces == ODD_SPACES_SHOW));
        if (is_gap(code) || is_invisible(code)) continue;
        if (spaced) plain[length++] = ' ';
        length += utf8proc_encode_char(narrowed(code), (uint8_t *)plain + length);
        spaced = false;
    }
    plain[length] = '\0';
    ttt_name_key(plain, out);
}

bool names_look_alike(const char *a, const char *b) {
    char key_a[TTT_NAME_KEY_SIZE], key_b[TTT_NAME_KEY_SIZE];
    for (OddSpaces spaces = ODD_SPACES_SHOW; spaces <= ODD_SPACES_VANISH; spaces++) {
        name_plain_key(a, spaces, key_a);
        name_plain_key(b, spaces, key_b);
        if (strcmp(key_a, key_b) == 0) return true;
    }
    return false;
}

bool name_looks_like_a_guests(const char *name) {
    static const char MARK[] = "(guest)";
    char key[TTT_NAME_KEY_SIZE];
    name_plain_key(name, ODD_SPACES_VANISH, key);
    size_t length = strlen(key);
    return names_look_alike(name, GUEST_NAME) ||
           (length >= strlen(MARK) && strcmp(key + length - strlen(MARK), MARK) == 0);
}
