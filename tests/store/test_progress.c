/* Ratings, puzzles, lessons and mistakes, for each player. */
#include "store/audit.h"
#include "store/fixture.h"
#include "store/progress.h"

static const StoredPlayer ANN = {.name = "Ann"}, BOB = {.name = "bob"}, NAMELESS = {0};
static const ttt_local_day TODAY = {100, 0};

static ttt_table play_level(Store *store, const char *name, ttt_level level, const char *moves,
                            unsigned notes) {
    static uint32_t games;
    ttt_table table = table_of(name, "");
    place_all(&table, moves);
    table.seats[1].computer = true;
    table.seats[1].level = level;
    table.notes = notes;
    table.game_number = ++games;
    assert_ok(store_save(store, DESK_WINDOW, &table));
    return table;
}

static Standing standing_of(Store *store, const StoredPlayer *player) {
    Standing standing;
    assert_ok(store_standing(store, player, ttt_board_classic(), &standing));
    return standing;
}

static Progress progress_of(Store *store, const StoredPlayer *player) {
    Progress progress;
    assert_ok(store_progress(store, player, TODAY, &progress));
    return progress;
}

STORE_TEST(only_unaided_games_against_the_computer_are_rated) {
    static const unsigned UNRATED[] = {TTT_HINTED, TTT_WITHDREW, TTT_PRACTICE, TTT_IMPORTED};
    assert_true(standing_of(at->store, &ANN).is_new);
    for (int i = 0; i < TTT_COUNT(UNRATED); i++)
        play_level(at->store, "Ann", TTT_BEST, FIRST_WINS, UNRATED[i]);
    ttt_table people = table_of("Ann", "Bob");
    play(at->store, &people, FIRST_WINS);
    Standing standing = standing_of(at->store, &ANN);
    assert_true(standing.standing.games == 0 && standing.standing.beaten == 0 && !standing.is_new);
    play_level(at->store, "ANN", ttt_level_on_rung(1), FIRST_WINS, 0);
    play_level(at->store, "Ann", TTT_BEST, SECOND_WINS, 0);
    standing = standing_of(at->store, &ANN);
    assert_int_equal(standing.standing.games, 2);
    assert_int_equal(standing.standing.beaten, 1U << ttt_level_on_rung(1));
    assert_true(ttt_standing_change(&standing.standing) < 0);
    assert_int_equal(standing_of(at->store, &BOB).standing.games, 0);
    assert_ok(store_delete_game(at->store, newest(at->store).table.origin.id));
    assert_int_equal(standing_of(at->store, &ANN).standing.games, 1);
}

STORE_TEST(beating_hard_outranks_wins_against_a_person_or_random) {
    ttt_table people = table_of("", "");
    for (int i = 0; i < 3; i++) play_next(at->store, &people, FIRST_WINS);
    for (int i = 0; i < 2; i++) play_level(at->store, "Bob", TTT_RANDOM, FIRST_WINS, 0);
    play_level(at->store, "Ann", TTT_HARD, FIRST_WINS, 0);
    Ranking page[2];
    int count = 0;
    assert_ok(store_rankings_by_rating(at->store, (ttt_board){0}, 0, page, 2, &count));
    assert_string_equal(page[0].player.name, "Ann");
    assert_true(count == 2 && page[0].rating > page[1].rating && page[1].rating > 0);
    assert_ok(store_rankings_by_rating(at->store, (ttt_board){0}, 2, page, 2, &count));
    assert_string_equal(page[0].player.name, "Player 1");
    assert_true(count == 2 && page[0].rating == 0 && page[0].results.wins == 3);
}

static void do_a_bit_of_everything(Store *store, StoredPlayer player, StoreStatus expected) {
    ttt_board board = ttt_board_classic();
    const Feat feats[] = {{FEAT_PUZZLE, player, 3, board, 700, true, TODAY},
                          {FEAT_PUZZLE, player, 3, board, 700, false, TODAY},
                          {FEAT_DAILY, player, .day = TODAY},
                          {FEAT_DAILY, player, .day = TODAY},
                          {FEAT_LESSON, player, 2, board, 0, true, TODAY},
                          {FEAT_LESSON, player, 1, board, 0, true, TODAY}};
    for (int i = 0; i < TTT_COUNT(feats); i++)
        assert_int_equal(store_note_feat(store, &feats[i]), expected);
}

static void assert_progress(Store *store, const StoredPlayer *player, int times) {
    Progress progress = progress_of(store, player);
    assert_int_equal(progress.puzzlers[0].solved, times);
    assert_int_equal(ttt_rating_points(progress.puzzlers[0].rating) > 500, times);
    assert_int_equal(progress.streak, times);
    assert_int_equal(progress.steps[0], 2 * times);
}

