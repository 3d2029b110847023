/* What each player has achieved: ratings, puzzles, lessons and mistakes to retry. */
#ifndef TTT_STORE_PROGRESS_H
#define TTT_STORE_PROGRESS_H

#include "coach/ladder.h"
#include "coach/puzzles/daily.h"
#include "coach/puzzles/lessons.h"
#include "coach/puzzles/mistakes.h"
#include "coach/puzzles/puzzler.h"
#include "store/store.h"

/* Each call here takes a player by their id if that is still someone's, and otherwise by their
 * name, which is empty for "Player 1". Someone who is unknown has done nothing yet. */

/* ---- The ladder ---- */

/* A rating is worked out afresh from this many of the latest unaided games against the computer. */
enum { STORE_RATED_GAMES = 500 };

typedef struct {
    StoredPlayer player;
    ttt_standing standing;
    bool is_new; /* they have finished no game on this board, and were never offered its lesson */
} Standing;

/* The all-zero board stands for the one on which they are rated highest. */
TTT_MUST_USE StoreStatus store_standing(Store *store, const StoredPlayer *player, ttt_board board,
                                        Standing *standing);

/* As store_rankings, but by rating. Those who have none come last. */
TTT_MUST_USE StoreStatus store_rankings_by_rating(Store *store, ttt_board board, int skip,
                                                  Ranking *rankings, int most, int *count);

/* ---- Puzzles and lessons ---- */

typedef struct {
    StoredPlayer player;
    ttt_local_day today;
    bool solved_today;
    bool has_company; /* someone has played under a name, so there is a choice of player */
    int streak;
    int mistakes;           /* that wait to be solved */
    int steps[TTT_LESSONS]; /* that have been done */
    ttt_puzzler puzzlers[TTT_PACKS];
} Progress;

/* By the clock and the time zone of this machine. */
ttt_local_day progress_today(void);

/* If it fails, the progress is a newcomer's. */
TTT_MUST_USE StoreStatus store_progress(Store *store, const StoredPlayer *player,
                                        ttt_local_day today, Progress *progress);

typedef enum { FEAT_PUZZLE, FEAT_DAILY, FEAT_LESSON, FEAT_MISTAKE } FeatKind;

/* One thing that a player has done. */
typedef struct {
    FeatKind kind;
    StoredPlayer player;
    int64_t number;    /* of the puzzle in its pack, of the steps done, or the id of the mistake */
    ttt_board board;   /* of the puzzle or the lesson */
    int rating;        /* of the puzzle */
    bool solved;       /* the puzzle was, at the first try */
    ttt_local_day day; /* of the daily puzzle */
} Feat;

/* It waits in memory if the disk refuses it, as a game does. */
TTT_MUST_USE StoreStatus store_note_feat(Store *store, const Feat *feat);

/* Does to a Progress what that does to the store. Returns the change in a puzzle rating. */
int progress_add(Progress *progress, const Feat *feat);

/* ---- Mistakes ---- */

/* Only so many of a player's latest games are searched for mistakes. */
enum { STORE_EXAMINED_GAMES = 30 };

/* The newest of those that has not been, and the side that they played in it. */
TTT_MUST_USE StoreStatus store_unexamined_game(Store *store, const StoredPlayer *player,
                                               ttt_table *game, ttt_side *side);

/* Keeps what was found in that game, which may be nothing. */
TTT_MUST_USE StoreStatus store_keep_mistakes(Store *store, const StoredPlayer *player,
                                             ttt_origin game, const ttt_mistakes *found);

typedef struct {
    int64_t id;
    ttt_mistake mistake;
} StoredMistake;

/* The newest that waits to be solved, of those whose id is below `before` (0 for any). */
TTT_MUST_USE StoreStatus store_next_mistake(Store *store, const StoredPlayer *player,
                                            int64_t before, StoredMistake *next);

#endif
