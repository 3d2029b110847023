/* The syntax of SGF: it walks one game tree and hands out the values on its main line. */
#ifndef TTT_RECORD_SGF_TREE_H
#define TTT_RECORD_SGF_TREE_H

#include "record/game.h"

enum { SGF_MAX_DEPTH = 1000 };

typedef struct {
    Span rest; /* starts at the tree's opening bracket */
    int depth;
    bool past_main_line;
    int variation_line; /* of the first value off the main line, or 0 */
    char name[4];       /* of the property that `value` belongs to, in lower case */
    Span value;         /* between its brackets, with its escapes */
} SgfTree;

typedef enum { SGF_VALUE, SGF_END, SGF_FAILED } SgfStep;

/* After SGF_END, `rest` is what follows the tree. */
TTT_MUST_USE SgfStep sgf_next(Records *records, SgfTree *tree);

/* The value without its escapes, written to `out` and cut to fit. */
Span sgf_unescape(Span value, char *out, size_t size);

#endif
