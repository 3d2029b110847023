#include "coach/puzzles/puzzle.h"

#include <string.h>

/* The first byte has the aim, the count of answers and the turns. The second is the rating, in
 * steps. The size of the game's code and each answer follow as two bytes, and then that code. */
enum { AIM_SHIFT = 7, COUNT_SHIFT = 5, PAIR = 2 };

static_assert(TTT_MOST_TURNS == (1 << COUNT_SHIFT) - 1 && TTT_MOST_ANSWERS == 3, "they are masks");

static void put_pair(ttt_puzzle_code *code, int number) {
    code->bytes[code->size++] = (uint8_t)(number >> 8);
    code->bytes[code->size++] = (uint8_t)(number & 0xff);
}

static int pair_at(const uint8_t *bytes) {
    return bytes[0] << 8 | bytes[1];
}

void ttt_puzzle_encode(const ttt_puzzle *puzzle, ttt_puzzle_code *code) {
    ttt_play_code play;
    ttt_play_encode(&puzzle->match, &play);
    code->bytes[0] = (uint8_t)((int)puzzle->task.aim << AIM_SHIFT |
                               puzzle->answer_count << COUNT_SHIFT | puzzle->task.turns);
    code->bytes[1] = (uint8_t)(puzzle->rating / TTT_RATING_STEP);
    code->size = PAIR;
    put_pair(code, play.size);
    for (int i = 0; i < puzzle->answer_count; i++) put_pair(code, puzzle->answers[i]);
    memcpy(code->bytes + code->size, play.bytes, play.size);
    code->size += play.size;
}

static int answers_in(const uint8_t *bytes) {
    return bytes[0] >> COUNT_SHIFT & TTT_MOST_ANSWERS;
}

ttt_puzzle_head ttt_puzzle_peek(const uint8_t *bytes, size_t size) {
    if (size < TTT_PUZZLE_HEAD) return (ttt_puzzle_head){0};
    ttt_puzzle_head head = {TTT_PUZZLE_HEAD + PAIR * answers_in(bytes) + pair_at(bytes + PAIR),
                            {(ttt_aim)(bytes[0] >> AIM_SHIFT), bytes[0] & TTT_MOST_TURNS},
                            bytes[1] * TTT_RATING_STEP};
    bool whole = (size_t)head.size <= size && head.task.turns > 0 && answers_in(bytes) > 0;
    return whole ? head : (ttt_puzzle_head){0};
}

bool ttt_puzzle_decode(ttt_board board, const uint8_t *bytes, size_t size, ttt_puzzle *puzzle) {
    ttt_puzzle_head head = ttt_puzzle_peek(bytes, size);
    if (head.size == 0) return false;
    *puzzle = (ttt_puzzle){ttt_match_new(board, TTT_CLASSIC_MOVE_MS), head.task, head.rating,
                           .answer_count = answers_in(bytes)};
    int play_size = pair_at(bytes + PAIR);
    if (!ttt_play_decode(bytes + head.size - play_size, play_size, &puzzle->match)) return false;
    bytes += TTT_PUZZLE_HEAD;
    for (int i = 0; i < puzzle->answer_count; i++, bytes += PAIR) {
        if (ttt_position_can_play(&puzzle->match.position, pair_at(bytes))) return false;
        puzzle->answers[i] = (ttt_move)pair_at(bytes);
    }
    return true;
}