STORE_TEST(progress_is_each_players_own_follows_a_new_name_and_goes_with_them) {
    do_a_bit_of_everything(at->store, ANN, STORE_OK);
    do_a_bit_of_everything(at->store, NAMELESS, STORE_OK);
    reopen(at);
    assert_progress(at->store, &ANN, 1);
    assert_progress(at->store, &BOB, 0);
    int64_t id = player_id(at->store, "Ann");
    assert_ok(store_rename_player(at->store, id, "Bob"));
    assert_progress(at->store, &BOB, 1);
    assert_progress(at->store, &(StoredPlayer){id, "Zed"}, 1);
    assert_ok(store_delete_player(at->store, id));
    assert_int_equal(run_sql(at->file, "SELECT count(*) FROM attempts"), 1);
    assert_progress(at->store, &NAMELESS, 1);
    assert_ok(store_delete_history(at->store));
    assert_int_equal(run_sql(at->file, "SELECT count(*) FROM dailies"), 0);
}

STORE_TEST(progress_that_a_full_disk_refuses_is_shown_and_written_later) {
    assert_ok(store_set_setting(at->store, "volume", 1));
    set_disk_full(true);
    do_a_bit_of_everything(at->store, NAMELESS, STORE_FAILED);
    assert_progress(at->store, &NAMELESS, 1);
    assert_progress(at->store, &ANN, 0);
    set_disk_full(false);
    reopen(at);
    assert_progress(at->store, &NAMELESS, 1);
}

static int examine_all(Store *store, const StoredPlayer *player) {
    ttt_table game;
    ttt_side side;
    int count = 0;
    for (; store_unexamined_game(store, player, &game, &side) == STORE_OK; count++) {
        ttt_mistakes found = ttt_find_mistakes(&game.match, side, (ttt_budget){0});
        assert_ok(store_keep_mistakes(store, player, game.origin, &found));
    }
    return count;
}

STORE_TEST(a_mistake_waits_until_it_is_solved_and_returns_if_it_is_made_again) {
    ttt_table table = table_of("Ann", "Bob");
    play(at->store, &table, SECOND_WINS);
    assert_int_equal(examine_all(at->store, &ANN), 1);
    assert_int_equal(examine_all(at->store, &ANN), 0);
    StoredMistake next;
    assert_ok(store_next_mistake(at->store, &ANN, 0, &next));
    assert_int_equal(next.mistake.played, 8);
    assert_int_equal(store_next_mistake(at->store, &ANN, next.id, &next), STORE_NOT_FOUND);
    assert_int_equal(progress_of(at->store, &BOB).mistakes, 0);
    assert_ok(store_note_feat(at->store, &(Feat){FEAT_MISTAKE, ANN, .number = next.id}));
    assert_int_equal(progress_of(at->store, &ANN).mistakes, 0);
    play_next(at->store, &table, SECOND_WINS);
    assert_int_equal(examine_all(at->store, &ANN), 1);
    assert_int_equal(progress_of(at->store, &ANN).mistakes, 1);
    assert_ok(store_delete_game(at->store, newest(at->store).table.origin.id));
    assert_int_equal(progress_of(at->store, &ANN).mistakes, 0);
    assert_true(audit_store(at->file));
}

STORE_TEST(wild_rows_of_progress_are_passed_over) {
    do_a_bit_of_everything(at->store, ANN, STORE_OK);
    run_sql(at->file,
            "INSERT INTO attempts VALUES (NULL, 1, 9030330, 1e12, 500, 1), (NULL, 1, 7, 1, 500, 1),"
            " (NULL, 1, 9030330, -4, 500, 1), (NULL, 1, 9030330, 5, 1e30, 1);"
            "INSERT INTO dailies VALUES (NULL, 1, 1e18, 0), (NULL, 1, 99, 'x');"
            "INSERT INTO lessons VALUES (1, 225151550, 99);"
            "INSERT INTO mistakes VALUES (NULL, 1, 1, 9030330, x'2100ffff', 0, 0)");
    assert_progress(at->store, &ANN, 1);
    assert_int_equal(progress_of(at->store, &ANN).steps[ttt_lesson_for(ttt_board_gomoku())],
                     TTT_MOST_STEPS);
    assert_int_equal(store_next_mistake(at->store, &ANN, 0, &(StoredMistake){0}), STORE_NOT_FOUND);
}

RUN_TESTS(STORE_CASE(only_unaided_games_against_the_computer_are_rated),
          STORE_CASE(beating_hard_outranks_wins_against_a_person_or_random),
          STORE_CASE(progress_is_each_players_own_follows_a_new_name_and_goes_with_them),
          STORE_CASE(progress_that_a_full_disk_refuses_is_shown_and_written_later),
          STORE_CASE(a_mistake_waits_until_it_is_solved_and_returns_if_it_is_made_again),
          STORE_CASE(wild_rows_of_progress_are_passed_over))
