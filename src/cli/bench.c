#include "cli/bench.h"

#include <time.h>

#include "cli/answers.h"
#include "core/format.h"
#include "engine/engine.h"
#include "engine/processor.h"
#include "engine/random_games.h"
#include "engine/team.h"
#include "os/i18n.h"
#include "record/record.h"

enum {
    GOMOKU_NODES = 200000,
    ULTIMATE_NODES = 200000,
    UNIFORM_PLAYOUTS = 1000000,
    AMPLE_MS = 24 * 60 * 60 * 1000,
};

static const char *const GOMOKU_GAMES[] = {
    "h8 i9 j7",
    "h8 h7 j9 i8 g6 j7",
    "i1 f4 h2 e2 i3 h3 e4 h4",
    NULL,
};

/* The last is proved before the nodes run out, so its count depends on the whole search. */
static const char *const ULTIMATE_GAMES[] = {
    "",
    "a2 b4 d2 b6 e9 d8 b5 f5 i6 g8 c4 h2 f4 h3 e7 f3 i9 i8 i5 h4",
    ("a2 b4 d2 b6 e9 d8 b5 f5 i6 g8 c4 h2 f4 h3 e7 f3 i9 i8 i5 h4 f2 i4 h1 e3 e8 "
     "e4 d3 c9 g9 a9 b7 d1 a1 b1 e2 d6 a7 b2 d4 a3 c7 i2 g4 c2 g5 c5 h5 e5 d5"),
    NULL,
};

typedef struct {
    uint64_t nodes;
    double seconds;
} Work;

typedef struct {
    ttt_budget budget;
    Work gomoku, ultimate, uniform;
    uint32_t signature; /* of all that was found, since equal counts alone say little */
} Bench;

static double now_in_seconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void sign(Bench *bench, uint64_t finding) {
    bench->signature = (uint32_t)ttt_random_next(&(ttt_random){finding << 32 ^ bench->signature});
}

static Work search_all(Session *session, Bench *bench, ttt_board board, const char *const *games,
                       uint64_t usual_nodes) {
    ttt_budget budget = bench->budget;
    if (budget.nodes == 0) budget.nodes = usual_nodes;
    uint64_t nodes = 0;
    double began = now_in_seconds();
    for (; *games; games++) {
        ttt_match match = ttt_match_new(board, TTT_CLASSIC_MOVE_MS);
        char error[512];
        if (!record_read_line(*games, &match, error, sizeof error))
            session_fail(session, "%s", error);
        ttt_thought thought = ttt_engine_move(&match.position, TTT_BEST, budget);
        nodes += thought.nodes;
        sign(bench, thought.move);
        sign(bench, thought.expectation);
    }
    return (Work){nodes, now_in_seconds() - began};
}

static Work play_uniformly(Bench *bench) {
    uint64_t games = bench->budget.nodes ? bench->budget.nodes : UNIFORM_PLAYOUTS;
    double began = now_in_seconds();
    sign(bench, ttt_random_games(games, bench->budget.portable));
    return (Work){games, now_in_seconds() - began};
}

static long long milliseconds(Work work) {
    return (long long)(work.seconds * 1000);
}

static long long per_second(Work work) {
    return work.seconds > 0 ? (long long)((double)work.nodes / work.seconds) : 0;
}

static json_t *work_to_json(Work work) {
    return json_pack("{sI sI sI}", "nodes", (json_int_t)work.nodes, "ms",
                     (json_int_t)milliseconds(work), "per_second", (json_int_t)per_second(work));
}

static void print_work(const char *name, Work work) {
    printf(_("%s: %lld in %lld ms, %lld a second\n"), name, (long long)work.nodes,
           milliseconds(work), per_second(work));
}

static void report(Session *session, const Bench *bench) {
    const char *path = bench->budget.portable ? "portable" : "avx2";
    int threads = ttt_team_size(bench->budget);
    json_int_t nodes = (json_int_t)bench->gomoku.nodes + (json_int_t)bench->ultimate.nodes;
    char signature[9];
    ttt_format(signature, sizeof signature, "%08x", (unsigned)bench->signature);
    if (session->json) {
        answer_in_json(session, json_pack("{ss si so so so sI ss}", "path", path, "threads",
                                          threads, "gomoku", work_to_json(bench->gomoku),
                                          "ultimate", work_to_json(bench->ultimate), "uniform",
                                          work_to_json(bench->uniform), "nodes", nodes, "signature",
                                          signature));
        return;
    }
    printf(_("Path: %s\nThreads: %d\n"), path, threads);
    print_work(_("Gomoku nodes"), bench->gomoku);
    print_work(_("Ultimate nodes"), bench->ultimate);
    print_work(_("Uniform playouts, on one thread"), bench->uniform);
    printf(_("Nodes: %lld\nSignature: %s\n"), (long long)nodes, signature);
}

void run_bench(Session *session) {
    Bench bench = {.budget = {.time_ms = AMPLE_MS,
                              .threads = session->threads,
                              .nodes = session->nodes,
                              .portable = session->portable || !ttt_has_fast_path()}};
    bench.gomoku = search_all(session, &bench, ttt_board_gomoku(), GOMOKU_GAMES, GOMOKU_NODES);
    bench.ultimate =
        search_all(session, &bench, ttt_board_ultimate(), ULTIMATE_GAMES, ULTIMATE_NODES);
    bench.uniform = play_uniformly(&bench);
    report(session, &bench);
}
