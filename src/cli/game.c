#include "cli/game.h"

#include "cli/history.h"
#include "os/terminal.h"

enum { CENTRE = 4 };

/* Every change of the table passes through here, and is saved before it is shown. */
static void commit(Game *game, const ttt_table *next) {
    game->table = *next;
    /* Play goes on after a failure, which the news tells of. The store makes up for it later. */
    StoreStatus status = store_save(game->session->store, DESK_TERMINAL, next);
    (void)status;
    history_tell_news(game->session);
}

static void start(Game *game, ttt_table next, ttt_setup setup) {
    ttt_table_new_game(&next, &setup, os_now());
    if (game->session->quick) next.match.starter = 1;
    commit(game, &next);
}

void game_begin(Game *game, const ttt_setup *setup) {
    ttt_table table = ttt_table_new(setup, ttt_random_next(&game->session->random));
    if (game->session->competitive) table.match.mode = TTT_COMPETITIVE;
    start(game, table, *setup);
}

StoreStatus game_resume(Game *game) {
    Session *session = game->session;
    game->table = ttt_table_new(&session->setup, ttt_random_next(&session->random));
    StoreStatus status = store_resume(session->store, DESK_TERMINAL, &game->table);
    history_tell_news(session);
    return status;
}

void game_play_again(Game *game, bool next_opponent) {
    ttt_setup setup = ttt_table_setup(&game->table);
    if (next_opponent) setup.seats[ttt_computer_seat(setup.seats)].level = game->next_opponent;
    game->before = game->table.match;
    start(game, game->table, setup);
}

ttt_refusal game_act(Game *game, ttt_action action) {
    ttt_table next = game->table;
    ttt_refusal refusal = ttt_table_apply(&next, action, os_now());
    if (!refusal) commit(game, &next);
    return refusal;
}

ttt_refusal game_undo(Game *game) {
    ttt_table next = game->table;
    if (next.match.forfeit != TTT_RESIGNED || next.match.mode != TTT_PEACEFUL)
        return game_act(game, (ttt_action){TTT_WITHDRAW, 0});
    ttt_match_rewind(&next.match, next.match.position.count, os_now());
    next.notes |= TTT_WITHDREW;
    commit(game, &next);
    return TTT_ALLOWED;
}

void game_note_hint(Game *game) {
    ttt_table next = game->table;
    next.notes |= TTT_HINTED;
    commit(game, &next);
}

static int computer_choice(Game *game) {
    const ttt_match *match = &game->table.match;
    if (game->session->quick && match->position.count == 0) return CENTRE;
    ttt_level level = game->table.seats[ttt_match_turn(match)].level;
    ttt_budget budget = ttt_table_budget(&game->table);
    budget.kept = &game->kept;
    return match->swapping ? ttt_engine_swap2(&match->position, level, budget)
                           : ttt_engine_move(&match->position, level, budget).move;
}

void game_let_computer_move(Game *game) {
    ttt_table next = game->table;
    int reply = computer_choice(game);
    if (ttt_table_reply(&next, next.match.revision, reply, os_now())) commit(game, &next);
}
