/* A file that is built into the program, by ttt_embed in cmake/Modules.cmake. */
#ifndef TTT_CORE_EMBEDDED_H
#define TTT_CORE_EMBEDDED_H

#include <stddef.h>

typedef struct {
    const char *path; /* NULL ends a table */
    const unsigned char *bytes;
    size_t size;
} ttt_embedded;

#endif
