#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <utf8proc.h>

#include "core/format.h"
#include "os/system.h"
#include "reading.h"

static ttt_table read_with(const char *start, const char *text, const char *line_end) {
    char changed[RECORD_TEXT_SIZE];
    char *end = stpcpy(changed, start);
    for (; *text; text++) end = stpcpy(end, *text == '\n' ? line_end : (char[]){*text, '\0'});
    return read_game(changed);
}

static ttt_table read_as_utf16(const char *text, int low_byte, bool marked) {
    char bytes[RECORD_TEXT_SIZE];
    size_t size = 0;
    for (int32_t code = marked ? 0xfeff : ' '; code; size += 2) {
        bytes[size + low_byte] = (char)code;
        bytes[size + 1 - low_byte] = (char)(code >> 8);
        text += utf8proc_iterate((const uint8_t *)text, -1, &code);
    }
    return read_bytes(bytes, size);
}

TEST(every_format_reads_the_same_however_it_was_saved) {
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        char text[RECORD_TEXT_SIZE];
        ttt_table clean = read_bytes(text, load_sample(i, text));
        ttt_table saved[] = {read_with("\xef\xbb\xbf", text, "\r\n"),
                             read_with("", text, "\r"),
                             read_with("Club night, round 2\n\n", text, " \t\n\n  "),
                             read_as_utf16(text, 0, true),
                             read_as_utf16(text, 1, true),
                             read_as_utf16(text, 0, false),
                             read_as_utf16(text, 1, false)};
        for (int j = 0; j < TTT_COUNT(saved); j++) assert_same_game(&clean, &saved[j]);
    }
    assert_refused("h8\r\ni9\rh8", "Line 3, move 3");
    assert_moves(read_game("TIC-TAC-TOE  RECORD 1\nBOARD: CLASSIC\nMOVES: B2"), "b2");
    assert_moves(read_game("(;gm[4];b[HH])"), "h8");
}

TEST(joined_files_are_several_games_up_to_a_limit) {
    char *text = malloc(RECORD_MAX_BYTES), one[RECORD_TEXT_SIZE];
    for (int i = 0; i < SAMPLE_COUNT - 1; i++) {
        size_t size = load_sample(i, one);
        for (int game = 0; game <= RECORD_MAX_GAMES; game++)
            memcpy(text + game * size, one, size + 1);
        Records records;
        assert_true(records_parse(&records, text, RECORD_MAX_GAMES * size, (ttt_board){0}));
        assert_int_equal(records.count, RECORD_MAX_GAMES);
        ttt_table alone = read_game(one);
        assert_same_game(&alone, &records.tables[RECORD_MAX_GAMES - 1]);
        records_free(&records);
        assert_refused(text, "more than 1000 games");
    }
    free(text);
}

static void assert_not_loaded(const char *path, const char *part_of_error) {
    Records records;
    assert_false(records_load(&records, path, (ttt_board){0}));
    assert_non_null(strstr(records.error, part_of_error));
    records_free(&records);
}

TEST(what_is_no_record_is_refused_with_the_cause) {
    assert_not_loaded("/dev/zero", "larger than 1 MiB");
    assert_not_loaded("/dev/null", "nothing to read");
    assert_not_loaded(SAMPLES, strerror(EISDIR));
    assert_not_loaded(SAMPLES "absent", strerror(ENOENT));
}

static bool save_to_full_disk(const ttt_table *table, const char *path) {
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max});
    bool saved = record_save(table, (ttt_study_code){0}, path);
    setrlimit(RLIMIT_FSIZE, &usual);
    return saved;
}

TEST(saving_replaces_nothing_and_leaves_no_part) {
    char folder[] = "records-XXXXXX", path[OS_PATH_SIZE];
    assert_non_null(mkdtemp(folder));
    ttt_format(path, sizeof path, "%s/game" RECORD_EXTENSION, folder);
    ttt_table first = read_game("b2"), second = read_game("a1");
    assert_false(save_to_full_disk(&first, path));
    assert_int_equal(errno, EFBIG);
    assert_false(os_exists(path));
    assert_true(record_save(&first, (ttt_study_code){0}, path));
    assert_false(record_save(&second, (ttt_study_code){0}, path));
    assert_int_equal(errno, EEXIST);
    Records records;
    assert_true(records_load(&records, path, (ttt_board){0}));
    assert_same_game(&first, &records.tables[0]);
    records_free(&records);
    remove(path);
    remove(folder);
}

TEST(a_name_that_ends_in_sgf_gets_sgf_or_nothing) {
    char folder[] = "records-XXXXXX", path[OS_PATH_SIZE], start[8] = "";
    assert_non_null(mkdtemp(folder));
    ttt_format(path, sizeof path, "%s/game.SGF", folder);
    ttt_table classic = read_game("b2"), gomoku = read_game("h8");
    assert_false(record_save(&classic, (ttt_study_code){0}, path));
    assert_int_equal(errno, ENOTSUP);
    assert_true(record_save(&gomoku, (ttt_study_code){0}, path));
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    assert_string_equal(fgets(start, sizeof start, file), "(;FF[4]");
    fclose(file);
    remove(path);
    remove(folder);
}

RUN_TESTS(CASE(a_name_that_ends_in_sgf_gets_sgf_or_nothing),
          CASE(every_format_reads_the_same_however_it_was_saved),
          CASE(joined_files_are_several_games_up_to_a_limit),
          CASE(what_is_no_record_is_refused_with_the_cause),
          CASE(saving_replaces_nothing_and_leaves_no_part))
