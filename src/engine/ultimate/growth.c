/* Threads share the top of the tree, under a lock. Each in turn goes down to a small branch, claims
 * it, grows it as a tree of its own without the lock, and brings the results back up. So a playout
 * needs no atomic operation, and the busiest nodes seldom move between the cores' caches. */
#include "engine/ultimate/growth.h"

#include <sched.h>
#include <stdalign.h>

#include "engine/team.h"

enum {
    PLAYOUTS_PER_CHECK = 1024,
    PLAYOUTS_WHEN_FORCED = 50000, /* not to choose the move, but to judge the position */
    PLAYOUTS_BEFORE_SHARING = 2048,
    SMALL_BRANCH = 4096, /* in visits; more in a large tree */
    BRANCHES = 256,
    CACHE_LINE = 64,
};

typedef struct {
    ttt_tree *tree;
    ttt_goal goal;
    int promised; /* playouts, done or under way */
    atomic_bool locked;
} Crew;

typedef struct {
    alignas(CACHE_LINE) Crew *crew;
    ttt_tree branch;                        /* its root is a copy of the claimed node */
    ttt_node *path[TTT_ULTIMATE_CELLS + 1]; /* from the tree's root to the claimed node */
    int depth;
    int playouts; /* to add to the branch */
} Worker;

static bool is_met(ttt_goal goal, const ttt_tree *tree, int playouts) {
    if (playouts >= goal.playouts || ttt_node_is_proved(&tree->root)) return true;
    return goal.brief_if_forced && playouts >= PLAYOUTS_WHEN_FORCED && ttt_tree_is_forced(tree);
}

static void grow_alone(ttt_tree *tree, ttt_goal goal) {
    while (!is_met(goal, tree, (int)tree->root.visits) && !ttt_limit_reached(goal.limit))
        ttt_tree_grow(tree, ttt_min(PLAYOUTS_PER_CHECK, goal.playouts - (int)tree->root.visits));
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
    int batch = crew->tree->manner.batch.games, left = crew->goal.playouts - crew->promised;
    int wanted = ttt_min(4 * batch + (int)node->visits / 8, PLAYOUTS_PER_CHECK);
    worker->playouts = (ttt_min(wanted, left) + batch - 1) / batch * batch;
    crew->promised += worker->playouts;
    node->claimed = true;
    for (int i = 0; i <= worker->depth; i++) worker->path[i]->workers++;
    return true;
}

static void hand_in(Worker *worker) {
    ttt_node *node = worker->path[worker->depth];
    int playouts = (int)(worker->branch.root.visits - node->visits);
    int total = (int)(worker->branch.root.total - node->total);
    worker->crew->promised -= worker->playouts - playouts;
    *node = worker->branch.root;
    for (int i = worker->depth - 1; i >= 0; i--) {
        worker->path[i]->workers--;
        ttt_tree_learn(&worker->branch, worker->path[i], worker->path[i + 1]);
        total = ttt_node_count(worker->path[i], playouts, total);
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
        done = done || is_met(crew->goal, crew->tree, crew->promised);
        has_branch = !done && claim(worker);
        unlock(crew);
        if (has_branch)
            ttt_tree_grow(&worker->branch, worker->playouts);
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

void ttt_grow_to(ttt_tree *tree, ttt_goal goal, int threads) {
    ttt_goal start = goal;
    if (threads > 1) start.playouts = ttt_min(goal.playouts, PLAYOUTS_BEFORE_SHARING);
    grow_alone(tree, start);
    if (threads > 1 && !is_met(goal, tree, (int)tree->root.visits) &&
        !ttt_limit_reached(goal.limit))
        grow_together(tree, goal, threads);
}
