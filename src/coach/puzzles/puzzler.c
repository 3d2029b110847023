#include "coach/puzzles/puzzler.h"

#include <stdlib.h>
#include <string.h>

#include "core/random.h"

enum {
    FIRST_RATING = 500,
    FIRST_DEVIATION = 250, /* so that a few easy puzzles do not lead straight to the hardest */
    EASE = 40,             /* below the rating, so that most are solved */
    SCATTER = 200,
    SAMENESS = 200, /* what it costs to have the task of the oldest of the recent puzzles */
    TRIED = 10000,
};

void ttt_puzzler_start(ttt_puzzler *puzzler) {
    *puzzler = (ttt_puzzler){.rating = ttt_rating_new(FIRST_RATING)};
    puzzler->rating.deviation = FIRST_DEVIATION;
}

int ttt_puzzler_add(ttt_puzzler *puzzler, int number, int rating, bool solved) {
    if (number < 1 || number > TTT_MOST_PACK_PUZZLES || puzzler->tried[number]) return 0;
    int before = ttt_rating_points(puzzler->rating);
    puzzler->tried[number] = true;
    puzzler->solved += solved;
    memmove(puzzler->latest + 1, puzzler->latest, sizeof puzzler->latest - sizeof number);
    puzzler->latest[0] = number;
    puzzler->rating = ttt_rating_after_one(puzzler->rating, rating, solved);
    return ttt_rating_points(puzzler->rating) - before;
}

static int sameness(const ttt_task recent[TTT_RECENT_PUZZLES], ttt_task task) {
    for (int i = 0; i < TTT_RECENT_PUZZLES; i++)
        if (recent[i].aim == task.aim && recent[i].turns == task.turns)
            return SAMENESS * (TTT_RECENT_PUZZLES - i);
    return 0;
}

ttt_puzzle ttt_puzzler_pick(const ttt_puzzler *puzzler, ttt_board board, uint64_t seed) {
    ttt_random random = {seed};
    ttt_task recent[TTT_RECENT_PUZZLES];
    for (int i = 0; i < TTT_RECENT_PUZZLES; i++)
        recent[i] = ttt_pack_puzzle(board, puzzler->latest[i]).task;
    int wanted = ttt_rating_points(puzzler->rating) - EASE, best = 1, least = INT32_MAX;
    for (ttt_pack_reader reader = ttt_pack_open(board); ttt_pack_next(&reader);) {
        int distance = abs(reader.head.rating - wanted) + sameness(recent, reader.head.task) +
                       ttt_random_below(&random, SCATTER);
        if (puzzler->tried[reader.number]) distance = TRIED + ttt_random_below(&random, TRIED);
        if (distance < least) best = reader.number;
        least = ttt_min(least, distance);
    }
    return ttt_pack_puzzle(board, best);
}
