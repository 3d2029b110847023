#include <string.h>

#include "store/audit.h"
#include "store/fixture.h"

static ttt_table against(const char *name, ttt_level level) {
    ttt_table table = table_of("", name);
    table.seats[0].computer = true;
    table.seats[0].level = level;
    return table;
}

STORE_TEST(names_are_one_whatever_their_case) {
    ttt_table table = table_of("Straße", "ann");
    play(at->store, &table, FIRST_WINS);
    int64_t id = player_id(at->store, "STRASSE");
    assert_int_not_equal(id, 0);
    assert_int_equal(store_rename_player(at->store, id, "ANN"), STORE_NAME_TAKEN);
    assert_int_equal(store_rename_player(at->store, 99, "Zed"), STORE_NOT_FOUND);
    assert_ok(store_rename_player(at->store, id, "Bob'); --"));
    assert_string_equal(newest(at->store).table.seats[0].name, "Bob'); --");
    StoredPlayer players[3];
    int count;
    assert_ok(store_players(at->store, 1, players, 3, &count));
    assert_int_equal(count, 1);
    assert_int_equal(players[0].id, id);
}

STORE_TEST(an_unnamed_seat_shows_a_name_once_it_is_given_one) {
    ttt_table table = against("", TTT_EASY);
    play(at->store, &table, SECOND_WINS);
    assert_string_equal(resumed(at->store).seats[1].name, "");
    assert_ok(store_rename_player(at->store, player_id(at->store, "Player 1"), "Ann"));
    assert_string_equal(resumed(at->store).seats[1].name, "Ann");
    assert_int_equal(results_of(at->store, "Ann").wins, 1);
}

STORE_TEST(nobody_plays_themselves) {
    ttt_table table = table_of("", "Player 1");
    play(at->store, &table, FIRST_WINS);
    assert_int_equal(results_of(at->store, "Player 1").wins, 0);
    assert_int_equal(results_of(at->store, "Player 2").wins, 1);
}

STORE_TEST(a_deleted_player_leaves_their_games) {
    ttt_table table = table_of("Ann", "Bob");
    play(at->store, &table, FIRST_WINS);
    assert_ok(store_delete_player(at->store, player_id(at->store, "Bob")));
    assert_int_equal(player_id(at->store, "Bob"), 0);
    assert_string_equal(newest(at->store).table.seats[1].name, "");
    assert_int_equal(results_of(at->store, "Ann").wins, 1);
    play_next(at->store, &table, DRAWN);
    assert_int_equal(results_of(at->store, "Bob").losses, 0);
    assert_int_equal(results_of(at->store, "Bob").draws, 1);
}

STORE_TEST(imports_are_listed_once_and_never_ranked) {
    ttt_table table = table_of("Ann", "Bob");
    play(at->store, &table, DRAWN);
    ttt_table records[] = {table_of("ANN", "Cy"), table_of("ANN", "Cy"), table_of("Di", "Cy")};
    for (int i = 0; i < 3; i++) place_all(&records[i], "1425");
    int added;
    assert_ok(store_import(at->store, records, NULL, 3, &added));
    assert_int_equal(added, 2);
    assert_int_equal(records[0].origin.id, records[1].origin.id);
    ttt_table_take_up(&table, &records[0], 0);
    play(at->store, &table, "3");
    assert_int_equal(listed(at->store), 3);
    assert_int_equal(player_id(at->store, "Cy"), 0);
    assert_int_equal(results_of(at->store, "Ann").wins, 0);
    StoreFilter ann = {.player = player_id(at->store, "Ann")};
    assert_int_equal(count_games(at->store, ann), 2);
    ann.board = ttt_board_classic();
    assert_int_equal(count_games(at->store, ann), 2);
    ann.board = ttt_board_gomoku();
    assert_int_equal(count_games(at->store, ann), 0);
    assert_ok(store_import(at->store, records, NULL, 3, &added));
    assert_int_equal(added, 1); /* the one that was played on is another game now */
}

STORE_TEST(boards_come_smallest_first) {
    const ttt_board played[] = {ttt_board_gomoku(), ttt_board_classic(), ttt_board_ultimate()};
    ttt_table table = table_of("", "");
    for (int i = 0; i < 3; i++) {
        ttt_setup setup = ttt_setup_usual(played[i]);
        ttt_table_new_game(&table, &setup, 0);
        place_all(&table, "5");
        act(&table, TTT_RESIGN, 0);
        play(at->store, &table, "");
    }
    ttt_board boards[4];
    int count;
    assert_ok(store_boards(at->store, boards, 4, &count));
    assert_int_equal(count, 3);
    for (int i = 0; i < 3; i++) assert_true(ttt_board_equal(boards[i], played[(i + 1) % 3]));
    assert_int_equal(count_games(at->store, (StoreFilter){.board = played[2]}), 1);
    Ranking rankings[3];
    assert_ok(store_rankings(at->store, played[0], 0, rankings, 3, &count));
    assert_int_equal(count, 2);
    assert_string_equal(rankings[0].player.name, "Player 2");
    assert_int_equal(rankings[0].results.wins, 1);
}

