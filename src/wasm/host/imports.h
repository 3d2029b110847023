/* What the page's script does for the C code. */
#ifndef TTT_WASM_HOST_IMPORTS_H
#define TTT_WASM_HOST_IMPORTS_H

#include "core/base.h"

#define IMPORT(name) __attribute__((import_module("host"), import_name(name)))

/* The translation, in the form that suits the count. It lasts for good. */
IMPORT("translate") const char *host_translate(const char *one, const char *many, double count);

/* Whether a character is in a class of regular expressions, such as "Zs". */
IMPORT("has_property") bool host_has_property(int32_t code, const char *property);

/* Whether a reader takes these code points for one character. */
IMPORT("is_one_character") bool host_is_one_character(const int32_t *codes, int count);

/* Writes the code points of a text's NFC, as far as they fit, and returns how many it has. */
IMPORT("normalise") int host_normalise(const uint8_t *text, bool folded, int32_t *codes, int room);

/* Writes bytes as UTF-8, and returns its size; or -1 for an unknown encoding. */
IMPORT("decode")
int host_decode(const char *encoding, const char *bytes, size_t size, char *out, size_t room);

#endif
