/* A tool of the build. It writes one language's catalogue for the web page, as JSON:
 *   page_catalogue OUTPUT [TEMPLATE CATALOGUE]
 * `texts` holds the translations that the compiled CATALOGUE has for the page's TEMPLATE, and
 * `errors` the wording of each error key. English needs neither file. */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "os/catalogue.h"
#include "protocol/errors.h"

enum { LINE_SIZE = 4096 };

/* The last string of a template's entry that followed each keyword. */
typedef struct {
    char context[LINE_SIZE], text[LINE_SIZE];
} Entry;

/* The template is not wrapped, and quotes its strings as JSON does. */
static bool read_string(const char *line, const char *keyword, char out[LINE_SIZE]) {
    if (strncmp(line, keyword, strlen(keyword)) != 0) return false;
    json_t *string = json_loads(line + strlen(keyword), JSON_DECODE_ANY, NULL);
    ttt_copy(out, LINE_SIZE, json_is_string(string) ? json_string_value(string) : "");
    json_decref(string);
    return true;
}

static const char *key_of(const Entry *entry, const char *separator, char out[LINE_SIZE]) {
    return ttt_format(out, LINE_SIZE, "%s%s%s", entry->context, *entry->context ? separator : "",
                      entry->text);
}

/* A translation is the list of its plural forms, which for most texts is one. */
static void add_text(json_t *texts, const Catalogue *catalogue, const Entry *entry) {
    char key[LINE_SIZE];
    json_t *forms = json_array();
    key_of(entry, "\004", key);
    for (int form = 0; catalogue_find(catalogue, key, form); form++)
        json_array_append_new(forms, json_string(catalogue_find(catalogue, key, form)));
    if (json_array_size(forms)) json_object_set(texts, key_of(entry, "|", key), forms);
    json_decref(forms);
}

static json_t *texts_of(const char *template_path, const Catalogue *catalogue) {
    FILE *template = fopen(template_path, "r");
    if (!template) return NULL;
    json_t *texts = json_object();
    Entry entry = {0};
    for (char line[LINE_SIZE]; fgets(line, sizeof line, template);) {
        read_string(line, "msgctxt ", entry.context);
        if (!read_string(line, "msgid ", entry.text)) continue;
        if (*entry.text) add_text(texts, catalogue, &entry);
        entry.context[0] = '\0';
    }
    fclose(template);
    return texts;
}

static json_t *errors_of(const Catalogue *catalogue) {
    json_t *errors = json_object();
    for (int error = 0; error < ERR_COUNT; error++) {
        const char *text = error_text((Error)error);
        if (!text) continue;
        const char *translation = catalogue ? catalogue_find(catalogue, text, 0) : NULL;
        json_object_set_new(errors, error_key((Error)error),
                            json_string(translation ? translation : text));
    }
    return errors;
}

/* These give NULL if a file cannot be read. */
static json_t *pack(json_t *texts, const Catalogue *catalogue) {
    return texts ? json_pack("{s:o, s:o}", "texts", texts, "errors", errors_of(catalogue)) : NULL;
}

static json_t *translated(const char *template_path, const char *catalogue_path) {
    Catalogue *catalogue = catalogue_load(catalogue_path);
    json_t *whole = catalogue ? pack(texts_of(template_path, catalogue), catalogue) : NULL;
    free(catalogue);
    return whole;
}

int main(int argc, char **argv) {
    if (argc != 2 && argc != 4) {
        fputs("Usage: page_catalogue OUTPUT [TEMPLATE CATALOGUE]\n", stderr);
        return 2;
    }
    json_t *whole = argc == 4 ? translated(argv[2], argv[3]) : pack(json_object(), NULL);
    bool written = whole && json_dump_file(whole, argv[1], JSON_COMPACT) == 0;
    json_decref(whole);
    if (!written) fprintf(stderr, "page_catalogue: cannot make %s\n", argv[1]);
    return !written;
}
