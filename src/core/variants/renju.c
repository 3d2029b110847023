/* Five in a row, with the forbidden moves of the Renju International Federation. The first side is
 * Black. */
#include "core/variants/renju.h"

#include <string.h>

#include "core/lines.h"
#include "core/variant.h"

/* Nothing further than REACH from a move bears on its lines. */
enum { SIDE = TTT_RENJU_SIDE, FIVE = 5, REACH = FIVE, MOVE = REACH, ENDS = 2 };

/* The line through Black's move: a bit for each cell, with the move itself at bit MOVE. */
typedef struct {
    unsigned black, free;
} Row;

static Row row_through(const uint8_t *cells, int cell, ttt_step step) {
    Row row = {.black = 1U << MOVE};
    for (int i = -REACH; i <= REACH; i++) {
        int x = cell % SIDE + i * step.column, y = cell / SIDE + i * step.row;
        if (i == 0 || x < 0 || x >= SIDE || y < 0 || y >= SIDE) continue;
        row.black |= (unsigned)(cells[y * SIDE + x] == TTT_FIRST) << (MOVE + i);
        row.free |= (unsigned)(cells[y * SIDE + x] == TTT_NOBODY) << (MOVE + i);
    }
    return row;
}

/* The place just past the move's unbroken run, at end 0 or 1. It may be out of reach. */
static int past_run(Row row, int end) {
    int at = MOVE;
    while (at >= 0 && row.black >> at & 1) at += end ? 1 : -1;
    return at;
}

static int run_length(Row row) {
    return past_run(row, 1) - past_run(row, 0) - 1;
}

/* The row with one more black stone at an end of the run, or an empty row if that is not free. */
static Row extended(Row row, int end) {
    int at = past_run(row, end);
    if (at < 0 || !(row.free >> at & 1)) return (Row){0};
    return (Row){row.black | 1U << at, row.free & ~(1U << at)};
}

static int ways_to_five(Row row) {
    return (run_length(extended(row, 0)) == FIVE) + (run_length(extended(row, 1)) == FIVE);
}

static bool is_straight_four(Row row) {
    return run_length(row) == FIVE - 1 && ways_to_five(row) == ENDS;
}

/* A straight four is one four, but a broken row can hold two. */
static int fours_in(Row row) {
    return ways_to_five(row) - is_straight_four(row);
}

static bool looks_like_three(Row row) {
    return is_straight_four(extended(row, 0)) || is_straight_four(extended(row, 1));
}

static bool makes_five(const uint8_t *cells, int cell) {
    for (int i = 0; i < TTT_DIRECTIONS; i++)
        if (run_length(row_through(cells, cell, ttt_directions[i])) == FIVE) return true;
    return false;
}

/* A three counts only if Black could make it a straight four, with a move that is allowed and is
 * not a five. `cells` has the stone on `cell`. */
static bool is_real_three(const uint8_t *cells, int cell, ttt_step step, Row row) {
    for (int end = 0; end < ENDS; end++) {
        if (!is_straight_four(extended(row, end))) continue;
        int next = cell + (past_run(row, end) - MOVE) * (step.row * SIDE + step.column);
        if (!makes_five(cells, next) && !ttt_renju_foul(cells, next)) return true;
    }
    return false;
}

static bool makes_double_three(const uint8_t *cells, int cell, const Row rows[TTT_DIRECTIONS]) {
    int threes = 0;
    for (int i = 0; i < TTT_DIRECTIONS; i++) threes += looks_like_three(rows[i]);
    if (threes < 2) return false;
    uint8_t after[TTT_RENJU_CELLS];
    memcpy(after, cells, sizeof after);
    after[cell] = TTT_FIRST;
    threes = 0;
    for (int i = 0; i < TTT_DIRECTIONS && threes < 2; i++)
        threes += is_real_three(after, cell, ttt_directions[i], rows[i]);
    return threes >= 2;
}

ttt_refusal ttt_renju_foul(const uint8_t cells[TTT_RENJU_CELLS], int cell) {
    Row rows[TTT_DIRECTIONS];
    int longest = 0, fours = 0;
    for (int i = 0; i < TTT_DIRECTIONS; i++) {
        rows[i] = row_through(cells, cell, ttt_directions[i]);
        if (run_length(rows[i]) == FIVE) return TTT_ALLOWED;
        longest = ttt_max(longest, run_length(rows[i]));
        fours += fours_in(rows[i]);
    }
    if (longest > FIVE) return TTT_OVERLINE;
    if (fours >= 2) return TTT_DOUBLE_FOUR;
    return makes_double_three(cells, cell, rows) ? TTT_DOUBLE_THREE : TTT_ALLOWED;
}

static ttt_refusal can_play(const ttt_position *position, int cell) {
    if (position->cells[cell]) return TTT_TAKEN;
    return position->turn == TTT_FIRST ? ttt_renju_foul(position->cells, cell) : TTT_ALLOWED;
}

static int lines(const ttt_position *position, int cell, ttt_line found[TTT_DIRECTIONS]) {
    int longest = position->cells[cell] == TTT_FIRST ? FIVE : SIDE;
    return ttt_lines_through(position->board, position->cells, cell, longest, found);
}

static ttt_sign sign(const ttt_position *position, int cell) {
    return !position->cells[cell] && can_play(position, cell) ? TTT_SIGN_FORBIDDEN : TTT_NO_SIGN;
}

const ttt_variant ttt_renju = {
    .name = "renju",
    .title = N_("Renju"),
    .games = {{"renju",
               N_("Renju"),
               N_("Five in a row, with limits on the player who starts"),
               {SIDE, SIDE, FIVE, TTT_RENJU},
               "f8 g9 g8 i7 h6 j9 h7 g6"}},
    .rules[FIVE] = N_("Five of your marks in a row win. The player who starts needs exactly five, "
                      "and may not make a longer line, two fours at once or two open threes at "
                      "once, unless that move also makes five. A four is one move from five. An "
                      "open three is one move from a four that cannot be blocked. The other player "
                      "has no limits. If a player has no legal move, the game is a draw."),
    .legend = N_("A small round sign marks each square that is forbidden now."),
    .one_size = true,
    .can_play = can_play,
    .lines = lines,
    .sign = sign,
};
