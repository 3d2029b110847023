#include "engine/rows/five/tree.h"

#include <stdlib.h>

#include "engine/rows/tactics.h"

/* Depths are in parts of a ply. The values come from matches. */
enum {
    MOST_FOURS = 8,
    DEFENCE_COST = 6,   /* of depth, instead of a ply, for a side that has few moves */
    STRANGER_COST = 12, /* more, for a deep node with no favourite yet */
    STRANGER_DEPTH = 3 * PLY,
    LIKELIHOOD_DOUBT = 18, /* for each factor of e by which a move is less likely than the first */
    RANK_DOUBT = 4,        /* for each doubling of its place in the ranking */
    OVERDRAFT = 37,        /* a move that would go further past the horizon is left out, */
    FUTILE_SCORE = 25,     /* and a part sooner for each so much that its side is behind */
    MOST_FUTILITY = 2 * PLY,
    MARGIN = 110,          /* the lead that needs no search, */
    MARGIN_A_PLY = 105,    /* and more for each ply that is left */
    NEAR_ENOUGH = 6,       /* an entry this much too shallow still serves */
    STALE_DEPTH = 3 * PLY, /* an entry this much deeper than a new one is kept */
};

/* A move's history of refuting others adds to its promise. */
enum {
    MOST_HISTORY = 1024,
    HISTORY_PROMISE = 80,
    LEAST_CREDIT = 8,
    MOST_CREDIT = 160,
    USUAL_CREDIT = 24,
    MOST_BLAMED = 8
};

/* The moves of a node, as they are tried. */
typedef struct {
    const ttt_node *node;
    const ttt_opinion *opinion;
    ttt_cells cells;
    int favourite;
    int depth; /* what is left after the likeliest move */
    int guess; /* the network's score */
} Branches;

static int search_node(ttt_tree *tree, const ttt_node *parent, int move, int depth, int alpha,
                       int beta);

static int search_move(ttt_tree *tree, const ttt_node *node, int move, int depth, int alpha,
                       int beta) {
    return one_ply_further(
        -search_node(tree, node, move, depth, -one_ply_nearer(beta), -one_ply_nearer(alpha)));
}

/* A move after the first must pass a narrow, shallower test before it gets a full search. */
static int search_rival(ttt_tree *tree, const ttt_node *node, int move, int depth, int doubt,
                        int alpha, int beta) {
    int score = search_move(tree, node, move, depth - doubt, alpha, alpha + 1);
    if (score > alpha && doubt > 0 && depth > 0)
        score = search_move(tree, node, move, depth, alpha, alpha + 1);
    if (score > alpha && score < beta) score = search_move(tree, node, move, depth, alpha, beta);
    return score;
}

static void list_moves(const ttt_tree *tree, const Branches *branches, ttt_moves *moves) {
    const ttt_node *node = branches->node;
    if (node == &tree->root) {
        *moves = tree->root_moves;
        return;
    }
    ttt_judge_rank(&tree->judge, &node->view, node->grid.turn, branches->opinion, branches->cells,
                   moves);
    for (int i = 0; i < moves->count; i++)
        moves_favour(moves, i,
                     tree->history[node->grid.turn][moves_cell(moves, i)] * HISTORY_PROMISE /
                         MOST_HISTORY);
}

static void credit(int16_t *history, int amount) {
    *history = (int16_t)(*history + amount - *history * abs(amount) / MOST_HISTORY);
}

static void note_refutation(ttt_tree *tree, const Branches *branches, int move, const int *failures,
                            int count) {
    int16_t *history = tree->history[branches->node->grid.turn];
    int amount = ttt_clamp(USUAL_CREDIT + branches->depth, LEAST_CREDIT, MOST_CREDIT);
    credit(&history[move], amount);
    for (int i = 0; i < count; i++) credit(&history[failures[i]], -amount);
}

static int doubt_of(int lost_promise, int rank) {
    return lost_promise * LIKELIHOOD_DOUBT / PROMISE_ONE + RANK_DOUBT * log2_of(rank);
}

