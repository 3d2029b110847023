#include "coach/study.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_ROOM = 64, COMMENT_FRAME = 3 /* C[] */ };

static int new_node(ttt_study *study, int parent, int move) {
    if (study->count == study->room) {
        int room = ttt_max(FIRST_ROOM, 2 * study->room);
        ttt_study_node *nodes = realloc(study->nodes, room * sizeof *nodes);
        if (!nodes) return TTT_NO_NODE;
        study->nodes = nodes;
        study->room = room;
    }
    study->nodes[study->count] = (ttt_study_node){parent, TTT_NO_NODE, TTT_NO_NODE, move, NULL, 0};
    return study->count++;
}

bool ttt_study_start(ttt_study *study, const ttt_match *match) {
    *study = (ttt_study){0};
    int node = new_node(study, TTT_NO_NODE, TTT_NO_CELL);
    for (int i = 0; i < match->position.count && node != TTT_NO_NODE; i++)
        node = ttt_study_add(study, node, match->moves[i]);
    return node != TTT_NO_NODE;
}

void ttt_study_free(ttt_study *study) {
    for (int node = 0; node < study->count; node++) free(study->nodes[node].comment);
    free(study->nodes);
    *study = (ttt_study){0};
}

/* The link that leads to the child with a move, or else the empty one after the last child. */
static int *link_to(const ttt_study *study, int parent, int move) {
    int *link = &study->nodes[parent].first_child;
    while (*link != TTT_NO_NODE && study->nodes[*link].move != move)
        link = &study->nodes[*link].next_sibling;
    return link;
}

int ttt_study_add(ttt_study *study, int parent, int move) {
    int node = *link_to(study, parent, move);
    if (node != TTT_NO_NODE || study->bytes + TTT_STUDY_MOVE_BYTES > TTT_STUDY_BYTES) return node;
    node = new_node(study, parent, move);
    *link_to(study, parent, move) = node;
    if (node != TTT_NO_NODE) study->bytes += TTT_STUDY_MOVE_BYTES;
    return node;
}

/* As a record writes it, with its escapes. */
static int written_bytes(const char *text) {
    int bytes = 0;
    for (; *text; text++) bytes += 1 + (strchr("]\\\n", *text) != NULL);
    return bytes;
}

bool ttt_study_comment(ttt_study *study, int node, const char *text) {
    ttt_study_node *at = &study->nodes[node];
    int bytes = written_bytes(text) + (at->comment ? written_bytes("\n") : COMMENT_FRAME);
    if (!*text) return true;
    if (study->bytes + bytes > TTT_STUDY_BYTES) return false;
    int start = at->comment ? at->comment_length + 1 : 0, length = (int)strlen(text);
    char *comment = realloc(at->comment, (size_t)start + length + 1);
    if (!comment) return false;
    if (start > 0) comment[start - 1] = '\n';
    memcpy(comment + start, text, (size_t)length + 1);
    at->comment = comment;
    at->comment_length = start + length;
    study->bytes += bytes;
    return true;
}

int ttt_study_walk(const ttt_study *study, int node, int *depth) {
    const ttt_study_node *nodes = study->nodes;
    if (nodes[node].first_child != TTT_NO_NODE) {
        ++*depth;
        return nodes[node].first_child;
    }
    for (; node != TTT_ROOT && nodes[node].next_sibling == TTT_NO_NODE; --*depth)
        node = nodes[node].parent;
    return nodes[node].next_sibling;
}

void ttt_study_remove(ttt_study *study, int node) {
    const ttt_study_node *removed = &study->nodes[node];
    int depth = 1, at = node;
    do {
        const char *comment = study->nodes[at].comment;
        study->bytes -=
            TTT_STUDY_MOVE_BYTES + (comment ? COMMENT_FRAME + written_bytes(comment) : 0);
        at = ttt_study_walk(study, at, &depth);
    } while (depth > 1);
    *link_to(study, removed->parent, removed->move) = removed->next_sibling;
}

bool ttt_study_adds_to(const ttt_study *study, const ttt_match *match) {
    return study->bytes > match->position.count * TTT_STUDY_MOVE_BYTES;
}
