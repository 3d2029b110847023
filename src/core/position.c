/* What all the variants share. */
#include "core/position.h"

#include <string.h>

#include "core/lines.h"
#include "core/variant.h"

static const ttt_variant *variant_of(const ttt_position *position) {
    return ttt_variant_of(position->board.kind);
}

ttt_position ttt_position_new(ttt_board board) {
    assert(ttt_board_is_valid(board));
    return (ttt_position){.board = board, .turn = TTT_FIRST, .last = TTT_NO_CELL};
}

bool ttt_position_equal(const ttt_position *a, const ttt_position *b) {
    return ttt_board_equal(a->board, b->board) && a->turn == b->turn &&
           memcmp(a->memory, b->memory, sizeof a->memory) == 0 &&
           memcmp(a->cells, b->cells, ttt_board_cells(a->board)) == 0;
}

static ttt_refusal can_take(const ttt_variant *variant, const ttt_position *position, int cell) {
    if (variant->can_play) return variant->can_play(position, cell);
    return position->cells[cell] ? TTT_TAKEN : TTT_ALLOWED;
}

ttt_refusal ttt_position_can_play(const ttt_position *position, int cell) {
    if (position->result != TTT_ONGOING) return TTT_GAME_OVER;
    if (cell < 0 || cell >= ttt_board_cells(position->board)) return TTT_OFF_BOARD;
    return can_take(variant_of(position), position, cell);
}

const char *ttt_move_refusal_text(const ttt_position *position, int cell, ttt_refusal refusal) {
    if (refusal == TTT_TAKEN && ttt_position_sign(position, cell) == TTT_SIGN_FADING)
        return N_("That square is free only after this move");
    return ttt_refusal_text(refusal);
}

int ttt_position_legal(const ttt_position *position, int moves[TTT_MAX_CELLS]) {
    const ttt_variant *variant = variant_of(position);
    if (position->result != TTT_ONGOING) return 0;
    if (variant->legal) return variant->legal(position, moves);
    int count = 0;
    for (int cell = 0, cells = ttt_board_cells(position->board); cell < cells; cell++)
        if (can_take(variant, position, cell) == TTT_ALLOWED) moves[count++] = cell;
    return count;
}

static int free_cells(const ttt_position *position) {
    return ttt_board_cells(position->board) - position->marks;
}

int ttt_position_choices(const ttt_position *position) {
    int moves[TTT_MAX_CELLS];
    if (position->result != TTT_ONGOING) return 0;
    return variant_of(position)->can_play ? ttt_position_legal(position, moves)
                                          : free_cells(position);
}

int ttt_position_moves_left(const ttt_position *position) {
    int most = variant_of(position)->most_moves;
    return most ? most - position->count : free_cells(position);
}

static bool has_move(const ttt_variant *variant, const ttt_position *position) {
    if (ttt_position_moves_left(position) == 0) return false;
    if (!variant->can_play) return true;
    for (int cell = ttt_board_cells(position->board) - 1; cell >= 0; cell--)
        if (!position->cells[cell] && !variant->can_play(position, cell)) return true;
    return false;
}

/* What the mark on `cell` decides, if anything. */
static ttt_result result_by(const ttt_variant *variant, const ttt_position *position, int cell) {
    ttt_line lines[TTT_DIRECTIONS];
    ttt_side maker = position->cells[cell];
    if (variant->lines(position, cell, lines) == 0) return TTT_ONGOING;
    return variant->outcome ? variant->outcome(maker) : (ttt_result)maker;
}

void ttt_position_pass(ttt_position *position) {
    position->turn = ttt_other_side(position->turn);
    position->count++;
    if (position->result == TTT_ONGOING && !has_move(variant_of(position), position))
        position->result = TTT_DRAW;
}

void ttt_position_play(ttt_position *position, int cell) {
    assert(ttt_position_can_play(position, cell) == TTT_ALLOWED);
    const ttt_variant *variant = variant_of(position);
    position->cells[cell] = (uint8_t)position->turn;
    position->last = cell;
    position->marks++;
    if (variant->play) variant->play(position, cell);
    position->result = result_by(variant, position, cell);
    ttt_position_pass(position);
}

ttt_position ttt_position_with(const ttt_position *position, int cell) {
    ttt_position next = *position;
    ttt_position_play(&next, cell);
    return next;
}

bool ttt_position_wins(const ttt_position *position, int cell) {
    return ttt_position_can_play(position, cell) == TTT_ALLOWED &&
           ttt_position_with(position, cell).result == (ttt_result)position->turn;
}

int ttt_position_winning_moves(const ttt_position *position, int moves[TTT_MAX_CELLS]) {
    int count = 0;
    for (int cell = 0; cell < ttt_board_cells(position->board); cell++)
        if (ttt_position_wins(position, cell)) moves[count++] = cell;
    return count;
}

static const char *judge_marks(const ttt_variant *variant, ttt_position *position) {
    for (int cell = 0; cell < ttt_board_cells(position->board); cell++) {
        if (!position->cells[cell]) continue;
        if (variant->marks_fall && ttt_is_floating(position, cell))
            return N_("A mark has a free square below it");
        ttt_result result = result_by(variant, position, cell);
        if (result && position->result && result != position->result)
            return N_("Both sides have a whole line");
        if (result) position->result = result;
        position->marks++;
    }
    return NULL;
}

const char *ttt_position_set_up(ttt_position *position, ttt_board board, const uint8_t *cells,
                                ttt_side turn) {
    const ttt_variant *variant = ttt_variant_of(board.kind);
    if (variant->needs_moves) return N_("This game depends on the order of play; give its moves");
    ttt_position made = ttt_position_new(board);
    made.turn = turn;
    memcpy(made.cells, cells, ttt_board_cells(board));
    const char *fault = judge_marks(variant, &made);
    if (fault) return fault;
    if (made.result == TTT_ONGOING && !has_move(variant, &made)) made.result = TTT_DRAW;
    *position = made;
    return NULL;
}

int ttt_position_landing(const ttt_position *position, int cell) {
    return variant_of(position)->marks_fall ? ttt_end_of_fall(position, cell) : cell;
}

ttt_sign ttt_position_sign(const ttt_position *position, int cell) {
    const ttt_variant *variant = variant_of(position);
    return variant->sign && position->result == TTT_ONGOING ? variant->sign(position, cell)
                                                            : TTT_NO_SIGN;
}

unsigned ttt_position_open_boards(const ttt_position *position) {
    if (!variant_of(position)->has_small_boards) return 0;
    int moves[TTT_MAX_CELLS], count = ttt_position_legal(position, moves);
    unsigned open = 0;
    for (int i = 0; i < count; i++) open |= 1U << ttt_small_board_of(moves[i]);
    return open;
}

bool ttt_position_lost_by_line(const ttt_position *position) {
    const ttt_variant *variant = variant_of(position);
    bool decided = position->result != TTT_ONGOING && position->result != TTT_DRAW;
    return decided && variant->outcome &&
           variant->outcome((ttt_side)position->result) != position->result;
}

int ttt_position_winning_lines(const ttt_position *position, ttt_line lines[TTT_DIRECTIONS]) {
    const ttt_variant *variant = variant_of(position);
    if (position->result == TTT_ONGOING || position->result == TTT_DRAW) return 0;
    if (position->last != TTT_NO_CELL) return variant->lines(position, position->last, lines);
    int count = 0; /* it was set up as finished */
    for (int cell = 0; count == 0; cell++)
        if (position->cells[cell]) count = variant->lines(position, cell, lines);
    return count;
}
