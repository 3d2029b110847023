/* The players, games and settings of one data folder, shared by every window and terminal.
 * Each call is one transaction. A Store belongs to one thread at a time. */
#ifndef TTT_STORE_STORE_H
#define TTT_STORE_STORE_H

#include "coach/study.h"
#include "core/notation.h"
#include "table/table.h"

typedef struct Store Store;

typedef enum { STORE_OK, STORE_NOT_FOUND, STORE_NAME_TAKEN, STORE_FAILED } StoreStatus;

/* NULL only without memory: a store that cannot be used opens all the same, and its calls fail.
 * `folder` is NULL for the user's usual one. Opening writes only to upgrade an older file. The
 * folder and the file are made by the first change, and until then the store reads as empty. */
Store *store_open(const char *folder);
void store_close(Store *store);

/* The data folder; empty if there can be none. */
const char *store_folder(const Store *store);

/* Why the latest call failed, translated. */
const char *store_error(const Store *store);

/* What the player should be told, translated, or NULL. Each piece is given once: that a damaged
 * store was kept aside and where, that it is from a newer release, that games are not being
 * saved and why, or that they are again. Ask after opening and after any call, until it gives NULL.
 */
const char *store_take_news(Store *store);

/* A game, study, feat, setting or token that cannot be written is kept in memory. It is tried again
 * before the next such change, on closing, and whenever store_catch_up is called. */
bool store_is_behind(const Store *store);
void store_catch_up(Store *store);

/* How long a program that is waiting for the player lets pass between tries. */
enum { STORE_RETRY_MS = 2000 };

/* ---- The game in play ---- */

/* The window and the terminal each come back to their own game. */
typedef enum { DESK_WINDOW, DESK_TERMINAL } Desk;

/* A game that is left unfinished is kept if it has this many moves. */
enum { STORE_LONG_GAME = 6 };

/* Puts the desk's last game, players, tally and Randomize on `table`, keeping its random state.
 * A Competitive game comes back as an empty Peaceful board, tallied only if it had ended. */
TTT_MUST_USE StoreStatus store_resume(Store *store, Desk desk, ttt_table *table);

/* Call it after every change of the table. When `game_number` has changed, the game before is
 * left, and `origin` tells whether this one goes on with a stored game. If another process has
 * changed that game meanwhile, both lines of play are kept. */
TTT_MUST_USE StoreStatus store_save(Store *store, Desk desk, const ttt_table *table);

/* ---- Past games ---- */

typedef struct {
    ttt_table table;   /* its origin names the stored game */
    int64_t played_at; /* of the latest change, in seconds since 1970 */
    bool in_play;      /* it is the game that this Store is saving */
} StoredGame;

/* All zero lets everything through. */
typedef struct {
    int64_t player;
    ttt_board board;
    const char *name; /* in place of a player, for someone who is only in imported games */
} StoreFilter;

/* Newest first, from the first game whose id is below `before` (0 for the newest). */
TTT_MUST_USE StoreStatus store_games(Store *store, StoreFilter filter, int64_t before,
                                     StoredGame *games, int most, int *count);
TTT_MUST_USE StoreStatus store_game(Store *store, int64_t id, StoredGame *game);
TTT_MUST_USE StoreStatus store_delete_game(Store *store, int64_t id);

/* Adds games that were read from records, all or none, and sets the origin of each. They are listed
 * but never ranked, and make no players. One that was imported before is found, not added again,
 * and gains what is new in its study. `studies` may be NULL. */
TTT_MUST_USE StoreStatus store_import(Store *store, ttt_table *tables,
                                      const ttt_study_code *studies, int count, int *added);

/* Adds a finished game that is noted as online, unless the one with that key is here already. It
 * is listed but never ranked, and makes no players. */
TTT_MUST_USE StoreStatus store_keep_online_game(Store *store, const ttt_table *table,
                                                const char *key);

/* The boards that have games, smallest first. */
TTT_MUST_USE StoreStatus store_boards(Store *store, ttt_board *boards, int most, int *count);

