/* The translations come from the page's catalogues. */
#include "os/i18n.h"

#include "wasm/host/imports.h"

const char *i18n_text(const char *text) {
    return host_translate(text, text, 1);
}

const char *i18n_plural(const char *one, const char *many, int64_t count) {
    return host_translate(one, many, (double)count);
}
