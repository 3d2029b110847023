/* The files of the web page. */
#ifndef TTT_SERVER_SITE_H
#define TTT_SERVER_SITE_H

#include "site/theme_css.h"

typedef struct {
    char themes[THEME_CSS_SIZE];
} Site;

typedef struct {
    const void *bytes; /* NULL if there is no such file */
    size_t size;
    const char *type;
} SiteFile;

void site_prepare(Site *site);
SiteFile site_find(const Site *site, const char *path);

#endif
