/* Looks ahead exactly as far as it can, and lets random games choose among the moves that remain.
 */
#include "engine/generic/generic.h"

#include <stdlib.h>

#include "engine/thought.h"

enum {
    USUAL_NODES = 2000000,  /* for each of Best's three stages */
    CASUAL_NODES = 400000,  /* for each of the two stages of the other grades */
    SURVEY_GAMES = 400,     /* that show which cells matter */
    BRIEF_GAMES = 300,      /* when the move or the value is already known */
    LONGEST_PROOF = 60,     /* Best tries no full proof of a game that may last longer */
    DEEPENING_PERCENT = 35, /* of the time, by which each stage ends */
    SAMPLING_PERCENT = 65,
    GLANCE_NODES = 40000, /* for quick wins and losses, before a search that proves outright */
    SOLVING_GLANCE_NODES = 20,
    FIRST_TRY_NODES = 150, /* for each move, before any has all that it needs */
    TRY_GROWTH = 30,
    LAST_TRY_NODES = FIRST_TRY_NODES * TRY_GROWTH * TRY_GROWTH,
    WINNING_SHARES = 3, /* of a stage's nodes, that such a search has to prove a win */
    WINNING_PERCENT = 65,
    RANKING_PERCENT = 80,
    CASUAL_TABLE_BITS = 12,
    MOVE_TABLE_BITS = 18,
    SOLVE_TABLE_BITS = 21,
};

/* On `lapses` percent of its moves a grade sees `near` plies and plays no random games. */
typedef struct {
    int lapses, near, far, games_a_cell;
} Manner;

static const Manner MANNERS[GRADE_FULL] = {
    [GRADE_LOW] = {35, 1, 2, 0},
    [GRADE_MIDDLE] = {30, 2, 4, 1},
    [GRADE_HIGH] = {10, 4, 8, 20},
};

typedef struct {
    const ttt_position *position;
    const ttt_limit *limit; /* of the whole call */
    ttt_effort effort;
    ttt_random random;
    ttt_exact_player exact;
    ttt_lookahead lookahead;
    ttt_candidates candidates; /* never empty; no move that is left out is known to be better */
    ttt_value value;
    double share; /* of the points, by the random games */
} Thinker;

static void begin_stage(Thinker *thinker, int percent, uint64_t nodes) {
    effort_allow(effort_until(&thinker->effort, thinker->limit, percent), nodes);
}

/* Whether `side` is proved to win within so many plies, of which `move` is the first. */
static bool wins_after(Thinker *thinker, int move, ttt_side side, int plies) {
    ttt_position next = ttt_position_with(thinker->position, move);
    if (next.result != TTT_ONGOING || plies == 1) return next.result == (ttt_result)side;
    return thinker->exact.search(&thinker->lookahead, &next, side, plies - 1) &&
           !thinker->effort.stopped;
}

static void settle_on(Thinker *thinker, int move, ttt_value value) {
    thinker->candidates.moves[0] = move;
    thinker->candidates.count = 1;
    thinker->value = value;
}

static bool find_win(Thinker *thinker, int plies) {
    const ttt_candidates *candidates = &thinker->candidates;
    for (int i = 0; i < candidates->count; i++) {
        if (!wins_after(thinker, candidates->moves[i], thinker->position->turn, plies)) continue;
        settle_on(thinker, candidates->moves[i], TTT_PROVED_WIN);
        return true;
    }
    return false;
}

/* Drops the moves that lose within so many plies, unless all do, or until `enough` do not. */
static void drop_losses(Thinker *thinker, int plies, int enough) {
    ttt_candidates *candidates = &thinker->candidates;
    ttt_side opponent = ttt_other_side(thinker->position->turn);
    int kept = 0;
    for (int i = 0; i < candidates->count && kept < enough; i++)
        if (!wins_after(thinker, candidates->moves[i], opponent, plies))
            candidates->moves[kept++] = candidates->moves[i];
    if (kept == 0) {
        thinker->value = TTT_PROVED_LOSS;
        return;
    }
    candidates->count = kept;
    if (!thinker->effort.stopped && plies == ttt_position_moves_left(thinker->position))
        thinker->value = TTT_PROVED_DRAW;
}

