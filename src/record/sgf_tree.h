/* The syntax of SGF: it walks one game tree and hands out its values. */
#ifndef TTT_RECORD_SGF_TREE_H
#define TTT_RECORD_SGF_TREE_H

#include "record/game.h"

enum { SGF_MAX_DEPTH = 1000 };

typedef struct {
    Span rest; /* starts at the tree's opening bracket */
    int depth;
    bool past_main_line;
    char name[4]; /* of the property that `value` belongs to, in lower case */
    Span value;   /* between its brackets, with its escapes */
} SgfTree;

typedef enum { SGF_VALUE, SGF_NODE, SGF_OPEN, SGF_CLOSE, SGF_END, SGF_FAILED } SgfStep;

/* After SGF_END, `rest` is what follows the tree. */
TTT_MUST_USE SgfStep sgf_step(Records *records, SgfTree *tree);

/* The same, passing over all but the values on the main line. */
TTT_MUST_USE SgfStep sgf_next(Records *records, SgfTree *tree);

bool sgf_is_named(const SgfTree *tree, const char *name);

/* The value without its escapes, written to `out` and cut to fit. In a tree that must stay on one
 * line, \n is a line end. */
Span sgf_unescape(Span value, bool one_line, char *out, size_t size);

typedef struct {
    int column, row;
} SgfPoint;

TTT_MUST_USE bool sgf_take_point(Span *text, SgfPoint *point);
bool sgf_is_pass(ttt_board board, Span value);

/* For a value that must be one point and nothing else. */
TTT_MUST_USE bool sgf_read_point(Span value, SgfPoint *point);

/* Why a move is refused, translated. */
const char *sgf_not_a_point(void);
const char *sgf_out_of_turn(ttt_side mover);

/* Gives the latest game the variations and comments of a tree, and moves `text` past it. What
 * cannot be kept is noted. */
TTT_MUST_USE bool sgf_read_study(Records *records, Span *text, bool one_line);

#endif
