/* Where the public reaches the server, in the form in which browsers name it. */
#ifndef TTT_SERVER_ORIGIN_H
#define TTT_SERVER_ORIGIN_H

#include "server/http/address.h"

enum { HOST_SIZE = 256 };

typedef struct {
    char url[URL_SIZE];   /* in lower case, without a closing slash or the scheme's usual port */
    char host[HOST_SIZE]; /* without the port */
} Origin;

/* Reads http://HOST[:PORT] or https://HOST[:PORT], with or without a closing slash. */
TTT_MUST_USE bool origin_parse(const char *text, Origin *origin);

#endif
