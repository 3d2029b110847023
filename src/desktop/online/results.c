#include "desktop/online/results.h"

#include <string.h>

#include "core/format.h"
#include "desktop/online/account.h"
#include "desktop/online/seat.h"

/* A server names its computers in English, such as "Computer (Hard)". */
bool online_level_of(const RemotePlayer *player, ttt_level *level) {
    for (ttt_level each = 0; player->computer && each <= TTT_BEST; each++) {
        if (!strstr(player->name, ttt_level_title(each))) continue;
        *level = each;
        return true;
    }
    return false;
}

bool online_is_nameless_guest(const RemotePlayer *player) {
    return player->guest && online_is_nameless(player->name);
}

static void take_seat(ttt_seat *seat, const RemotePlayer *player) {
    seat->computer = online_level_of(player, &seat->level);
    bool nameless = seat->computer || player->deleted || online_is_nameless_guest(player);
    if (nameless || ttt_name_clean(player->name, seat->name)) seat->name[0] = '\0';
}

ttt_table online_table(const Online *online, const RemoteGame *game) {
    ttt_setup setup = ttt_setup_usual(game->match.position.board);
    int mine = online_my_seat(online, game);
    for (int seat = 0; seat < TTT_SEATS; seat++)
        take_seat(&setup.seats[seat], &game->players[seat]);
    if (ttt_setup_check(&setup)) setup.seats[mine == 1].name[0] = '\0'; /* two guests of one name */
    ttt_table table = ttt_table_new(&setup, 0);
    table.match = game->match;
    if (mine != TTT_NO_SEAT) table.notes = mine == 0 ? TTT_ONLINE_AS_0 : TTT_ONLINE_AS_1;
    return table;
}

static void keep_game(App *app, const RemoteGame *game) {
    ttt_table table = online_table(&app->online, game);
    if (!(table.notes & TTT_ONLINE) || game->match.position.count == 0) return;
    table.match.mode = game->competitive ? TTT_COMPETITIVE : TTT_PEACEFUL;
    DiskTask *task = app_disk_task(app, DISK_KEEP_ONLINE_GAME);
    task->table = table;
    ttt_copy(task->text, sizeof task->text, game->key);
}

void online_note_result(App *app, const RemoteGame *game) {
    const OnlineGame *shown = &app->online.game;
    bool was_over = shown->known && ttt_match_is_over(&shown->server_state.match);
    if (ttt_match_is_over(&game->match) && !was_over) keep_game(app, game);
}