/* A ply at a time, so that it finds the quickest win and the longest defence. The first ply needs
 * no search, so a win at once is taken even when time is up. */
static void deepen(Thinker *thinker, int most_plies) {
    for (int plies = 1; plies <= most_plies && thinker->value == TTT_UNPROVED; plies++) {
        if (!find_win(thinker, plies)) drop_losses(thinker, plies, TTT_MAX_CELLS);
        if (thinker->effort.stopped) break;
    }
}

static void prove(Thinker *thinker) {
    int plies = ttt_position_moves_left(thinker->position);
    if (!find_win(thinker, plies)) drop_losses(thinker, plies, 1);
}

static void sample(Thinker *thinker, uint64_t games) {
    thinker->share = ttt_sample(thinker->position, &thinker->candidates, games, &thinker->random,
                                &thinker->effort);
}

/* The cells on which random games are decided are the ones to try first. */
static void survey(Thinker *thinker) {
    if (ttt_board_has_small_boards(thinker->position->board)) return; /* its lines are not cells */
    for (int game = 0; game < SURVEY_GAMES; game++) {
        ttt_position position = *thinker->position;
        ttt_play_out(&position, &thinker->random, &thinker->effort);
        ttt_line lines[TTT_DIRECTIONS];
        if (ttt_position_winning_lines(&position, lines) == 0) continue;
        int amount = ttt_position_lost_by_line(&position) ? -1 : 1;
        for (int i = 0; i < lines->length; i++)
            for (int side = TTT_FIRST; side <= TTT_SECOND; side++)
                thinker->lookahead.merit[side][lines->first + i * lines->step] += amount;
    }
}

static void think_casually(Thinker *thinker, Manner manner) {
    bool lapses = ttt_random_below(&thinker->random, 100) < manner.lapses;
    begin_stage(thinker, SAMPLING_PERCENT, CASUAL_NODES);
    deepen(thinker, lapses ? manner.near : manner.far);
    begin_stage(thinker, 100, CASUAL_NODES);
    if (!lapses && thinker->candidates.count > 1)
        sample(thinker, (uint64_t)manner.games_a_cell * ttt_board_cells(thinker->position->board));
}

static void think_best(Thinker *thinker, uint64_t nodes, bool solving) {
    int left = ttt_position_moves_left(thinker->position);
    bool provable = solving || left <= LONGEST_PROOF;
    begin_stage(thinker, DEEPENING_PERCENT, nodes < USUAL_NODES ? nodes : USUAL_NODES);
    deepen(thinker, left);
    bool brief = solving || thinker->value != TTT_UNPROVED || thinker->candidates.count == 1;
    begin_stage(thinker, provable ? SAMPLING_PERCENT : 100, nodes);
    sample(thinker, brief ? BRIEF_GAMES : ENDLESS_NODES);
    if (!provable || thinker->value != TTT_UNPROVED) return;
    begin_stage(thinker, 100, nodes);
    survey(thinker);
    prove(thinker);
}

/* To refute one move can take far longer than to prove another. So each is first tried briefly, and
 * a win that was easy to prove stays easy on the next move. */
static bool find_easy_win(Thinker *thinker, int plies, uint64_t most_nodes) {
    for (uint64_t nodes = FIRST_TRY_NODES; nodes <= LAST_TRY_NODES && nodes <= most_nodes / 2;
         nodes *= TRY_GROWTH)
        for (int i = 0; i < thinker->candidates.count; i++) {
            begin_stage(thinker, WINNING_PERCENT, nodes);
            if (!wins_after(thinker, thinker->candidates.moves[i], thinker->position->turn, plies))
                continue;
            settle_on(thinker, thinker->candidates.moves[i], TTT_PROVED_WIN);
            return true;
        }
    return false;
}

