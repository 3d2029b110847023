#include "engine/rows/five/five.h"

#include <stdlib.h>

#include "engine/kept.h"
#include "engine/rows/five/tree.h"
#include "engine/team.h"

enum {
    LEAST_MEMORY_BITS = 10,
    MOST_MEMORY_BITS = 22,
    NODES_A_MICROSECOND = 2, /* about; it only sizes the table */
    WHIM = PROMISE_ONE / 4,  /* random extra promise, so that seeds and threads differ */
    FIRST_WINDOW = 45,
    DEPTH_STEP = PLY * 11 / 8,
    CONFIRMATIONS = 3, /* iterations that look for a quicker win or a longer defence */
};

typedef struct {
    ttt_tree tree;
    ttt_choice choice;
    int depth; /* of the iteration at hand */
    atomic_bool *finished;
} Searcher;

/* A table much larger than the work would only cost time to clear. */
static size_t memory_size(const ttt_effort *effort, int searches) {
    int64_t timely = (effort->limit.deadline_us - effort->limit.began_us) * NODES_A_MICROSECOND;
    int64_t nodes = ttt_sooner((int64_t)(effort->last_node - effort->nodes), timely) * searches;
    int bits = LEAST_MEMORY_BITS;
    while (bits < MOST_MEMORY_BITS && INT64_C(1) << bits < nodes) bits++;
    return (size_t)1 << ttt_limit_table_bits(&effort->limit, bits, sizeof(uint64_t));
}

/* A table that is kept serves later moves too, so it is larger. */
static ttt_kept *table_for(const ttt_grid *grid, ttt_five_means means, const ttt_effort *effort) {
    uint64_t owner =
        ((uint64_t)grid->cells << 8 | (uint64_t)grid->width) << 8 | grid->patterns->rule;
    size_t size =
        memory_size(effort, means.kept ? 2 * means.threads : means.threads) * sizeof(uint64_t);
    size_t most = sizeof(uint64_t)
                  << ttt_limit_table_bits(&effort->limit, MOST_MEMORY_BITS, sizeof(uint64_t));
    ttt_kept *kept = kept_take(means.kept, owner);
    if (kept && kept->size >= size && kept->size <= most) return kept;
    free(kept);
    return kept_new(owner, size);
}

static void plant(Searcher *searcher, const ttt_grid *grid, ttt_cells cells, ttt_five_means means,
                  ttt_random *random) {
    ttt_tree *tree = &searcher->tree;
    ttt_opinion opinion;
    tree->root.grid = *grid;
    ttt_judge_start(&tree->judge, means.network, means.portable, grid, &tree->root.view);
    ttt_judge_score(&tree->judge, &tree->root.view, grid->turn, &opinion);
    ttt_judge_rank(&tree->judge, &tree->root.view, grid->turn, &opinion, cells, &tree->root_moves);
    for (int i = 0; i < tree->root_moves.count; i++)
        moves_favour(&tree->root_moves, i, ttt_random_below(random, WHIM));
    tree->blur = means.blur;
    if (means.blur) tree->salt = (uint32_t)ttt_random_next(random);
    ttt_moves moves = tree->root_moves;
    searcher->choice = (ttt_choice){ttt_moves_take(&moves), tempered(grid, opinion.score)};
}

/* Expects a score near the last, and widens the window until it holds the true one. */
static void iterate(Searcher *searcher) {
    ttt_choice *choice = &searcher->choice;
    int width = FIRST_WINDOW, alpha = choice->score - width, beta = choice->score + width;
    for (;; width *= 2) {
        if (alpha < -SCORE_DECIDED / 2) alpha = -SCORE_WIN;
        if (beta > SCORE_DECIDED / 2) beta = SCORE_WIN;
        ttt_choice found =
            ttt_tree_search(&searcher->tree, choice->move, searcher->depth, alpha, beta);
        if (found.score > alpha) *choice = found;
        if (searcher->tree.effort.stopped || bound_of(found.score, alpha, beta) == EXACTLY) return;
        if (found.score <= alpha)
            alpha = found.score - width;
        else
            beta = found.score + width;
    }
}

static void *deepen(void *member) {
    Searcher *searcher = member;
    int deepest = PLY * ttt_min(MOST_PLIES, 2 * searcher->tree.root.grid.empties);
    for (int decided = 0; decided < CONFIRMATIONS && searcher->depth <= deepest;
         searcher->depth += DEPTH_STEP) {
        iterate(searcher);
        if (searcher->tree.effort.stopped) break;
        decided += abs(searcher->choice.score) > SCORE_DECIDED;
    }
    atomic_store(searcher->finished, true);
    return NULL;
}

/* The threads share only the table. They go to slightly different depths, which spreads them over
 * the tree, and the deepest has the last word. */
static ttt_choice search_together(Searcher *searchers, int threads, ttt_effort *effort) {
    atomic_bool finished = false;
    for (int i = 0; i < threads; i++) {
        searchers[i].depth = i * DEPTH_STEP / threads;
        searchers[i].finished = &finished;
        searchers[i].tree.effort = *effort;
        searchers[i].tree.effort.called_off = &finished;
    }
    ttt_team_run(deepen, searchers, sizeof *searchers, threads);
    const Searcher *best = searchers;
    uint64_t began = effort->nodes;
    for (const Searcher *searcher = searchers; searcher < searchers + threads; searcher++) {
        effort->nodes += searcher->tree.effort.nodes - began;
        bool wins = ttt_max(searcher->choice.score, best->choice.score) > SCORE_DECIDED;
        if (wins ? searcher->choice.score > best->choice.score : searcher->depth > best->depth)
            best = searcher;
    }
    return best->choice;
}

ttt_choice ttt_five_search(const ttt_grid *grid, ttt_cells moves, ttt_five_means means,
                           ttt_random *random, ttt_effort *effort) {
    ttt_kept *table = table_for(grid, means, effort);
    Searcher *searchers = calloc(means.threads, sizeof *searchers);
    ttt_choice choice = {TTT_NO_CELL, 0};
    if (table && searchers) {
        ttt_memory memory = {(_Atomic uint64_t *)table->room, table->size / sizeof(uint64_t) - 1};
        for (int i = 0; i < means.threads; i++) {
            searchers[i].tree.memory = memory;
            plant(&searchers[i], grid, moves, means, random);
        }
        choice = search_together(searchers, means.threads, effort);
    }
    free(searchers);
    kept_put(means.kept, table);
    return choice;
}
