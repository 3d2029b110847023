/* Threads share the top of the tree, under a lock. Each in turn goes down to a small branch, claims
 * it, grows it as a tree of its own without the lock, and brings the results back up. So a visit
 * needs no atomic operation, and the busiest nodes seldom move between the cores' caches. */
#include "engine/ultimate/growth.h"

#include <sched.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "engine/team.h"

enum {
    VISITS_PER_CHECK = 256,
    VISITS_WHEN_FORCED = 4000, /* not to choose the move, but to judge the position */
    VISITS_BEFORE_SHARING = 256,
    SMALL_BRANCH = 512, /* in visits; more in a large tree */
    BRANCHES = 256,
    CUT_BACK = 8, /* a full tree keeps one part in so many */
    CACHE_LINE = 64,
};

typedef struct {
    ttt_tree *tree;
    ttt_goal goal;
    int promised; /* visits, done or under way */
    bool ran_out; /* of nodes, in some thread */
    atomic_bool locked;
} Crew;

typedef struct {
    alignas(CACHE_LINE) Crew *crew;
    ttt_tree branch;                        /* its root is a copy of the claimed node */
    ttt_node *path[TTT_ULTIMATE_CELLS + 1]; /* from the tree's root to the claimed node */
    int depth;
    int visits; /* to add to the branch */
} Worker;

static bool is_met(ttt_goal goal, const ttt_tree *tree, int visits) {
    if (visits >= goal.visits || ttt_node_is_proved(&tree->root)) return true;
    return goal.brief_if_forced && visits >= VISITS_WHEN_FORCED && ttt_tree_is_forced(tree);
}

static bool is_done(ttt_goal goal, const ttt_tree *tree) {
    return is_met(goal, tree, (int)tree->root.visits) || ttt_limit_reached(goal.limit);
}

static void grow_alone(ttt_tree *tree, ttt_goal goal) {
    while (!is_done(goal, tree) && !tree->pool.ran_out)
        ttt_tree_grow(tree, ttt_min(VISITS_PER_CHECK, goal.visits - (int)tree->root.visits));
}

/* It is held for about a microsecond, which is far less than a mutex takes to wake a thread. */
static void lock(Crew *crew) {
    while (atomic_exchange_explicit(&crew->locked, true, memory_order_acquire)) sched_yield();
}

static void unlock(Crew *crew) {
    atomic_store_explicit(&crew->locked, false, memory_order_release);
}

/* Finds the way to a small branch that nobody is in. It fails if others are in the way. */
static bool find_branch(Worker *worker) {
    ttt_tree *tree = worker->crew->tree;
    uint32_t small = SMALL_BRANCH + tree->root.visits / BRANCHES;
    ttt_node *node = worker->path[worker->depth = 0] = &tree->root;
    worker->branch.board = tree->board;
    do {
        node = worker->path[++worker->depth] = ttt_tree_most_promising(tree, node);
        if (!node) return false;
        ttt_bitboard_play(tree->grids, &worker->branch.board, node->move);
    } while (node->workers || (node->child_count && node->visits > small));
    return true;
}

/* A branch grows by about an eighth, so that little is spent on what soon proves poor. */
static bool claim(Worker *worker) {
    if (!find_branch(worker)) return false;
    Crew *crew = worker->crew;
    ttt_node *node = worker->path[worker->depth];
    worker->branch.root = *node;
    int wanted = ttt_min(8 + (int)node->visits / 8, VISITS_PER_CHECK);
    worker->visits = ttt_min(wanted, crew->goal.visits - crew->promised);
    crew->promised += worker->visits;
    node->claimed = true;
    for (int i = 0; i <= worker->depth; i++) worker->path[i]->workers++;
    return true;
}

static void hand_in(Worker *worker) {
    ttt_node *node = worker->path[worker->depth];
    int visits = (int)(worker->branch.root.visits - node->visits);
    int total = (int)(worker->branch.root.total - node->total);
    worker->crew->promised -= worker->visits - visits;
    worker->crew->ran_out |= worker->branch.pool.ran_out;
    *node = worker->branch.root;
    for (int i = worker->depth - 1; i >= 0; i--) {
        worker->path[i]->workers--;
        ttt_tree_learn(&worker->branch, worker->path[i], worker->path[i + 1]);
        total = ttt_node_count(worker->path[i], visits, total);
    }
}

static void *work(void *member) {
    Worker *worker = member;
    Crew *crew = worker->crew;
    bool has_branch = false;
    for (bool done = false; !done;) {
        done = ttt_limit_reached(crew->goal.limit);
        lock(crew);
        if (has_branch) hand_in(worker);
        done = done || crew->ran_out || is_met(crew->goal, crew->tree, crew->promised);
        has_branch = !done && claim(worker);
        unlock(crew);
        if (has_branch)
            ttt_tree_grow(&worker->branch, worker->visits);
        else if (!done)
            sched_yield();
    }
    return NULL;
}

/* Each thread gets an equal part of the nodes that are left. */
static void grow_together(ttt_tree *tree, ttt_goal goal, int threads) {
    Crew crew = {.tree = tree, .goal = goal, .promised = (int)tree->root.visits};
    Worker workers[TTT_MOST_THREADS];
    uint32_t part = (tree->pool.capacity - tree->pool.used) / threads;
    for (int i = 0; i < threads; i++) {
        uint32_t first = tree->pool.used + i * part;
        workers[i] = (Worker){.crew = &crew, .branch = *tree};
        workers[i].branch.random = (ttt_random){ttt_random_next(&tree->random)};
        workers[i].branch.pool =
            (ttt_pool){.nodes = tree->pool.nodes, .capacity = first + part, .used = first};
    }
    ttt_team_run(work, workers, sizeof *workers, threads);
}

/* The nodes that are dropped live on in the averages above them. False if there is no memory. */
static bool cut_back(ttt_tree *tree) {
    uint32_t room = ttt_max((int)tree->pool.capacity / CUT_BACK, TTT_ULTIMATE_CELLS);
    ttt_node *nodes = tree->pool.nodes, *copy = malloc(room * sizeof *copy);
    if (!copy) return false;
    uint32_t used = ttt_pool_copy(nodes, &tree->root, copy, room);
    memcpy(nodes, copy, used * sizeof *copy);
    free(copy);
    tree->pool = (ttt_pool){.nodes = nodes, .capacity = tree->pool.capacity, .used = used};
    return true;
}

void ttt_grow_to(ttt_tree *tree, ttt_goal goal, int threads) {
    ttt_goal start = goal;
    if (threads > 1) start.visits = ttt_min(goal.visits, VISITS_BEFORE_SHARING);
    do {
        grow_alone(tree, start);
        if (threads > 1 && !is_done(goal, tree) && !tree->pool.ran_out)
            grow_together(tree, goal, threads);
    } while (!is_done(goal, tree) && cut_back(tree));
}
