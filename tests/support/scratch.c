#include "support/scratch.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "core/format.h"
#include "support/test.h"

static char folder[64];

static void remove_tree(const char *path) {
    DIR *listing = remove(path) == 0 ? NULL : opendir(path);
    if (!listing) return;
    for (struct dirent *entry; (entry = readdir(listing));) {
        char inner[1024];
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_tree(ttt_format(inner, sizeof inner, "%s/%s", path, entry->d_name));
    }
    closedir(listing);
    remove(path);
}

static void remove_folder(void) {
    remove_tree(folder);
}

const char *scratch_folder(void) {
    if (folder[0])
        remove_folder();
    else
        atexit(remove_folder);
    assert_non_null(mkdtemp(ttt_copy(folder, sizeof folder, "/tmp/tictactoe-test-XXXXXX")));
    setenv("HOME", folder, true);
    return folder;
}

void set_disk_full(bool full) {
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = full ? 0 : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}
