#include "engine/ultimate/description.h"

#include <pthread.h>

enum { PATTERNS = 19683, STATE_AT = KIND_BITS * TTT_PLACES, BEYOND_REACH = NEEDS - 1, FAR = 10 };

/* A small board's pattern is a number in base 3. It gives the places' kinds, and then the state. */
static uint16_t ternary[TTT_GRIDS];
static uint64_t patterns[PATTERNS];

/* The marks that a board in some state needs from the side to move, and in the high byte from the
 * other. */
static uint16_t marks_needed[STATES];

/* A side's half of a pattern. */
static uint64_t half_pattern(unsigned own, unsigned other) {
    int uses[TTT_PLACES] = {0}, best = USE_NONE;
    for (int i = 0; i < LINES; i++) {
        unsigned line = TTT_GRID_LINES[i];
        if (line & other) continue;
        int use = ttt_min(USE_QUIET + __builtin_popcount(line & own), USE_CAPTURE);
        best = ttt_max(best, use);
        for (unsigned rest = line & ~own; rest; rest &= rest - 1)
            uses[ttt_first_place(rest)] = ttt_max(uses[ttt_first_place(rest)], use);
    }
    uint64_t half = (uint64_t)(USE_CAPTURE - best) << STATE_AT;
    for (int place = 0; place < TTT_PLACES; place++)
        half |= (uint64_t)uses[place] << KIND_BITS * place;
    return half;
}

static int marks_for(int need) {
    return need == BEYOND_REACH ? FAR : need + 1;
}

static void fill(void) {
    for (unsigned set = 1; set < TTT_GRIDS; set++)
        ternary[set] = (uint16_t)(3 * ternary[set / 2] + set % 2);
    for (unsigned own = 0; own < TTT_GRIDS; own++)
        for (unsigned other = 0; other < TTT_GRIDS; other++)
            if (!(own & other))
                patterns[ternary[own] + 2 * ternary[other]] =
                    half_pattern(own, other) + USES * half_pattern(other, own);
    for (int state = 0; state < LIVE_STATES; state++)
        marks_needed[state] = (uint16_t)(marks_for(state % NEEDS) | marks_for(state / NEEDS) << 8);
    marks_needed[STATE_OWN] = FAR << 8;
    marks_needed[STATE_OTHER] = FAR;
    marks_needed[STATE_FULL] = FAR << 8 | FAR;
}

static void say(ttt_description *description, int row) {
    description->rows[description->count++] = (uint16_t)row;
}

static int describe_live(const ttt_bitboard *board, int small, ttt_description *description) {
    int turn = board->turn;
    uint64_t pattern =
        patterns[ternary[board->marks[turn][small]] + 2 * ternary[board->marks[!turn][small]]];
    description->places[small] = pattern;
    for (unsigned rest = board->vacant[small]; rest; rest &= rest - 1) {
        ttt_square square = {(uint8_t)small, (uint8_t)ttt_first_place(rest)};
        say(description,
            PLACE_ROWS + square_number(square) * PLACE_KINDS + place_kind(description, square));
    }
    return (int)(pattern >> STATE_AT);
}

static void describe_lines(ttt_description *description) {
    static const uint8_t DISTANCE[FAR + 1] = {0, 0, 1, 2, 3, 3, 4, 4, 4, 4, 5};
    int nearest[2] = {FAR, FAR};
    for (int i = 0; i < LINES; i++) {
        int marks = 0;
        for (unsigned rest = TTT_GRID_LINES[i]; rest; rest &= rest - 1)
            marks += marks_needed[description->states[ttt_first_place(rest)]];
        int own = ttt_min(marks & UINT8_MAX, FAR), other = ttt_min(marks >> 8, FAR);
        say(description, LINE_ROWS + (i * DISTANCES + DISTANCE[own]) * DISTANCES + DISTANCE[other]);
        nearest[0] = ttt_min(nearest[0], own);
        nearest[1] = ttt_min(nearest[1], other);
    }
    for (int i = 0; i < 2; i++) description->has_line_left[i] = nearest[i] < FAR;
}

void ttt_describe(const ttt_bitboard *board, ttt_description *description) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill);
    description->count = 0;
    for (int small = 0; small < TTT_SMALL_BOARDS; small++) {
        int state = board->live >> small & 1 ? describe_live(board, small, description)
                    : board->won[board->turn] >> small & 1  ? STATE_OWN
                    : board->won[!board->turn] >> small & 1 ? STATE_OTHER
                                                            : STATE_FULL;
        description->states[small] = (uint8_t)state;
        say(description, BOARD_ROWS + small * STATES + state);
    }
    int first = ttt_first_place(board->open);
    bool forced = board->open == 1U << first;
    say(description,
        forced ? FORCED_ROWS + first * LIVE_STATES + description->states[first] : FREE_ROW);
    describe_lines(description);
}
