#include "desktop/tasks/engine_task.h"

bool job_key_equal(JobKey a, JobKey b) {
    return a.kind == b.kind && a.revision == b.revision && a.count == b.count;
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
