#include "engine/ultimate/uniform.h"

#include "engine/processor.h"
#include "engine/ultimate/dice.h"

enum { ANYWHERE = TTT_SMALL_BOARDS };

static const uint64_t EACH_BYTE = 0x0101010101010101U;

/* Only what a random game needs. Each move waits for the one before, so the number of places to
 * choose from is stored, not counted. */
typedef struct {
    uint16_t marks[2][TTT_SMALL_BOARDS];
    uint16_t vacant[TTT_SMALL_BOARDS];
    uint8_t room[ANYWHERE + 1]; /* legal places; none in a closed board, nor in ANYWHERE */
} Squares;

typedef struct {
    Squares squares; /* side 0 is to move */
    unsigned won[2];
    unsigned room, target;
} Start;

static Start start_from(const ttt_grids *grids, const ttt_bitboard *board) {
    Start start = {
        .won = {board->won[board->turn], board->won[!board->turn]},
        .target = grids->size[board->open] == 1 ? ttt_first_place(board->open) : ANYWHERE,
    };
    for (int small = 0; small < TTT_SMALL_BOARDS; small++) {
        start.squares.marks[0][small] = board->marks[board->turn][small];
        start.squares.marks[1][small] = board->marks[!board->turn][small];
        start.squares.vacant[small] = board->vacant[small];
        if (board->live >> small & 1) start.squares.room[small] = grids->size[board->vacant[small]];
        start.room += start.squares.room[small];
    }
    return start;
}

/* Finds the small board of the legal move numbered `*index`, and renumbers the move within it.
 * One multiplication sums the boards, a byte each, and one subtraction compares all the sums. */
static unsigned locate(const uint8_t room[], unsigned *index) {
    uint64_t rooms = 0;
#pragma GCC unroll 8
    for (int small = 0; small < 8; small++) rooms |= (uint64_t)room[small] << 8 * small;
    uint64_t sums = rooms * EACH_BYTE;
    uint64_t passed = ((*index | 0x80) * EACH_BYTE - sums) >> 7 & EACH_BYTE;
    *index -= (unsigned)((rooms & passed * 0xff) * EACH_BYTE >> 56);
    return (unsigned)(passed * EACH_BYTE >> 56);
}

static void play_out(const ttt_grids *grids, const Start *start, uint64_t *dice,
                     ttt_uniform_tally *tally) {
    Squares squares = start->squares;
    unsigned won = start->won[0], others_won = start->won[1];
    unsigned room = start->room, small = start->target, moves = 0;
    int worth = TTT_DRAWN;
    while (room > 0) {
        unsigned side = moves++ % 2, index;
        if (squares.room[small]) {
            index = ttt_roll(dice, squares.room[small]);
        } else {
            index = ttt_roll(dice, room);
            small = locate(squares.room, &index);
        }
        unsigned place = grids->members[squares.vacant[small]][index];
        unsigned captures = grids->completing[squares.marks[side][small]] >> place & 1U;
        if (grids->completing[won] >> small & captures) {
            worth = side ? TTT_LOST : TTT_WON;
            break;
        }
        unsigned left = (squares.room[small] - 1U) & (captures - 1);
        room -= squares.room[small] - left;
        squares.room[small] = (uint8_t)left;
        squares.marks[side][small] |= (uint16_t)(1U << place);
        squares.vacant[small] ^= (uint16_t)(1U << place);

        unsigned now_won = won | captures << small;
        won = others_won;
        others_won = now_won;
        small = place;
    }
    tally->games[worth]++;
    tally->moves += moves;
}

static ttt_uniform_tally play_all(const ttt_grids *grids, const ttt_bitboard *board, uint64_t count,
                                  uint64_t dice) {
    Start start = start_from(grids, board);
    ttt_uniform_tally tally = {0};
    while (count--) play_out(grids, &start, &dice, &tally);
    return tally;
}

TTT_FAST_PATH static ttt_uniform_tally
play_all_fast(const ttt_grids *grids, const ttt_bitboard *board, uint64_t count, uint64_t dice) {
    return play_all(grids, board, count, dice);
}

ttt_uniform_tally ttt_uniform_playouts(const ttt_grids *grids, const ttt_bitboard *board,
                                       uint64_t count, uint64_t seed, bool fast) {
    return (fast ? play_all_fast : play_all)(grids, board, count, seed);
}
