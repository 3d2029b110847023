#include "server/http/credentials.h"

#include <sodium.h>
#include <string.h>
#include <strings.h>

#include "core/format.h"

/* A browser sends a host's cookies to all of its ports, so each server names its own. The prefix
 * keeps other hosts of the domain from setting it. */
static void name_cookie(Cookie *cookie, const char *url) {
    static const char HTTPS[] = "https:";
    unsigned char hash[crypto_generichash_BYTES_MIN];
    crypto_generichash(hash, sizeof hash, (const unsigned char *)url, strlen(url), NULL, 0);
    cookie->secure = strncasecmp(url, HTTPS, strlen(HTTPS)) == 0;
    ttt_format(cookie->name, sizeof cookie->name, "%stictactoe-%02x%02x%02x%02x",
               cookie->secure ? "__Host-" : "", hash[0], hash[1], hash[2], hash[3]);
}

/* NULL for another scheme, such as the Basic of a proxy in front. */
static const char *bearer_token(struct MHD_Connection *connection) {
    static const char SCHEME[] = "Bearer ";
    const char *header = request_header(connection, "Authorization");
    return header && strncasecmp(header, SCHEME, strlen(SCHEME)) == 0 ? header + strlen(SCHEME)
                                                                      : NULL;
}

/* libmicrohttpd 1.0 stops reading at the first cookie that breaks the rules, and browsers send
 * many such for other programs on the host. So only the semicolons are relied on. */
static const char *cookie_value(const char *cookies, const char *name, char *out, size_t size) {
    size_t length = strlen(name);
    for (const char *at = cookies; at && *at; at += strcspn(at, ";")) {
        at += strspn(at, "; \t");
        if (strncmp(at, name, length) != 0 || at[length] != '=') continue;
        const char *value = at + length + 1;
        return ttt_format(out, size, "%.*s", (int)strcspn(value, ";"), value);
    }
    return NULL;
}

void credentials_read(Call *call, struct MHD_Connection *connection, const char *url) {
    name_cookie(&call->cookie, url);
    const char *text = bearer_token(connection);
    char value[2 * sizeof call->token.text];
    if (!text) {
        text = cookie_value(request_header(connection, "Cookie"), call->cookie.name, value,
                            sizeof value);
        call->cookie.used = text != NULL;
    }
    if (!text || !ttt_text_trim(text, call->token.text, sizeof call->token.text))
        call->token = (Token){0};
}

struct MHD_Response *credentials_write(const Call *call, struct MHD_Response *response) {
    const Cookie *cookie = &call->cookie;
    if (response && call->status == STATUS_UNAUTHORIZED)
        MHD_add_response_header(response, "WWW-Authenticate", "Bearer");
    if (response && call->status == STATUS_OK && cookie->changed) {
        char header[256];
        ttt_format(header, sizeof header, "%s=%s; Max-Age=%d; Path=/; HttpOnly; SameSite=Strict%s",
                   cookie->name, cookie->value.text, cookie->value.text[0] ? TOKEN_SECONDS : 0,
                   cookie->secure ? "; Secure" : "");
        MHD_add_response_header(response, "Set-Cookie", header);
    }
    return response;
}
