#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/format.h"
#include "os/process.h"
#include "support/scratch.h"
#include "support/test.h"

/* Makes bin/game, and links/game that leads to it. Returns the real folder. */
static const char *install_game(char out[OS_PATH_SIZE]) {
    char here[OS_PATH_SIZE];
    assert_int_equal(chdir(scratch_folder()), 0);
    assert_true(os_make_folders("bin") && os_make_folders("links") &&
                os_create_private("bin/game"));
    assert_int_equal(chmod("bin/game", S_IRWXU), 0);
    assert_int_equal(symlink("../bin/game", "links/game"), 0);
    assert_non_null(getcwd(here, sizeof here));
    return ttt_format(out, OS_PATH_SIZE, "%s/bin", here);
}

TEST(the_program_is_found_by_its_path_through_a_link_or_on_the_path) {
    static const char *const NAMES[] = {"bin/game", "./links/game", "game"};
    char real[OS_PATH_SIZE], found[OS_PATH_SIZE];
    install_game(real);
    setenv("PATH", "/nowhere::links", true);
    for (int i = 0; i < TTT_COUNT(NAMES); i++) {
        os_process_start(NAMES[i]);
        assert_true(os_program_folder(found));
        assert_string_equal(found, real);
    }
    os_process_start("another");
    assert_false(os_program_folder(found));
}

TEST(no_folder_is_taken_to_be_local) {
    assert_false(os_is_local_folder(scratch_folder()));
}

RUN_TESTS(CASE(the_program_is_found_by_its_path_through_a_link_or_on_the_path),
          CASE(no_folder_is_taken_to_be_local))
