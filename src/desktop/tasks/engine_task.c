#include "desktop/tasks/engine_task.h"

#include "desktop/app/local_game.h"

enum { REVIEW_MS_A_POSITION = 200 };

bool job_key_equal(JobKey a, JobKey b) {
    return a.kind == b.kind && a.revision == b.revision && a.count == b.count;
}

static Job review_job(const Review *review) {
    int count = review->analysis.pending - 1;
    return (Job){{JOB_REVIEW, review->serial, count},
                 ttt_match_position_at(&review->analysis.match, count),
                 TTT_BEST,
                 {.seed = count, .time_ms = REVIEW_MS_A_POSITION}};
}

static Job table_job(const ttt_table *table, JobKind kind) {
    const ttt_match *match = &table->match;
    return (Job){{kind, match->revision, match->position.count},
                 match->position,
                 table->seats[ttt_match_turn(match)].level,
                 ttt_table_budget(table)};
}

Job job_wanted(const App *app) {
    if (app->place.page == PAGE_REVIEW && app->review.analysis.pending > 0)
        return review_job(&app->review);
    if (app->place.page != PAGE_PLAY) return (Job){0};
    if (app->turn.wants_hint) return table_job(&app->table, JOB_HINT);
    if (ttt_table_awaits_computer(&app->table) && app->turn.reply == TTT_NO_CELL)
        return table_job(&app->table, JOB_MOVE);
    return (Job){0};
}

Answer job_run(const Job *job, const atomic_bool *cancel) {
    Answer answer = {.key = job->key};
    ttt_budget budget = job->budget;
    budget.cancel = cancel;
    if (job->key.kind == JOB_HINT)
        answer.advice = ttt_advise(&job->position, budget);
    else
        answer.thought = ttt_engine_move(&job->position, job->level, budget);
    return answer;
}

void job_deliver(App *app, const Answer *answer) {
    if (!job_key_equal(answer->key, job_wanted(app).key)) return;
    switch (answer->key.kind) {
    case JOB_NONE: break;
    case JOB_MOVE: app->turn.reply = answer->thought.move; break;
    case JOB_HINT: play_show_hint(app, answer->advice); break;
    case JOB_REVIEW: ttt_review_record(&app->review.analysis, answer->thought); break;
    }
}
