/* The mail job on a real database, with a made-up clock and mail server. */
#include <stdlib.h>

#include "core/format.h"
#include "server/mail/consent.h"
#include "server/mail/mail_job.h"
#include "server/play/referee.h"
#include "support/scratch.h"
#include "support/test.h"

enum { MINUTE = 60 * 1000, HOUR = 60 * MINUTE, WAIT = 2 * HOUR };
static const int64_t START = 1800000000000;

typedef struct {
    MailJob job;
    Database *database; /* the test's own connection */
    Database *for_writer;
    int64_t now;
    SendOutcome outcome;
    int64_t cancel_while_sending;
    bool fail_after_sending;
    int sent;
} World;

static Transaction begin(World *world) {
    database_begin(world->database, DATABASE_WRITE);
    return (Transaction){.database = world->database, .now = world->now};
}

static void end(Transaction *transaction) {
    assert_true(database_end(transaction->database));
    free(transaction->changes.keys.keys);
}

static void run_sql(World *world, const char *sql) {
    Transaction transaction = begin(world);
    database_run(world->database, sql, NO_VALUES);
    end(&transaction);
}

static Game load(World *world, int64_t id) {
    Game game;
    database_begin(world->database, DATABASE_READ);
    assert_true(games_load(world->database, id, &game));
    assert_true(database_end(world->database));
    return game;
}

static int64_t add_game(World *world, const char *first, const char *second) {
    Transaction transaction = begin(world);
    User players[TTT_SEATS];
    assert_true(users_find(world->database, first, &players[0]));
    assert_true(users_find(world->database, second, &players[1]));
    int64_t id = referee_start(&transaction, players, 0, ttt_board_classic(), TTT_EMPTY_BOARD).id;
    end(&transaction);
    return id;
}

static void play(World *world, int64_t id, const char *cells) {
    Game game = load(world, id);
    Transaction transaction = begin(world);
    for (; *cells; cells++) assert_int_equal(referee_play(&transaction, &game, *cells - '0'), 0);
    end(&transaction);
}

static void cancel(World *world, int64_t id) {
    Game game = load(world, id);
    Transaction transaction = begin(world);
    game.cancelled = true;
    games_save(&transaction, &game);
    end(&transaction);
}

static void switch_mail(World *world, bool on) {
    Transaction transaction = begin(world);
    outbox_switch(world->database, on);
    end(&transaction);
}

static SendOutcome pretend_to_send(const Digest *digest, int64_t now, void *data) {
    (void)digest, (void)now;
    World *world = data;
    world->sent++;
    if (world->cancel_while_sending) cancel(world, world->cancel_while_sending);
    if (world->fail_after_sending)
        run_sql(world, "CREATE TRIGGER broken BEFORE UPDATE ON mailboxes"
                       " BEGIN SELECT raise(ABORT, 'broken'); END");
    world->cancel_while_sending = 0;
    world->fail_after_sending = false;
    return world->outcome;
}

/* Lets time pass, runs a job, and returns how many mails it tried to send. */
static int mails_after(World *world, int64_t wait) {
    world->now += wait;
    world->sent = 0;
    while (mail_job_step(&world->job, world->now)) continue;
    return world->sent;
}

static void ignore_results(void *data) {
    (void)data;
}

static int open_world(void **state) {
    const char *folder = scratch_folder();
    World *world = *state = calloc(1, sizeof *world);
    world->now = START;
    world->database = server_database_open(folder);
    Transaction transaction = begin(world);
    users_add(world->database, "Ann", "ann@example.org");
    users_add(world->database, "Bob", "bob@example.org");
    users_add(world->database, "Cy", NULL);
    end(&transaction);
    switch_mail(world, true);
    world->job.reader = server_database_open(folder);
    world->for_writer = server_database_open(folder);
    world->job.writer = writer_start(world->for_writer, ignore_results, NULL);
    world->job.remind_after = WAIT;
    world->job.send = pretend_to_send;
    world->job.data = world;
    return 0;
}

static int close_world(void **state) {
    World *world = *state;
    writer_stop(world->job.writer);
    database_close(world->job.reader);
    database_close(world->for_writer);
    database_close(world->database);
    free(world);
    return 0;
}

TEST(the_player_to_move_is_reminded_once_a_game) {
    World *world = *state;
    int64_t game = add_game(world, "Ann", "Bob");
    assert_int_equal(mails_after(world, WAIT - 1), 0);
    play(world, game, "4");
    assert_int_equal(mails_after(world, WAIT - 1), 0);
    assert_false(load(world, game).reminded);
    assert_int_equal(mails_after(world, 1), 1);
    assert_string_equal(world->job.digest.address, "bob@example.org");
    assert_string_equal(world->job.digest.notices[0].opponent, "Ann");
    assert_true(load(world, game).reminded);
    play(world, game, "0");
    assert_int_equal(mails_after(world, 9LL * MAIL_DAY), 0);
}

