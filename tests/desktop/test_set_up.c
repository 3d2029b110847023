/* Games that begin from a position, and SGF out of the window and into it. */
#include <string.h>

#include "core/format.h"
#include "support/player.h"
#include "support/scratch.h"
#include "support/test.h"

/* Four black stones against one, with White to move. White has the mark O. */
#define STONES "(;GM[4]SZ[15]AB[aa][ba][ca][da]AW[hh]PL[W]"

static const ttt_match *const match = &game.app.table.match;

static const char *open_pasted(const char *record) {
    const char *folder = scratch_folder();
    open_stored_game(folder);
    controller_paste(&game, record);
    run_disk_tasks();
    return folder;
}

TEST(one_with_no_moves_is_opened_resumed_listed_and_continued) {
    open_stored_game(open_pasted(STONES ")"));
    assert_string_equal(label("status"), "O to move");
    assert_int_equal(match->position.marks, 5);
    assert_false(is_shown("play-computer") || is_enabled("withdraw") || is_enabled("mode"));
    click("start-over");
    click("games");
    assert_non_null(strstr(label("row.0.details"), "0 moves · set up"));
    click("continue");
    click_squares("e1");
    assert_string_equal(square("e1")->label, "O");
    assert_string_equal(square("a1")->label, "●");
    close_store();
}

TEST(its_review_starts_at_its_position_and_can_be_played_from_there) {
    open_pasted(STONES ";W[ii];B[ea])");
    let_it_think();
    click("last");
    assert_string_equal(label("move"), "Move 2 of 2: ● played e1");
    click("previous");
    assert_string_equal(label("move"), "Move 1 of 2: O played i9");
    click("first");
    assert_string_equal(square("d1")->label, "●");
    click("play-on");
    assert_string_equal(label("status"), "O to move");
    assert_int_equal(match->position.marks, 5);
    close_store();
}

TEST(one_that_is_finished_without_a_move_opens_in_review) {
    open_pasted("(;GM[4]SZ[15]AB[aa][ba][ca][da][ea]AW[hh])");
    let_it_think();
    assert_string_equal(label("verdict"), "● has won.");
    assert_true(square("c1")->look.flags & LOOK_WON);
    assert_false(is_enabled("play-on"));
    close_store();
}

static void save_in(const char *folder, const char *name, const char *format) {
    ttt_copy(game.pages.files.folder, sizeof game.pages.files.folder, folder);
    press_ctrl('s');
    type_text(name);
    if (format) click(format);
    click("save");
}

TEST(five_in_a_row_can_be_saved_as_sgf_and_other_games_say_that_they_cannot) {
    char path[OS_PATH_SIZE], start[3] = "";
    const char *folder = open_pasted(STONES ";W[ea])");
    save_in(folder, "mine", "format.sgf");
    os_path_join(path, folder, "mine.sgf");
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    assert_string_equal(fgets(start, sizeof start, file), "(;");
    fclose(file);
    click("new-game");
    click("board.classic");
    click("start");
    click_cells("4");
    save_in(folder, "other.SGF", NULL);
    assert_false(is_shown("format.sgf"));
    assert_string_equal(label("notice"), "SGF cannot hold this game. Save it as .ttt");
    retype("name", "other");
    click("save");
    assert_non_null(strstr(label("notice"), "other.ttt"));
    close_store();
}

RUN_TESTS(CASE(one_with_no_moves_is_opened_resumed_listed_and_continued),
          CASE(its_review_starts_at_its_position_and_can_be_played_from_there),
          CASE(one_that_is_finished_without_a_move_opens_in_review),
          CASE(five_in_a_row_can_be_saved_as_sgf_and_other_games_say_that_they_cannot))
