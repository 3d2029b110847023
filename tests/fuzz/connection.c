#include "connection.h"

#include <stdlib.h>
#include <string.h>

#include "fuzz.h"

enum { FORM_PART_BYTES = 8 };

struct MHD_PostProcessor {
    MHD_PostDataIterator take;
    void *context;
};

/* They end at the first empty one. */
static Pairs cut_pairs(char **rest, char between, char within) {
    Pairs pairs = {0};
    for (char *pair; pairs.count < MOST_PAIRS && *(pair = fuzz_cut(rest, between)); pairs.count++) {
        pairs.at[pairs.count].key = fuzz_cut(&pair, within);
        pairs.at[pairs.count].value = pair;
    }
    return pairs;
}

struct MHD_Connection connection_of(char *text, size_t size) {
    char *rest = text, *line = fuzz_cut(&rest, '\n');
    struct MHD_Connection connection = {.method = fuzz_cut(&line, ' ')};
    connection.path = fuzz_cut(&line, '?');
    connection.query = cut_pairs(&line, '&', '=');
    connection.headers = cut_pairs(&rest, '\n', ':');
    connection.body = rest;
    connection.body_size = size - (size_t)(rest - text);
    return connection;
}

const char *MHD_lookup_connection_value(struct MHD_Connection *connection, enum MHD_ValueKind kind,
                                        const char *key) {
    (void)kind;
    const Pairs *headers = &connection->headers;
    for (int i = 0; i < headers->count; i++)
        if (is_same_text(headers->at[i].key, key)) return headers->at[i].value;
    return NULL;
}

int MHD_get_connection_values(struct MHD_Connection *connection, enum MHD_ValueKind kind,
                              MHD_KeyValueIterator iterator, void *iterator_cls) {
    const Pairs *query = &connection->query;
    for (int i = 0; i < query->count; i++)
        iterator(iterator_cls, kind, query->at[i].key,
                 *query->at[i].value ? query->at[i].value : NULL);
    return query->count;
}

struct MHD_PostProcessor *MHD_create_post_processor(struct MHD_Connection *connection,
                                                    size_t buffer_size, MHD_PostDataIterator iter,
                                                    void *iter_cls) {
    (void)buffer_size;
    static struct MHD_PostProcessor form;
    form = (struct MHD_PostProcessor){iter, iter_cls};
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Content-Type") ? &form : NULL;
}

static bool take_in_parts(const struct MHD_PostProcessor *form, const char *key,
                          const char *value) {
    for (int at = 0, size = (int)strlen(value); at <= size; at += FORM_PART_BYTES)
        if (!form->take(form->context, MHD_POSTDATA_KIND, key, NULL, NULL, NULL, value + at, at,
                        ttt_min(size - at, FORM_PART_BYTES)))
            return false;
    return true;
}

enum MHD_Result MHD_post_process(struct MHD_PostProcessor *pp, const char *post_data,
                                 size_t post_data_len) {
    char *text = fuzz_text(post_data, post_data_len), *rest = text;
    Pairs fields = cut_pairs(&rest, '&', '=');
    bool taken = true;
    for (int i = 0; i < fields.count && taken; i++)
        taken = take_in_parts(pp, fields.at[i].key, fields.at[i].value);
    free(text);
    return taken ? MHD_YES : MHD_NO;
}

enum MHD_Result MHD_destroy_post_processor(struct MHD_PostProcessor *pp) {
    (void)pp;
    return MHD_YES;
}
