/* Clocks and claims on a real database, at made-up times. */
#include <stdlib.h>

#include "server/play/referee.h"
#include "server/play/timekeeper.h"
#include "support/scratch.h"
#include "support/test.h"

enum { MOVE_MS = 2000, ALLOWED_MS = MOVE_MS + LAG_ALLOWANCE_MS, DAY = 86400000, WAIT = 3 * DAY };
static const int64_t START = 1800000000000;

/* A test is one long transaction, in which it plays the parts of the loop and the writer. */
typedef struct {
    Transaction transaction;
    Timekeeper keeper;
    ttt_time now, writing_since;
    bool disk_fails;
    User players[TTT_SEATS];
    Game game;
} World;

static void reload(World *world) {
    assert_true(games_load(world->transaction.database, world->game.id, &world->game));
}

static void report(World *world, bool failed) {
    Changes *changes = &world->transaction.changes;
    timekeeper_hear(&world->keeper, &(Results){.changes = *changes, .failed = failed});
    changes->deadline = 0;
}

static void run_duty(World *world) {
    Task *task = timekeeper_task(&world->keeper);
    if (!task) return;
    task->committed = !world->disk_fails;
    if (task->committed) task->work(&world->transaction, task->data);
    report(world, world->disk_fails);
    task->done(task->data);
    reload(world);
}

/* The loop's next turn begins after `ms`. */
static void wake_after(World *world, int64_t ms) {
    report(world, false);
    world->transaction.now += ms;
    timekeeper_tick(&world->keeper, world->now += ms, world->writing_since);
    world->transaction.clock = world->keeper.clock.reading;
}

/* Time passes on a server that is well. */
static void pass(World *world, int ms) {
    for (; ms > 0; ms -= CLOCK_TICK_MS) {
        wake_after(world, ttt_min(ms, CLOCK_TICK_MS));
        run_duty(world);
    }
}

static Game *add_game(World *world, int move_ms) {
    world->game = games_draft(world->players, ttt_board_classic(), move_ms);
    games_add(&world->transaction, &world->game, false);
    return &world->game;
}

static void be_ready(World *world, int seat) {
    referee_ready(&world->transaction, &world->game, seat);
}

static Game *start_warning(World *world) {
    Game *game = add_game(world, MOVE_MS);
    be_ready(world, 0);
    be_ready(world, 1);
    return game;
}

static Game *start_clock(World *world) {
    Game *game = start_warning(world);
    pass(world, WARNING_MS);
    return game;
}

static ttt_time starts_in(const World *world) {
    return game_starts_in(&world->game, world->transaction.clock);
}

static int64_t count(World *world, const char *sql) {
    return database_integer(world->transaction.database, sql, NO_VALUES);
}

static void restart(World *world) {
    games_set_terms(world->transaction.database, (Terms){world->transaction.now, WAIT, WAIT});
    timekeeper_stop_clocks(&world->transaction);
}

static int open_world(void **state) {
    World *world = *state = calloc(1, sizeof *world);
    Database *database = server_database_open(scratch_folder());
    world->transaction = (Transaction){.database = database, .now = START};
    world->keeper = timekeeper_new(0);
    world->writing_since = TTT_NEVER;
    database_begin(database, DATABASE_WRITE);
    restart(world);
    world->players[0] = users_add(database, "Ann", "ann@example.org");
    world->players[1] = users_add(database, "Bob", NULL);
    database_run(database, "UPDATE mail_switch SET is_on = 1", NO_VALUES);
    return 0;
}

static int close_world(void **state) {
    World *world = *state;
    assert_true(database_end(world->transaction.database));
    database_close(world->transaction.database);
    free(world->transaction.changes.keys.keys);
    free(world);
    return 0;
}

TEST(time_runs_out_after_the_warning_and_the_allowance_and_is_scored_once) {
    World *world = *state;
    Game *game = start_warning(world);
    assert_int_equal(starts_in(world), 3000);
    pass(world, 3000 + ALLOWED_MS - 1);
    assert_false(game_is_over(game));
    pass(world, 1);
    assert_int_equal(game->match.forfeit, TTT_LOST_ON_TIME);
    assert_int_equal(ttt_match_winner(&game->match), 1);
    assert_int_equal(timekeeper_next_wake(&world->keeper), TTT_NEVER);
    games_save(&world->transaction, game);
    assert_int_equal(count(world, "SELECT sum(wins) FROM users"), 1);
}

TEST(a_move_during_the_warning_counts_and_leaves_the_rest_to_the_other_side) {
    World *world = *state;
    Game *game = start_warning(world);
    pass(world, 1000);
    assert_int_equal(referee_play(&world->transaction, game, 4), TTT_ALLOWED);
    reload(world);
    assert_int_equal(starts_in(world), WARNING_MS - 1000);
    pass(world, WARNING_MS);
    assert_int_equal(referee_play(&world->transaction, game, 0), TTT_ALLOWED);
    assert_int_equal(game_deadline(game), world->transaction.clock + ALLOWED_MS);
}

TEST(a_move_that_waited_through_a_pause_of_any_length_counts) {
    World *world = *state;
    for (int pause = 200; pause < DAY; pause *= 3) {
        Game *game = start_clock(world);
        pass(world, MOVE_MS);
        wake_after(world, pause);
        run_duty(world);
        pass(world, CLOCK_TICK_MS); /* it may first have to be accepted */
        assert_int_equal(referee_play(&world->transaction, game, 4), TTT_ALLOWED);
        pass(world, 1000);
        assert_int_equal(game->awaited, pause > 1700 ? BOTH_SEATS : 0);
        referee_cancel(&world->transaction, game);
    }
}

