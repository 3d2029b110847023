/* A data folder that other machines may share. */
#include "os/locate.h"
#include "store/fixture.h"

static bool local;

bool __wrap_os_is_local_folder(const char *path);
bool __wrap_os_is_local_folder(const char *path) {
    (void)path;
    return local;
}

static bool has_log(const Fixture *at) {
    return run_sql(at->file, "SELECT journal_mode = 'wal' FROM pragma_journal_mode");
}

STORE_TEST(a_store_that_moves_to_the_network_gives_up_its_log) {
    local = true;
    ttt_table table = table_of("Ann", "Bob");
    play(at->store, &table, FIRST_WINS);
    assert_true(has_log(at));
    local = false;
    reopen(at);
    Store *reader = store_open(at->folder);
    assert_int_equal(listed(reader), 1);
    play_next(at->store, &table, DRAWN);
    assert_false(has_log(at));
    assert_int_equal(listed(reader), 2);
    store_close(reader);
}

RUN_TESTS(STORE_CASE(a_store_that_moves_to_the_network_gives_up_its_log))
