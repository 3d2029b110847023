#include "desktop/tasks/engine_task.h"

bool job_key_equal(JobKey a, JobKey b) {
    return a.kind == b.kind && a.revision == b.revision && a.count == b.count;
}

static ttt_thought move_for(const Job *job, ttt_budget budget) {
    if (job->swapping)
        return (ttt_thought){.move = ttt_engine_swap2(&job->position, job->level, budget)};
    return ttt_engine_move(&job->position, job->level, budget);
}

Answer job_run(const Job *job, const atomic_bool *cancel) {
    Answer answer = {.key = job->key};
    ttt_budget budget = job->budget;
    budget.cancel = cancel;
    switch (job->key.kind) {
    case JOB_NONE: break;
    case JOB_MOVE: answer.thought = move_for(job, budget); break;
    case JOB_HINT: answer.hint = ttt_hint_for(&job->position, budget); break;
    case JOB_TOP_MOVES: answer.top = ttt_find_top_moves(&job->position, job->known, budget); break;
    case JOB_WINNING_LINE:
        answer.line = ttt_winning_line(&job->position, job->known, budget);
        break;
    case JOB_JUDGE:
        answer.judgement = ttt_rule_on_move(&job->position, job->task, job->move, budget);
        break;
    case JOB_SHOW_ANSWER: answer.line = ttt_show_answer(&job->position, job->task, budget); break;
    case JOB_FIND_MISTAKES:
        answer.mistakes = ttt_find_mistakes(&job->match, job->side, budget);
        break;
    case JOB_REVIEW:
        answer.review = job->review;
        ttt_review_do(&answer.review, budget);
        break;
    }
    return answer;
}
