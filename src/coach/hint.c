/* Reasons are found with the plain rules, so they hold whatever the engine's search saw. */
#include "coach/hint.h"

static ttt_position after(const ttt_position *position, int move) {
    ttt_position next = *position;
    ttt_position_play(&next, move);
    return next;
}

/* The same marks with the other side to move: what would they do if left alone? */
static ttt_position passed(const ttt_position *position) {
    ttt_position next = *position;
    ttt_position_pass(&next);
    return next;
}

static bool wins(const ttt_position *position, int move) {
    return ttt_position_can_play(position, move) == TTT_ALLOWED &&
           after(position, move).result == (ttt_result)ttt_position_turn(position);
}

static int winning_moves(const ttt_position *position) {
    int moves[TTT_MAX_CELLS], count = ttt_position_legal(position, moves), winning = 0;
    for (int i = 0; i < count; i++) winning += wins(position, moves[i]);
    return winning;
}

static int threats_made_by(const ttt_position *position, int move) {
    ttt_position next = after(position, move), again = passed(&next);
    return winning_moves(&again);
}

/* Two threats at once, with no time for the other side to win first. */
static bool forks(const ttt_position *position, int move) {
    ttt_position next = after(position, move);
    return threats_made_by(position, move) >= 2 && winning_moves(&next) == 0;
}

static bool can_fork(const ttt_position *position) {
    int moves[TTT_MAX_CELLS], count = ttt_position_legal(position, moves);
    for (int i = 0; i < count; i++)
        if (forks(position, moves[i])) return true;
    return false;
}

static bool takes_small_board(const ttt_position *position, int move) {
    return after(position, move).small_boards[ttt_small_board_of(move)] ==
           ttt_position_turn(position);
}

static ttt_reason explain_in_a_row(const ttt_position *position, int move) {
    ttt_position theirs = passed(position), next = after(position, move);
    if (forks(position, move)) return TTT_IT_FORKS;
    if (can_fork(&theirs) && !can_fork(&next)) return TTT_IT_STOPS_A_FORK;
    return threats_made_by(position, move) > 0 ? TTT_IT_THREATENS : TTT_IT_LOOKS_BEST;
}

static ttt_reason explain_small_boards(const ttt_position *position, int move) {
    ttt_position theirs = passed(position);
    if (takes_small_board(position, move)) return TTT_IT_TAKES_A_BOARD;
    return takes_small_board(&theirs, move) ? TTT_IT_SAVES_A_BOARD : TTT_IT_LOOKS_BEST;
}

ttt_reason ttt_explain(const ttt_position *position, int move, ttt_value value) {
    ttt_position theirs = passed(position);
    if (wins(position, move)) return TTT_IT_WINS;
    if (wins(&theirs, move)) return TTT_IT_BLOCKS;
    ttt_reason reason = ttt_board_has_small_boards(position->board)
                            ? explain_small_boards(position, move)
                            : explain_in_a_row(position, move);
    if (reason == TTT_IT_FORKS || reason == TTT_IT_STOPS_A_FORK) return reason;
    if (value == TTT_PROVED_WIN) return TTT_IT_FORCES_A_WIN;
    if (value == TTT_PROVED_LOSS) return TTT_IT_RESISTS;
    return reason == TTT_IT_LOOKS_BEST && value == TTT_PROVED_DRAW ? TTT_IT_HOLDS_THE_DRAW : reason;
}

ttt_advice ttt_advise(const ttt_position *position, ttt_budget budget) {
    ttt_thought thought = ttt_engine_move(position, TTT_BEST, budget);
    return (ttt_advice){thought.move, ttt_explain(position, thought.move, thought.value)};
}

const char *ttt_reason_text(ttt_reason reason) {
    static const char *const TEXTS[] = {
        [TTT_IT_WINS] = N_("it wins the game"),
        [TTT_IT_BLOCKS] = N_("it blocks a line that would win"),
        [TTT_IT_FORKS] = N_("it makes a fork, two ways to win at once"),
        [TTT_IT_STOPS_A_FORK] = N_("it stops a fork, which would be two threats at once"),
        [TTT_IT_FORCES_A_WIN] = N_("it leads to a win, whatever the reply"),
        [TTT_IT_RESISTS] = N_("it is the best try in a game that is lost against perfect play"),
        [TTT_IT_THREATENS] = N_("it threatens to win"),
        [TTT_IT_TAKES_A_BOARD] = N_("it wins a small board"),
        [TTT_IT_SAVES_A_BOARD] = N_("it blocks a line on a small board"),
        [TTT_IT_HOLDS_THE_DRAW] = N_("it keeps at least a draw"),
        [TTT_IT_LOOKS_BEST] = N_("it seems to give the best chances"),
    };
    return TEXTS[reason];
}
