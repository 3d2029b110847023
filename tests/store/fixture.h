/* A fresh data folder for each test, and short ways to play into it and look at it. */
#ifndef TTT_TESTS_STORE_FIXTURE_H
#define TTT_TESTS_STORE_FIXTURE_H

#include "os/system.h"
#include "store/store.h"
#include "support/scratch.h"
#include "support/test.h"

typedef struct {
    char root[64], folder[128], file[160];
    Store *store;
} Fixture;

int fixture_start(void **state);
int fixture_end(void **state);

#define STORE_TEST(name)                                                                           \
    static void name##_body(Fixture *at);                                                          \
    static void name(void **state) {                                                               \
        name##_body(*state);                                                                       \
    }                                                                                              \
    static void name##_body(Fixture *at)
#define STORE_CASE(name) cmocka_unit_test_setup_teardown(name, fixture_start, fixture_end)
#define assert_ok(call) assert_int_equal(call, STORE_OK)

/* Moves on the classic board, by the numbers 1 to 9. */
#define FIRST_WINS "14253"
#define SECOND_WINS "142596"
#define DRAWN "123546879"
#define LONG_UNFINISHED "123546"

void reopen(Fixture *at);
ttt_table table_of(const char *first, const char *second);
void act(ttt_table *table, ttt_verb verb, int value);
void place_all(ttt_table *table, const char *moves);

/* Plays the moves and saves at the window's desk. */
void play(Store *store, ttt_table *table, const char *moves);

/* The same, in the table's next game. */
void play_next(Store *store, ttt_table *table, const char *moves);

ttt_table resumed(Store *store);
int count_games(Store *store, StoreFilter filter);
int listed(Store *store);
StoredGame newest(Store *store);
int64_t player_id(Store *store, const char *name);
Results results_of(Store *store, const char *name);

/* There is exactly one piece of news, and it holds `part`. */
void assert_news(Store *store, const char *part);

/* Runs SQL on a file behind the store's back, and returns the first value of the last row. */
int64_t run_sql(const char *file, const char *sql);

/* Runs SQL and leaves its changes in the log, as a program that was killed would. */
void leave_in_log(const char *file, const char *sql);

#endif
