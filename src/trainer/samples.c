#include "trainer/samples.h"

#include <stdlib.h>

/* How far a position's points come from the play that followed, rather than from its own score. */
static const float HINDSIGHT = 0.7F;

static bool make_room(Samples *samples, size_t more) {
    if (samples->count + more <= samples->room) return true;
    size_t room = 2 * samples->room + more;
    char *all = realloc(samples->all, room * samples->learner->sample_size);
    if (!all) return false;
    samples->all = all;
    samples->room = room;
    return true;
}

/* Temporal differences: the result flows back through the game, mixed with each score. What follows
 * a move that strayed from the best says nothing of the position before it. */
static void share_points(Samples *samples, const Transcript *game) {
    for (int i = 0; i < game->count; i++) samples->count += game->steps[i].searched;
    size_t index = samples->count;
    float points = game->won ? 1 : 0.5F;
    for (int i = game->count - 1; i >= 0; i--) {
        const Step *step = &game->steps[i];
        points = 1 - points;
        if (!step->searched) continue;
        float own =
            logistic((float)ttt_clamp(step->score, -50 * TRANSCRIPT_SCALE, 50 * TRANSCRIPT_SCALE) /
                     TRANSCRIPT_SCALE);
        points = step->played == step->best ? own + HINDSIGHT * (points - own) : own;
        *(float *)sample_at(samples, --index) = points;
    }
}

const char *samples_add_game(Samples *samples, char *line) {
    Transcript game;
    const char *problem = transcript_read(&game, line);
    if (problem || game.count == 0) return problem;
    if (!samples->learner->takes(game.board)) return "its board is not one that this network plays";
    if (!make_room(samples, TTT_MAX_CELLS)) return "there is not enough memory";
    samples->learner->sample(&game, sample_at(samples, samples->count));
    share_points(samples, &game);
    return NULL;
}
