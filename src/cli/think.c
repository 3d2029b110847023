#include "cli/think.h"

#include <stdlib.h>

#include "cli/answers.h"
#include "coach/hint.h"
#include "coach/winning_line.h"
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

static ttt_refusal move(Session *session, const ttt_match *match) {
    const ttt_position *position = &match->position;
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

static json_t *solution_to_json(ttt_board board, ttt_thought thought, const ttt_sequence *line) {
    ttt_name square =
        thought.move == TTT_NO_CELL ? (ttt_name){""} : ttt_square_name(board, thought.move);
    int cells[TTT_MAX_MOVES];
    for (int i = 0; i < line->count; i++) cells[i] = line->moves[i];
    bool has_line = ttt_is_decided(thought.value) && (line->count > 0 || !square.text[0]);
    return json_pack("{ss ss? so*}", "value", VALUES[thought.value].name, "move",
                     square.text[0] ? square.text : NULL, "line",
                     has_line ? squares_to_json(board, cells, line->count) : NULL);
}

static void print_solution(ttt_board board, ttt_thought thought) {
    const char *value = _(VALUES[thought.value].sentence);
    if (thought.move == TTT_NO_CELL)
        printf(_("%s; the game is over\n"), value);
    else
        printf(_("%s; play %s\n"), value, ttt_square_name(board, thought.move).text);
}

static ttt_refusal solve(Session *session, const ttt_match *match) {
    const ttt_position *position = &match->position;
    ttt_budget budget = next_budget(session);
    budget.proofs = &session->proofs;
    ttt_thought thought = ttt_engine_solve(position, budget);
    ttt_sequence line = {0};
    if (session->json && ttt_is_decided(thought.value))
        line = ttt_winning_line(position, thought, budget);
    if (session->json)
        answer_in_json(session, solution_to_json(position->board, thought, &line));
    else
        print_solution(position->board, thought);
    return TTT_ALLOWED;
}

static ttt_refusal hint(Session *session, const ttt_match *match) {
    if (match->position.result != TTT_ONGOING) return TTT_GAME_OVER;
    ttt_hint found = ttt_hint_for(&match->position, next_budget(session));
    ttt_name square = ttt_square_name(match->position.board, found.move);
    ttt_hint_words words = ttt_hint_text(&found, false, i18n_text);
    if (session->json)
        answer_in_json(session, json_pack("{ss ss ss ss}", "move", square.text, "value",
                                          VALUES[found.value].name, "reason",
                                          ttt_hint_reason(&found), "text", words.text));
    else
        printf("%s: %s\n", square.text, words.text);
    return TTT_ALLOWED;
}

void run_hint(Session *session) {
    answer_each_line(session, hint);
}

void run_move(Session *session) {
    answer_each_line(session, move);
}

void run_solve(Session *session) {
    if (session->time_ms == 0) session->time_ms = USUAL_SOLVING_MS;
    answer_each_line(session, solve);
    free(session->proofs);
}
