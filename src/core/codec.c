#include "core/codec.h"

/* A move to a cell below WIDE is one byte. Any other is WIDE plus its high byte, and then its low
 * byte. A game that was set up begins with SET_UP, the side to move, and a byte for each cell.
 * Before that, a game with an opening has OPENING and its number, or SWAPPING or SWAPPED in its
 * place. */
enum {
    WIDE = 0xf0,
    OPENING = 0xfe,
    SET_UP = 0xff,
    OPENING_HEAD = 2,
    SET_UP_HEAD = 2,
    SWAPPING = 0,
    SWAPPED = 3
};

static_assert(WIDE + ((TTT_MAX_CELLS - 1) >> 8) < OPENING, "two bytes must hold any cell");
static_assert((int)TTT_OPENINGS <= SWAPPED, "another opening needs a byte of its own");
static_assert(TTT_MAX_SIDE < 100 && TTT_MAX_K < 10 && TTT_MOST_KINDS <= 10,
              "each must fit its digits in a board's number");

int64_t ttt_board_encode(ttt_board board) {
    int64_t cells = ttt_board_cells(board);
    return cells * 1000000 + board.width * 10000 + board.height * 100 + board.k * 10 + board.kind;
}

bool ttt_board_decode(int64_t code, ttt_board *board) {
    *board = (ttt_board){.width = (int)(code / 10000 % 100),
                         .height = (int)(code / 100 % 100),
                         .k = (int)(code / 10 % 10),
                         .kind = (ttt_kind)(code % 10)};
    return ttt_board_is_valid(*board) && ttt_board_encode(*board) == code;
}

static void put(ttt_play_code *code, int byte) {
    code->bytes[code->size++] = (uint8_t)byte;
}

void ttt_play_encode(const ttt_match *match, ttt_play_code *code) {
    const ttt_position *start = &match->start;
    code->size = 0;
    if (match->opening != TTT_EMPTY_BOARD) {
        put(code, OPENING);
        put(code, match->swapping ? SWAPPING : match->swapped ? SWAPPED : (int)match->opening);
    }
    if (ttt_match_is_set_up(match)) {
        put(code, SET_UP);
        put(code, (int)start->turn);
        for (int cell = 0; cell < ttt_board_cells(start->board); cell++)
            put(code, start->cells[cell]);
    }
    for (int i = 0; i < match->position.count; i++) {
        if (match->moves[i] >= WIDE) put(code, WIDE + (match->moves[i] >> 8));
        put(code, match->moves[i] & 0xff);
    }
}

/* Returns how many bytes it took, or 0 if they are no position. */
static int decode_start(const uint8_t *bytes, int size, ttt_match *match) {
    ttt_board board = match->start.board;
    int length = SET_UP_HEAD + ttt_board_cells(board);
    if (size < length || bytes[1] == TTT_NOBODY) return 0;
    for (int i = 1; i < length; i++)
        if (bytes[i] > TTT_SECOND) return 0;
    ttt_position start;
    if (ttt_position_set_up(&start, board, bytes + SET_UP_HEAD, bytes[1])) return 0;
    ttt_match_start_from(match, &start);
    return length;
}

static bool decode_opening(const uint8_t *bytes, int size, ttt_match *match) {
    if (size < OPENING_HEAD || bytes[1] > SWAPPED || !ttt_has_openings(match->start.board))
        return false;
    match->swapping = bytes[1] == SWAPPING;
    match->swapped = bytes[1] == SWAPPED;
    match->opening = match->swapping || match->swapped ? TTT_SWAP2 : (ttt_opening)bytes[1];
    return match->swapping != (size > OPENING_HEAD && bytes[OPENING_HEAD] == SET_UP);
}

bool ttt_play_decode(const uint8_t *bytes, int size, ttt_match *match) {
    int at = size > 0 && bytes[0] == OPENING ? OPENING_HEAD : 0;
    if (at > 0 && !decode_opening(bytes, size, match)) return false;
    if (at < size && bytes[at] == SET_UP) {
        int length = decode_start(bytes + at, size - at, match);
        if (length == 0) return false;
        at += length;
    }
    while (at < size) {
        int cell = bytes[at++];
        if (cell >= WIDE) cell = at < size ? (cell - WIDE) << 8 | bytes[at++] : TTT_NO_CELL;
        if (ttt_match_apply(match, (ttt_action){TTT_PLACE, cell}, 0)) return false;
    }
    return true;
}
