/* A place in a game's tree of variations, and the line of play that runs through it. */
#ifndef TTT_PAGES_REVIEW_CURSOR_H
#define TTT_PAGES_REVIEW_CURSOR_H

#include "coach/study.h"
#include "table/table.h"

typedef struct {
    ttt_table game; /* with its players. The moves of an analysis are its tree's first line */
    ttt_study study;
    ttt_match line;               /* the moves up to the place, and on by the first branches */
    int nodes[TTT_MAX_MOVES + 1]; /* after so many moves of the line */
    int shown;                    /* the moves up to the place */
} Cursor;

/* Puts it at the end of the game. False without memory. */
TTT_MUST_USE bool cursor_start(Cursor *cursor, const ttt_table *game);

void cursor_go(Cursor *cursor, int node);

/* To the position after so many moves of the line, as far as it has them. */
void cursor_show(Cursor *cursor, int count);

/* One step on can lead into a variation that begins where the game ended. */
void cursor_step(Cursor *cursor, int step);

/* To the next or previous move that was tried in place of the latest. */
void cursor_switch(Cursor *cursor, int step);

const ttt_study_node *cursor_node(const Cursor *cursor);
bool cursor_is_on_game(const Cursor *cursor);

/* Whether a node holds the last move of a game that was played, or its start if it has none. */
bool cursor_ends_game(const Cursor *cursor, int node);

/* Why the latest move cannot be deleted, untranslated; NULL if it can. */
const char *cursor_why_not_delete(const Cursor *cursor);

/* The game as it stands at the place, for two people who may both move. */
ttt_table cursor_table(const Cursor *cursor);

#endif
