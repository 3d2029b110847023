/* The browser knows more encodings than wasi-libc, whose tables would add 80 KB. */
#include <iconv.h>

#include "wasm/host/imports.h"

/* It converts only to UTF-8, and the name must last until it is closed. */
iconv_t iconv_open(const char *to, const char *from) {
    (void)to;
    return host_decode(from, "", 0, NULL, 0) < 0 ? (iconv_t)-1 : (iconv_t)from; /* NOLINT */
}

/* All is converted at once, with U+FFFD for what is wrong. */
size_t iconv(iconv_t converter, char **restrict in, size_t *restrict in_left, char **restrict out,
             size_t *restrict room) {
    int size = host_decode(converter, *in, *in_left, *out, *room);
    *in += *in_left;
    *in_left = 0;
    *out += size;
    *room -= size;
    return 0;
}

int iconv_close(iconv_t converter) {
    (void)converter;
    return 0;
}
