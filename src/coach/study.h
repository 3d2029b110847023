/* A game with its variations and comments: a tree of moves from one start. */
#ifndef TTT_COACH_STUDY_H
#define TTT_COACH_STUDY_H

#include "core/match.h"

enum {
    TTT_STUDY_MOST_MOVES = 110000,

    /* The most bytes that a move takes in a record. So many bytes of comments count as one move,
     * which lets any study be written as a record that is small enough to be read. */
    TTT_STUDY_MOVE_BYTES = 9,
    TTT_STUDY_BYTES = TTT_STUDY_MOST_MOVES * TTT_STUDY_MOVE_BYTES,

    TTT_ROOT = 0, /* the start, which has no move */
    TTT_NO_NODE = -1,
};

typedef struct {
    int parent, first_child, next_sibling; /* each may be TTT_NO_NODE */
    int move;
    char *comment; /* may be NULL */
    int comment_length;
} ttt_study_node;

/* The first child goes on with its parent's line. All zero is a study that has not been started. */
typedef struct {
    ttt_study_node *nodes;
    int count, room; /* nodes that were removed still count */
    int bytes;       /* of TTT_STUDY_BYTES */
} ttt_study;

/* Holds a match's moves and nothing else. False without memory. Free it whatever the outcome. */
TTT_MUST_USE bool ttt_study_start(ttt_study *study, const ttt_match *match);
void ttt_study_free(ttt_study *study);

/* The child with a legal move, which is added if it is new. TTT_NO_NODE if there is no room. */
int ttt_study_add(ttt_study *study, int parent, int move);

/* Adds a paragraph of valid UTF-8 to a node's comment. False if there is no room. */
TTT_MUST_USE bool ttt_study_comment(ttt_study *study, int node, const char *text);

/* Takes away a node other than the root, with all that follows it. */
void ttt_study_remove(ttt_study *study, int node);

/* The node after `node`, when each is followed by all that comes from it. `depth` follows along. */
int ttt_study_walk(const ttt_study *study, int node, int *depth);

/* Whether it holds more than the moves of its match. */
bool ttt_study_adds_to(const ttt_study *study, const ttt_match *match);

/* ---- As bytes, for the store and for other threads. The form may never change. ---- */

/* All zero is nothing. The bytes are from malloc. */
typedef struct {
    uint8_t *bytes;
    int size;
} ttt_study_code;

/* It has no bytes if there is no memory. */
ttt_study_code ttt_study_encode(const ttt_study *study);

/* Adds what a code holds and the study lacks. False if the code is no tree of legal moves from
 * `start`, or there is no room; what came before that is still added. */
TTT_MUST_USE bool ttt_study_merge(ttt_study *study, const ttt_position *start, ttt_study_code code);

#endif
