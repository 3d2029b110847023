/* What can be played, starting a game by names or by invitation, and reading one. */
#include "core/format.h"
#include "protocol/boards_json.h"
#include "server/api/call_names.h"
#include "server/api/routes.h"
#include "server/api/seats.h"
#include "server/db/codes.h"
#include "server/db/names.h"
#include "server/play/referee.h"

static const char *const NAME_PARAMETERS[TTT_SEATS] = {"user_name1", "user_name2"};

void handle_boards(Call *call) {
    json_t *boards = boards_json();
    if (boards)
        call_answer(call, boards);
    else
        call_refuse(call, ERR_NO_MEMORY);
}

/* A user who is yet to be created has a name and no id. */
static bool read_player(Call *call, int seat, bool creating, User *user) {
    const char *text;
    if (call->token.text[0] && !call_has(call, NAME_PARAMETERS[seat]) &&
        call_has(call, NAME_PARAMETERS[1 - seat])) {
        *user = call->caller;
        return call_needs_caller(call);
    }
    if (!call_text(call, NAME_PARAMETERS[seat], &text)) return false;
    if (!creating) return call_user(call, text, user);
    char name[TTT_NAME_SIZE];
    if (!call_clean_name(call, text, name)) return false;
    if (users_find(call->database, name, user)) return true;
    *user = (User){0};
    ttt_copy(user->name, sizeof user->name, name);
    return call->policy.password_required ? call_refuse(call, ERR_PASSWORD_REQUIRED)
                                          : call_name_is_free(call, name);
}

static bool can_meet(Call *call, const User *x, const User *o) {
    if (x->id == o->id && (x->id || names_look_alike(x->name, o->name)))
        return call_refuse(call, ERR_SAME_USER);
    return !x->computer || !o->computer || call_refuse(call, ERR_TWO_COMPUTERS);
}

/* Only whoever starts a game need agree to it. The computer starts none of its own. */
static bool read_starter(Call *call, const User *players, int *seat) {
    *seat = call_has(call, NAME_PARAMETERS[1]) ? 0 : 1;
    if (!call_optional_player(call, seat)) return false;
    if (players[*seat].computer) *seat = 1 - *seat;
    return call_may_act_as(call, &players[*seat]);
}

/* Swap2 is not played online. */
static bool read_opening(Call *call, ttt_board board, ttt_opening *opening) {
    bool offered = ttt_has_openings(board);
    int chosen = TTT_EMPTY_BOARD;
    bool read = call_optional_choice(call, "opening", ttt_opening_names,
                                     offered ? TTT_SWAP2 : TTT_EVEN_START,
                                     offered ? "empty or even" : "empty", &chosen);
    *opening = (ttt_opening)chosen;
    return read;
}

void handle_new_game(Call *call) {
    User players[TTT_SEATS];
    ttt_board board = ttt_board_classic();
    bool creating = false;
    int starter = 0;
    ttt_opening opening;
    if (!call_optional_board(call, &board) || !read_opening(call, board, &opening) ||
        !call_optional_flag(call, CREATE_USERS, &creating) ||
        !read_player(call, 0, creating, &players[0]) ||
        !read_player(call, 1, creating, &players[1]) || !read_starter(call, players, &starter) ||
        !can_meet(call, &players[0], &players[1]))
        return;
    for (User *user = players; user < players + TTT_SEATS; user++)
        if (!user->id) *user = users_add(call->database, user->name, NULL);
    Game game = referee_start(call->transaction, players, starter, board, opening);
    call_answer_game(call, &game);
}

/* Gives 0 for a Peaceful game. */
static bool read_clock(Call *call, int *move_ms) {
    static const char *const MODES[] = {
        [TTT_PEACEFUL] = "peaceful", [TTT_COMPETITIVE] = "competitive"};
    int mode = TTT_PEACEFUL, seconds = TTT_CLASSIC_MOVE_MS / 1000;
    if (!call_optional_choice(call, "mode", MODES, TTT_COUNT(MODES), "peaceful or competitive",
                              &mode) ||
        !call_optional_number_among(call, "seconds", ttt_clock_seconds, TTT_CLOCKS,
                                    "2, 5, 15 or 60", &seconds))
        return false;
    *move_ms = mode == TTT_COMPETITIVE ? seconds * 1000 : 0;
    return true;
}

void handle_invite(Call *call) {
    Invitation terms = {.board = ttt_board_classic()};
    int seat = 0;
    if (!call_needs_caller(call) || !call_optional_board(call, &terms.board) ||
        !read_opening(call, terms.board, &terms.opening) || !read_clock(call, &terms.move_ms) ||
        !call_optional_player(call, &seat) ||
        !call_optional_number_among(call, "best_of", SERIES_BEST_OF, SERIES_LENGTHS, "0, 3, 5 or 7",
                                    &terms.best_of))
        return;
    Game game = referee_invite(call->transaction, &call->caller, seat, terms);
    call_answer_game(call, &game);
}

void handle_join(Call *call) {
    JoinCode code;
    Game game;
    call->wrong_guess = !code_parse(call->tail, &code) || !codes_find(call->database, code, &game);
    if (call->wrong_guess)
        call_refuse(call, ERR_NO_CODE);
    else
        call_answer_game(call, &game);
}

void handle_accept(Call *call) {
    Game game;
    if (!call_game(call, &game) || !call_needs_caller(call)) return;
    bool seated = game_seat_of(&game, call->caller.id) != TTT_NO_SEAT;
    bool open = game_open_seat(&game) != TTT_NO_SEAT;
    if (open && game_is_over(&game)) {
        call_answer_ended(call, &game);
    } else if (open == seated) {
        call_refuse(call, open ? ERR_OWN_INVITATION : ERR_SEAT_TAKEN);
    } else {
        if (open) referee_fill_seat(call->transaction, &game, &call->caller);
        call_answer_game(call, &game);
    }
}

void handle_game(Call *call) {
    Game game;
    if (call_game(call, &game)) call_answer_game(call, &game);
}
