#include "coach/threats.h"

#include "core/variant.h"

ttt_position ttt_passed(const ttt_position *position) {
    ttt_position next = *position;
    ttt_position_pass(&next);
    return next;
}

bool ttt_can_win_at_once(const ttt_position *position) {
    int wins[TTT_MAX_CELLS];
    return ttt_position_winning_moves(position, wins) > 0;
}

void ttt_diagram_add_wins(ttt_diagram *diagram, const ttt_position *position) {
    int wins[TTT_MAX_CELLS], count = ttt_position_winning_moves(position, wins);
    for (int i = 0; i < count; i++) ttt_diagram_add_win(diagram, position, wins[i]);
}

static bool one_wins(const ttt_position *position, const int *moves, int count) {
    for (int i = 0; i < count; i++)
        if (ttt_position_wins(position, moves[i])) return true;
    return false;
}

bool ttt_is_fork(const ttt_position *position, int move) {
    if (ttt_position_can_play(position, move) ||
        ttt_runs_through(position, move, position->turn, position->board.k - 2).ways == 0)
        return false;
    ttt_position next = ttt_position_with(position, move), again = ttt_passed(&next);
    int wins[TTT_MAX_CELLS], ways = ttt_position_winning_moves(&again, wins);
    if (ways < 2) return false;
    int replies[TTT_MAX_CELLS];
    for (int i = ttt_position_legal(&next, replies); i-- > 0;) {
        ttt_position answered = ttt_position_with(&next, replies[i]);
        if (!one_wins(&answered, wins, ways)) return false;
    }
    return true;
}

bool ttt_is_only_move(const ttt_position *position, int move) {
    int moves[TTT_MAX_CELLS], count = ttt_position_legal(position, moves);
    int wins[TTT_MAX_CELLS], ways = 0; /* the same reply punishes most moves */
    for (int i = 0; i < count; i++) {
        ttt_position next = ttt_position_with(position, moves[i]);
        if (moves[i] == move || next.result == (ttt_result)next.turn || one_wins(&next, wins, ways))
            continue;
        ways = ttt_position_winning_moves(&next, wins);
        if (ways == 0) return false;
    }
    return true;
}

ttt_runs ttt_small_runs_through(const ttt_position *position, int cell, ttt_side side, int least) {
    int small = ttt_small_board_of(cell);
    ttt_position alone = ttt_position_new(ttt_board_classic());
    for (int place = 0; place < ttt_board_cells(alone.board); place++)
        alone.cells[place] = position->cells[ttt_cell_at(small, place)];
    ttt_runs runs = ttt_runs_through(&alone, ttt_place_of(cell), side, least);
    for (ttt_stroke *stroke = runs.strokes; stroke < runs.strokes + runs.count; stroke++)
        *stroke =
            (ttt_stroke){ttt_cell_at(small, stroke->from), ttt_cell_at(small, stroke->to), side};
    return runs;
}

static void add_small_threat(ttt_diagram *diagram, const ttt_position *position, int cell) {
    ttt_side opponent = ttt_other_side(position->turn);
    ttt_runs runs = ttt_small_runs_through(position, cell, opponent, position->board.k - 1);
    if (runs.count > 0) diagram->keys[cell] = (uint8_t)opponent;
    ttt_diagram_add_runs(diagram, runs);
}

/* Where the order of play matters, a pass would not show what the opponent may do next. */
ttt_diagram ttt_threats(const ttt_position *position) {
    ttt_diagram diagram = {0};
    if (!ttt_variant_of(position->board.kind)->needs_moves) {
        ttt_position theirs = ttt_passed(position);
        ttt_diagram_add_wins(&diagram, &theirs);
        return diagram;
    }
    int moves[TTT_MAX_CELLS], count = ttt_position_legal(position, moves);
    for (int i = 0; i < count; i++) {
        ttt_position next = ttt_position_with(position, moves[i]);
        ttt_diagram_add_wins(&diagram, &next);
        if (ttt_board_has_small_boards(next.board)) add_small_threat(&diagram, position, moves[i]);
    }
    return diagram;
}