TEST(a_slow_commit_is_not_charged_and_a_very_slow_one_stops_the_clock) {
    World *world = *state;
    Game *game = start_clock(world);
    ttt_time before = world->transaction.clock;
    world->writing_since = world->now;
    pass(world, 1000);
    assert_int_equal(world->transaction.clock - before, LONGEST_TICK_MS);
    assert_true(game_is_in_play(game));
    pass(world, 1000);
    assert_int_equal(game->awaited, BOTH_SEATS);
}

TEST(time_stands_still_from_a_failed_commit_until_the_clock_is_stopped) {
    World *world = *state;
    Game *game = start_clock(world);
    report(world, world->disk_fails = true);
    pass(world, 10 * ALLOWED_MS);
    referee_call_time(&world->transaction, game);
    assert_true(game_is_in_play(game));
    world->disk_fails = false;
    pass(world, 1000);
    assert_int_equal(game->awaited, BOTH_SEATS);
    be_ready(world, 1);
    be_ready(world, 0);
    assert_int_equal(starts_in(world), WARNING_MS);
    pass(world, WARNING_MS + ALLOWED_MS);
    assert_true(game_is_over(game));
}

TEST(a_side_is_asked_again_if_it_was_ready_long_ago_or_before_a_restart_or_has_left) {
    World *world = *state;
    Game *game = add_game(world, MOVE_MS);
    be_ready(world, 0);
    pass(world, READY_LASTS_MS + 1);
    be_ready(world, 1);
    assert_int_equal(game->awaited, 1 << 0);
    pass(world, 1);
    restart(world);
    reload(world);
    be_ready(world, 0);
    assert_int_equal(game->awaited, 1 << 1);
    referee_leave(&world->transaction, game, 0);
    be_ready(world, 1);
    assert_int_equal(game->awaited, 1 << 0);
    pass(world, READY_LASTS_MS);
    be_ready(world, 0);
    assert_true(game_is_in_play(game));
}

TEST(leaving_stops_the_warning_but_not_the_clock) {
    World *world = *state;
    Game *game = start_warning(world);
    pass(world, WARNING_MS - 1);
    referee_leave(&world->transaction, game, 1);
    assert_int_equal(game->awaited, 1 << 1);
    start_clock(world);
    assert_int_equal(referee_play(&world->transaction, game, 4), TTT_ALLOWED);
    referee_leave(&world->transaction, game, 1);
    pass(world, ALLOWED_MS);
    assert_int_equal(ttt_match_winner(&game->match), 0);
}

TEST(a_competitive_game_is_claimed_only_from_the_one_side_that_stays_away) {
    World *world = *state;
    Game *game = add_game(world, MOVE_MS);
    assert_int_equal(game_claimable_at(game), 0);
    wake_after(world, DAY);
    be_ready(world, 0);
    referee_leave(&world->transaction, game, 0);
    assert_int_equal(game_claimant(game), 0);
    assert_int_equal(game_claimable_at(game), (START + DAY + WAIT) / 1000);
    assert_int_equal(game_claimable_at(start_clock(world)), 0);
}

TEST(no_claim_follows_straight_on_an_outage) {
    World *world = *state;
    Game *game = add_game(world, 0);
    wake_after(world, WAIT);
    restart(world);
    reload(world);
    assert_int_equal(game_claimable_at(game), (START + WAIT + CLAIM_GRACE_MS) / 1000);
}

TEST(there_is_no_claim_against_the_computer_or_an_open_seat) {
    World *world = *state;
    User opponents[2] = {0};
    assert_true(users_find(world->transaction.database, "Computer (Easy)", &opponents[1]));
    for (int i = 0; i < TTT_COUNT(opponents); i++) {
        world->players[0] = opponents[i];
        assert_int_equal(game_claimable_at(add_game(world, 0)), 0);
    }
}

TEST(clocks_and_open_seats_cause_no_mail) {
    static const char NOTICES[] = "SELECT count(*) FROM notices";
    World *world = *state;
    User bob = world->players[1];
    add_game(world, MOVE_MS);
    start_clock(world);
    world->players[1] = (User){0};
    referee_cancel(&world->transaction, add_game(world, 0));
    add_game(world, 0);
    assert_int_equal(count(world, NOTICES), 0);
    referee_fill_seat(&world->transaction, &world->game, &bob);
    assert_int_equal(count(world, NOTICES), 1);
}

#define IN_WORLD(name) cmocka_unit_test_setup_teardown(name, open_world, close_world)

RUN_TESTS(IN_WORLD(time_runs_out_after_the_warning_and_the_allowance_and_is_scored_once),
          IN_WORLD(a_move_during_the_warning_counts_and_leaves_the_rest_to_the_other_side),
          IN_WORLD(a_move_that_waited_through_a_pause_of_any_length_counts),
          IN_WORLD(a_slow_commit_is_not_charged_and_a_very_slow_one_stops_the_clock),
          IN_WORLD(time_stands_still_from_a_failed_commit_until_the_clock_is_stopped),
          IN_WORLD(a_side_is_asked_again_if_it_was_ready_long_ago_or_before_a_restart_or_has_left),
          IN_WORLD(leaving_stops_the_warning_but_not_the_clock),
          IN_WORLD(a_competitive_game_is_claimed_only_from_the_one_side_that_stays_away),
          IN_WORLD(no_claim_follows_straight_on_an_outage),
          IN_WORLD(there_is_no_claim_against_the_computer_or_an_open_seat),
          IN_WORLD(clocks_and_open_seats_cause_no_mail))
