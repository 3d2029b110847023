#include "core/match.h"

#include <string.h>

ttt_match ttt_match_new(ttt_board board, int move_ms) {
    ttt_position empty = ttt_position_new(board);
    return (ttt_match){.start = empty, .position = empty, .move_ms = move_ms};
}

void ttt_match_start_from(ttt_match *match, const ttt_position *start) {
    assert(start->count == 0);
    match->position = match->start = *start;
    match->forfeit = TTT_NO_FORFEIT;
}

static void place(ttt_match *match, int cell) {
    match->moves[match->position.count] = (ttt_move)cell;
    ttt_position_play(&match->position, cell);
}

static void clear(ttt_match *match) {
    ttt_position empty = ttt_position_new(match->position.board);
    ttt_match_start_from(match, &empty);
    match->swapping = match->opening == TTT_SWAP2;
    match->swapped = false;
}

void ttt_match_open(ttt_match *match, ttt_opening opening, ttt_random *random) {
    match->opening = ttt_has_openings(match->position.board) ? opening : TTT_EMPTY_BOARD;
    clear(match);
    if (match->opening != TTT_EVEN_START) return;
    int cells[TTT_EVEN_STONES];
    ttt_even_start(match->position.board, random, cells);
    for (int i = 0; i < TTT_EVEN_STONES; i++) place(match, cells[i]);
    ttt_match_start_here(match);
}

void ttt_match_start_here(ttt_match *match) {
    match->position.count = 0;
    match->position.last = TTT_NO_CELL;
    match->start = match->position;
    match->swapping = false;
}

bool ttt_match_is_set_up(const ttt_match *match) {
    return match->start.marks > 0 || match->start.turn != TTT_FIRST;
}

bool ttt_match_is_blank(const ttt_match *match) {
    return match->position.count == 0 &&
           (match->opening == TTT_EVEN_START || !ttt_match_is_set_up(match));
}

ttt_side ttt_match_side_at(const ttt_match *match, int count) {
    return count % 2 == 0 ? match->start.turn : ttt_other_side(match->start.turn);
}

bool ttt_match_is_over(const ttt_match *match) {
    return match->position.result != TTT_ONGOING || match->forfeit != TTT_NO_FORFEIT;
}

int ttt_match_seat_of(const ttt_match *match, ttt_side side) {
    if (side == TTT_NOBODY) return TTT_NO_SEAT;
    return side == TTT_FIRST ? match->starter : 1 - match->starter;
}

int ttt_match_turn(const ttt_match *match) {
    if (!match->swapping) return ttt_match_seat_of(match, ttt_position_turn(&match->position));
    int stones = match->position.count;
    return stones < TTT_SWAP2_FIRST || stones == TTT_SWAP2_MORE ? match->starter
                                                                : 1 - match->starter;
}

int ttt_match_opener(const ttt_match *match) {
    return match->starter ^ match->swapped;
}

int ttt_match_chooser(const ttt_match *match, int stones) {
    return ttt_match_opener(match) ^ (stones == TTT_SWAP2_FIRST);
}

ttt_action ttt_action_of_reply(int reply) {
    if (reply == TTT_TAKE_FIRST) return (ttt_action){TTT_TAKE_SIDE, TTT_FIRST};
    return reply == TTT_TAKE_SECOND ? (ttt_action){TTT_TAKE_SIDE, TTT_SECOND}
                                    : (ttt_action){TTT_PLACE, reply};
}

int ttt_match_winner(const ttt_match *match) {
    if (match->forfeit == TTT_AGREED_DRAW) return TTT_NO_SEAT;
    if (match->forfeit != TTT_NO_FORFEIT) return 1 - match->forfeiter;
    if (match->position.result == TTT_DRAW) return TTT_NO_SEAT;
    return ttt_match_seat_of(match, (ttt_side)match->position.result);
}

ttt_result ttt_match_result(const ttt_match *match) {
    int winner = ttt_match_winner(match);
    if (winner == TTT_NO_SEAT) return ttt_match_is_over(match) ? TTT_DRAW : TTT_ONGOING;
    return winner == match->starter ? TTT_FIRST_WINS : TTT_SECOND_WINS;
}

ttt_time ttt_match_deadline(const ttt_match *match) {
    bool running = match->mode == TTT_COMPETITIVE && !ttt_match_is_over(match);
    return running ? match->turn_began + match->move_ms : TTT_NEVER;
}

int ttt_match_time_left(const ttt_match *match, ttt_time now) {
    ttt_time used = (ttt_match_is_over(match) ? match->ended : now) - match->turn_began;
    if (used < 0) return match->move_ms;
    return used < match->move_ms ? match->move_ms - (int)used : 0;
}

