#include "cli/history.h"

#include <stdio.h>

#include "core/format.h"
#include "os/i18n.h"

enum { PAGE_GAMES = 100 };

void history_tell_news(Session *session) {
    for (const char *news; (news = store_take_news(session->store));) {
        session_flush(session);
        fprintf(stderr, PROGRAM ": %s\n", news);
    }
}

bool history_succeeded(Session *session, StoreStatus status) {
    if (status == STORE_FAILED) {
        /* News that comes with a failure names the same cause, and says more. */
        const char *news = store_take_news(session->store);
        session_fail(session, "%s", news ? news : store_error(session->store));
    }
    history_tell_news(session);
    return status == STORE_OK;
}

/* Importing a game makes no player, though the game keeps the names. */
static StoreStatus find_imported_name(Session *session, StoredPlayer *player) {
    StoredGame game;
    int count = 0;
    StoreStatus status =
        store_games(session->store, (StoreFilter){.name = session->player}, 0, &game, 1, &count);
    ttt_copy(player->name, sizeof player->name, session->player);
    return status == STORE_OK && count == 0 ? STORE_NOT_FOUND : status;
}

bool history_chosen_player(Session *session, StoredPlayer *player) {
    *player = (StoredPlayer){0};
    if (!session->player[0]) return true;
    StoreStatus status = store_find_player(session->store, session->player, player);
    if (status == STORE_NOT_FOUND) status = find_imported_name(session, player);
    if (status == STORE_NOT_FOUND)
        session_fail(session, _("no player is named '%s'"), session->player);
    return history_succeeded(session, status);
}

int history_visit(Session *session, StoreFilter filter, int most, GameVisitor *visit,
                  void *context) {
    StoredGame page[PAGE_GAMES];
    int visited = 0;
    for (int64_t before = 0; visited < most && session_goes_on(session);) {
        int count = 0, wanted = ttt_min(PAGE_GAMES, most - visited);
        StoreStatus status = store_games(session->store, filter, before, page, wanted, &count);
        if (!history_succeeded(session, status)) break;
        for (int i = 0; i < count; i++) visit(session, &page[i], context);
        visited += count;
        if (count < wanted) break;
        before = page[count - 1].table.origin.id;
        session_flush(session);
    }
    return visited;
}
