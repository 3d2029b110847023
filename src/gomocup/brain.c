#include "gomocup/brain.h"

#include "os/terminal.h"

static_assert(TTT_MAX_SIDE == 20 && TTT_LEAST_OPENING_SIDE == 9, "replies below name the limits");

Problem brain_start(Brain *brain, int64_t width, int64_t height) {
    ttt_board board = ttt_board_gomoku();
    if (width > TTT_MAX_SIDE || height > TTT_MAX_SIDE) return "the largest board is 20x20";
    if (width < board.k && height < board.k) return "that board cannot hold five in a row";
    if (width < TTT_MIN_SIDE || height < TTT_MIN_SIDE) return "each side must be at least 3";
    board.width = (int)width;
    board.height = (int)height;
    brain->stones = (Stones){.board = board};
    brain->started = true;
    terms_new_game(&brain->terms);
    return NULL;
}

static Problem position_of(const Brain *brain, Stones *stones, ttt_position *position) {
    Problem problem = terms_problem(&brain->terms);
    if (!problem) problem = terms_apply_rule(&brain->terms, &stones->board);
    return problem ? problem : stones_position(stones, position);
}

/* One of so many parts of the time for a move. */
static ttt_budget next_budget(Brain *brain, const ttt_position *position, int parts) {
    ttt_budget budget = terms_budget(&brain->terms, ttt_position_moves_left(position));
    budget.time_ms = ttt_max(budget.time_ms / parts, 1);
    budget.seed = ttt_random_next(&brain->random);
    budget.kept = &brain->kept;
    budget.cancel = brain->cancel;
    return budget;
}

static void end_turn(Brain *brain, const Stones *stones, ttt_time began) {
    brain->stones = *stones;
    brain->terms.spent += os_now() - began + 1; /* rounded up */
}

Problem brain_move(Brain *brain, Stones stones, int *cell) {
    ttt_time began = os_now();
    ttt_position position;
    Problem problem = position_of(brain, &stones, &position);
    if (problem) return problem;
    *cell = ttt_engine_move(&position, TTT_BEST, next_budget(brain, &position, 1)).move;
    stones.owners[*cell] = OWNER_BRAIN;
    end_turn(brain, &stones, began);
    return NULL;
}

static void add(Added *added, ttt_position *position, int cell) {
    added->cells[added->count++] = cell;
    ttt_position_play(position, cell);
}

/* A turn has at most two searches: for the choice, and then for a move or the last stone. */
Problem brain_swap2(Brain *brain, Stones stones, Added *added) {
    ttt_time began = os_now();
    ttt_position position;
    int count = stones_count(&stones);
    if (count != 0 && count != TTT_SWAP2_FIRST && count != TTT_SWAP2_MORE)
        return "SWAP2BOARD takes no stones, three or five";
    Problem problem = position_of(brain, &stones, &position);
    if (problem) return problem;
    if (!ttt_has_openings(position.board)) return "Swap2 needs a board of at least 9x9";
    if (count > 0) position.turn = TTT_SECOND;
    int reply = ttt_engine_swap2(&position, TTT_BEST, next_budget(brain, &position, 2));
    if (reply == TTT_TAKE_SECOND) {
        add(added, &position,
            ttt_engine_move(&position, TTT_BEST, next_budget(brain, &position, 2)).move);
    } else if (reply != TTT_TAKE_FIRST) {
        add(added, &position, reply);
        while (position.marks < (count ? TTT_SWAP2_MORE : TTT_SWAP2_FIRST))
            add(added, &position,
                ttt_engine_swap2(&position, TTT_BEST, next_budget(brain, &position, 2)));
    }
    ttt_side own = reply == TTT_TAKE_SECOND ? TTT_SECOND : TTT_FIRST;
    for (int cell = 0; cell < ttt_board_cells(position.board); cell++)
        if (position.cells[cell])
            stones.owners[cell] = position.cells[cell] == own ? OWNER_BRAIN : OWNER_OPPONENT;
    end_turn(brain, &stones, began);
    return NULL;
}
