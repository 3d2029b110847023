/* A request in memory. It answers what the server asks of libmicrohttpd, so there is no socket. */
#ifndef TTT_TESTS_FUZZ_CONNECTION_H
#define TTT_TESTS_FUZZ_CONNECTION_H

#include <microhttpd.h>

enum { MOST_PAIRS = 8 };

typedef struct {
    struct {
        const char *key, *value;
    } at[MOST_PAIRS];
    int count;
} Pairs;

struct MHD_Connection {
    const char *method, *path, *body;
    size_t body_size;
    Pairs query, headers;
};

/* Cuts up "METHOD PATH?KEY=VALUE&...", lines of "NAME:VALUE", an empty line and the body. */
struct MHD_Connection connection_of(char *text, size_t size);

#endif
