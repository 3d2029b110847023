#include "engine/ultimate/playout.h"

#include "engine/processor.h"
#include "engine/ultimate/lanes.h"

typedef struct {
    ttt_lanes marks[TTT_SMALL_BOARDS];
    /* Sets of small boards. */
    ttt_lanes won;
    ttt_lanes winnable; /* with one move */
    ttt_lanes decisive; /* and that move would win the game */
} Side;

/* The same side is to move in all the games. One that is over has no live board. */
typedef struct {
    Side sides[2];
    ttt_lanes live, open;
} Games;

TTT_LANEWISE void set_up(const ttt_grids *grids, const ttt_bitboard *board, Games *games) {
    for (int side = 0; side < 2; side++) {
        Side *copy = &games->sides[side];
        for (int small = 0; small < TTT_SMALL_BOARDS; small++)
            copy->marks[small] = ttt_lanes_of(board->marks[side][small]);
        copy->won = ttt_lanes_of(board->won[side]);
        copy->winnable = ttt_lanes_of(board->winnable[side] & board->live);
        copy->decisive = ttt_lanes_of(ttt_bitboard_decisive(grids, board, side));
    }
    games->live = ttt_lanes_of(board->live);
    games->open = ttt_lanes_of(board->open);
}

TTT_LANEWISE ttt_lanes marks_in(const Side *side, ttt_lanes small) {
    ttt_lanes marks = {0};
#pragma GCC unroll 9
    for (int i = 0; i < TTT_SMALL_BOARDS; i++)
        marks |= side->marks[i] & ttt_lanes_holding(small, i);
    return marks;
}

TTT_LANEWISE void mark(Side *side, ttt_lanes small, ttt_lanes place) {
#pragma GCC unroll 9
    for (int i = 0; i < TTT_SMALL_BOARDS; i++)
        side->marks[i] |= place & ttt_lanes_holding(small, i);
}

TTT_LANEWISE void note_winnable(Side *side, ttt_lanes small, ttt_lanes captures) {
    side->winnable = (side->winnable | small) & ~(small & ttt_lanes_empty(captures));
}

/* Avoids sending the opponent to a win, and then giving a free choice for no small board. To take
 * every small board on offer would misjudge positions. */
TTT_LANEWISE ttt_lanes best_places(ttt_lanes vacant, ttt_lanes captures, ttt_lanes live,
                                   const Side *other) {
    ttt_lanes safe = (live & ~other->decisive) | ttt_lanes_empty(other->decisive);
    return ttt_lanes_prefer(ttt_lanes_prefer(vacant, safe), live | captures);
}

/* Makes a move in each game, none of which the mover can win at once. */
TTT_LANEWISE void move(const ttt_grids *grids, Games *games, int turn, uint64_t *dice) {
    Side *mover = &games->sides[turn], *other = &games->sides[!turn];
    ttt_lanes small = ttt_lanes_pick(grids, ttt_lanes_prefer(games->open, mover->winnable), dice);
    ttt_lanes own = marks_in(mover, small), others = marks_in(other, small);
    ttt_lanes vacant = (own | others) ^ TTT_ALL_PLACES, captures = ttt_lanes_completing(own);
    ttt_lanes place =
        ttt_lanes_pick(grids, best_places(vacant, captures, games->live, other), dice);

    ttt_lanes uncaptured = ttt_lanes_empty(place & captures);
    vacant &= ~place & uncaptured;
    mark(mover, small, place);
    mover->won |= small & ~uncaptured;
    note_winnable(mover, small, ttt_lanes_completing(own | place) & vacant);
    note_winnable(other, small, ttt_lanes_completing(others) & vacant);
    mover->decisive = ttt_lanes_completing(mover->won) & mover->winnable;
    other->decisive &= other->winnable;
    games->live &= ~(small & ttt_lanes_empty(vacant));
    games->open = ttt_lanes_prefer(games->live, place);
}

TTT_LANEWISE int play_out(const ttt_grids *grids, const ttt_bitboard *board, int count,
                          uint64_t dice) {
    Games games;
    set_up(grids, board, &games);
    ttt_lanes worth = ttt_lanes_of(TTT_DRAWN);
    for (int turn = board->turn; ttt_lanes_any(games.live); turn = !turn) {
        ttt_lanes wins = ~ttt_lanes_empty(games.sides[turn].decisive & games.open);
        worth += turn == board->turn ? -wins : wins;
        games.live &= ~wins;
        move(grids, &games, turn, &dice);
    }
    int total = 0;
    for (int lane = 0; lane < count; lane++) total += worth[lane];
    return total;
}

TTT_FAST_PATH static int play_out_fast(const ttt_grids *grids, const ttt_bitboard *board, int count,
                                       uint64_t dice) {
    return play_out(grids, board, count, dice);
}

int ttt_playouts(const ttt_grids *grids, const ttt_bitboard *board, ttt_batch batch,
                 uint64_t seed) {
    return batch.fast ? play_out_fast(grids, board, batch.games, seed)
                      : play_out(grids, board, batch.games, seed);
}
