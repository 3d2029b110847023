/* What a move does in a game whose lines are made of cells. */
#include "coach/hint_parts.h"
#include "core/variant.h"

enum { FIVE = 5, OPENING_MARKS = 2 };

/* Whether its players speak of threes and fours. */
static bool is_five_in_a_row(ttt_board board) {
    return board.k == FIVE && !ttt_board_marks_fall(board);
}

/* What the mover would win by, if the opponent passed. */
static ttt_diagram threats_after(const ttt_position *position, int move) {
    ttt_position next = ttt_position_with(position, move), again = ttt_passed(&next);
    ttt_diagram threats = {0};
    ttt_diagram_add_wins(&threats, &again);
    return threats;
}

static int strokes_through(ttt_board board, const ttt_diagram *diagram, int cell) {
    int count = 0;
    for (int i = 0; i < diagram->count; i++)
        count += ttt_stroke_holds(board, diagram->strokes[i], cell);
    return count;
}

/* Two winning lines through one mark that share a second cell lie in the same row. */
static bool is_open_four(const ttt_position *position, const ttt_diagram *fork, int move) {
    int shared = 0;
    for (int cell = 0; cell < ttt_board_cells(position->board); cell++)
        shared += cell != move && strokes_through(position->board, fork, cell) >= 2;
    return is_five_in_a_row(position->board) && shared == FIVE - 2;
}

/* A fork of the side to move, or TTT_NO_CELL. One whose lines hold `cell` is preferred. */
static int fork_near(const ttt_position *position, int cell) {
    if (ttt_is_fork(position, cell)) return cell;
    int found = TTT_NO_CELL;
    for (int fork = 0; fork < ttt_board_cells(position->board); fork++) {
        if (!ttt_is_fork(position, fork)) continue;
        ttt_diagram lines = threats_after(position, fork);
        if (strokes_through(position->board, &lines, cell) > 0) return fork;
        found = fork;
    }
    return found;
}

/* Draws the lines of a fork that has yet to be made, and marks where it would be. */
static void draw_fork(ttt_diagram *diagram, const ttt_position *position, int fork) {
    ttt_diagram lines = threats_after(position, fork);
    for (int i = 0; i < lines.count; i++) ttt_diagram_add(diagram, lines.strokes[i]);
    diagram->keys[fork] = (uint8_t)position->turn;
}

static bool is_open_three(const ttt_position *position, ttt_stroke three) {
    for (int cell = 0; cell < ttt_board_cells(position->board); cell++) {
        if (ttt_position_can_play(position, cell) ||
            ttt_runs_through(position, cell, position->turn, FIVE - 2).ways < 2)
            continue;
        ttt_diagram lines = threats_after(position, cell);
        if (strokes_through(position->board, &lines, three.from) >= 2 &&
            strokes_through(position->board, &lines, three.to) >= 2)
            return true;
    }
    return false;
}

/* Draws those of the side to move through its mark on `cell`, and returns how many there are. */
static int draw_open_threes(ttt_diagram *diagram, const ttt_position *position, int cell) {
    if (!is_five_in_a_row(position->board)) return 0;
    ttt_runs threes = ttt_runs_through(position, cell, position->turn, 2);
    int count = 0;
    for (int i = 0; i < threes.count; i++) {
        if (!is_open_three(position, threes.strokes[i])) continue;
        ttt_diagram_add(diagram, threes.strokes[i]);
        count++;
    }
    return count;
}

static ttt_deed explain_four(const ttt_position *next, ttt_hint *hint) {
    int block = 0;
    while (!hint->diagram.keys[block]) block++;
    if (ttt_position_can_play(next, block)) return TTT_IT_MAKES_A_FOUR;
    ttt_position blocked = ttt_position_with(next, block);
    return draw_open_threes(&hint->diagram, &blocked, hint->move) ? TTT_IT_MAKES_A_FOUR_AND_A_THREE
                                                                  : TTT_IT_MAKES_A_FOUR;
}

static ttt_deed explain_defence(const ttt_position *position, ttt_hint *hint) {
    ttt_position theirs = ttt_passed(position), next = ttt_position_with(position, hint->move);
    int fork = fork_near(&theirs, hint->move);
    if (fork == TTT_NO_CELL || fork_near(&next, hint->move) != TTT_NO_CELL) return TTT_IT_IS_QUIET;
    draw_fork(&hint->diagram, &theirs, fork);
    ttt_diagram lines = threats_after(&theirs, fork);
    return is_open_four(&theirs, &lines, fork) ? TTT_IT_STOPS_AN_OPEN_THREE : TTT_IT_STOPS_A_FORK;
}

