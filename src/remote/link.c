#include "remote/link.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/format.h"
#include "core/unicode.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"

static bool skip(const char **text, const char *start) {
    if (strncasecmp(*text, start, strlen(start)) != 0) return false;
    *text += strlen(start);
    return true;
}

static bool is_number(const char *host) {
    return !host[strspn(host, DIGITS ".")];
}

static bool is_local_name(const char *host) {
    static const char *const ENDINGS[] = {".local", ".localhost", ".lan", ".internal",
                                          ".home.arpa"};
    size_t length = strlen(host);
    for (int i = 0; i < TTT_COUNT(ENDINGS); i++)
        if (length > strlen(ENDINGS[i]) &&
            strcmp(host + length - strlen(ENDINGS[i]), ENDINGS[i]) == 0)
            return true;
    return !strchr(host, '.');
}

/* This picks http over https, so it takes fewer names than is_local_name does. */
static bool looks_local(const char *host) {
    const char *dot = strrchr(host, '.');
    return !dot || strchr(host, ':') || strcmp(dot, ".local") == 0 || is_number(host);
}

bool link_is_key(const char *text) {
    size_t length = strspn(text, LETTERS DIGITS "-_");
    return length > 0 && length < GAME_KEY_SIZE && !text[length];
}

static bool read_game(const char *path, Link *link) {
    link->key[0] = link->code.text[0] = '\0';
    bool by_code = skip(&path, "/join/");
    if (!by_code && !skip(&path, "/game/")) return true;
    char name[2 * GAME_KEY_SIZE];
    /* A link at the end of a sentence is often copied with its punctuation. */
    ttt_format(name, sizeof name, "%.*s", (int)strcspn(path, "/?#.,!)> "), path);
    if (by_code) return code_parse(name, &link->code);
    ttt_copy(link->key, sizeof link->key, name);
    return link_is_key(name);
}

bool link_parse(const char *text, Link *link) {
    char trimmed[2 * LINK_SIZE], host[SERVER_SIZE - 16];
    if (!ttt_text_trim(text, trimmed, sizeof trimmed)) return false;
    const char *rest = trimmed + (trimmed[0] == '<');
    const char *scheme = skip(&rest, "https://") ? "https" : skip(&rest, "http://") ? "http" : NULL;
    size_t length = strspn(rest, LETTERS DIGITS ".-_:[]");
    if (length == 0 || length >= sizeof host || rest[length - 1] == ':' ||
        !strchr("/?#>", rest[length]))
        return false;
    for (size_t i = 0; i < length; i++)
        host[i] = (char)(rest[i] >= 'A' && rest[i] <= 'Z' ? rest[i] - 'A' + 'a' : rest[i]);
    host[length] = '\0';
    if (!scheme) scheme = looks_local(host) ? "http" : "https";
    ttt_format(link->server, sizeof link->server, "%s://%s", scheme, host);
    return read_game(rest + length, link);
}

static bool skip_scheme(const char **url) {
    return skip(url, "http://") || skip(url, "https://");
}

/* Not for a host in brackets. Returns `host`. */
static const char *host_of(const char *rest, char host[SERVER_SIZE]) {
    return ttt_format(host, SERVER_SIZE, "%.*s", (int)strcspn(rest, ":/"), rest);
}

bool link_is_loopback(const char *url) {
    char host[SERVER_SIZE];
    if (!skip_scheme(&url)) return false;
    if (skip(&url, "[::1]")) return true;
    host_of(url, host);
    return is_number(host) ? strncmp(host, "127.", 4) == 0 : strcmp(host, "localhost") == 0;
}

bool link_is_exposed(const char *server) {
    return !link_is_loopback(server) && skip(&server, "http://");
}

/* This machine, the private ranges, link-local addresses, and the range that overlay networks use.
 */
static bool is_nearby_ipv4(const char *host) {
    char *rest;
    long first = strtol(host, &rest, 10), second = *rest ? strtol(rest + 1, NULL, 10) : 0;
    return first == 0 || first == 127 || first == 10 || (first == 172 && second / 16 == 1) ||
           (first == 192 && second == 168) || (first == 169 && second == 254) ||
           (first == 100 && second / 64 == 1);
}

/* This machine, fc00::/7 and fe80::/10. */
static bool is_nearby_ipv6(const char *host) {
    if (skip(&host, "::ffff:")) return is_nearby_ipv4(host);
    unsigned long first = strtoul(host, NULL, 16);
    return skip(&host, "::1]") || skip(&host, "::]") || (first & 0xfe00) == 0xfc00 ||
           (first & 0xffc0) == 0xfe80;
}

bool link_is_nearby(const char *url) {
    char host[SERVER_SIZE];
    if (!skip_scheme(&url)) return false;
    if (skip(&url, "[")) return is_nearby_ipv6(url);
    host_of(url, host);
    return is_number(host) ? is_nearby_ipv4(host) : is_local_name(host);
}
