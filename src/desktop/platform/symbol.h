/* Functions of libraries that are loaded on first use. */
#ifndef TTT_PLATFORM_SYMBOL_H
#define TTT_PLATFORM_SYMBOL_H

#include <SDL.h>
#include <string.h>

#include "core/base.h"

/* `library` may be NULL. ISO C has no cast from an object pointer to a function pointer, so the
 * bytes are copied. */
static inline bool symbol_find(void *library, const char *name, void *function) {
    void *address = library ? SDL_LoadFunction(library, name) : NULL;
    memcpy(function, &address, sizeof address);
    return address != NULL;
}

#endif
