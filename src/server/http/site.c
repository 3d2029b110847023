#include "server/http/site.h"

#include <string.h>

#include "core/embedded.h"

extern const ttt_embedded SITE_FILES[];

/* Addresses that the page's script tells apart. A final '*' stands for anything. */
static const char *const ALIASES[][2] = {
    {"/", "/index.html"},          {"/account", "/index.html"},
    {"/account/", "/index.html"},  {"/rankings", "/index.html"},
    {"/rankings/", "/index.html"}, {"/game/*", "/index.html"},
    {"/user/*", "/index.html"},    {"/_ah/api/explorer", "/explorer.html"},
    {"/favicon.ico", "/icon.svg"}, {"/new", "/index.html"},
    {"/join/*", "/index.html"},    {"/play/", "/play/index.html"},
};

static const char *const TYPES[][2] = {
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".json", "application/json"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".wasm", "application/wasm"},
};

static const char PLAY[] = "/play/", VERSIONED[] = "/play/v-";

static const char *resolve(const char *path) {
    for (int i = 0; i < TTT_COUNT(ALIASES); i++) {
        const char *pattern = ALIASES[i][0];
        size_t fixed = strcspn(pattern, "*");
        if (strncmp(path, pattern, fixed) == 0 && (pattern[fixed] || !path[fixed]))
            return ALIASES[i][1];
    }
    return path;
}

static const char *type_of(const char *path) {
    const char *ending = strrchr(path, '.');
    for (int i = 0; ending && i < TTT_COUNT(TYPES); i++)
        if (strcmp(ending, TYPES[i][0]) == 0) return TYPES[i][1];
    return "application/octet-stream";
}

static const ttt_embedded *file_at(const char *path, const char *ending) {
    size_t length = strlen(path);
    for (const ttt_embedded *file = SITE_FILES; file->path; file++)
        if (strncmp(path, file->path, length) == 0 && strcmp(file->path + length, ending) == 0)
            return file;
    return NULL;
}

SiteFile site_find(const char *path, bool takes_gzip) {
    path = resolve(path);
    /* Most of the API's paths need no search. */
    const ttt_embedded *plain = strchr(path, '.') ? file_at(path, "") : NULL;
    if (!plain) return (SiteFile){0};
    const ttt_embedded *packed = takes_gzip ? file_at(path, ".gz") : NULL,
                       *file = packed ? packed : plain;
    return (SiteFile){file->bytes, file->size, type_of(path), packed != NULL,
                      strncmp(path, VERSIONED, strlen(VERSIONED)) == 0};
}

const char *site_redirection(const char *path) {
    return strcmp(path, "/play") == 0 && site_has_play() ? PLAY : NULL;
}

bool site_has_play(void) {
    return site_find(PLAY, false).bytes != NULL;
}
