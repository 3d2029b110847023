/* A puzzle as packs and the store keep it, and the date that picks one. */
#include "coach/puzzles/puzzle.h"

#include <string.h>

#include "coach/puzzles/day.h"
#include "core/variant.h"
#include "fuzz.h"

static void read_puzzle(ttt_board board, const uint8_t *bytes, size_t size) {
    ttt_puzzle puzzle, again;
    ttt_puzzle_code code;
    if (!ttt_puzzle_decode(board, bytes, size, &puzzle)) return;
    REQUIRE(puzzle.match.position.result == TTT_ONGOING && puzzle.answer_count > 0);
    ttt_puzzle_encode(&puzzle, &code);
    REQUIRE(ttt_puzzle_decode(board, code.bytes, (size_t)code.size, &again));
    REQUIRE(ttt_match_same_moves(&puzzle.match, &again.match) && puzzle.rating == again.rating);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const ttt_named_game *games[TTT_MOST_GAMES];
    for (int i = 0, count = ttt_named_games(games); i < count; i++)
        read_puzzle(games[i]->board, bytes, size);
    char text[24] = "";
    int day = 0;
    memcpy(text, bytes, size < sizeof text ? size : sizeof text - 1);
    if (ttt_day_parse(text, &day))
        REQUIRE(day >= ttt_day_of(1, 1, 1) && day <= ttt_day_of(9999, 12, 31));
    return 0;
}
