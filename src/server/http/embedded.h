/* The files that are built into the program, by cmake/Embed.cmake. */
#ifndef TTT_SERVER_EMBEDDED_H
#define TTT_SERVER_EMBEDDED_H

#include <stddef.h>

typedef struct {
    const char *path; /* where it is served; NULL ends the table */
    const unsigned char *bytes;
    size_t size;
} EmbeddedFile;

extern const EmbeddedFile EMBEDDED_FILES[];

#endif
