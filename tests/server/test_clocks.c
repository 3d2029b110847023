/* Clocks and claims on a real database, at made-up times. */
#include <stdlib.h>

#include "server/play/referee.h"
#include "server/play/timekeeper.h"
#include "support/scratch.h"
#include "support/test.h"

enum { MOVE_MS = 2000, ALLOWED_MS = MOVE_MS + LAG_ALLOWANCE_MS, DAY = 86400000, WAIT = 3 * DAY };
static const int64_t START = 1800000000000;

/* A test is one long transaction, in which it plays the writer's part. */
typedef struct {
    Transaction transaction;
    Timekeeper keeper;
    User players[TTT_SEATS];
} World;

static void pass(World *world, int64_t ms) {
    world->transaction.now += ms;
    world->transaction.arrived = world->transaction.began += ms;
}

static void reload(World *world, Game *game) {
    assert_true(games_load(world->transaction.database, game->id, game));
}

/* A batch without tasks, whose commit takes that long. */
static void keep_time(World *world, Game *game, bool committed, int commit_ms) {
    Transaction *transaction = &world->transaction;
    timekeeper_begin(&world->keeper, transaction);
    timekeeper_finish(&world->keeper, transaction);
    timekeeper_hear_outcome(&world->keeper, transaction, committed, transaction->began + commit_ms);
    reload(world, game);
}

static Game add_game(World *world, int move_ms) {
    Game game = games_add(&world->transaction, world->players, ttt_board_classic(), move_ms);
    keep_time(world, &game, true, 0);
    return game;
}

static Game start_clock(World *world) {
    Game game = add_game(world, MOVE_MS);
    for (int seat = 0; seat < TTT_SEATS; seat++) referee_ready(&world->transaction, &game, seat);
    keep_time(world, &game, true, 0);
    return game;
}

static int64_t count(World *world, const char *sql) {
    return database_integer(world->transaction.database, sql, NO_VALUES);
}

static int open_world(void **state) {
    World *world = *state = calloc(1, sizeof *world);
    Database *database = server_database_open(scratch_folder());
    world->transaction = (Transaction){.database = database, .now = START};
    database_begin(database, DATABASE_WRITE);
    games_open_service(&world->transaction, WAIT);
    users_add(database, "Ann", "ann@example.org");
    users_add(database, "Bob", NULL);
    database_run(database, "UPDATE mail_switch SET is_on = 1", NO_VALUES);
    assert_true(users_find(database, "Ann", &world->players[0]));
    assert_true(users_find(database, "Bob", &world->players[1]));
    return 0;
}

static int close_world(void **state) {
    World *world = *state;
    assert_true(database_end(world->transaction.database));
    database_close(world->transaction.database);
    free(world->transaction.changed.keys);
    free(world);
    return 0;
}

TEST(time_runs_out_after_the_allowance_and_is_scored_once) {
    World *world = *state;
    Game game = start_clock(world);
    assert_int_equal(world->keeper.due, ALLOWED_MS);
    pass(world, ALLOWED_MS - 1);
    keep_time(world, &game, true, 0);
    assert_false(game_is_over(&game));
    pass(world, 1);
    keep_time(world, &game, true, 0);
    assert_int_equal(game.match.forfeit, TTT_LOST_ON_TIME);
    assert_int_equal(ttt_match_winner(&game.match), 1);
    assert_int_equal(world->keeper.due, TTT_NEVER);
    games_save(&world->transaction, &game);
    assert_int_equal(count(world, "SELECT sum(wins) FROM users"), 1);
}

TEST(a_move_counts_from_when_it_arrived) {
    World *world = *state;
    Game game = start_clock(world);
    pass(world, ALLOWED_MS + 300);
    world->transaction.arrived = ALLOWED_MS - 1;
    timekeeper_call_time(&world->keeper, &world->transaction);
    reload(world, &game);
    assert_int_equal(referee_play(&world->transaction, &game, 4), TTT_ALLOWED);
    keep_time(world, &game, true, 0);
    assert_int_equal(game_deadline(&game), world->transaction.began + ALLOWED_MS);
}

