#include "engine/engine.h"

#include "core/levels.h"
#include "engine/beginner.h"
#include "engine/classic.h"
#include "engine/generic/generic.h"
#include "engine/gravity/gravity.h"
#include "engine/rows/five/swap2.h"
#include "engine/rows/rows.h"
#include "engine/skill.h"
#include "engine/table.h"
#include "engine/thought.h"
#include "engine/ultimate/ultimate.h"

static const ttt_exact_player BY_RULES = {.search = ttt_search_by_rules};

static ttt_thought verdict(const ttt_position *position) {
    ttt_value value = position->result == TTT_DRAW                     ? TTT_PROVED_DRAW
                      : position->result == (ttt_result)position->turn ? TTT_PROVED_WIN
                                                                       : TTT_PROVED_LOSS;
    return (ttt_thought){
        .move = TTT_NO_CELL, .value = value, .expectation = ttt_proved_expectation(value)};
}

static ttt_thought choose(const ttt_position *position, ttt_grade grade, ttt_budget budget,
                          const ttt_limit *limit) {
    ttt_search_kind search = ttt_engine_row_for(position->board).search;
    if (grade < (search == SEARCH_ROWS ? GRADE_GREEDY : GRADE_LOW))
        return ttt_beginner_move(position, grade, budget.seed);
    switch (search) {
    case SEARCH_CLASSIC: return ttt_classic_move(position, grade, budget);
    case SEARCH_ROWS: return ttt_rows_move(position, grade, budget, limit);
    case SEARCH_ULTIMATE: return ttt_ultimate_move(position, grade, budget, limit);
    case SEARCH_GRAVITY: return ttt_gravity_move(position, grade, budget, limit);
    case SEARCH_GENERIC: break;
    }
    return ttt_generic_move(position, BY_RULES, grade, budget, limit);
}

static ttt_thought solve(const ttt_position *position, ttt_budget budget, const ttt_limit *limit) {
    switch (ttt_engine_row_for(position->board).search) {
    case SEARCH_CLASSIC:
    case SEARCH_ROWS: return ttt_rows_solve(position, budget, limit);
    case SEARCH_ULTIMATE: return ttt_ultimate_solve(position, budget, limit);
    case SEARCH_GRAVITY:
        return ttt_generic_solve(position, ttt_gravity_search_for(position->board), budget, limit);
    case SEARCH_GENERIC: break;
    }
    return ttt_generic_solve(position, BY_RULES, budget, limit);
}

/* Two for each reply that would win at once, less one if the move blocks a line. A move that loses
 * by itself is worse than any. */
static int ease_of_loss(const ttt_position *position, int move) {
    ttt_position next = ttt_position_with(position, move), passed = *position;
    if (next.result) return 2 * TTT_MAX_CELLS;
    ttt_position_pass(&passed);
    int wins[TTT_MAX_CELLS], ways = ttt_position_winning_moves(&next, wins);
    return ways ? 2 * ways - ttt_position_wins(&passed, move) : 0;
}

/* To a search, all moves that lose at once are alike. A person may overlook the line that is left,
 * so one of two is still blocked. The search for rows does that by itself. */
static int resist(const ttt_position *position, int move) {
    if (ttt_engine_row_for(position->board).search == SEARCH_ROWS) return move;
    int moves[TTT_MAX_CELLS], count = ttt_position_legal(position, moves);
    for (int i = 0, least = ease_of_loss(position, move); i < count && least > 1; i++) {
        int ease = ease_of_loss(position, moves[i]);
        if (ease < least) move = moves[i];
        least = ttt_min(least, ease);
    }
    return move;
}

bool ttt_engine_is_quick(ttt_board board, ttt_level level) {
    return ttt_rung_of(level) <= ttt_rung_of(TTT_EASY) ||
           ttt_engine_row_for(board).search == SEARCH_CLASSIC;
}

static ttt_thought move_at(const ttt_position *position, ttt_grade grade, ttt_budget budget) {
    ttt_limit limit = ttt_limit_start(budget);
    ttt_thought thought = choose(position, grade, budget, &limit);
    if (grade == GRADE_FULL && thought.value == TTT_PROVED_LOSS)
        thought.move = resist(position, thought.move);
    thought.ms = ttt_limit_elapsed_ms(&limit);
    return thought;
}

ttt_thought ttt_engine_move_with(const ttt_position *position, ttt_skill skill, ttt_budget budget) {
    ttt_random random = {budget.seed};
    ttt_grade grade = ttt_grade_for(skill, &random);
    budget.seed = ttt_random_next(&random);
    budget.nodes = ttt_nodes_for(skill);
    budget.threads = 1;
    budget.kept = NULL;
    return move_at(position, grade, budget);
}

ttt_thought ttt_engine_move(const ttt_position *position, ttt_level level, ttt_budget budget) {
    if (position->result != TTT_ONGOING) return verdict(position);
    if (level == TTT_RANDOM) return ttt_random_thought(position, budget.seed);
    if (level == TTT_BEST) return move_at(position, GRADE_FULL, budget);
    return ttt_engine_move_with(position, ttt_skill_of(position->board, level), budget);
}

int ttt_engine_next_best(const ttt_position *position, const bool *barred, ttt_budget budget) {
    ttt_limit limit = ttt_limit_start(budget);
    budget.barred = barred;
    return choose(position, GRADE_FULL, budget, &limit).move;
}

int ttt_engine_swap2(const ttt_position *position, ttt_level level, ttt_budget budget) {
    ttt_limit limit = ttt_limit_start(budget);
    return ttt_swap2_reply(position, level, budget, &limit);
}

ttt_thought ttt_engine_solve(const ttt_position *position, ttt_budget budget) {
    if (position->result != TTT_ONGOING) return verdict(position);
    ttt_limit limit = ttt_limit_start(budget);
    ttt_thought thought = solve(position, budget, &limit);
    if (thought.value == TTT_PROVED_LOSS) thought.move = resist(position, thought.move);
    thought.ms = ttt_limit_elapsed_ms(&limit);
    return thought;
}