STORE_TEST(a_streak_may_outrun_the_recent_games) {
    ttt_table table = against("Ann", TTT_HARD);
    play(at->store, &table, FIRST_WINS);
    play_next(at->store, &table, DRAWN);
    play_next(at->store, &table, SECOND_WINS);
    StoreFilter ann = {.player = player_id(at->store, "Ann")};
    LevelRecord records[OPPONENT_KINDS], *hard = &records[TTT_HARD];
    assert_ok(store_level_records(at->store, ann, records));
    assert_int_equal(hard->recent_count, 3);
    assert_memory_equal(hard->recent, ((int8_t[]){-1, 0, 1}), 3);
    assert_int_equal(hard->streak, 1);
    for (int i = 0; i < STORE_RECENT_GAMES + 4; i++) play_next(at->store, &table, SECOND_WINS);
    assert_ok(store_level_records(at->store, ann, records));
    assert_int_equal(hard->streak, STORE_RECENT_GAMES + 5);
    assert_int_equal(hard->recent_count, STORE_RECENT_GAMES);
    assert_int_equal(hard->results.losses, 1);
    assert_int_equal(records[TTT_EASY].recent_count, 0);
}

static const char *const NAMES[] = {"Ann", "Bob", "Cy"};

static void act_at_random(Store *store, Desk desk, ttt_table *table, ttt_random *random) {
    int roll = ttt_random_below(random, 100), count;
    ttt_action action = {TTT_PLACE, ttt_random_below(random, 9)};
    StoredGame games[4];
    assert_ok(store_games(store, (StoreFilter){0}, 0, games, 4, &count));
    const ttt_table *some = count ? &games[ttt_random_below(random, count)].table : NULL;
    if (roll < 2 && some) assert_ok(store_delete_game(store, some->origin.id));
    if (roll >= 2 && roll < 5 && some) ttt_table_take_up(table, some, 0);
    if (roll == 5) assert_int_not_equal(store_resume(store, desk, table), STORE_FAILED);
    if (roll == 6) action = (ttt_action){TTT_RESIGN, action.value % 2};
    if (roll == 7) action.verb = TTT_SWITCH_MODE;
    if (roll > 7 && roll < 14) action.verb = TTT_WITHDRAW;
    if (roll > 60 && ttt_match_is_over(&table->match)) {
        ttt_table next = table_of(NAMES[roll % 3], NAMES[(roll + 1) % 3]);
        ttt_setup setup = ttt_table_setup(&next);
        ttt_table_new_game(table, &setup, 0);
    }
    if (ttt_table_apply(table, action, 0) == TTT_ALLOWED) assert_ok(store_save(store, desk, table));
}

static void add_result(Results *results, const ttt_table *game, int seat) {
    int winner = ttt_match_winner(&game->match);
    results->wins += winner == seat;
    results->losses += winner == 1 - seat;
    results->draws += winner == TTT_NO_SEAT;
    results->aided += game->notes != 0;
}

static Results recount(Store *store, const char *name) {
    Results results = {0};
    StoredGame game;
    for (int64_t id = newest(store).table.origin.id; id > 0; id--) {
        if (store_game(store, id, &game) != STORE_OK || !ttt_match_is_over(&game.table.match))
            continue;
        for (int seat = 0; seat < TTT_SEATS; seat++)
            if (strcmp(game.table.seats[seat].name, name) == 0)
                add_result(&results, &game.table, seat);
    }
    return results;
}

STORE_TEST(totals_follow_random_play_in_three_programs) {
    Store *stores[3];
    ttt_table tables[3];
    ttt_random random = {5};
    for (int i = 0; i < 3; i++) {
        stores[i] = store_open(at->folder);
        tables[i] = table_of(NAMES[i], NAMES[(i + 1) % 3]);
    }
    for (int step = 0; step < 2500; step++) {
        int i = ttt_random_below(&random, 3);
        act_at_random(stores[i], i ? DESK_WINDOW : DESK_TERMINAL, &tables[i], &random);
    }
    for (int i = 0; i < 3; i++) {
        Results kept = results_of(at->store, NAMES[i]), counted = recount(at->store, NAMES[i]);
        assert_true(counted.wins > 5 && counted.aided > 0);
        assert_memory_equal(&kept, &counted, sizeof kept);
        store_close(stores[i]);
    }
    assert_true(audit_store(at->file));
}

RUN_TESTS(STORE_CASE(names_are_one_whatever_their_case),
          STORE_CASE(an_unnamed_seat_shows_a_name_once_it_is_given_one),
          STORE_CASE(nobody_plays_themselves), STORE_CASE(a_deleted_player_leaves_their_games),
          STORE_CASE(imports_are_listed_once_and_never_ranked),
          STORE_CASE(boards_come_smallest_first), STORE_CASE(a_streak_may_outrun_the_recent_games),
          STORE_CASE(totals_follow_random_play_in_three_programs))
