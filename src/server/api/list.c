#include "server/api/list.h"

#include <stdlib.h>
#include <string.h>

#include "core/format.h"

bool list_begin(Call *call, List *list) {
    *list = (List){.call = call, .limit = call->legacy ? LEGACY_LIMIT : USUAL_LIMIT};
    return (call->legacy || call_optional_number(call, "limit", 1, MOST_LIMIT, &list->limit)) &&
           call_optional_number(call, "offset", 0, INT32_MAX - LEGACY_LIMIT - 1, &list->offset);
}

bool list_wants_more(const List *list) {
    return !list->failure && list->count <= list->limit;
}

static void append(List *list, const char *bytes, size_t size) {
    Text *text = &list->text;
    size_t total = text->size + size;
    if (total > list->call->room) list->failure = ERR_TOO_MUCH_OPEN;
    if (list->failure) return;
    char *grown =
        total > list->capacity ? realloc(text->bytes, list->capacity = 2 * total) : text->bytes;
    if (!grown) {
        list->failure = ERR_NO_MEMORY;
        return;
    }
    memcpy(grown + text->size, bytes, size);
    *text = (Text){grown, total};
}

static void append_text(List *list, const char *text) {
    append(list, text, strlen(text));
}

void list_add_text(List *list, const char *json, size_t size) {
    if (++list->count > list->limit) return;
    append_text(list, list->count == 1 ? "{\"items\":[" : ",");
    append(list, json, size);
}

void list_add(List *list, json_t *item) {
    char *json = json_dumps(item, JSON_COMPACT);
    if (json) list_add_text(list, json, strlen(json));
    free(json);
    json_decref(item);
}

void list_answer(List *list) {
    char ending[32] = "]}";
    if (list->count > list->limit)
        ttt_format(ending, sizeof ending, "],\"next_offset\":%d}", list->offset + list->limit);
    append_text(list, list->count > 0 ? ending : list->call->legacy ? "{}" : "{\"items\":[]}");
    if (list->failure) {
        free(list->text.bytes);
        call_refuse(list->call, list->failure);
        return;
    }
    call_answer(list->call, NULL);
    list->call->list = list->text;
}