/* Deletes every game and player with their progress, beyond recovery. Settings stay. */
TTT_MUST_USE StoreStatus store_delete_history(Store *store);

/* ---- Variations and comments ---- */

/* A game is found by its origin. Failing that it is the newest with its moves, but an analysis
 * goes by its random state, which must be its own. */

/* Gives bytes for the caller to free, or none. */
TTT_MUST_USE StoreStatus store_study(Store *store, const ttt_table *game, ttt_study_code *study);

/* Replaces the study that was last read or saved here. If another process has changed it since,
 * the two are merged. A game that is not stored is added, and an analysis takes the new moves. */
TTT_MUST_USE StoreStatus store_save_study(Store *store, const ttt_table *game,
                                          ttt_study_code study);

/* ---- Players and rankings ---- */

/* A person who gave no name plays as "Player 1", or in seat 1 against a person as "Player 2". */
typedef struct {
    int64_t id;
    char name[TTT_NAME_SIZE];
} StoredPlayer;

/* 0 for the name "Player 1", 1 for "Player 2", and otherwise TTT_NO_SEAT. */
int store_stand_in_seat(const char *name);

typedef struct {
    bool people, computer;
} Opponents;

/* Whom "Player 1" has finished games against. */
TTT_MUST_USE StoreStatus store_stand_in_opponents(Store *store, Opponents *opponents);

/* In the order of their names. */
TTT_MUST_USE StoreStatus store_players(Store *store, int skip, StoredPlayer *players, int most,
                                       int *count);

/* Names here are clean (ttt_name_clean) and not empty. */
TTT_MUST_USE StoreStatus store_find_player(Store *store, const char *name, StoredPlayer *player);
TTT_MUST_USE StoreStatus store_rename_player(Store *store, int64_t id, const char *name);

/* Their progress goes. Their games stay, without their name, so that their opponents lose nothing.
 */
TTT_MUST_USE StoreStatus store_delete_player(Store *store, int64_t id);

/* The score is wins less losses. */
typedef struct {
    int wins, losses, draws;
    int aided; /* how many of those games had hints or withdrawals */
} Results;

typedef struct {
    StoredPlayer player;
    Results results;
    int rating; /* only from store_rankings_by_rating; 0 for none */
} Ranking;

/* The people with a finished game on the board (all zero for any), best score first. */
TTT_MUST_USE StoreStatus store_rankings(Store *store, ttt_board board, int skip, Ranking *rankings,
                                        int most, int *count);

enum { STORE_RECENT_GAMES = 100 };

/* A person has a record against each level of the computer, and after those one against people. */
enum { AGAINST_PEOPLE = TTT_LEVELS, OPPONENT_KINDS };

typedef struct {
    Results results;
    int streak; /* how many of the latest games ended as the very latest did */
    int recent_count;
    int8_t recent[STORE_RECENT_GAMES]; /* 1, 0 or -1 for a win, draw or loss; oldest first */
} LevelRecord;

/* A record shows the five public levels always, and each other once it has been played. */
static inline bool store_lists_level(const LevelRecord records[OPPONENT_KINDS], ttt_level level) {
    return (int)level < TTT_PUBLIC_LEVELS || records[level].recent_count > 0;
}

/* How the filter's player has done against each kind of opponent. */
TTT_MUST_USE StoreStatus store_level_records(Store *store, StoreFilter filter,
                                             LevelRecord records[OPPONENT_KINDS]);

/* ---- Servers ---- */

/* Who the player is on a server. `offered` makes it the last server. An empty token is none. */
TTT_MUST_USE StoreStatus store_keep_token(Store *store, const char *server, const char *token,
                                          bool offered);
TTT_MUST_USE StoreStatus store_token(Store *store, const char *server, char *token, size_t size);
TTT_MUST_USE StoreStatus store_last_server(Store *store, char *server, size_t size);

/* ---- Settings ---- */

/* `value` is left as it is unless the setting is found. */
TTT_MUST_USE StoreStatus store_setting(Store *store, const char *name, int *value);
TTT_MUST_USE StoreStatus store_set_setting(Store *store, const char *name, int value);

#endif
