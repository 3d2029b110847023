#include "coach/runs.h"

#include "core/lines.h"
#include "core/variant.h"

enum { CLOSED = -1 };

/* The run that begins `back` steps before a cell. It has no length if it leaves the board. */
static ttt_line run_at(ttt_board board, int cell, ttt_step step, int back) {
    int column = cell % board.width - back * step.column,
        row = cell / board.width - back * step.row;
    int reach = board.k - 1;
    if (!ttt_board_contains(board, column, row) ||
        !ttt_board_contains(board, column + reach * step.column, row + reach * step.row))
        return (ttt_line){0};
    return (ttt_line){row * board.width + column, step.row * board.width + step.column, board.k};
}

static int marks_in(const ttt_position *position, ttt_line run, int cell, ttt_side side) {
    int marks = 0;
    for (int i = 0, at = run.first; i < run.length; i++, at += run.step) {
        if (position->cells[at] == ttt_other_side(side)) return CLOSED;
        marks += at != cell && position->cells[at] == side;
    }
    return run.length ? marks : CLOSED;
}

/* A full run may be too long to count, or may lose the game. */
static bool would_win(const ttt_position *position, ttt_line run, ttt_side side) {
    const ttt_variant *variant = ttt_variant_of(position->board.kind);
    if (variant->outcome && variant->outcome(side) != (ttt_result)side) return false;
    ttt_position full = *position;
    for (int i = 0; i < run.length; i++) full.cells[run.first + i * run.step] = (uint8_t)side;
    ttt_line lines[TTT_DIRECTIONS];
    for (int i = variant->lines(&full, run.first, lines); i-- > 0;)
        if (lines[i].step == run.step) return true;
    return false;
}

static ttt_stroke marked_part(const ttt_position *position, ttt_line run, int cell, ttt_side side) {
    ttt_stroke stroke = {cell, cell, side};
    for (int i = 0, at = run.first; i < run.length; i++, at += run.step)
        if (position->cells[at] == side)
            stroke = (ttt_stroke){ttt_min(stroke.from, at), ttt_max(stroke.to, at), side};
    return stroke;
}

ttt_runs ttt_runs_through(const ttt_position *position, int cell, ttt_side side, int least) {
    ttt_runs runs = {0};
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++) {
        int most = CLOSED;
        for (int back = 0; back < position->board.k; back++) {
            ttt_line run = run_at(position->board, cell, ttt_directions[direction], back);
            int marks = marks_in(position, run, cell, side);
            if (marks < least || !would_win(position, run, side)) continue;
            runs.ways++;
            if (marks > most) runs.strokes[runs.count] = marked_part(position, run, cell, side);
            most = ttt_max(most, marks);
        }
        runs.count += most != CLOSED;
    }
    return runs;
}

void ttt_diagram_add_runs(ttt_diagram *diagram, ttt_runs runs) {
    for (int i = 0; i < runs.count; i++) ttt_diagram_add(diagram, runs.strokes[i]);
}