TEST(no_mail_for_a_finished_game_or_a_player_without_an_address) {
    World *world = *state;
    play(world, add_game(world, "Ann", "Bob"), "03142");
    add_game(world, "Cy", "Ann");
    assert_int_equal(mails_after(world, MAIL_DAY), 0);
}

TEST(an_address_gets_one_mail_a_day_with_all_its_games) {
    World *world = *state;
    int64_t first = add_game(world, "Ann", "Cy");
    assert_int_equal(mails_after(world, WAIT), 1);
    GameKey token = world->job.digest.token;
    cancel(world, first);
    add_game(world, "Ann", "Bob");
    add_game(world, "Ann", "Cy");
    assert_int_equal(mails_after(world, MAIL_DAY - 1), 0);
    assert_int_equal(mails_after(world, 1), 1);
    assert_int_equal(world->job.digest.count, 3);
    assert_true(world->job.digest.notices[0].cancelled);
    assert_string_equal(world->job.digest.token.text, token.text);
    assert_int_equal(mails_after(world, MAIL_DAY), 0);
}

TEST(games_past_one_mails_limit_wait_for_the_next) {
    World *world = *state;
    for (int i = 0; i < MOST_NOTICES + 2; i++) add_game(world, "Ann", "Cy");
    assert_int_equal(mails_after(world, WAIT), 1);
    assert_int_equal(mails_after(world, MAIL_DAY), 1);
    assert_int_equal(world->job.digest.count, 2);
}

TEST(one_round_reaches_every_address) {
    World *world = *state;
    for (int i = 0; i < MAIL_BATCH + 2; i++) {
        char name[32];
        Transaction transaction = begin(world);
        users_add(world->database, ttt_format(name, sizeof name, "%d@example.org", i), name);
        end(&transaction);
        add_game(world, name, "Cy");
    }
    assert_int_equal(mails_after(world, WAIT), MAIL_BATCH + 2);
}

TEST(both_players_hear_of_a_cancellation_unless_mail_was_off) {
    World *world = *state;
    switch_mail(world, false);
    cancel(world, add_game(world, "Ann", "Bob"));
    switch_mail(world, true);
    assert_int_equal(mails_after(world, MAIL_DAY), 0);
    int64_t game = add_game(world, "Ann", "Bob");
    cancel(world, game);
    assert_int_equal(mails_after(world, 0), 2);
    assert_false(load(world, game).reminded);
    assert_int_equal(mails_after(world, MAIL_DAY), 0);
}

TEST(a_cancellation_during_a_reminder_is_still_told) {
    World *world = *state;
    world->cancel_while_sending = add_game(world, "Ann", "Cy");
    assert_int_equal(mails_after(world, WAIT), 1);
    assert_int_equal(mails_after(world, MAIL_DAY), 1);
    assert_true(world->job.digest.notices[0].cancelled);
}

static void check_retries(World *world, SendOutcome outcome, int tries_each_time) {
    static const int MINUTES[] = {1, 2, 4, 8, 16, 32, 60, 60};
    int64_t game = add_game(world, "Ann", "Cy");
    add_game(world, "Bob", "Cy");
    world->outcome = outcome;
    assert_int_equal(mails_after(world, WAIT), tries_each_time);
    for (int i = 0; i < TTT_COUNT(MINUTES); i++) {
        assert_int_equal(mails_after(world, MINUTES[i] * MINUTE - 1), 0);
        assert_int_equal(mails_after(world, 1), tries_each_time);
    }
    assert_false(load(world, game).reminded);
    world->outcome = SEND_ACCEPTED;
    assert_int_equal(mails_after(world, HOUR), 2);
    assert_true(load(world, game).reminded);
}

TEST(each_deferred_mail_backs_off) {
    check_retries(*state, SEND_DEFERRED, 2);
}

TEST(an_outage_holds_back_all_mail) {
    check_retries(*state, SEND_UNREACHED, 1);
}

TEST(a_refused_mail_is_not_retried) {
    World *world = *state;
    int64_t game = add_game(world, "Ann", "Cy");
    world->outcome = SEND_REFUSED;
    assert_int_equal(mails_after(world, WAIT), 1);
    assert_int_equal(mails_after(world, 9LL * MAIL_DAY), 0);
    assert_false(load(world, game).reminded);
}

TEST(a_failing_disk_does_not_repeat_a_mail) {
    World *world = *state;
    int64_t game = add_game(world, "Ann", "Cy");
    world->fail_after_sending = true;
    assert_int_equal(mails_after(world, WAIT), 1);
    assert_int_equal(mails_after(world, MAIL_DAY), 0);
    assert_false(load(world, game).reminded);
    run_sql(world, "DROP TRIGGER broken");
    assert_int_equal(mails_after(world, MINUTE), 0);
    assert_true(load(world, game).reminded);
}

