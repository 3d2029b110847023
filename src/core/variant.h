/* What makes one game differ from another. Each variant is one file in core/variants/, and one row
 * in the table there. Other code asks a variant what it does, and never which one it is. */
#ifndef TTT_CORE_VARIANT_H
#define TTT_CORE_VARIANT_H

#include "core/position.h"

enum { TTT_GAMES_A_VARIANT = 2, TTT_MOST_GAMES = 16 };

/* A board that has a name. Here and below, texts for people are untranslated. */
typedef struct {
    const char *name; /* as it is typed */
    const char *title, *summary;
    ttt_board board;
    const char *sample; /* a few moves for its picture, such as "b2 a1 c1" */
} ttt_named_game;

typedef struct {
    const char *name;    /* the RULE of "W,H,K,RULE" */
    const char *title;   /* of the rule, on a board of any size */
    const char *summary; /* of such a board; NULL if it has one size */
    ttt_named_game games[TTT_GAMES_A_VARIANT];

    /* One paragraph for each k, because a number in a sentence changes its grammar elsewhere. */
    const char *rules[TTT_MAX_K + 1];
    const char *legend; /* explains what only its boards show; may be NULL */

    bool one_size;         /* it is played only on the board of its first named game */
    bool needs_moves;      /* the order of play matters, so marks alone make no position */
    bool marks_fall;       /* a move names a column */
    bool has_small_boards; /* of 3x3, whose results are in the position */
    int most_moves;        /* after which it is drawn; 0 for no such limit */

    /* Why the side to move may not take a cell of the board. NULL allows every free one. */
    ttt_refusal (*can_play)(const ttt_position *position, int cell);

    /* The same for the whole board, where that is much quicker than asking. May be NULL. */
    int (*legal)(const ttt_position *position, int moves[TTT_MAX_CELLS]);

    /* Does whatever else a move does, once its mark is on `cell`. May be NULL. */
    void (*play)(ttt_position *position, int cell);

    /* Lists the lines by which the mark on `cell` ends the game, and returns how many there are. */
    int (*lines)(const ttt_position *position, int cell, ttt_line lines[TTT_DIRECTIONS]);

    /* The result of such a line for its maker. NULL means that they win. */
    ttt_result (*outcome)(ttt_side maker);

    /* What a board shows on a cell of an open game, beside its mark. May be NULL. */
    ttt_sign (*sign)(const ttt_position *position, int cell);
} ttt_variant;

/* The variants are numbered by their ttt_kind, from 0. NULL past the last. */
const ttt_variant *ttt_variant_of(ttt_kind kind);

/* Lists all the named games, smallest board first, and returns how many there are. */
int ttt_named_games(const ttt_named_game *games[TTT_MOST_GAMES]);

/* NULL if a valid board has no name. */
const ttt_named_game *ttt_named_game_of(ttt_board board);

/* The rules of a valid board: one paragraph, with no line breaks. */
const char *ttt_rules_text(ttt_board board);

#endif
