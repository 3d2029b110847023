/* The game in play here: actions, the clock, the computer's replies and hints. */
#ifndef TTT_APP_LOCAL_GAME_H
#define TTT_APP_LOCAL_GAME_H

#include "desktop/app/app.h"

/* Opens the game's page on a table that has just been set, with its marks already drawn. */
void local_game_show(App *app);

/* Opens a game from the first `practice.from` moves of another. */
void local_game_play_on(App *app, ttt_table game, Practice practice);

/* Whether the game is practice whose start is known, and has not been withdrawn past. */
bool local_game_is_practice(const App *app);

/* Forgets the reply and hint of the turn before. */
void local_game_begin_turn(App *app);

void local_game_act(App *app, ttt_verb verb, int value);

/* Plays again what one withdrawal took back. */
void local_game_redo(App *app);

void local_game_ask_for_hint(App *app);

/* Threats are marked whenever a hint could be had, and count as one. */
bool local_game_shows_threats(const App *app);
void local_game_note_threats(App *app);

TTT_MUST_USE ttt_refusal local_game_can_review(const App *app);

/* The hint or the reply that the engine is wanted for, if any. */
Job local_game_job(const App *app);
void local_game_take_answer(App *app, const Answer *answer);

/* A reply is held back for a moment. TTT_NEVER if there is none. */
ttt_time local_game_reply_due(const App *app);
void local_game_reply_if_due(App *app);

/* Holds back the clock of a game that has just begun, if it has one. */
void local_game_count_down(App *app);

/* Drops a game whose clock is running, unscored, as quitting does. */
void local_game_give_up_clock(App *app);

/* When the clock starts, or started, for this turn. TTT_NEVER if none runs. */
ttt_time local_game_starts_at(const App *app);

/* Does whatever fell due between `before` and app->now, on whichever page. */
void local_game_run_clock(App *app, ttt_time before);

#endif
