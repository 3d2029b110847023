#include "server/http/site.h"

#include <string.h>

#include "core/base.h"
#include "core/embedded.h"

extern const ttt_embedded SITE_FILES[];

/* Addresses that the page's script tells apart. A final '*' stands for anything. */
static const char *const ALIASES[][2] = {
    {"/", "/index.html"},          {"/account", "/index.html"},
    {"/account/", "/index.html"},  {"/rankings", "/index.html"},
    {"/rankings/", "/index.html"}, {"/game/*", "/index.html"},
    {"/user/*", "/index.html"},    {"/_ah/api/explorer", "/explorer.html"},
    {"/favicon.ico", "/icon.svg"},
};

static const char *const TYPES[][2] = {
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".json", "application/json"},
    {".svg", "image/svg+xml"},
};

void site_prepare(Site *site) {
    theme_css(site->themes);
}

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

SiteFile site_find(const Site *site, const char *path) {
    path = resolve(path);
    if (!strchr(path, '.')) return (SiteFile){0}; /* most of the API's paths need no search */
    if (strcmp(path, "/themes.css") == 0)
        return (SiteFile){site->themes, strlen(site->themes), type_of(path)};
    for (const ttt_embedded *file = SITE_FILES; file->path; file++)
        if (strcmp(path, file->path) == 0)
            return (SiteFile){file->bytes, file->size, type_of(path)};
    return (SiteFile){0};
}
