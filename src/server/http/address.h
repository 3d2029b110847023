/* The address that the server listens on. */
#ifndef TTT_SERVER_ADDRESS_H
#define TTT_SERVER_ADDRESS_H

#include <netinet/in.h>

#include "core/base.h"

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} Address;

enum { URL_SIZE = 512 };

/* Reads an IPv4 or IPv6 address, the second with or without brackets, or "localhost". */
TTT_MUST_USE bool address_parse(const char *text, Address *address);
bool address_is_loopback(const Address *address);

/* A listening socket, or -1 with errno set. `address` gets the port that was really taken. */
int address_listen(Address *address, int port);

/* Such as "http://127.0.0.1:8080". */
void address_url(const Address *address, char out[URL_SIZE]);

#endif