/* The search for a win comes before any random game, so it does not depend on the seed. */
static void think_by_proof(Thinker *thinker, uint64_t nodes, bool solving) {
    int left = ttt_position_moves_left(thinker->position);
    thinker->exact.order(thinker->position, &thinker->candidates);
    begin_stage(thinker, DEEPENING_PERCENT,
                solving                ? SOLVING_GLANCE_NODES
                : nodes < GLANCE_NODES ? nodes
                                       : GLANCE_NODES);
    deepen(thinker, left);
    if (!solving && !thinker->value && find_easy_win(thinker, left, nodes)) return;
    begin_stage(thinker, solving ? 100 : WINNING_PERCENT, WINNING_SHARES * nodes);
    if (thinker->value == TTT_PROVED_WIN || (!thinker->value && find_win(thinker, left))) return;
    bool cannot_win = !thinker->effort.stopped,
         brief = thinker->value || thinker->candidates.count == 1;
    begin_stage(thinker, cannot_win ? RANKING_PERCENT : 100, cannot_win ? nodes / 4 : nodes);
    if (!solving) sample(thinker, brief ? BRIEF_GAMES : ENDLESS_NODES);
    begin_stage(thinker, 100, nodes);
    if (cannot_win && !thinker->value) drop_losses(thinker, left, 1);
}

/* In a random order, so that equal moves have equal chances. */
static void list_candidates(Thinker *thinker, const ttt_budget *budget) {
    int *moves = thinker->candidates.moves;
    for (int i = 0, count = ttt_position_legal(thinker->position, moves); i < count; i++)
        if (!ttt_is_barred(budget, moves[i])) moves[thinker->candidates.count++] = moves[i];
    for (int i = 1; i < thinker->candidates.count; i++) {
        int other = ttt_random_below(&thinker->random, i + 1), own = moves[i];
        moves[i] = moves[other];
        moves[other] = own;
    }
}

static ttt_thought answer(const ttt_position *position, ttt_exact_player exact, ttt_grade grade,
                          ttt_budget budget, const ttt_limit *limit, bool solving) {
    Thinker thinker = {position, limit, {.limit = *limit}, {budget.seed}, exact, .share = 0.5};
    void **kept = budget.proofs;
    int bits = solving || kept       ? SOLVE_TABLE_BITS
               : grade == GRADE_FULL ? MOVE_TABLE_BITS
                                     : CASUAL_TABLE_BITS;
    size_t count = (size_t)1 << ttt_limit_table_bits(limit, bits, sizeof(ttt_fact));
    ttt_fact *table = kept && *kept ? *kept : calloc(count, sizeof *table),
             spare[FACTS_A_BUCKET] = {0};
    thinker.lookahead.facts =
        (ttt_facts){table ? table : spare, table ? count : FACTS_A_BUCKET, &thinker.effort};
    list_candidates(&thinker, &budget);
    if (grade == GRADE_FULL)
        (exact.order ? think_by_proof : think_best)(
            &thinker, solving ? ENDLESS_NODES : effort_of_best(budget, USUAL_NODES), solving);
    else
        think_casually(&thinker, MANNERS[grade]);
    if (kept)
        *kept = table;
    else
        free(table);
    return (ttt_thought){.move = thinker.candidates.moves[0],
                         .value = thinker.value,
                         .expectation = thinker.value ? ttt_proved_expectation(thinker.value)
                                                      : ttt_guessed_expectation(thinker.share),
                         .nodes = thinker.effort.nodes};
}

ttt_thought ttt_generic_move(const ttt_position *position, ttt_exact_player exact, ttt_grade grade,
                             ttt_budget budget, const ttt_limit *limit) {
    return answer(position, exact, grade, budget, limit, false);
}

ttt_thought ttt_generic_solve(const ttt_position *position, ttt_exact_player exact,
                              ttt_budget budget, const ttt_limit *limit) {
    return answer(position, exact, GRADE_FULL, budget, limit, true);
}
