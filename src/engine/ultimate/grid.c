#include "engine/ultimate/grid.h"

/* In octal, a digit is a row. */
static const unsigned LINES[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

void ttt_grids_fill(ttt_grids *grids) {
    *grids = (ttt_grids){0};
    for (unsigned set = 0; set < TTT_GRIDS; set++) {
        for (unsigned rest = set; rest; rest &= rest - 1)
            grids->members[set][grids->size[set]++] = (uint8_t)ttt_first_place(rest);
        for (int i = 0; i < TTT_COUNT(LINES); i++) {
            unsigned missing = LINES[i] & ~set;
            if ((missing & (missing - 1)) == 0) grids->completing[set] |= (uint16_t)missing;
        }
    }
}
