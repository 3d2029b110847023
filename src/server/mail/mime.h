/* Any UTF-8 text in the short lines of plain ASCII that every mail server passes on. */
#ifndef TTT_SERVER_MIME_H
#define TTT_SERVER_MIME_H

#include <stdio.h>

/* A whole header, in the encoded words of RFC 2047 unless it can stand as it is. */
void mime_header(FILE *out, const char *name, const char *text);

/* One line of a quoted-printable body, and its end. */
void mime_line(FILE *out, const char *text);

#endif
