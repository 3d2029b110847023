#include "server/http/origin.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "core/unicode.h"

enum { HTTP_PORT = 80, HTTPS_PORT = 443 };

/* Each reader moves `*text` past what it has taken. */
static bool read_word(const char **text, const char *word) {
    if (strncmp(*text, word, strlen(word)) != 0) return false;
    *text += strlen(word);
    return true;
}

static bool read_name(const char **text, char host[HOST_SIZE]) {
    int length = (int)strspn(*text, "abcdefghijklmnopqrstuvwxyz0123456789.-_");
    ttt_format(host, HOST_SIZE, "%.*s", length, *text);
    *text += length;
    return length > 0 && length < HOST_SIZE;
}

/* A browser sends the shortest spelling, whichever was typed. */
static bool read_ipv6(const char **text, char host[HOST_SIZE]) {
    int length = (int)strcspn(*text, "]");
    struct in6_addr address;
    char shortest[INET6_ADDRSTRLEN];
    if (inet_pton(AF_INET6, ttt_format(host, HOST_SIZE, "%.*s", length, *text), &address) != 1)
        return false;
    ttt_format(host, HOST_SIZE, "[%s]", inet_ntop(AF_INET6, &address, shortest, sizeof shortest));
    *text += length;
    return read_word(text, "]");
}

static bool read_port(const char **text, long *port) {
    size_t digits = strspn(*text, "0123456789");
    *port = strtol(*text, NULL, 10);
    *text += digits;
    return digits > 0 && *port > 0 && *port <= UINT16_MAX;
}

bool origin_parse(const char *text, Origin *origin) {
    char lower[URL_SIZE];
    if (!ttt_text_trim(text, lower, sizeof lower)) return false;
    for (char *letter = lower; *letter; letter++)
        if (*letter >= 'A' && *letter <= 'Z') *letter += 'a' - 'A';
    const char *rest = lower;
    bool secure = read_word(&rest, "https://");
    if (!secure && !read_word(&rest, "http://")) return false;
    if (!(read_word(&rest, "[") ? read_ipv6 : read_name)(&rest, origin->host)) return false;
    long usual = secure ? HTTPS_PORT : HTTP_PORT, port = usual;
    if (read_word(&rest, ":") && !read_port(&rest, &port)) return false;
    char ending[sizeof ":65535"] = "";
    if (port != usual) ttt_format(ending, sizeof ending, ":%ld", port);
    ttt_format(origin->url, sizeof origin->url, "%s://%s%s", secure ? "https" : "http",
               origin->host, ending);
    return !*rest || strcmp(rest, "/") == 0;
}
