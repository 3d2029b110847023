/* A gettext catalogue (.mo) in memory. The C library's own reader translates only under a locale
 * that the system has generated, and cannot change language safely while threads run. */
#ifndef TTT_OS_CATALOGUE_H
#define TTT_OS_CATALOGUE_H

#include "core/base.h"

typedef struct Catalogue Catalogue;

/* NULL if the file is missing or damaged. Release it with free(). */
Catalogue *catalogue_load(const char *path);

/* The translation of `text` in one of its plural forms, counted from 0. NULL if there is none. */
const char *catalogue_find(const Catalogue *catalogue, const char *text, int form);

#endif
