/* What the page's scripts can call. Texts are UTF-8, and times are milliseconds since 1970.
 * `saved` is a table as saved_table.h writes it. A call that returns a text returns JSON, which
 * lasts until the next call, and is null for a table that cannot be read. */
#ifndef TTT_WASM_CALLS_H
#define TTT_WASM_CALLS_H

#include "core/base.h"

#define EXPORT __attribute__((visibility("default")))

/* ---- The table, in rules.wasm. Each answers with the table as it now is, or with a `refusal`.
 * ---- */

/* `level` is -1 for two people. The mode and the tally go on from `saved`, which may be empty. */
EXPORT const char *table_new(const char *saved, const char *board, int level, unsigned seed,
                             double now, bool even);

EXPORT const char *table_show(const char *saved, double now);

/* `action` is one of those in table_calls.c. `cell` is for a move. */
EXPORT const char *table_act(const char *saved, const char *action, int cell, double now);

/* As it stood after so many moves, with no clock. */
EXPORT const char *table_at(const char *saved, int count);

/* Practice from there, against Best. */
EXPORT const char *table_try(const char *saved, int count, double now);

/* ---- The ladder, in rules.wasm: start, add each rated game in order, and show. ---- */

EXPORT void ladder_start(const char *board);
EXPORT void ladder_add(int level, int outcome);

/* With who to play next after that `outcome` against that `level`, or at first for -1. */
EXPORT const char *ladder_show(int level, int outcome);

/* ---- The rest is in engine.wasm. `flipped` says that row 1 is drawn at the bottom. ---- */

/* `seed` is as the terminal's --seed, and `nodes` is 0 for the level's usual work. */
EXPORT const char *engine_move(const char *saved, int level, unsigned seed, int time_ms,
                               unsigned nodes);
EXPORT const char *engine_hint(const char *saved, bool flipped);

EXPORT const char *review_start(const char *saved);

/* Works for a moment, and says how far it has got. */
EXPORT const char *review_step(void);

/* What is known after so many moves. `x` and `o` are the names; the reader's own is empty. */
EXPORT const char *review_move(int count, const char *x, const char *o, bool flipped);

/* The proved win from there, played out. */
EXPORT const char *review_win(int count);

/* Progress is told afresh before it is used: attempts oldest first, and solved days latest first.
 */
EXPORT void progress_start(int day, int zone);
EXPORT void progress_add_attempt(const char *board, int number, int rating, bool solved);
EXPORT void progress_add_day(int day, int zone);
EXPORT const char *progress_show(void);

/* `kind` is "daily", "puzzles" or "lesson". `step` is the lesson's, or varies the pick. */
EXPORT const char *puzzle_open(const char *kind, const char *board, int step);

/* `action` is "move", "retry", "reveal", or "go-on" to do what the puzzle waits for. */
EXPORT void puzzle_act(const char *action, int cell);

/* `x` and `o` are the names of the marks. */
EXPORT const char *puzzle_show(const char *x, const char *o, bool flipped);

EXPORT const char *record_export(const char *saved);

/* Says how many games the file holds. record_imported then gives each. */
EXPORT const char *record_import(const char *bytes, size_t size);
EXPORT const char *record_imported(int index);

#endif
