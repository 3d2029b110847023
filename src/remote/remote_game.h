/* A game as a server tells of it. Nothing in it is trusted: its moves are replayed by the rules. */
#ifndef TTT_REMOTE_REMOTE_GAME_H
#define TTT_REMOTE_REMOTE_GAME_H

#include <jansson.h>

#include "core/match.h"
#include "core/unicode.h"
#include "remote/link.h"

/* O is seat 0 and X, who starts, is seat 1, so each has the colour that it has at home. */
enum { SEAT_O, SEAT_X };

typedef struct {
    char name[TTT_NAME_SIZE];
    int64_t id;
    bool needs_token, computer;
    bool open;    /* nobody has taken this seat */
    bool awaited; /* the clock waits for this side */
} RemotePlayer;

typedef struct {
    char key[GAME_KEY_SIZE], rematch[GAME_KEY_SIZE];
    int64_t revision;
    RemotePlayer players[TTT_SEATS];
    ttt_match match; /* Competitive only while the clock runs */
    bool competitive, cancelled, claimed;
    int takeback_by; /* a seat, or TTT_NO_SEAT */
    int takeback_move, takebacks;
    ttt_time claimable_from; /* on the clock of `now`; or TTT_NEVER */
} RemoteGame;

/* `now` is when it arrived, which its clock is counted from. */
TTT_MUST_USE bool remote_game_read(const json_t *json, ttt_time now, RemoteGame *game);

bool remote_game_is_over(const RemoteGame *game);

/* "PLAYER_X" or "PLAYER_O". */
const char *remote_seat_word(int seat);

/* A member as text that is safe to show; empty if it is absent. Returns `out`. */
char *remote_text(const json_t *object, const char *key, char *out, size_t size);
int64_t remote_integer(const json_t *object, const char *key);

#endif
