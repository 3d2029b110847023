/* A game as a server tells of it. Nothing in it is trusted: its moves are replayed by the rules. */
#ifndef TTT_REMOTE_REMOTE_GAME_H
#define TTT_REMOTE_REMOTE_GAME_H

#include <jansson.h>

#include "core/match.h"
#include "core/notation.h"
#include "core/unicode.h"
#include "protocol/actions.h"
#include "protocol/game.h"
#include "remote/link.h"

/* O is seat 0 and X, who starts, is seat 1, so each has the colour that it has at home. */
enum { SEAT_O, SEAT_X };

/* The longest warning before a clock starts that is believed. */
enum { LONGEST_WARNING_MS = 9000 };

typedef struct {
    char name[TTT_NAME_SIZE];
    int64_t id;
    bool needs_token, computer, guest, deleted;
    bool open;    /* nobody has taken this seat */
    bool awaited; /* the clock waits for this side */
    bool offers_draw;
    Reaction reaction;
    bool may[ACTION_COUNT]; /* what the server lets this side do now */
} RemotePlayer;

/* Each seat here may be TTT_NO_SEAT. */
typedef struct {
    char key[GAME_KEY_SIZE];
    int64_t revision;
    RemotePlayer players[TTT_SEATS];
    ttt_match match;    /* Competitive only while the clock warns or runs */
    ttt_time starts_at; /* when the clock's warning ends; TTT_NEVER if it gives none */
    bool competitive, cancelled, claimed;
    bool lists_actions; /* an older server does not */
    int takeback_by;    /* a seat */
    int takeback_move, takebacks;
    int rematch_for; /* the seat for which a rematch of this game waits */
    bool rematch_over;
    bool has_rematch;
    int yet_to_join; /* the seat that has not come to this rematch */
    Series series;   /* with this game, once it is over */
    bool may_react;
    JoinCode code;                  /* empty unless a seat is open */
    bool tells_presence;            /* only events do */
    int present;                    /* a bit for each seat */
    int64_t updated_at, expires_at; /* seconds since 1970, or 0 */
} RemoteGame;

/* `now` is when it arrived, which its clock is counted from. */
TTT_MUST_USE bool remote_game_read(const json_t *json, ttt_time now, RemoteGame *game);

/* Whether a game is on a board that this release does not know. If so, writes the board's name. */
bool remote_game_has_unknown_board(const json_t *json, ttt_name *name);

bool remote_game_is_over(const RemoteGame *game);
bool remote_game_has_open_seat(const RemoteGame *game);

/* The time for a move; 0 in Peaceful. */
int remote_game_seconds(const RemoteGame *game);

/* Whether the clock waits for someone to be present. */
bool remote_game_waits(const RemoteGame *game);

/* False for TTT_NO_SEAT. */
bool remote_game_allows(const RemoteGame *game, int seat, GameAction action);

/* "PLAYER_X" or "PLAYER_O". */
const char *remote_seat_word(int seat);

/* A member as text that is safe to show; empty if it is absent. Returns `out`. */
char *remote_text(const json_t *object, const char *key, char *out, size_t size);
int64_t remote_integer(const json_t *object, const char *key);

#endif
