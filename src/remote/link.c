#include "remote/link.h"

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

static bool looks_local(const char *host) {
    const char *dot = strrchr(host, '.');
    return !dot || strchr(host, ':') || strcmp(dot, ".local") == 0 ||
           !host[strspn(host, DIGITS ".")];
}

bool link_is_key(const char *text) {
    size_t length = strspn(text, LETTERS DIGITS "-_");
    return length > 0 && length < GAME_KEY_SIZE && !text[length];
}

static bool read_key(const char *path, Link *link) {
    link->key[0] = '\0';
    if (!skip(&path, "/game/")) return true;
    char key[2 * GAME_KEY_SIZE];
    /* A link at the end of a sentence is often copied with its punctuation. */
    ttt_format(key, sizeof key, "%.*s", (int)strcspn(path, "/?#.,!)> "), path);
    ttt_copy(link->key, sizeof link->key, key);
    return link_is_key(key);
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
    return read_key(rest + length, link);
}

bool link_is_exposed(const char *server) {
    if (!skip(&server, "http://")) return false;
    bool loopback =
        skip(&server, "127.0.0.1") || skip(&server, "localhost") || skip(&server, "[::1]");
    return !loopback || (*server && *server != ':');
}
