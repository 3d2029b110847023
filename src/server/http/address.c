#include "server/http/address.h"

#include <arpa/inet.h>
#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "core/format.h"
#include "core/notation.h"

bool address_parse(const char *text, Address *address) {
    char bare[INET6_ADDRSTRLEN + 2];
    int length = (int)strlen(text),
        bracketed = length > 2 && text[0] == '[' && text[length - 1] == ']';
    ttt_copy(bare, ttt_min(sizeof bare, length - 2 * bracketed + 1), text + bracketed);
    if (ttt_is_word(text, "localhost")) ttt_copy(bare, sizeof bare, "127.0.0.1");
    *address = (Address){.v6 = {.sin6_family = AF_INET6}};
    if (inet_pton(AF_INET6, bare, &address->v6.sin6_addr) == 1) return true;
    address->v4 = (struct sockaddr_in){.sin_family = AF_INET};
    return inet_pton(AF_INET, bare, &address->v4.sin_addr) == 1;
}

bool address_is_loopback(const Address *address) {
    if (address->any.sa_family == AF_INET) return ntohl(address->v4.sin_addr.s_addr) >> 24 == 127;
    return memcmp(&address->v6.sin6_addr, &in6addr_loopback, sizeof in6addr_loopback) == 0;
}

int address_listen(Address *address, int port) {
    bool v4 = address->any.sa_family == AF_INET;
    socklen_t size = v4 ? sizeof address->v4 : sizeof address->v6;
    *(v4 ? &address->v4.sin_port : &address->v6.sin6_port) = htons((uint16_t)port);
    int listener = socket(address->any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listener < 0) return -1;
    if (setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(listener, &address->any, size) == 0 && listen(listener, SOMAXCONN) == 0 &&
        getsockname(listener, &address->any, &size) == 0)
        return listener;
    int error = errno;
    close(listener);
    errno = error;
    return -1;
}

void address_url(const Address *address, char out[URL_SIZE]) {
    char host[INET6_ADDRSTRLEN];
    if (address->any.sa_family == AF_INET)
        ttt_format(out, URL_SIZE, "http://%s:%d",
                   inet_ntop(AF_INET, &address->v4.sin_addr, host, sizeof host),
                   ntohs(address->v4.sin_port));
    else
        ttt_format(out, URL_SIZE, "http://[%s]:%d",
                   inet_ntop(AF_INET6, &address->v6.sin6_addr, host, sizeof host),
                   ntohs(address->v6.sin6_port));
}
