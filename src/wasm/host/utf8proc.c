/* The calls of utf8proc that names and records need. The browser has Unicode's tables already, and
 * Debian has no build of that library for WebAssembly. */
#include <locale.h>
#include <utf8proc.h>
#include <wchar.h>

#include "core/unicode.h"
#include "wasm/host/imports.h"

__attribute__((constructor)) static void use_utf8(void) {
    setlocale(LC_CTYPE, "C.UTF-8");
}

utf8proc_ssize_t utf8proc_iterate(const uint8_t *str, utf8proc_ssize_t strlen,
                                  int32_t *codepoint_ref) {
    wchar_t code = -1;
    size_t length = strlen ? mbrtowc(&code, (const char *)str, (size_t)strlen, &(mbstate_t){0}) : 0;
    *codepoint_ref = code;
    if (length > (size_t)strlen) return UTF8PROC_ERROR_INVALIDUTF8;
    return (utf8proc_ssize_t)length + (code == 0);
}

utf8proc_ssize_t utf8proc_encode_char(int32_t codepoint, uint8_t *dst) {
    return ttt_max((int)wcrtomb((char *)dst, codepoint, &(mbstate_t){0}), 0);
}

/* It tells apart only those that core/unicode.c and the records ask about. */
utf8proc_category_t utf8proc_category(int32_t codepoint) {
    static const struct {
        const char *name;
        utf8proc_category_t category;
    } KNOWN[] = {{"Cc", UTF8PROC_CATEGORY_CC}, {"Cf", UTF8PROC_CATEGORY_CF},
                 {"Zs", UTF8PROC_CATEGORY_ZS}, {"Zl", UTF8PROC_CATEGORY_ZL},
                 {"Zp", UTF8PROC_CATEGORY_ZP}, {"Mn", UTF8PROC_CATEGORY_MN}};
    bool is_plain = codepoint > ' ' && codepoint <= '~';
    for (int i = 0; !is_plain && codepoint >= 0 && i < TTT_COUNT(KNOWN); i++)
        if (host_has_property(codepoint, KNOWN[i].name)) return KNOWN[i].category;
    return UTF8PROC_CATEGORY_LO;
}

const utf8proc_property_t *utf8proc_get_property(int32_t codepoint) {
    static utf8proc_property_t property;
    utf8proc_category_t category = utf8proc_category(codepoint);
    property.category = (utf8proc_propval_t)category;
    property.ignorable =
        codepoint >= 0 && host_has_property(codepoint, "Default_Ignorable_Code_Point");
    property.charwidth = category == UTF8PROC_CATEGORY_LO || category == UTF8PROC_CATEGORY_ZS;
    return &property;
}

/* The state is how many code points the character has so far. */
utf8proc_bool utf8proc_grapheme_break_stateful(int32_t codepoint1, int32_t codepoint2,
                                               int32_t *state) {
    static int32_t codes[TTT_NAME_SIZE];
    if (codepoint1 < 0 || codepoint2 < 0 || *state == TTT_COUNT(codes)) return true;
    if (*state == 0) codes[(*state)++] = codepoint1;
    codes[(*state)++] = codepoint2;
    return !host_is_one_character(codes, *state);
}

/* This composes at once, which leaves the next only to encode. The text ends in a NUL. */
utf8proc_ssize_t utf8proc_decompose(const uint8_t *str, utf8proc_ssize_t strlen, int32_t *buffer,
                                    utf8proc_ssize_t bufsize, utf8proc_option_t options) {
    (void)strlen;
    return host_normalise(str, options & UTF8PROC_CASEFOLD, buffer, (int)bufsize);
}

utf8proc_ssize_t utf8proc_reencode(int32_t *buffer, utf8proc_ssize_t length,
                                   utf8proc_option_t options) {
    (void)options;
    uint8_t *text = (uint8_t *)buffer;
    utf8proc_ssize_t size = 0;
    for (utf8proc_ssize_t i = 0; i < length; i++)
        size += utf8proc_encode_char(buffer[i], text + size);
    text[size] = 0;
    return size;
}
