/* Moving a damaged file out of the way, and putting what could be read of it in its place. */
#include <stdio.h>

#include "core/format.h"
#include "store/database_parts.h"

static const char *with_suffix(char out[OS_PATH_SIZE], const char *path, const char *suffix) {
    return ttt_format(out, OS_PATH_SIZE, "%s%s", path, suffix);
}

static bool rename_part(const char *from, const char *to, const char *suffix) {
    char old_name[OS_PATH_SIZE], new_name[OS_PATH_SIZE];
    return os_rename_new(with_suffix(old_name, from, suffix), with_suffix(new_name, to, suffix));
}

static void choose_free_name(const char *path, char out[OS_PATH_SIZE]) {
    char log[OS_PATH_SIZE];
    int number = 0;
    do ttt_format(out, OS_PATH_SIZE, "%s.damaged-%d", path, ++number);
    while (os_exists(out) || os_exists(with_suffix(log, out, "-wal")));
}

/* The logs go first, because SQLite deletes a log that it finds without its file. */
static bool move_aside(Database *database, char aside[OS_PATH_SIZE]) {
    static const char *const LOGS[] = {"-wal", "-journal"};
    choose_free_name(database->path, aside);
    for (int i = 0; i < TTT_COUNT(LOGS); i++)
        if (database_has_sibling(database, LOGS[i]) && !rename_part(database->path, aside, LOGS[i]))
            return false;
    remove(database_sibling(database, "-shm", (char[OS_PATH_SIZE]){0}));
    return rename_part(database->path, aside, "");
}

/* The new file is whole before the old one moves, so a crash or a full disk loses nothing more. */
void database_set_aside(Database *database) {
    if (database_has_moved(database)) {
        database->fault = FAULT_CLEARED;
        return;
    }
    char part[OS_PATH_SIZE], aside[OS_PATH_SIZE];
    database_part_name(database->path, part);
    database->ours = false; /* so the log is kept as it is */
    int games = NOTHING_SALVAGED;
    if (database->schema->repair && !database_is_short(os_file_size(database->path)))
        games = database_salvage(database, part);
    bool moved = database_has_moved(database);
    database_disconnect(database); /* on Windows an open file cannot move */
    if (database->fault == FAULT_DAMAGED && !moved && move_aside(database, aside)) {
        bool replaced = games != NOTHING_SALVAGED && os_rename_new(part, database->path);
        database_report_set_aside(database, aside, replaced ? games : NOTHING_SALVAGED);
        moved = true;
    }
    if (moved) database->fault = FAULT_CLEARED;
    remove(part);
}