ttt_position ttt_match_position_at(const ttt_match *match, int count) {
    ttt_position position = match->start;
    for (int i = 0; i < count; i++) ttt_position_play(&position, match->moves[i]);
    return position;
}

ttt_refusal ttt_match_can(const ttt_match *match, ttt_action action, ttt_time now) {
    bool over = ttt_match_is_over(match), empty = ttt_match_is_blank(match);
    bool late = now >= ttt_match_deadline(match), peaceful = match->mode == TTT_PEACEFUL;
    int stones = match->swapping ? match->position.count : 0;
    switch (action.verb) {
    case TTT_PLACE:
        if (over || late) return over ? TTT_GAME_OVER : TTT_OUT_OF_TIME;
        return stones == TTT_SWAP2_MORE ? TTT_SIDES_NOT_TAKEN
                                        : ttt_position_can_play(&match->position, action.value);
    case TTT_TAKE_SIDE:
        if (over || late) return over ? TTT_GAME_OVER : TTT_OUT_OF_TIME;
        return stones == TTT_SWAP2_FIRST || stones == TTT_SWAP2_MORE ? TTT_ALLOWED
                                                                     : TTT_NOT_YOUR_TURN;
    case TTT_WITHDRAW:
        if (!peaceful) return TTT_PEACEFUL_ONLY;
        return match->position.count == 0 ? TTT_NO_MOVES : TTT_ALLOWED;
    case TTT_TIME_OUT:
        if (over) return TTT_GAME_OVER;
        return late ? TTT_ALLOWED : TTT_TIME_REMAINS;
    case TTT_SWITCH_MODE: return empty || over ? TTT_ALLOWED : TTT_GAME_UNDER_WAY;
    case TTT_SWITCH_STARTER:
        if (!peaceful) return TTT_PEACEFUL_ONLY;
        return empty ? TTT_ALLOWED : TTT_BOARD_NOT_EMPTY;
    case TTT_RESIGN: return over ? TTT_GAME_OVER : TTT_ALLOWED;
    case TTT_START_OVER: break;
    }
    return TTT_ALLOWED;
}

static void rewind_to(ttt_match *match, int count) {
    match->position = ttt_match_position_at(match, count);
    match->forfeit = TTT_NO_FORFEIT;
}

/* An even start stays until it is drawn again, which takes chance. */
static void start_over(ttt_match *match, int starter) {
    if (match->opening == TTT_EVEN_START)
        rewind_to(match, 0);
    else
        clear(match);
    match->starter = starter;
}

static void take_side(ttt_match *match, ttt_side side) {
    int seat = ttt_match_turn(match);
    match->swapped = seat != ttt_match_seat_of(match, side);
    match->starter ^= match->swapped;
    ttt_match_start_here(match);
}

static void forfeit(ttt_match *match, ttt_forfeit how, int seat) {
    match->forfeit = how;
    match->forfeiter = seat;
}

ttt_refusal ttt_match_apply(ttt_match *match, ttt_action action, ttt_time now) {
    ttt_refusal refusal = ttt_match_can(match, action, now);
    if (refusal) return refusal;
    switch (action.verb) {
    case TTT_PLACE: place(match, action.value); break;
    case TTT_TAKE_SIDE: take_side(match, (ttt_side)action.value); break;
    case TTT_WITHDRAW: rewind_to(match, match->position.count - 1); break;
    case TTT_TIME_OUT: forfeit(match, TTT_LOST_ON_TIME, ttt_match_turn(match)); break;
    case TTT_RESIGN: forfeit(match, TTT_RESIGNED, action.value); break;
    case TTT_START_OVER: start_over(match, action.value); break;
    case TTT_SWITCH_STARTER: start_over(match, 1 - match->starter); break;
    case TTT_SWITCH_MODE:
        match->mode = match->mode == TTT_PEACEFUL ? TTT_COMPETITIVE : TTT_PEACEFUL;
        start_over(match, action.value);
        break;
    }
    if (ttt_match_is_over(match))
        match->ended = now;
    else
        match->turn_began = now;
    match->revision++;
    return TTT_ALLOWED;
}

void ttt_match_rewind(ttt_match *match, int count, ttt_time now) {
    rewind_to(match, count);
    match->turn_began = now;
    match->revision++;
}

const int ttt_clock_seconds[TTT_CLOCKS] = {2, 5, 15, 60};

bool ttt_match_same_moves(const ttt_match *a, const ttt_match *b) {
    return ttt_position_equal(&a->start, &b->start) && a->position.count == b->position.count &&
           memcmp(a->moves, b->moves, a->position.count * sizeof *a->moves) == 0;
}
