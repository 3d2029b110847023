/* Failures, and what the user is told of them. */
#include <string.h>

#include "core/format.h"
#include "os/i18n.h"
#include "store/database_parts.h"

void database_fail(Database *database, Fault fault, const char *cause) {
    if (database->fault) return;
    database->fault = fault;
    ttt_copy(database->cause, sizeof database->cause, cause);
    if (fault != FAULT_ACCESS) database->ours = false;
    if (database->path[0])
        ttt_format(database->error, sizeof database->error, "%s: %s", database->path, cause);
    else
        ttt_copy(database->error, sizeof database->error, cause);
}

static const char *cause_of(sqlite3 *connection, int result) {
    int system_error = sqlite3_system_errno(connection);
    switch (result) {
    case SQLITE_FULL: return _("the disk is full");
    case SQLITE_READONLY: return _("the file or its folder is read-only");
    case SQLITE_BUSY: return _("another program keeps the file locked");
    case SQLITE_CANTOPEN: return _("the file cannot be opened; check its folder's permissions");
    case SQLITE_IOERR:
        return system_error ? os_error_text(system_error) : _("the disk is full or failing");
    default: return sqlite3_errstr(result);
    }
}

void database_check(Database *database, int result) {
    if (!database->fault) database->code = result;
    if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB)
        database_fail(database, FAULT_DAMAGED, _("the file is damaged"));
    else if (result != SQLITE_OK)
        database_fail(database, FAULT_ACCESS, cause_of(database->connection, result));
}

void database_report_set_aside(Database *database, const char *path, int games_kept) {
    News *news = &database->news[NEWS_SET_ASIDE];
    if (games_kept == NOTHING_SALVAGED)
        ttt_format(news->text, sizeof news->text,
                   _("The saved games were damaged, so a fresh store was started. The old one is "
                     "kept as %s"),
                   path);
    else
        ttt_format(
            news->text, sizeof news->text,
            ngettext("The saved games were damaged. %d game could be read, and is kept. Others, "
                     "or names and settings, may be missing. The damaged file is now %s",
                     "The saved games were damaged. %d games could be read, and are kept. Others, "
                     "or names and settings, may be missing. The damaged file is now %s",
                     games_kept),
            games_kept, path);
    news->waiting = true;
}

static void report_newer(Database *database) {
    News *news = &database->news[NEWS_NEWER];
    if (news->text[0]) return;
    ttt_format(news->text, sizeof news->text,
               _("Games are not being saved: %s is from a newer release, and is left as it is"),
               database->path);
    news->waiting = true;
}

/* Each change between saving and not saving is told. One that is undone before that is not. */
static void report_saving(Database *database, bool saving) {
    News *news = &database->news[NEWS_SAVING];
    if (database->not_saving != saving) return;
    database->not_saving = !saving;
    news->waiting = !news->waiting;
    if (saving)
        ttt_copy(news->text, sizeof news->text, _("Games are being saved again"));
    else
        ttt_format(news->text, sizeof news->text, _("Games are not being saved: %s"),
                   database->error);
}

void database_report(Database *database) {
    if (database->fault == FAULT_NEWER) report_newer(database);
    if (database->access == DATABASE_READ) return;
    if (database->fault == FAULT_ACCESS || database->fault == FAULT_DAMAGED)
        report_saving(database, false);
    /* A transaction that changes nothing succeeds on a full disk too. */
    else if (!database->fault && database->connection &&
             sqlite3_total_changes(database->connection) > 0)
        report_saving(database, true);
}

bool database_started_afresh(const Database *database) {
    return database->fault == FAULT_CLEARED;
}

bool database_is_damaged(const Database *database) {
    return database->fault == FAULT_DAMAGED;
}

const char *database_error(const Database *database) {
    return database->error;
}

const char *database_take_news(Database *database) {
    for (int kind = 0; kind < NEWS_KINDS; kind++) {
        News *news = &database->news[kind];
        if (!news->waiting) continue;
        news->waiting = false;
        return news->text;
    }
    return NULL;
}
