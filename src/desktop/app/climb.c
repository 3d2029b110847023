#include "desktop/app/climb.h"

#include <string.h>

#include "core/format.h"
#include "desktop/app/navigation.h"

static StandingKey wanted_key(const App *app) {
    const ttt_table *table = &app->table;
    StandingKey key = {table->match.start.board, "", app->place.page, table->game_number,
                       ttt_match_is_over(&table->match)};
    Subject subject = app->place.page == PAGE_NEW_GAME ? navigation_subject(app) : (Subject){0};
    if (subject.setup) key.board = subject.setup->board;
    if (ttt_name_clean(subject.person ? subject.person : ttt_table_person(table), key.name))
        key.name[0] = '\0';
    return key;
}

static void ask(App *app, StandingKey key, bool same_player) {
    Climb *climb = &app->climb;
    climb->offers_lesson &= same_player && key.game_number == climb->key.game_number;
    climb->known &= same_player;
    climb->fresh = false;
    climb->key = key;
    DiskTask *task = app_disk_task(app, DISK_STANDING);
    task->query = (Query){.serial = ++climb->serial, .filter.board = key.board};
    ttt_copy(task->player.name, sizeof task->player.name, key.name);
}

/* An offer is spent by the first move, so that merely opening the window writes nothing. */
static void note_offer(App *app) {
    Climb *climb = &app->climb;
    if (!climb->offers_lesson || climb->offer_noted || app->table.match.position.count == 0) return;
    climb->offer_noted = true;
    app_disk_task(app, DISK_NOTE_FEAT)->feat =
        (Feat){FEAT_LESSON, climb->standing.player, .board = climb->key.board};
}

void climb_keep_up(App *app) {
    StandingKey *had = &app->climb.key;
    note_offer(app);
    if (app->place.page != PAGE_PLAY && app->place.page != PAGE_NEW_GAME) {
        had->page = app->place.page; /* games may be deleted there */
        return;
    }
    StandingKey key = wanted_key(app);
    bool same_player = ttt_board_equal(key.board, had->board) && strcmp(key.name, had->name) == 0;
    if (!same_player || key.page != had->page || key.game_number != had->game_number ||
        key.over != had->over)
        ask(app, key, same_player);
}

void climb_receive(App *app, const DiskResult *result) {
    Climb *climb = &app->climb;
    const ttt_table *table = &app->table;
    if (result->task.kind != DISK_STANDING || result->task.query.serial != climb->serial) return;
    climb->standing = result->standing;
    climb->known = true;
    climb->fresh = result->done && !result->behind;
    bool watched = table->seats[0].computer && table->seats[1].computer;
    if (climb->key.page == PAGE_PLAY && result->standing.is_new && !watched &&
        !(table->notes & TTT_PRACTICE) && ttt_lesson_for(climb->key.board) != TTT_NO_LESSON) {
        climb->offers_lesson = true;
        climb->offer_noted = false;
    }
}

const ttt_standing *climb_standing(const App *app) {
    return app->climb.known ? &app->climb.standing.standing : NULL;
}

const ttt_standing *climb_after_game(const App *app) {
    const ttt_standing *standing = climb_standing(app);
    return app->climb.fresh && ttt_table_is_rated(&app->table) && standing->games ? standing : NULL;
}

bool climb_next_opponent(const App *app, ttt_level *level) {
    const ttt_table *table = &app->table;
    int person = ttt_table_lone_person(table);
    if (person == TTT_NO_SEAT || !ttt_match_has_result(&table->match) ||
        table->notes & TTT_PRACTICE)
        return false;
    ttt_standing fresh = ttt_standing_new(table->match.start.board);
    ttt_level played = table->seats[ttt_computer_seat(table->seats)].level;
    *level = ttt_next_opponent(climb_standing(app) ? climb_standing(app) : &fresh, played,
                               ttt_match_outcome(&table->match, person));
    return *level != played;
}

int climb_offered_lesson(const App *app) {
    return app->climb.offers_lesson ? ttt_lesson_for(app->climb.key.board) : TTT_NO_LESSON;
}