/* A threat only puts off the opponent's fork, unless it is proved to hold the game. */
static ttt_deed explain_forcing(const ttt_position *position, ttt_hint *hint) {
    ttt_position next = ttt_position_with(position, hint->move);
    hint->diagram = threats_after(position, hint->move);
    bool threatens = hint->diagram.count > 0;
    if (ttt_is_fork(position, hint->move))
        return is_open_four(position, &hint->diagram, hint->move) ? TTT_IT_MAKES_AN_OPEN_FOUR
                                                                  : TTT_IT_FORKS;
    ttt_deed defence =
        !threatens || hint->value == TTT_PROVED_DRAW ? explain_defence(position, hint) : 0;
    if (defence || !threatens) return defence;
    return is_five_in_a_row(position->board) ? explain_four(&next, hint) : TTT_IT_THREATENS;
}

static ttt_deed explain_attack(const ttt_position *position, ttt_hint *hint) {
    ttt_position next = ttt_position_with(position, hint->move), again = ttt_passed(&next);
    int threes = draw_open_threes(&hint->diagram, &again, hint->move);
    if (threes > 0) return threes > 1 ? TTT_IT_MAKES_TWO_THREES : TTT_IT_MAKES_A_THREE;
    int fork = fork_near(&again, hint->move);
    if (fork == TTT_NO_CELL || ttt_is_fork(position, fork)) return TTT_IT_IS_QUIET;
    draw_fork(&hint->diagram, &again, fork);
    return TTT_IT_PREPARES_A_FORK;
}

static bool is_on_most_lines(const ttt_position *position, int move) {
    int moves[TTT_MAX_CELLS], own = ttt_runs_through(position, move, position->turn, 0).ways;
    bool beats_one = false;
    for (int i = ttt_position_legal(position, moves); i-- > 0;) {
        int ways = ttt_runs_through(position, moves[i], position->turn, 0).ways;
        if (ways > own) return false;
        beats_one |= ways < own;
    }
    return beats_one;
}

/* One mark beside another is too little to call a reason, unless the move does more. */
static ttt_deed explain_shape(const ttt_position *position, ttt_hint *hint) {
    int move = hint->move;
    ttt_side side = position->turn;
    ttt_runs nearly = ttt_runs_through(position, move, side, position->board.k - 2);
    if (nearly.count > 0 && ttt_board_marks_fall(position->board)) {
        ttt_diagram_add_runs(&hint->diagram, nearly);
        return TTT_IT_LEAVES_A_THREAT;
    }
    ttt_runs begun = ttt_runs_through(position, move, side, 1);
    ttt_runs grown = ttt_runs_through(position, move, side, 2);
    ttt_runs cut = ttt_runs_through(position, move, ttt_other_side(side), 2);
    if (cut.count == 0 && grown.count == 0 && begun.count < 2)
        return position->marks <= OPENING_MARKS && is_on_most_lines(position, move)
                   ? TTT_IT_IS_ON_MOST_LINES
                   : TTT_IT_IS_QUIET;
    ttt_runs built = grown.count > 0 ? grown : begun;
    ttt_diagram_add_runs(&hint->diagram, built);
    ttt_diagram_add_runs(&hint->diagram, cut);
    if (cut.count > 0) return built.count > 0 ? TTT_IT_BUILDS_AND_CUTS : TTT_IT_CUTS;
    return built.count > 1 ? TTT_IT_BUILDS_TWO : TTT_IT_BUILDS;
}

ttt_deed ttt_deed_in_rows(const ttt_position *position, ttt_hint *hint) {
    ttt_deed deed = explain_forcing(position, hint);
    if (!deed) deed = ttt_deed_of_only_move(position, hint->move);
    /* Plans come to nothing in a drawn game, and may where marks do not stay. */
    if (deed || hint->value == TTT_PROVED_DRAW || ttt_variant_of(position->board.kind)->needs_moves)
        return deed;
    deed = explain_attack(position, hint);
    return deed ? deed : explain_shape(position, hint);
}