TEST(a_failed_or_slow_commit_or_a_pause_stops_the_clock) {
    static const struct {
        bool committed;
        int commit_ms, pause_ms;
    } OUTAGES[] = {{false, 0, ALLOWED_MS}, {true, ALLOWED_MS, ALLOWED_MS}, {true, 0, DAY}};
    World *world = *state;
    for (int i = 0; i < TTT_COUNT(OUTAGES); i++) {
        Game game = start_clock(world);
        keep_time(world, &game, OUTAGES[i].committed, OUTAGES[i].commit_ms);
        pass(world, OUTAGES[i].pause_ms);
        keep_time(world, &game, true, 0);
        assert_false(game_is_over(&game));
        assert_int_equal(game.awaited, BOTH_SEATS);
    }
}

TEST(a_side_that_was_ready_long_ago_or_before_a_restart_is_asked_again) {
    World *world = *state;
    Game game = add_game(world, MOVE_MS);
    referee_ready(&world->transaction, &game, 0);
    pass(world, READY_LASTS_MS + 1);
    referee_ready(&world->transaction, &game, 1);
    assert_int_equal(game.awaited, 1 << 0);
    pass(world, 1);
    games_open_service(&world->transaction, WAIT);
    reload(world, &game);
    referee_ready(&world->transaction, &game, 0);
    assert_int_equal(game.awaited, 1 << 1);
    pass(world, READY_LASTS_MS);
    referee_ready(&world->transaction, &game, 1);
    assert_true(game_is_in_play(&game));
}

TEST(a_competitive_game_is_claimed_only_from_the_one_side_that_stays_away) {
    World *world = *state;
    Game game = add_game(world, MOVE_MS);
    assert_int_equal(referee_claimable_at(&game), 0);
    pass(world, DAY);
    referee_ready(&world->transaction, &game, 0);
    assert_int_equal(referee_claimable_at(&game), (START + DAY + WAIT) / 1000);
    referee_award_claim(&world->transaction, &game);
    assert_int_equal(ttt_match_winner(&game.match), 0);
    game = start_clock(world);
    assert_int_equal(referee_claimable_at(&game), 0);
}

TEST(no_claim_follows_straight_on_an_outage) {
    World *world = *state;
    Game game = add_game(world, 0);
    pass(world, WAIT);
    games_open_service(&world->transaction, WAIT);
    reload(world, &game);
    assert_int_equal(referee_claimable_at(&game), (START + WAIT + CLAIM_GRACE_MS) / 1000);
}

TEST(there_is_no_claim_against_the_computer_or_an_open_seat) {
    World *world = *state;
    User opponents[2] = {0};
    assert_true(users_find(world->transaction.database, "Computer (Easy)", &opponents[1]));
    for (int i = 0; i < TTT_COUNT(opponents); i++) {
        world->players[0] = opponents[i];
        Game game = add_game(world, 0);
        assert_int_equal(referee_claimable_at(&game), 0);
    }
}

TEST(clocks_and_open_seats_cause_no_mail) {
    static const char NOTICES[] = "SELECT count(*) FROM notices";
    World *world = *state;
    User bob = world->players[1];
    add_game(world, MOVE_MS);
    start_clock(world);
    world->players[1] = (User){0};
    Game withdrawn = add_game(world, 0), accepted = add_game(world, 0);
    withdrawn.cancelled = true;
    games_save(&world->transaction, &withdrawn);
    assert_int_equal(count(world, NOTICES), 0);
    referee_fill_seat(&world->transaction, &accepted, &bob);
    assert_int_equal(count(world, NOTICES), 1);
}

#define IN_WORLD(name) cmocka_unit_test_setup_teardown(name, open_world, close_world)

RUN_TESTS(IN_WORLD(time_runs_out_after_the_allowance_and_is_scored_once),
          IN_WORLD(a_move_counts_from_when_it_arrived),
          IN_WORLD(a_failed_or_slow_commit_or_a_pause_stops_the_clock),
          IN_WORLD(a_side_that_was_ready_long_ago_or_before_a_restart_is_asked_again),
          IN_WORLD(a_competitive_game_is_claimed_only_from_the_one_side_that_stays_away),
          IN_WORLD(no_claim_follows_straight_on_an_outage),
          IN_WORLD(there_is_no_claim_against_the_computer_or_an_open_seat),
          IN_WORLD(clocks_and_open_seats_cause_no_mail))
