/* What the engine has found about the line and the position in sight, and what it does next. */
#ifndef TTT_PAGES_REVIEW_FINDINGS_H
#define TTT_PAGES_REVIEW_FINDINGS_H

#include "coach/verdict.h"
#include "desktop/pages/review/cursor.h"
#include "desktop/tasks/engine_task.h"

typedef struct {
    ttt_review game, variation;
    bool in_variation;
    uint32_t serial; /* grows with each change of the line or the position */

    /* Of the position in sight. */
    ttt_position position;
    int rounds; /* of the search for the top moves, that are done */
    ttt_top_moves top;
    bool line_sought;
    ttt_sequence winning_line;
    ttt_verdict verdict; /* on its latest move */
    ttt_hint hint; /* the better move if that has a fault, else the best now; or TTT_NO_CELL */
} Findings;

/* Call it whenever the cursor may have moved. What still holds is kept. */
void findings_follow(Findings *findings, const Cursor *cursor);

/* That of the cursor's line. */
const ttt_review *findings_review(const Findings *findings);

/* What is known of the position in sight. False if nothing is yet. */
bool findings_thought(const Findings *findings, ttt_thought *thought);

/* Whether the top moves may still change. */
bool findings_will_deepen(const Findings *findings);

/* None once all is done, so that the engine rests. */
Job findings_job(const Findings *findings);
void findings_take(Findings *findings, const Answer *answer);

#endif
