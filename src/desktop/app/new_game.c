#include "desktop/app/new_game.h"

#include <string.h>

#include "core/format.h"

const char *const MARKS[MARK_CHOICES] = {"O", "X", "●", "■", "▲", "◆"};

ttt_board new_game_board(const NewGame *form, int preset) {
    const ttt_board boards[PRESET_COUNT] = {
        ttt_board_classic(),
        {.width = 4, .height = 4, .k = 4},
        {.width = 6, .height = 6, .k = 4},
        ttt_board_gomoku(),
        ttt_board_ultimate(),
        form->custom,
    };
    return boards[preset];
}

void new_game_open(NewGame *form, const ttt_table *table) {
    form->setup = ttt_table_setup(table);
    form->mode = table->match.mode;
    form->time_chosen = false;
    form->preset = 0;
    while (form->preset < PRESET_CUSTOM &&
           !ttt_board_equal(new_game_board(form, form->preset), form->setup.board))
        form->preset++;
    if (form->preset == PRESET_CUSTOM) form->custom = form->setup.board;
    if (!ttt_board_is_valid(form->custom))
        form->custom = (ttt_board){.width = 7, .height = 5, .k = 4};
    for (int seat = 0; seat < TTT_SEATS; seat++)
        field_set(&form->names[seat], table->seats[seat].name);
}

static void pick_board(NewGame *form, int preset) {
    ttt_board board = new_game_board(form, preset);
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

/* Taking the other player's mark hands them yours. */
static void pick_mark(ttt_seat *seat, ttt_seat *other, const char *mark) {
    if (strcmp(other->mark, mark) == 0) ttt_copy(other->mark, sizeof other->mark, seat->mark);
    ttt_copy(seat->mark, sizeof seat->mark, mark);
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
    case MSG_PICK_COMPUTER: seats[seat].computer = choice; break;
    case MSG_PICK_LEVEL: seats[seat].level = (ttt_level)choice; break;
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
