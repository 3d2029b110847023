#include "coach/review.h"

#include "coach/threats.h"
#include "coach/verdict.h"
#include "engine/limit.h"
#include "engine/team.h"
#include "engine/thought.h"

/* By the clock, with both threads at work. A long game gets more, in step with its moves. */
enum {
    USUAL_MS = 4200,
    USUAL_MOVES = 60,
    LONGEST_GLANCE_MS = 200,
    SOLVING_GLANCE_MS = 1000, /* on a board so small that every position is proved well before */
    CHECK_GLANCES = 4,
    CHECKS_PERCENT = 30,     /* of the progress that is shown */
    LONGEST_CHECK_SHARE = 3, /* a second check may take a third of all the time */
};

static int positions_of(const ttt_review *review) {
    return review->match.position.count + 1;
}

/* A move that was played into a proved win proves the position before it. So does the only move
 * that did not lose at once. Returns whether that was news. */
static bool use_hindsight(ttt_review *review, int moves) {
    if (moves + 1 == positions_of(review) || review->thoughts[moves].value) return false;
    ttt_thought played =
        ttt_thought_before(review->thoughts[moves + 1], review->match.moves[moves]);
    if (!review->cares[moves + 1] || !played.value) return false;
    ttt_position position = ttt_match_position_at(&review->match, moves);
    if (played.value != TTT_PROVED_WIN && !ttt_is_only_move(&position, played.move)) return false;
    review->thoughts[moves] = played;
    return true;
}

static void keep(ttt_review *review, int moves, ttt_thought thought, ttt_care care) {
    if (!review->thoughts[moves].value) review->thoughts[moves] = thought;
    review->cares[moves] = (uint8_t)care;
    use_hindsight(review, moves);
    while (moves-- > 0 && review->cares[moves] && use_hindsight(review, moves)) continue;
    review->losing_move = ttt_find_losing_move(review);
}

static void take_match(ttt_review *review, const ttt_match *match, int kept) {
    review->match = *match;
    for (int moves = kept; moves <= TTT_MAX_MOVES; moves++) {
        review->thoughts[moves] = (ttt_thought){0};
        review->cares[moves] = TTT_UNSEEN;
    }
    review->allowed_ms = USUAL_MS * ttt_max(match->position.count, USUAL_MOVES) / USUAL_MOVES;
    review->glance_ms = ttt_board_is_numbered(match->start.board)
                            ? SOLVING_GLANCE_MS
                            : ttt_min(review->allowed_ms / positions_of(review), LONGEST_GLANCE_MS);
    review->spent_ms = 0;
    review->losing_move = ttt_find_losing_move(review);
    if (match->position.result)
        keep(review, match->position.count, ttt_assess(&match->position, (ttt_budget){0}),
             TTT_CHECKED);
}

void ttt_review_start(ttt_review *review, const ttt_match *match) {
    take_match(review, match, 0);
}

void ttt_review_follow(ttt_review *review, const ttt_match *match) {
    const ttt_match *old = &review->match;
    int shared = 0, most = ttt_min(old->position.count, match->position.count);
    while (shared < most && old->moves[shared] == match->moves[shared]) shared++;
    bool same = ttt_match_same_moves(old, match);
    int spent_ms = review->spent_ms;
    take_match(review, match, ttt_position_equal(&old->start, &match->start) ? shared + 1 : 0);
    if (same) review->spent_ms = spent_ms;
}

static int time_for(const ttt_review *review, ttt_care care) {
    if (care == TTT_GLANCED) return review->glance_ms;
    int check_ms = CHECK_GLANCES * review->allowed_ms / ttt_max(positions_of(review), USUAL_MOVES);
    return ttt_max(1, care == TTT_CHECKED ? check_ms : review->allowed_ms / LONGEST_CHECK_SHARE);
}

static bool has_item(const ttt_review_work *work, int moves) {
    for (int i = 0; i < work->count; i++)
        if (work->items[i].moves == moves) return true;
    return false;
}

static void add_item(ttt_review_work *work, const ttt_review *review, int moves, ttt_care care) {
    bool loses =
        moves + 1 < positions_of(review) && review->thoughts[moves + 1].value == TTT_PROVED_WIN;
    work->items[work->count++] = (struct ttt_review_item){
        .moves = moves,
        .care = care,
        .time_ms = time_for(review, care),
        .position = ttt_match_position_at(&review->match, moves),
        .loser = loses && care > TTT_GLANCED ? review->match.moves[moves] : TTT_NO_CELL};
}

/* A position beside the move that is most in doubt, that has had less care than this; or -1. */
static int most_in_doubt(const ttt_review *review, const ttt_review_work *work, ttt_care care) {
    int found = -1, most = 0;
    for (int move = 1; move < positions_of(review); move++) {
        int cost = ttt_doubt_about(review, move);
        for (int moves = move - 1; moves <= move && cost > most; moves++) {
            if (review->cares[moves] >= care || review->thoughts[moves].value ||
                has_item(work, moves))
                continue;
            found = moves;
            most = cost;
        }
    }
    return found;
}