/* A side that seems to be lost tries every move. */
static ttt_choice search_ranked(ttt_tree *tree, const Branches *branches, ttt_choice best,
                                int alpha, int beta) {
    const ttt_node *node = branches->node;
    ttt_moves moves;
    list_moves(tree, branches, &moves);
    int depth = branches->depth, most = ttt_moves_most_promise(&moves), failures[MOST_BLAMED],
        failed = 0;
    int futility = ttt_clamp((alpha - branches->guess) / FUTILE_SCORE, 0, MOST_FUTILITY);
    for (int rank = 1; moves.count > 0 && best.score < beta; rank++) {
        int promise = 0, move = ttt_moves_take_rated(&moves, &promise),
            doubt = doubt_of(most - promise, rank);
        if (move == branches->favourite) continue;
        if (best.score > -SCORE_DECIDED && depth - doubt - futility < -OVERDRAFT) break;
        bool first = best.move == TTT_NO_CELL;
        int score =
            first ? search_move(tree, node, move, depth, alpha, beta)
                  : search_rival(tree, node, move, depth, doubt, ttt_max(alpha, best.score), beta);
        if (tree->effort.stopped) break;
        if (first || score > best.score) best = (ttt_choice){move, score};
        if (score < beta && failed < MOST_BLAMED) failures[failed++] = move;
    }
    if (best.score >= beta) note_refutation(tree, branches, best.move, failures, failed);
    return best;
}

/* Most nodes end with their favourite, so the other moves are ranked only after it. */
static ttt_choice search_branches(ttt_tree *tree, const Branches *branches, int alpha, int beta) {
    ttt_choice best = {TTT_NO_CELL, -SCORE_WIN};
    if (branches->favourite != TTT_NO_CELL) {
        int score =
            search_move(tree, branches->node, branches->favourite, branches->depth, alpha, beta);
        if (tree->effort.stopped) return best;
        best = (ttt_choice){branches->favourite, score};
    }
    return best.score >= beta ? best : search_ranked(tree, branches, best, alpha, beta);
}

/* Lists the moves worth a thought, and returns whether the opponent threatens to win by force. */
static bool list_cells(ttt_tree *tree, const ttt_grid *grid, ttt_cells *cells) {
    *cells = ttt_sensible_moves(grid);
    if (grid_has(grid, !grid->turn, THREAT_FORK)) return true;
    if (grid_has(grid, !grid->turn, THREAT_CHAIN) &&
        ttt_keep_defences(grid, MOST_FOURS, &tree->effort, cells))
        return true;
    ttt_cells busy =
        cells_either(grid_threats(grid, 0, THREAT_BUILD), grid_threats(grid, 1, THREAT_BUILD));
    busy = cells_both(busy, *cells);
    if (cells_several(busy)) *cells = busy;
    return false;
}

/* A node that is being searched. Most end with the network's score, so the grid is left until it is
 * needed. */
typedef struct {
    const ttt_node *parent;
    int move, depth, alpha, beta;
    ttt_recollection known;
    bool has_grid;
    ttt_node *node;
} Visit;

static const ttt_grid *grid_of(Visit *visit) {
    if (!visit->has_grid) {
        ttt_grid_after(&visit->parent->grid, visit->move, &visit->node->grid);
        visit->has_grid = true;
    }
    return &visit->node->grid;
}

static ttt_recollection searched(const Visit *visit, ttt_choice best) {
    return (ttt_recollection){best.score > visit->alpha ? best.move : visit->known.move, best.score,
                              visit->depth, bound_of(best.score, visit->alpha, visit->beta)};
}

static ttt_recollection decided(int score) {
    return (ttt_recollection){TTT_NO_CELL, score, DEEPEST, EXACTLY};
}

static ttt_recollection expand(ttt_tree *tree, Visit *visit, const ttt_opinion *opinion,
                               int guess) {
    const ttt_grid *grid = grid_of(visit);
    if (is_dead_draw(grid)) return decided(0);
    Branches branches = {
        .node = visit->node, .opinion = opinion, .favourite = visit->known.move, .guess = guess};
    branches.depth = visit->depth - (list_cells(tree, grid, &branches.cells) ? DEFENCE_COST : PLY);
    if (branches.favourite == TTT_NO_CELL && visit->depth >= STRANGER_DEPTH)
        branches.depth -= STRANGER_COST;
    if (branches.favourite != TTT_NO_CELL && !cells_have(&branches.cells, branches.favourite))
        branches.favourite = TTT_NO_CELL;
    return searched(visit, search_branches(tree, &branches, visit->alpha, visit->beta));
}

