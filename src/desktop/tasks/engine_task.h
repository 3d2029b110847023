/* Work for the engine. The app does not start or cancel it: it only says what it wants now, and
 * the platform keeps a thread on that. An answer to anything else is stale, and is dropped. */
#ifndef TTT_TASKS_ENGINE_TASK_H
#define TTT_TASKS_ENGINE_TASK_H

#include "coach/hint.h"
#include "coach/puzzles/attempt.h"
#include "coach/puzzles/mistakes.h"
#include "coach/review.h"
#include "coach/top_moves.h"
#include "coach/winning_line.h"
#include "table/table.h"

typedef enum {
    JOB_NONE,
    JOB_MOVE,
    JOB_HINT,
    JOB_REVIEW,
    JOB_TOP_MOVES,
    JOB_WINNING_LINE,
    JOB_JUDGE,
    JOB_SHOW_ANSWER,
    JOB_FIND_MISTAKES
} JobKind;

typedef struct {
    JobKind kind;
    uint32_t revision; /* of the match, or the serial of the review */
    int count;         /* the moves in the position, or the round of the search */
} JobKey;

/* A copy of all that it needs, so that another thread can have it. */
typedef struct {
    JobKey key;
    ttt_position position;
    ttt_level level;
    bool swapping; /* the move is one of Swap2 */
    ttt_budget budget;
    ttt_thought known; /* of the position already */
    ttt_review_work review;
    ttt_task task;
    int move;        /* that is tried for the task */
    ttt_match match; /* in which to find the mistakes... */
    ttt_side side;   /* ...of this side */
} Job;

typedef struct {
    JobKey key;
    union { /* by the kind of job */
        ttt_thought thought;
        ttt_hint hint;
        ttt_review_work review;
        ttt_top_moves top;
        ttt_sequence line;
        ttt_judgement judgement;
        ttt_mistakes mistakes;
    };
} Answer;

bool job_key_equal(JobKey a, JobKey b);

/* Blocks until it has the answer, or `cancel` (which may be NULL) is set. */
Answer job_run(const Job *job, const atomic_bool *cancel);

#endif
