#include "desktop/pages/new_game/form.h"

#include <string.h>

#include "core/format.h"
#include "desktop/widgets/names.h"
#include "protocol/game.h"

const char *const MARKS[MARK_CHOICES] = {"O", "X", DISC, "■", "▲", "◆"};

void new_game_open(NewGame *form, const ttt_table *table) {
    form->setup = ttt_table_setup(table);
    form->mode = table->match.mode;
    form->time_chosen = form->level_chosen = form->by_link = form->unfolded = false;
    form->series = 0;
    for (int i = 1; i < SERIES_LENGTHS; i++)
        if (table->first_to >= wins_needed(SERIES_BEST_OF[i])) form->series = i;
    form->preset = preset_of(form->setup.board);
    if (form->preset == PRESET_CUSTOM) form->custom = form->setup.board;
    if (!ttt_board_is_valid(form->custom))
        form->custom = (ttt_board){.width = 7, .height = 5, .k = 4};
    for (int seat = 0; seat < TTT_SEATS; seat++)
        field_set(&form->names[seat], table->seats[seat].name);
}

static void pick_board(NewGame *form, int preset) {
    ttt_board board = preset == PRESET_CUSTOM ? form->custom : presets_list().games[preset]->board;
    if (!form->time_chosen && !ttt_board_equal(board, form->setup.board))
        form->setup.move_ms = ttt_setup_usual(board).move_ms;
    form->preset = preset;
    form->setup.board = board;
}

static void step_custom(NewGame *form, int *measure, int step) {
    ttt_board *board = &form->custom;
    *measure += step;
    board->width = ttt_clamp(board->width, TTT_MIN_SIDE, TTT_MAX_SIDE);
    board->height = ttt_clamp(board->height, TTT_MIN_SIDE, TTT_MAX_SIDE);
    board->k = ttt_clamp(board->k, TTT_MIN_K, ttt_board_max_k(board->width, board->height));
    pick_board(form, PRESET_CUSTOM);
}

/* Goes round the rules that suit any size. */
static void step_rule(NewGame *form, int step) {
    do {
        form->custom.kind = (ttt_kind)ttt_wrap((int)form->custom.kind + step, TTT_MOST_KINDS);
    } while (!ttt_variant_of(form->custom.kind) || ttt_variant_of(form->custom.kind)->one_size);
    pick_board(form, PRESET_CUSTOM);
}

bool new_game_has_mark(const ttt_seat *seat, const char *mark) {
    return strcmp(is_disc(seat->mark) ? DISC : seat->mark, mark) == 0;
}

/* Taking the other player's mark hands them yours, unless it is the disc. */
static void pick_mark(ttt_seat *seat, ttt_seat *other, const char *mark) {
    bool taken = strcmp(other->mark, mark) == 0;
    if (taken && mark != DISC) ttt_copy(other->mark, sizeof other->mark, seat->mark);
    ttt_copy(seat->mark, sizeof seat->mark, taken && mark == DISC ? SECOND_DISC : mark);
}

Opponent new_game_opponent(const NewGame *form) {
    const ttt_seat *seats = form->setup.seats;
    if (form->by_link) return OPPONENT_BY_LINK;
    return seats[0].computer || seats[1].computer ? OPPONENT_COMPUTER : OPPONENT_HERE;
}

ttt_opening new_game_opening(const NewGame *form) {
    if (!ttt_has_openings(form->setup.board)) return TTT_EMPTY_BOARD;
    return form->by_link && form->setup.opening == TTT_SWAP2 ? TTT_EVEN_START : form->setup.opening;
}

int new_game_host(const NewGame *form) {
    return form->setup.seats[0].computer;
}

static void pick_opponent(NewGame *form, Opponent opponent) {
    ttt_seat *seats = form->setup.seats;
    form->by_link = opponent == OPPONENT_BY_LINK;
    if (opponent == OPPONENT_HERE) seats[0].computer = seats[1].computer = false;
    if (opponent == OPPONENT_COMPUTER && !seats[0].computer) seats[1].computer = true;
}

static void pick_time(NewGame *form, int move_ms) {
    form->mode = move_ms ? TTT_COMPETITIVE : TTT_PEACEFUL;
    if (!move_ms) return;
    form->setup.move_ms = move_ms;
    form->time_chosen = true;
}

void new_game_update(NewGame *form, Message message) {
    int value = message.value, seat = ttt_wrap(value, TTT_SEATS), choice = value / TTT_SEATS;
    ttt_seat *seats = form->setup.seats;
    switch (message.kind) {
    case MSG_PICK_BOARD: pick_board(form, value); break;
    case MSG_STEP_WIDTH: step_custom(form, &form->custom.width, value); break;
    case MSG_STEP_HEIGHT: step_custom(form, &form->custom.height, value); break;
    case MSG_STEP_K: step_custom(form, &form->custom.k, value); break;
    case MSG_STEP_RULE: step_rule(form, value); break;
    case MSG_PICK_OPPONENT: pick_opponent(form, (Opponent)value); break;
    case MSG_PICK_OPENING: form->setup.opening = (ttt_opening)value; break;
    case MSG_PICK_SERIES: form->series = value; break;
    case MSG_UNFOLD: form->unfolded = value; break;
    case MSG_PICK_COMPUTER: seats[seat].computer = choice; break;
    case MSG_PICK_LEVEL:
        seats[seat].level = (ttt_level)choice;
        form->level_chosen = true;
        break;
    case MSG_PICK_MARK: pick_mark(&seats[seat], &seats[1 - seat], MARKS[choice]); break;
    case MSG_PICK_TIME: pick_time(form, value); break;
    default: break;
    }
}

ttt_refusal new_game_setup(const NewGame *form, ttt_setup *setup) {
    *setup = form->setup;
    for (int i = 0; i < TTT_SEATS; i++) {
        ttt_seat *seat = &setup->seats[i];
        ttt_refusal refusal = ttt_name_clean(seat->computer ? "" : form->names[i].text, seat->name);
        if (refusal) return refusal;
    }
    return ttt_setup_check(setup);
}
