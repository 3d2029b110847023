/* What the side that has just moved can force with no search, by pairing the empty cells. It
 * answers the lower cell of a pair with the one above it. Columns that have a cell over are paired
 * with each other. */
#ifndef TTT_ENGINE_GRAVITY_PAIRING_H
#define TTT_ENGINE_GRAVITY_PAIRING_H

#include "engine/gravity/bits.h"

typedef enum { PAIRING_FAILS, PAIRING_HOLDS, PAIRING_WINS } ttt_pairing;

static inline uint64_t column_of(const ttt_frame *frame, uint64_t cells) {
    int first = __builtin_ctzll(cells) / frame->stride * frame->stride;
    return frame->cells & ((UINT64_C(1) << frame->stride) - 1) << first;
}

/* Of two cells that are over, the side to move gets one. Of more, it is given them all. */
static inline bool may_get_four(const ttt_frame *frame, uint64_t cells, uint64_t over) {
    uint64_t others = over & (over - 1);
    if (others & (others - 1)) return has_four(frame, cells | over);
    return has_four(frame, cells | others) || has_four(frame, cells | (over ^ others));
}

/* `threats` are the cells on which that side would win, none of which may be playable. A column
 * ends at a threat that it is sure to get. If an odd number of cells are over, it needs a threat in
 * a lower cell, and pairs that column from there instead. */
static inline ttt_pairing pairing_of(const ttt_frame *frame, ttt_marks marks, uint64_t threats) {
    uint64_t lower = frame->lower, next = playable(frame, marks), empty = frame->cells ^ marks.all;
    if (__builtin_parityll(next & ~lower)) {
        if (!(threats & lower)) return PAIRING_FAILS;
        lower ^= column_of(frame, threats & lower);
    }
    uint64_t over = next & ~lower, upper = empty & ~lower & ~over;
    if (may_get_four(frame, marks.own | (empty & lower & cells_below(frame, threats & upper)),
                     over))
        return PAIRING_FAILS;
    return has_four(frame, (marks.own ^ marks.all) | upper) ? PAIRING_WINS : PAIRING_HOLDS;
}

#endif
