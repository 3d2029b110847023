/* The files of the web page. */
#ifndef TTT_SERVER_SITE_H
#define TTT_SERVER_SITE_H

#include "core/base.h"

typedef struct {
    const void *bytes; /* NULL if there is no such file */
    size_t size;
    const char *type;
    bool gzipped;
    bool lasting; /* its address changes whenever it does */
} SiteFile;

SiteFile site_find(const char *path, bool takes_gzip);

/* Where an address that lacks its final slash belongs; or NULL. */
const char *site_redirection(const char *path);

/* Whether the page that needs no server was built in. */
bool site_has_play(void);

#endif
