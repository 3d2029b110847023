#include "trainer/samples.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/notation.h"
#include "trainer/five/player.h"

static const char BLANKS[] = " \t\r\n";

/* How far a position's points come from the play that followed, rather than from its own score. */
static const float HINDSIGHT = 0.7F;

typedef struct {
    Sample sample;
    bool searched; /* and so worth learning from */
    bool strayed;  /* what followed says nothing of it */
} Step;

typedef struct {
    ttt_position position;
    ttt_grid grid;
    Step steps[TTT_MAX_CELLS];
} Game;

static bool take_square(const Game *game, const char **text, int *cell) {
    size_t length = strcspn(*text, ":");
    bool found = ttt_square_parse(game->position.board, *text, length, cell) == TTT_SQUARE_FOUND;
    *text += length + ((*text)[length] == ':');
    return found && ttt_position_can_play(&game->position, *cell) == TTT_ALLOWED;
}

static Sample sample_of(const ttt_grid *grid, int best, double score) {
    ttt_cells moves = worthy_moves(grid);
    bool chosen = cells_have(&moves, best) && cells_several(moves) && score > -SCORE_DECIDED;
    return (Sample){grid->lines,
                    grid_threats(grid, 0, THREAT_NONE),
                    moves,
                    grid->width,
                    grid->turn,
                    chosen ? best : TTT_NO_CELL,
                    (float)(1 / (1 + exp(-score / SCORE_SCALE)))};
}

static bool read_move(Game *game, const char *word) {
    int played = 0, best = 0;
    if (!take_square(game, &word, &played)) return false;
    Step *step = &game->steps[game->position.count];
    *step = (Step){0};
    if (*word) {
        char *end = NULL;
        if (!take_square(game, &word, &best)) return false;
        long score = strtol(word, &end, 10);
        if (end == word || *end) return false;
        if (!grid_has(&game->grid, !game->grid.turn, THREAT_WIN))
            *step = (Step){sample_of(&game->grid, best, (double)score), true, played != best};
    }
    ttt_position_play(&game->position, played);
    ttt_grid_play(&game->grid, played);
    return true;
}

static bool make_room(Samples *samples, size_t more) {
    if (samples->count + more <= samples->room) return true;
    size_t room = 2 * samples->room + more;
    Sample *all = realloc(samples->all, room * sizeof *all);
    if (all) *samples = (Samples){all, samples->count, room};
    return all != NULL;
}

/* Temporal differences: the result flows back through the game, mixed with each score. */
static const char *add_steps(Samples *samples, Game *game, float points) {
    if (!make_room(samples, TTT_MAX_CELLS)) return "there is not enough memory";
    for (int i = game->position.count - 1; i >= 0; i--) {
        Step *step = &game->steps[i];
        points = 1 - points;
        if (!step->searched) continue;
        if (!step->strayed) step->sample.points += HINDSIGHT * (points - step->sample.points);
        points = step->sample.points;
        samples->all[samples->count++] = step->sample;
    }
    return NULL;
}

const char *samples_add_game(Samples *samples, char *line) {
    const char *word = strtok(line, BLANKS);
    ttt_board board;
    if (!word) return NULL;
    if (!ttt_board_parse(word, &board) || board.k != FIVE)
        return "it does not start with a board for five in a row";
    Game game;
    game.position = ttt_position_new(board);
    ttt_grid_set(&game.grid, &game.position);
    while ((word = strtok(NULL, BLANKS))) {
        if (ttt_is_word(word, "won")) return add_steps(samples, &game, 1);
        if (ttt_is_word(word, "drawn")) return add_steps(samples, &game, 0.5F);
        if (!read_move(&game, word)) return "a move is unreadable or illegal";
    }
    return "the game has no result";
}
