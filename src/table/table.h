/* One table: two seats, their options, the match in play and the tally of those before it. */
#ifndef TTT_TABLE_TABLE_H
#define TTT_TABLE_TABLE_H

#include "core/match.h"
#include "core/random.h"
#include "core/unicode.h"
#include "engine/engine.h"

enum { TTT_MARK_SIZE = 32 };

typedef struct {
    char name[TTT_NAME_SIZE]; /* clean; empty for the computer and for someone who gave none */
    char mark[TTT_MARK_SIZE]; /* one character */
    bool computer;
    ttt_level level; /* if it is the computer */
} ttt_seat;

/* What is chosen before a game. */
typedef struct {
    ttt_board board;
    ttt_seat seats[TTT_SEATS];
    int move_ms;
    ttt_opening opening; /* for a board that offers it */
} ttt_setup;

typedef struct {
    int wins[TTT_SEATS];
    int draws;
} ttt_tally;

/* What is noted of a game beside its moves. Stores keep these numbers. */
enum {
    TTT_HINTED = 1,
    TTT_WITHDREW = 2,
    TTT_IMPORTED = 4,
    TTT_ONLINE_AS_0 = 8, /* it was played on a server, and from here in that seat */
    TTT_ONLINE_AS_1 = 16,
    TTT_ANALYSIS = 32, /* nobody played it: it was made on the analysis board */
    TTT_PRACTICE = 64, /* it began from a position that the player chose, so it is not ranked */
    TTT_ONLINE = TTT_ONLINE_AS_0 | TTT_ONLINE_AS_1,
};

/* The stored game that a table took up, as it was then. All zero for a game that began here. */
typedef struct {
    int64_t id, version;
} ttt_origin;

typedef struct {
    ttt_match match;
    ttt_seat seats[TTT_SEATS];
    bool randomize;    /* whether a coin picks the starter of each new game */
    ttt_tally earlier; /* the games before this one */
    int first_to;      /* the wins that decide a series between two people; 0 for no series */
    ttt_random random;
    uint32_t
        game_number; /* grows with each game, so that whoever saves can tell one from the next */
    unsigned notes;  /* TTT_HINTED and so on */
    ttt_origin origin;
} ttt_table;

/* Writes a mark as it is kept, if it is one visible character that the board does not use itself.
 * The letters x and o become capitals. `out` changes only on success. */
TTT_MUST_USE ttt_refusal ttt_mark_clean(ttt_board board, const char *text, char out[TTT_MARK_SIZE]);

/* O against X, both people, with the time for a move that suits the board. */
ttt_setup ttt_setup_usual(ttt_board board);

/* Refuses two players who could not be told apart. */
TTT_MUST_USE ttt_refusal ttt_setup_check(const ttt_setup *setup);

/* An empty Peaceful game that seat 0 starts, whatever the opening. */
ttt_table ttt_table_new(const ttt_setup *setup, uint64_t seed);

ttt_setup ttt_table_setup(const ttt_table *table);

/* Starts a game in the same mode, and ends any series. The tally goes on only for the same players
 * and board. */
void ttt_table_new_game(ttt_table *table, const ttt_setup *setup, ttt_time now);

/* Counts the tally as a series, in which the starter alternates. The game after the deciding one
 * begins another. Nothing changes unless both seats are people. */
void ttt_table_play_series(ttt_table *table, int first_to);

/* The seat that has won the series, or TTT_NO_SEAT. */
int ttt_table_series_winner(const ttt_table *table);

/* Goes on, in Peaceful, with a game from elsewhere: a store or a record. A series goes on if the
 * tally does. */
void ttt_table_take_up(ttt_table *table, const ttt_table *game, ttt_time now);

/* Starts a Peaceful game from the first `count` moves of another, whose result stands. From an
 * analysis or from practice, it is practice. */
void ttt_table_play_on(ttt_table *table, const ttt_table *game, int count, ttt_time now);

/* Makes it a game for practice, in which a person has one side and Best the other. */
void ttt_table_face_best(ttt_table *table, ttt_side side);

/* A person's action. It differs from the match's in that the table picks the starter of a new
 * game, and a withdrawal goes back to a person's turn. */
TTT_MUST_USE ttt_refusal ttt_table_can(const ttt_table *table, ttt_action action, ttt_time now);
TTT_MUST_USE ttt_refusal ttt_table_apply(ttt_table *table, ttt_action action, ttt_time now);
TTT_MUST_USE ttt_refusal ttt_table_can_hint(const ttt_table *table);

/* When a person to move runs out of time, or TTT_NEVER. The computer never does. */
ttt_time ttt_table_deadline(const ttt_table *table);

/* The seat of the one person who plays the computer, or TTT_NO_SEAT. */
int ttt_table_lone_person(const ttt_table *table);

/* The seat of the one player who is here, against the computer or online; or TTT_NO_SEAT. */
int ttt_table_own_seat(const ttt_table *table);

/* The seat that the computer has. Of two, it is the second. */
int ttt_computer_seat(const ttt_seat seats[TTT_SEATS]);

/* The name of the first person at the table. It is empty if they gave none, or there is nobody. */
const char *ttt_table_person(const ttt_table *table);

/* Whether it is a finished game of a person against the computer, with no help of any kind. */
bool ttt_table_is_rated(const ttt_table *table);

bool ttt_table_awaits_computer(const ttt_table *table);

/* What the engine may spend on this turn. The seed stays the same until the match changes. */
ttt_budget ttt_table_budget(const ttt_table *table);

/* Plays the computer's answer, as for ttt_action_of_reply, to a revision of the match. False if it
 * came too late to apply. */
TTT_MUST_USE bool ttt_table_reply(ttt_table *table, uint32_t revision, int reply, ttt_time now);

/* Whether it is over and counts. A forfeit before anyone moved, or had a side, was no game. */
bool ttt_match_has_result(const ttt_match *match);

/* 1, 0 or -1: whether a seat has won, drawn or lost a match that is over. */
int ttt_match_outcome(const ttt_match *match, int seat);

/* The earlier games and this one. It is derived, so withdrawing a last move corrects it. */
ttt_tally ttt_table_tally(const ttt_table *table);

#endif