/* The same for a position wherever it is met. */
static int misjudgement(const ttt_tree *tree, const Visit *visit) {
    if (!tree->blur) return 0;
    uint32_t noise = (uint32_t)ttt_grid_key_after(&visit->parent->grid, visit->move) ^ tree->salt;
    return (int)(noise % (2U * tree->blur + 1)) - tree->blur;
}

/* For a side that has no four to block. Far enough ahead, it need not move to show it. */
static ttt_recollection search_free(ttt_tree *tree, Visit *visit) {
    const ttt_grid *before = &visit->parent->grid;
    ttt_opinion opinion;
    ttt_judge_score(&tree->judge, &visit->node->view, !before->turn, &opinion);
    int guess = -tempered(before, misjudgement(tree, visit) - opinion.score);
    int depth = visit->depth, beta = visit->beta;
    if (depth <= 0 || visit->node->ply == MOST_PLIES)
        return (ttt_recollection){visit->known.move, guess, 0, EXACTLY};
    int worst = guess - MARGIN - MARGIN_A_PLY * depth / PLY;
    if (beta == visit->alpha + 1 && beta > -SCORE_DECIDED && worst >= beta)
        return (ttt_recollection){visit->known.move, worst, depth, AT_LEAST};
    return expand(tree, visit, &opinion, guess);
}

/* A move takes shapes only from the opponent, so the grid before it shows what could follow. A node
 * that is known was checked for a win by fours the first time. */
static ttt_recollection explore(ttt_tree *tree, Visit *visit) {
    const ttt_grid *before = &visit->parent->grid;
    int side = !before->turn;
    if (!visit->known.bound &&
        cells_any(grid_threats(before, side, least_useful_four(before, side)))) {
        ttt_forced_win win = ttt_win_by_fours(grid_of(visit), MOST_FOURS, &tree->effort);
        if (win.plies) return decided(SCORE_WIN - win.plies);
    }
    int block = TTT_NO_CELL;
    if (grid_pattern(before, before->turn, visit->move).threat >= THREAT_FOUR)
        block = cells_first(grid_of(visit)->threats[before->turn][THREAT_WIN]);
    if (block != TTT_NO_CELL && grid_cannot_block(grid_of(visit))) return decided(2 - SCORE_WIN);
    ttt_judge_move(&tree->judge, before, &visit->parent->view, visit->move, &visit->node->view);
    if (block == TTT_NO_CELL || visit->node->ply == MOST_PLIES) return search_free(tree, visit);
    return searched(visit, (ttt_choice){block, search_move(tree, visit->node, block, visit->depth,
                                                           visit->alpha, visit->beta)});
}

static bool settles(ttt_recollection known, int depth, int alpha, int beta) {
    int serves = known.depth > 0 ? known.depth + NEAR_ENOUGH : 0;
    return known.bound && (serves >= depth || abs(known.score) > SCORE_DECIDED) &&
           bound_settles(known.bound, known.score, alpha, beta);
}

/* The score for the side that moves after `move`. What is remembered saves making the move. */
static int search_node(ttt_tree *tree, const ttt_node *parent, int move, int depth, int alpha,
                       int beta) {
    if (!effort_spend(&tree->effort)) return 0;
    uint64_t key = ttt_grid_key_after(&parent->grid, move);
    ttt_recollection known = memory_recall(tree->memory, key);
    if (settles(known, depth, alpha, beta)) return known.score;
    ttt_node node; /* too large to clear for nothing */
    node.ply = parent->ply + 1;
    Visit visit = {parent, move, depth, alpha, beta, known, false, &node};
    ttt_recollection found = explore(tree, &visit);
    if (!tree->effort.stopped && found.depth + STALE_DEPTH >= known.depth)
        memory_keep(tree->memory, key, found);
    return found.score;
}

ttt_choice ttt_tree_search(ttt_tree *tree, int favourite, int depth, int alpha, int beta) {
    Branches branches = {
        .node = &tree->root, .favourite = favourite, .depth = depth, .guess = alpha};
    return search_branches(tree, &branches, alpha, beta);
}
