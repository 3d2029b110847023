#include "trainer/puzzle_merit.h"

#include <math.h>

#include "coach/hint.h"
#include "coach/threats.h"

enum {
    AMPLE_MS = 3600000,
    MOTIFS_A_MOVE = 32,
    EXTRA_TURNS = 4, /* within which another move's win is too easily taken for the answer */
    SLOWER_NODES = 3000,
    JUDGE_NODES = 100000,
    PLAYABLE = 300, /* the least expectation after a defence */
    TRIES = 12,
};

static ttt_sequence solution_of(ttt_within *within, const ttt_puzzle *puzzle) {
    if (puzzle->task.aim == TTT_TO_DEFEND) return (ttt_sequence){1, {puzzle->answers[0]}};
    return ttt_play_out_win(within, &puzzle->match.position, puzzle->task.turns);
}

static ttt_position after(const ttt_puzzle *puzzle, const ttt_sequence *line, int moves) {
    ttt_position position = puzzle->match.position;
    for (int i = 0; i < moves; i++) ttt_position_play(&position, line->moves[i]);
    return position;
}

static int motif_of_move(const ttt_puzzle *puzzle, const ttt_sequence *line, int index) {
    ttt_position position = after(puzzle, line, index);
    return (int)ttt_explain(&position, line->moves[index], TTT_UNPROVED).deed;
}

/* How it begins, and the blow that decides it. */
int puzzle_motif(ttt_within *within, const ttt_puzzle *puzzle) {
    ttt_sequence line = solution_of(within, puzzle);
    if (line.count == 0) return 0;
    return motif_of_move(puzzle, &line, 0) * MOTIFS_A_MOVE +
           motif_of_move(puzzle, &line, ttt_max(line.count - 3, 0));
}

static bool threatens(const ttt_position *position, int move) {
    ttt_position next = ttt_position_with(position, move), again = ttt_passed(&next);
    return ttt_can_win_at_once(&again);
}

/* Moves that only parry make a puzzle longer and no richer. */
static bool is_padded(const ttt_puzzle *puzzle, const ttt_sequence *line) {
    int parries = 0;
    for (int i = 0; i + 1 < line->count; i += 2) {
        ttt_position position = after(puzzle, line, i);
        if (!ttt_is_only_move(&position, line->moves[i])) continue;
        if (i == 0) return true;
        parries += !threatens(&position, line->moves[i]);
    }
    return parries > puzzle->task.turns / 4;
}

/* Every move that a solver could try on the way must be quick to judge, and few may work. */
static bool has_clear_steps(ttt_within *within, const ttt_puzzle *puzzle, const ttt_sequence *line,
                            uint64_t nodes) {
    for (int i = 2; i + 1 < line->count; i += 2) {
        ttt_position position = after(puzzle, line, i);
        ttt_task task = {TTT_TO_WIN, puzzle->task.turns - i / 2};
        int answers[TTT_MAX_CELLS];
        ttt_within_allow(within, nodes);
        int count = ttt_find_answers(within, &position, task, TTT_MOST_ANSWERS, answers);
        if (count < 1 || count > TTT_MOST_ANSWERS) return false;
    }
    return true;
}

/* Where much else wins too, the point would be only to count moves. */
static bool wins_in_few_ways(ttt_within *within, const ttt_puzzle *puzzle, uint64_t nodes) {
    const ttt_position *position = &puzzle->match.position;
    int moves[TTT_MAX_CELLS], count = ttt_position_legal(position, moves), winners = 0;
    ttt_task slower = {TTT_TO_WIN, puzzle->task.turns + EXTRA_TURNS};
    for (int i = 0; i < count; i++) {
        ttt_within_allow(within, SLOWER_NODES + nodes / count / count);
        winners += ttt_move_solves(within, position, slower, moves[i]) == TTT_SOLVES;
    }
    return winners - puzzle->answer_count <= ttt_min(count / 7, 3);
}

/* The defence must leave a game worth playing, and not be a win in disguise. */
static bool truly_defends(ttt_within *within, const ttt_puzzle *puzzle, uint64_t nodes) {
    ttt_position next = ttt_position_with(&puzzle->match.position, puzzle->answers[0]);
    ttt_within_allow(within, nodes / 10);
    if (ttt_quickest_win(within, &next, ttt_other_side(next.turn),
                         puzzle->task.turns + EXTRA_TURNS) > 0)
        return false;
    ttt_within_allow(within, nodes);
    ttt_finding fate = ttt_wins_within(within, &next, next.turn, TTT_MOST_TURNS);
    if (fate != TTT_UNDECIDED) return fate == TTT_DOES_NOT_WIN;
    if (ttt_board_marks_fall(next.board)) return false; /* most of these can be solved outright */
    ttt_budget budget = {.nodes = JUDGE_NODES, .time_ms = AMPLE_MS};
    return TTT_FULL_POINT - ttt_engine_move(&next, TTT_BEST, budget).expectation >= PLAYABLE;
}

/* On a large board, a short puzzle is one only if its line is hidden among others. */
static bool is_bare(const ttt_puzzle *puzzle) {
    const ttt_position *position = &puzzle->match.position;
    return puzzle->task.turns <= 2 && position->marks < ttt_board_cells(position->board) / 9;
}

bool puzzle_is_good(ttt_within *within, const ttt_puzzle *puzzle, uint64_t nodes) {
    if (is_bare(puzzle)) return false;
    if (puzzle->task.aim == TTT_TO_DEFEND) return truly_defends(within, puzzle, nodes);
    ttt_sequence line = solution_of(within, puzzle);
    return line.count == 2 * puzzle->task.turns - 1 && !is_padded(puzzle, &line) &&
           wins_in_few_ways(within, puzzle, nodes) && has_clear_steps(within, puzzle, &line, nodes);
}

static int casual_misses(const ttt_puzzle *puzzle) {
    const ttt_skill casual = {.care = 250};
    int misses = TRIES;
    for (uint64_t seed = 0; seed < TRIES; seed++) {
        ttt_budget budget = {.seed = seed, .time_ms = AMPLE_MS};
        int move = ttt_engine_move_with(&puzzle->match.position, casual, budget).move;
        for (int i = 0; i < puzzle->answer_count; i++) misses -= move == puzzle->answers[i];
    }
    return misses;
}

/* It is harder for being long, for moves that threaten nothing, for an answer that a casual player
 * misses, and for a crowded board. */
int puzzle_rating(ttt_within *within, const ttt_puzzle *puzzle) {
    ttt_sequence line = solution_of(within, puzzle);
    int quiet = 0;
    for (int i = 0; i + 1 < line.count; i += 2) {
        ttt_position position = after(puzzle, &line, i);
        quiet +=
            !threatens(&position, line.moves[i]) && !ttt_is_only_move(&position, line.moves[i]);
    }
    double rating = 300 + 420 * log(puzzle->task.turns) + 90 * quiet +
                    240.0 * casual_misses(puzzle) / TRIES + 3 * puzzle->match.position.marks +
                    80 * (puzzle->task.aim == TTT_TO_DEFEND);
    return (int)lround(rating / TTT_RATING_STEP) * TTT_RATING_STEP;
}
