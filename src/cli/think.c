#include "cli/think.h"

#include "cli/answers.h"
#include "engine/engine.h"
#include "os/i18n.h"

enum { USUAL_SOLVING_MS = 10000 };

static const struct {
    const char *name, *sentence;
} VALUES[] = {
    [TTT_UNPROVED] = {"unknown", N_("Not proved in the time given")},
    [TTT_PROVED_WIN] = {"win", N_("A win for the side to move")},
    [TTT_PROVED_DRAW] = {"draw", N_("A draw")},
    [TTT_PROVED_LOSS] = {"loss", N_("A loss for the side to move")},
};

/* Each line draws its own seed, so a run repeats while its answers still vary. */
static ttt_budget next_budget(Session *session) {
    return (ttt_budget){.seed = ttt_random_next(&session->random),
                        .time_ms = session->time_ms,
                        .use_all_time = session->time_ms > 0,
                        .threads = session->threads};
}

static ttt_refusal move(Session *session, const ttt_position *position) {
    if (position->result != TTT_ONGOING) return TTT_GAME_OVER;
    ttt_thought thought = ttt_engine_move(position, session->level, next_budget(session));
    ttt_name square = ttt_square_name(position->board, thought.move);
    if (session->json)
        answer_in_json(session, json_pack("{ss sI si}", "move", square.text, "nodes",
                                          (json_int_t)thought.nodes, "ms", thought.ms));
    else
        puts(square.text);
    return TTT_ALLOWED;
}

static void print_solution(Session *session, ttt_value value, const char *square) {
    if (session->json)
        answer_in_json(session, json_pack("{ss ss?}", "value", VALUES[value].name, "move", square));
    else if (square)
        printf(_("%s; play %s\n"), _(VALUES[value].sentence), square);
    else
        printf(_("%s; the game is over\n"), _(VALUES[value].sentence));
}

static ttt_refusal solve(Session *session, const ttt_position *position) {
    ttt_thought thought = ttt_engine_solve(position, next_budget(session));
    print_solution(
        session, thought.value,
        thought.move == TTT_NO_CELL ? NULL : ttt_square_name(position->board, thought.move).text);
    return TTT_ALLOWED;
}

void run_move(Session *session) {
    answer_each_line(session, move);
}

void run_solve(Session *session) {
    if (session->time_ms == 0) session->time_ms = USUAL_SOLVING_MS;
    answer_each_line(session, solve);
}
