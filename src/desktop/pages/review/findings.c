#include "desktop/pages/review/findings.h"

enum { LINE_MS = 2000 };

/* For each of the six searches of a round. */
static const int ROUND_MS[] = {25, 100, 400, 1200};

const ttt_review *findings_review(const Findings *findings) {
    return findings->in_variation ? &findings->variation : &findings->game;
}

static ttt_review *own_review(Findings *findings) {
    return findings->in_variation ? &findings->variation : &findings->game;
}

bool findings_thought(const Findings *findings, ttt_thought *thought) {
    const ttt_review *review = findings_review(findings);
    int shown = findings->position.count;
    bool deeper =
        findings->rounds > (review->cares[shown] ? 1 : 0) && !review->thoughts[shown].value;
    *thought = deeper ? findings->top.position : review->thoughts[shown];
    return deeper || review->cares[shown];
}

static void explain(Findings *findings) {
    const ttt_review *review = findings_review(findings);
    const ttt_thought *best = &findings->top.moves[0];
    int shown = findings->position.count;
    findings->verdict = ttt_verdict_on(review, shown);
    if (findings->verdict.fault)
        findings->hint = ttt_better_move(review, shown);
    else if (findings->top.count > 0)
        findings->hint = ttt_explain(&findings->position, best->move, findings->top.position.value);
    else
        findings->hint = (ttt_hint){.move = TTT_NO_CELL};
}

static void look_at(Findings *findings, const ttt_position *position) {
    if (position->count == findings->position.count &&
        ttt_position_equal(position, &findings->position))
        return;
    findings->position = *position;
    findings->rounds = findings->top.count = findings->winning_line.count = 0;
    findings->top.position = (ttt_thought){0};
    findings->line_sought = false;
}

void findings_follow(Findings *findings, const Cursor *cursor) {
    bool in_variation = !cursor_is_on_game(cursor);
    ttt_review_follow(&findings->game, &cursor->game.match);
    if (in_variation &&
        !(findings->in_variation &&
          ttt_position_equal(&findings->variation.match.start, &cursor->line.start)))
        findings->variation = findings->game;
    if (in_variation) ttt_review_follow(&findings->variation, &cursor->line);
    findings->in_variation = in_variation;
    findings->serial++;
    ttt_position position = ttt_match_position_at(&cursor->line, cursor->shown);
    look_at(findings, &position);
    explain(findings);
}

bool findings_will_deepen(const Findings *findings) {
    return findings->position.result == TTT_ONGOING && findings->rounds < TTT_COUNT(ROUND_MS) &&
           !ttt_top_moves_are_proved(&findings->top);
}

static Job job_on_position(const Findings *findings, JobKind kind, ttt_thought known, int time_ms) {
    return (Job){
        .key = {kind, findings->serial, findings->rounds},
        .position = findings->position,
        .budget = {.time_ms = time_ms, .use_all_time = true, .threads = TTT_REVIEW_THREADS},
        .known = known};
}

/* A first look at what is in sight comes before the review, and deeper ones after it. */
Job findings_job(const Findings *findings) {
    const ttt_review *review = findings_review(findings);
    if (ttt_is_decided(findings->top.position.value) && !findings->line_sought)
        return job_on_position(findings, JOB_WINNING_LINE, findings->top.position, LINE_MS);
    ttt_review_work work = ttt_review_next(review);
    if (findings_will_deepen(findings) && (findings->rounds == 0 || work.count == 0))
        return job_on_position(findings, JOB_TOP_MOVES, review->thoughts[findings->position.count],
                               ROUND_MS[findings->rounds]);
    if (work.count == 0) return (Job){0};
    return (Job){.key = {JOB_REVIEW, findings->serial, work.items[0].moves},
                 .position = findings->position,
                 .budget = {.threads = TTT_REVIEW_THREADS},
                 .review = work};
}

void findings_take(Findings *findings, const Answer *answer) {
    if (answer->key.kind == JOB_REVIEW) {
        ttt_review_record(own_review(findings), &answer->review);
    } else if (answer->key.kind == JOB_TOP_MOVES) {
        findings->top = answer->top;
        findings->rounds++;
        ttt_review_learn(own_review(findings), findings->position.count, answer->top.position);
    } else {
        findings->winning_line = answer->line;
        findings->line_sought = true;
    }
    explain(findings);
}
