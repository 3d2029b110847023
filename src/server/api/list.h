/* One page of a list, written out as its items come. */
#ifndef TTT_SERVER_LIST_H
#define TTT_SERVER_LIST_H

#include "server/api/call.h"

/* App Engine clients know nothing of pages, so theirs are as long as any real list. */
enum { USUAL_LIMIT = 100, MOST_LIMIT = 1000, LEGACY_LIMIT = 5000 };

typedef struct {
    Call *call;
    int offset, limit;
    int count; /* of those that were offered */
    Text text;
    size_t capacity;
    Error failure;
} List;

/* Reads which page is wanted. If that is true, the list must be ended with list_answer. */
TTT_MUST_USE bool list_begin(Call *call, List *list);

/* Offer one item more than the limit, if there is one, so that the list knows that more follow. */
bool list_wants_more(const List *list);
void list_add_text(List *list, const char *json, size_t size);

/* Takes `item` over. */
void list_add(List *list, json_t *item);

void list_answer(List *list);

#endif
