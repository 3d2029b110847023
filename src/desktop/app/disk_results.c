#include "desktop/app/disk_results.h"

#include "core/format.h"
#include "desktop/app/local_game.h"
#include "desktop/app/navigation.h"
#include "os/i18n.h"

/* The new name is empty if the player was deleted. */
static void follow_player(App *app, const StoredPlayer *player, const char *name) {
    for (ttt_seat *seat = app->table.seats; seat < app->table.seats + TTT_SEATS; seat++)
        if (ttt_name_equal(seat->name, player->name)) ttt_copy(seat->name, sizeof seat->name, name);
}

/* Starts afresh without counting the game that was on the board. */
static void clear_board(App *app, const ttt_setup *setup, ttt_tally tally) {
    app->table.match.mode = TTT_PEACEFUL;
    ttt_table_new_game(&app->table, setup, app->now);
    app->table.earlier = tally;
    local_game_begin_turn(app);
}

static void follow_deleted_game(App *app) {
    ttt_setup setup = ttt_table_setup(&app->table);
    int first_to = app->table.first_to;
    clear_board(app, &setup, app->table.earlier);
    ttt_table_play_series(&app->table, first_to);
}

static void follow_deleted_history(App *app) {
    ttt_setup setup = ttt_table_setup(&app->table);
    for (int seat = 0; seat < TTT_SEATS; seat++) setup.seats[seat].name[0] = '\0';
    clear_board(app, &setup, (ttt_tally){0});
    app->list.board = (ttt_board){0};
    app_notify(app, "%s", _("All games and players were deleted"));
}

/* A game that is finished or has variations is there to be looked at, and another to be played. */
static void show_record(App *app, const DiskTask *task) {
    const ttt_table *game = &task->table;
    bool finished = ttt_match_is_over(&game->match) && !ttt_match_is_blank(&game->match);
    if (finished || task->study.bytes || task->to_analyse) {
        navigation_open(app, navigation_has_open(app, PAGE_GAMES) ? PAGE_GAMES : PAGE_PLAY);
        navigation_open_about(app, PAGE_REVIEW, (Subject){.game = game, .study = task->study});
    } else {
        ttt_table_take_up(&app->table, game, app->now);
        local_game_show(app);
    }
}

void disk_results_follow(App *app, const DiskTask *task) {
    switch (task->kind) {
    case DISK_DELETE_GAME:
        if (task->in_play) follow_deleted_game(app);
        break;
    case DISK_DELETE_PLAYER: follow_player(app, &task->player, ""); break;
    case DISK_RENAME_PLAYER: follow_player(app, &task->player, task->text); break;
    case DISK_DELETE_HISTORY: follow_deleted_history(app); break;
    case DISK_OPEN_FILE:
    case DISK_OPEN_TEXT: show_record(app, task); break;
    default: break;
    }
}
