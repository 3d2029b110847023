#include "support/solved_game.h"

#include <stdlib.h>

#include "support/test.h"

enum { CELLS = 9, MOST = 1 << 17, SLOTS = 1 << 19, WIN = 100 };

static int *slot_of(const SolvedGame *game, const ttt_position *position) {
    uint64_t key = position->turn;
    for (int cell = 0; cell < CELLS; cell++) key = key * 3 + position->cells[cell];
    for (int i = 0; i < TTT_MEMORY_SIZE; i++) key = key * CELLS + position->memory[i];
    for (size_t at = key * UINT64_C(0x9e3779b97f4a7c15) >> 40;; at++) {
        int *slot = &game->slots[at % SLOTS];
        if (!*slot || ttt_position_equal(&game->positions[*slot - 1], position)) return slot;
    }
}

static int add(SolvedGame *game, const ttt_position *position) {
    int *slot = slot_of(game, position);
    assert_true(game->count < MOST);
    if (!*slot) game->positions[(*slot = ++game->count) - 1] = *position;
    return *slot - 1;
}

static int one_ply_back(int score) {
    return -score + (score > 0) - (score < 0);
}

static int final_score(const ttt_position *position) {
    return position->result == TTT_DRAW                     ? 0
           : position->result == (ttt_result)position->turn ? WIN
                                                            : -WIN;
}

typedef struct {
    int count, best_end; /* of the moves that go on, and the score of the best that does not */
    int next[CELLS];
} Moves;

static Moves list_moves(SolvedGame *game, int index) {
    Moves found = {.best_end = -WIN};
    int moves[TTT_MAX_CELLS];
    for (int i = ttt_position_legal(&game->positions[index], moves); i-- > 0;) {
        ttt_position next = ttt_position_with(&game->positions[index], moves[i]);
        if (next.result)
            found.best_end = ttt_max(found.best_end, one_ply_back(final_score(&next)));
        else
            found.next[found.count++] = add(game, &next);
    }
    return found;
}

SolvedGame solve_game(ttt_board board) {
    SolvedGame game = {0, malloc(MOST * sizeof *game.positions), calloc(MOST, sizeof(int)),
                       calloc(SLOTS, sizeof(int))};
    Moves *moves = malloc(MOST * sizeof *moves);
    ttt_position empty = ttt_position_new(board);
    add(&game, &empty);
    for (int i = 0; i < game.count; i++) moves[i] = list_moves(&game, i);
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < game.count; i++) {
            int best = moves[i].best_end;
            for (int j = 0; j < moves[i].count; j++)
                best = ttt_max(best, one_ply_back(game.scores[moves[i].next[j]]));
            changed |= best != game.scores[i];
            game.scores[i] = best;
        }
    }
    free(moves);
    return game;
}

void solved_game_free(SolvedGame *game) {
    free(game->positions);
    free(game->scores);
    free(game->slots);
}

int solved_score(const SolvedGame *game, const ttt_position *position) {
    return position->result ? final_score(position) : game->scores[*slot_of(game, position) - 1];
}

int solved_score_of_move(const SolvedGame *game, const ttt_position *position, int move) {
    ttt_position next = ttt_position_with(position, move);
    return one_ply_back(solved_score(game, &next));
}
