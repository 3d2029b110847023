#include "cli/analyse.h"

#include "cli/answers.h"
#include "os/i18n.h"

static const struct {
    const char *name, *sentence;
} RESULTS[] = {
    [TTT_ONGOING] = {"ongoing", NULL},
    [TTT_FIRST_WINS] = {"first", N_("The first player has won")},
    [TTT_SECOND_WINS] = {"second", N_("The second player has won")},
    [TTT_DRAW] = {"draw", N_("The game is drawn")},
};

const char *result_name(ttt_result result) {
    return RESULTS[result].name;
}

static json_t *to_json(const ttt_position *position, const int *moves, int count) {
    return json_pack("{ss so}", "result", result_name(position->result), "legal",
                     squares_to_json(position->board, moves, count));
}

static void print_plain(const ttt_position *position, const int *moves, int count) {
    if (position->result != TTT_ONGOING)
        fputs(_(RESULTS[position->result].sentence), stdout);
    else if (ttt_position_turn(position) == TTT_FIRST)
        fputs(_("The first player may play:"), stdout);
    else
        fputs(_("The second player may play:"), stdout);
    for (int i = 0; i < count; i++) printf(" %s", ttt_square_name(position->board, moves[i]).text);
    putchar('\n');
}

static ttt_refusal analyse(Session *session, const ttt_match *match) {
    const ttt_position *position = &match->position;
    int moves[TTT_MAX_CELLS];
    int count = ttt_position_legal(position, moves);
    if (session->json)
        answer_in_json(session, to_json(position, moves, count));
    else
        print_plain(position, moves, count);
    return TTT_ALLOWED;
}

void run_analyse(Session *session) {
    answer_each_line(session, analyse);
}