TEST(the_token_stops_mail_to_its_address_alone) {
    World *world = *state;
    add_game(world, "Ann", "Cy");
    assert_int_equal(mails_after(world, WAIT), 1);
    add_game(world, "Ann", "Cy");
    Transaction transaction = begin(world);
    assert_false(consent_refuse(world->database, key_random()));
    assert_true(consent_refuse(world->database, world->job.digest.token));
    end(&transaction);
    add_game(world, "Ann", "Cy");
    cancel(world, add_game(world, "Ann", "Bob"));
    assert_int_equal(mails_after(world, MAIL_DAY), 1);
    assert_string_equal(world->job.digest.name, "Bob");
}

static void add_user(World *world, const char *name, const char *address) {
    Transaction transaction = begin(world);
    users_add(world->database, name, address);
    end(&transaction);
}

/* Follows a link in the latest mail. */
static bool answer(World *world, bool (*link)(Database *, GameKey)) {
    Transaction transaction = begin(world);
    bool taken = link(world->database, world->job.digest.token);
    end(&transaction);
    return taken;
}

/* Bob is asked last. */
static void go_public(World *world) {
    world->job.confirmed_only = true;
    assert_int_equal(mails_after(world, 0), 2);
    assert_string_equal(world->job.digest.name, "Bob");
    assert_int_equal(world->job.digest.count, 0);
}

TEST(an_address_is_asked_once_and_told_nothing_until_it_confirms) {
    World *world = *state;
    go_public(world);
    add_game(world, "Bob", "Ann");
    cancel(world, add_game(world, "Ann", "Cy"));
    assert_int_equal(mails_after(world, 9LL * MAIL_DAY), 0);
    assert_true(answer(world, consent_give));
    assert_int_equal(mails_after(world, 0), 1);
    assert_string_equal(world->job.digest.name, "Bob");
}

TEST(the_question_is_not_the_days_mail_and_confirming_again_buys_none) {
    World *world = *state;
    go_public(world);
    assert_true(answer(world, consent_give));
    add_game(world, "Bob", "Cy");
    assert_int_equal(mails_after(world, WAIT), 1);
    add_game(world, "Bob", "Cy");
    assert_true(answer(world, consent_give));
    assert_int_equal(mails_after(world, MAIL_DAY - 1), 0);
}

TEST(an_inbox_is_asked_once_a_day_however_it_is_spelt) {
    World *world = *state;
    go_public(world);
    run_sql(world, "DELETE FROM mailboxes");
    run_sql(world, "UPDATE users SET email = NULL");
    add_user(world, "Again", "bob@example.org");
    add_user(world, "Tagged", "B.ob+1@Example.org");
    assert_int_equal(mails_after(world, MAIL_DAY - 1), 0);
    assert_int_equal(mails_after(world, 1), 1);
    assert_int_equal(mails_after(world, MAIL_DAY), 1);
    assert_int_equal(mails_after(world, MAIL_DAY), 0);
}

TEST(an_inbox_that_said_no_is_never_asked_again) {
    World *world = *state;
    go_public(world);
    assert_true(answer(world, consent_refuse));
    assert_false(answer(world, consent_give));
    add_user(world, "Tagged", "bob+1@example.org");
    assert_int_equal(mails_after(world, 999LL * MAIL_DAY), 0);
}

TEST(a_question_that_failed_is_soon_asked_again) {
    World *world = *state;
    world->job.confirmed_only = true;
    world->outcome = SEND_UNREACHED;
    assert_int_equal(mails_after(world, 0), 1);
    world->outcome = SEND_DEFERRED;
    assert_int_equal(mails_after(world, MINUTE), 2);
    world->outcome = SEND_ACCEPTED;
    assert_int_equal(mails_after(world, MINUTE), 2);
    assert_int_equal(mails_after(world, MAIL_DAY), 0);
}

#define IN_WORLD(name) cmocka_unit_test_setup_teardown(name, open_world, close_world)

RUN_TESTS(IN_WORLD(the_player_to_move_is_reminded_once_a_game),
          IN_WORLD(no_mail_for_a_finished_game_or_a_player_without_an_address),
          IN_WORLD(an_address_gets_one_mail_a_day_with_all_its_games),
          IN_WORLD(games_past_one_mails_limit_wait_for_the_next),
          IN_WORLD(one_round_reaches_every_address),
          IN_WORLD(both_players_hear_of_a_cancellation_unless_mail_was_off),
          IN_WORLD(a_cancellation_during_a_reminder_is_still_told),
          IN_WORLD(each_deferred_mail_backs_off), IN_WORLD(an_outage_holds_back_all_mail),
          IN_WORLD(a_refused_mail_is_not_retried), IN_WORLD(a_failing_disk_does_not_repeat_a_mail),
          IN_WORLD(the_token_stops_mail_to_its_address_alone),
          IN_WORLD(an_address_is_asked_once_and_told_nothing_until_it_confirms),
          IN_WORLD(the_question_is_not_the_days_mail_and_confirming_again_buys_none),
          IN_WORLD(an_inbox_is_asked_once_a_day_however_it_is_spelt),
          IN_WORLD(an_inbox_that_said_no_is_never_asked_again),
          IN_WORLD(a_question_that_failed_is_soon_asked_again))
