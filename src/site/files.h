/* The files of the page that are made from the programs' own tables. */
#ifndef TTT_SITE_FILES_H
#define TTT_SITE_FILES_H

#include <stdio.h>

/* A rule for each theme, with its colours and its material. */
void write_themes(FILE *out);

/* One SVG with a symbol for each rung in each mood, such as "3-won". */
void write_faces(FILE *out);

#endif