ttt_review_work ttt_review_next(const ttt_review *review) {
    ttt_review_work work = {0};
    for (int moves = positions_of(review); moves-- > 0 && work.count < TTT_REVIEW_THREADS;)
        if (!review->cares[moves]) add_item(&work, review, moves, TTT_GLANCED);
    for (ttt_care care = TTT_CHECKED; care <= TTT_RECHECKED && work.count == 0; care++) {
        if (review->spent_ms + time_for(review, care) > review->allowed_ms) break;
        for (int moves;
             work.count < TTT_REVIEW_THREADS && (moves = most_in_doubt(review, &work, care)) >= 0;)
            add_item(&work, review, moves, care);
    }
    return work;
}

/* A move is a blunder only if another one holds, so that one is put to the same test. */
static ttt_thought find_way_out(const ttt_position *position, int loser, ttt_budget budget) {
    budget.time_ms = ttt_max(1, budget.time_ms / 3);
    ttt_thought thought = ttt_assess(position, budget);
    if (thought.value || ttt_position_choices(position) == 1) return thought;
    bool barred[TTT_MAX_CELLS] = {0};
    barred[loser] = true;
    int move =
        thought.move == loser ? ttt_engine_next_best(position, barred, budget) : thought.move;
    thought = ttt_assess_move(position, move, budget);
    if (thought.value == TTT_PROVED_WIN) return thought;
    return (ttt_thought){.move = move,
                         .expectation =
                             ttt_guessed_expectation((double)thought.expectation / TTT_FULL_POINT)};
}

/* Most doubts are whether a position was decided already, so the solver has the larger part. */
static ttt_thought check(const struct ttt_review_item *item, ttt_budget budget) {
    ttt_budget solving = budget;
    budget.time_ms = ttt_max(1, budget.time_ms / (item->care == TTT_CHECKED ? 2 : 4));
    solving.time_ms = ttt_max(1, solving.time_ms - budget.time_ms);
    ttt_thought thought = item->loser == TTT_NO_CELL
                              ? ttt_assess(&item->position, budget)
                              : find_way_out(&item->position, item->loser, budget);
    ttt_thought proof = thought.value ? thought : ttt_engine_solve(&item->position, solving);
    return proof.value ? proof : thought;
}

typedef struct {
    struct ttt_review_item *item;
    ttt_budget budget;
    bool done;
} Member;

static void *judge(void *data) {
    Member *member = data;
    struct ttt_review_item *item = member->item;
    if (member->done) return NULL;
    item->thought = item->care == TTT_GLANCED ? ttt_assess(&item->position, member->budget)
                                              : check(item, member->budget);
    member->done = true;
    return NULL;
}

void ttt_review_do(ttt_review_work *work, ttt_budget budget) {
    Member members[TTT_REVIEW_THREADS];
    ttt_limit clock = ttt_limit_start(budget);
    for (int i = 0; i < work->count; i++) {
        struct ttt_review_item *item = &work->items[i];
        int time_ms = budget.time_ms ? ttt_min(budget.time_ms, item->time_ms) : item->time_ms;
        members[i] =
            (Member){item,
                     {.seed = (uint64_t)item->moves, .time_ms = time_ms, .cancel = budget.cancel},
                     false};
    }
    if (budget.threads > 1 && work->count > 1)
        ttt_team_run(judge, members, sizeof *members, work->count);
    for (int i = 0; i < work->count; i++) judge(&members[i]); /* those that had no thread */
    work->ms = ttt_limit_elapsed_ms(&clock);
}

void ttt_review_record(ttt_review *review, const ttt_review_work *work) {
    for (int i = 0; i < work->count; i++)
        keep(review, work->items[i].moves, work->items[i].thought, work->items[i].care);
    review->spent_ms += work->ms;
}

void ttt_review_finish(ttt_review *review, ttt_budget budget) {
    int threads = ttt_clamp(budget.threads, 1, TTT_REVIEW_THREADS);
    if (budget.time_ms > 0) {
        review->allowed_ms = budget.time_ms;
        review->glance_ms = ttt_max(1, budget.time_ms / 2 * threads / positions_of(review));
    }
    for (ttt_review_work work; (work = ttt_review_next(review)).count > 0;) {
        ttt_review_do(&work, (ttt_budget){.threads = threads, .cancel = budget.cancel});
        ttt_review_record(review, &work);
    }
}

void ttt_review_learn(ttt_review *review, int moves, ttt_thought proof) {
    if (proof.value) keep(review, moves, proof, TTT_GLANCED);
}

int ttt_review_percent(const ttt_review *review) {
    int seen = 0;
    for (int moves = 0; moves < positions_of(review); moves++)
        seen += review->cares[moves] != TTT_UNSEEN;
    int checked = seen < positions_of(review)
                      ? 0
                      : CHECKS_PERCENT * ttt_min(review->spent_ms, review->allowed_ms - 1) /
                            review->allowed_ms;
    return (100 - CHECKS_PERCENT) * seen / positions_of(review) + checked;
}
