/* Each node, in the order of ttt_study_walk, is its depth and its move in two bytes each, high byte
 * first, and then its comment and a zero. The root has 0 for both. */
#include <stdlib.h>
#include <string.h>

#include "coach/study.h"
#include "core/unicode.h"

enum { HEAD = 4 };

static_assert(HEAD + 1 <= TTT_STUDY_MOVE_BYTES, "a study's own count of bytes must be enough");

ttt_study_code ttt_study_encode(const ttt_study *study) {
    uint8_t *bytes = malloc((size_t)study->bytes + HEAD + 1), *at = bytes;
    if (!bytes) return (ttt_study_code){0};
    for (int node = TTT_ROOT, depth = 0; node != TTT_NO_NODE;
         node = ttt_study_walk(study, node, &depth)) {
        const ttt_study_node *own = &study->nodes[node];
        int move = ttt_max(own->move, 0);
        const uint8_t head[HEAD] = {(uint8_t)(depth >> 8), (uint8_t)depth, (uint8_t)(move >> 8),
                                    (uint8_t)move};
        memcpy(at, head, HEAD);
        memcpy(at + HEAD, own->comment ? own->comment : "", (size_t)own->comment_length + 1);
        at += HEAD + own->comment_length + 1;
    }
    return (ttt_study_code){bytes, (int)(at - bytes)};
}

/* The line that leads to the node that was read last. */
typedef struct {
    int depth;
    int nodes[TTT_MAX_MOVES + 1];
    ttt_position positions[TTT_MAX_MOVES + 1];
} Path;

static bool step_to(Path *path, ttt_study *study, int depth, int move) {
    if (depth > path->depth + 1 || depth > TTT_MAX_MOVES) return false;
    path->depth = depth;
    if (depth == 0) return true;
    if (ttt_position_can_play(&path->positions[depth - 1], move)) return false;
    path->positions[depth] = ttt_position_with(&path->positions[depth - 1], move);
    path->nodes[depth] = ttt_study_add(study, path->nodes[depth - 1], move);
    return path->nodes[depth] != TTT_NO_NODE;
}

static bool merge_comment(ttt_study *study, int node, const char *text) {
    const char *known = study->nodes[node].comment;
    if (!*text || (known && strstr(known, text))) return true;
    if (!ttt_study_comment(study, node, text)) return false;
    const ttt_study_node *own = &study->nodes[node];
    ttt_text_make_safe(own->comment + own->comment_length - strlen(text));
    return true;
}

static bool merge_nodes(ttt_study *study, Path *path, const uint8_t *at, const uint8_t *end) {
    while (at < end) {
        const uint8_t *stop = end - at > HEAD ? memchr(at + HEAD, 0, end - at - HEAD) : NULL;
        if (!stop || !step_to(path, study, at[0] << 8 | at[1], at[2] << 8 | at[3]) ||
            !merge_comment(study, path->nodes[path->depth], (const char *)at + HEAD))
            return false;
        at = stop + 1;
    }
    return true;
}

bool ttt_study_merge(ttt_study *study, const ttt_position *start, ttt_study_code code) {
    if (code.size == 0) return true;
    Path *path = malloc(sizeof *path);
    if (!path) return false;
    path->depth = 0;
    path->nodes[0] = TTT_ROOT;
    path->positions[0] = *start;
    bool whole = merge_nodes(study, path, code.bytes, code.bytes + code.size);
    free(path);
    return whole;
}
