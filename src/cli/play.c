#include "cli/play.h"

#include <stdlib.h>
#include <string.h>

#include "cli/history.h"
#include "cli/ladder.h"
#include "cli/narrate.h"
#include "cli/players.h"
#include "cli/review.h"
#include "cli/swap2.h"
#include "core/format.h"
#include "os/i18n.h"
#include "os/terminal.h"

/* Someone who just missed the deadline is still typing, and that is no answer to what follows. */
enum { LATE_TYPING_MS = 1500 };

/* Likewise someone who types all of "undo" where its first key is enough. */
enum { REST_OF_WORD_MS = 600 };

typedef enum { ASK_AGAIN, TABLE_CHANGED, LEAVE } Step;

static Step step_after(ttt_refusal refusal) {
    if (!refusal) return TABLE_CHANGED;
    if (refusal == TTT_PEACEFUL_ONLY)
        say(_("That is not allowed in a competitive game."));
    else
        say_refusal(refusal);
    return ASK_AGAIN;
}

static bool means_undo(const char *text) {
    return ttt_is_word(text, "undo") || ttt_is_word(text, "u") || ttt_is_word(text, "withdraw");
}

static Step give_hint(Game *game) {
    const ttt_table *table = &game->table;
    ttt_refusal refusal = ttt_table_can_hint(table);
    if (refusal) return step_after(refusal);
    ttt_hint hint = ttt_hint_for(&table->match.position, ttt_table_budget(table));
    game_note_hint(game);
    narrate_hint(game, &hint);
    return ASK_AGAIN;
}

static void show_review(Game *game, const ttt_match *match) {
    say(_("Reviewing the game…"));
    session_flush(game->session);
    print_review(game->session, match, true);
}

/* Until the player has moved, it is the game before that they mean. A review of this one is aid. */
static Step give_review(Game *game) {
    const ttt_table *table = &game->table;
    ttt_refusal refusal = ttt_table_can_hint(table);
    if (refusal) return step_after(refusal);
    int count = table->match.position.count;
    if (count == 0 || (count == 1 && ttt_table_lone_person(table) != TTT_NO_SEAT)) {
        if (game->before.position.count == 0) return step_after(TTT_NOTHING_PLAYED);
        show_review(game, &game->before);
    } else {
        game_note_hint(game);
        show_review(game, &table->match);
    }
    return ASK_AGAIN;
}

static Step place(Game *game, const char *text) {
    int cell = understand_move(game, text);
    if (cell == TTT_NO_CELL && game->table.match.swapping) swap2_narrate_turn(game);
    if (cell == TTT_NO_CELL) return ASK_AGAIN;
    return step_after(game_act(game, (ttt_action){TTT_PLACE, cell}));
}

static Step take_side(Game *game, ttt_side side) {
    ttt_refusal refusal = game_act(game, (ttt_action){TTT_TAKE_SIDE, (int)side});
    if (refusal != TTT_NOT_YOUR_TURN) return step_after(refusal);
    swap2_narrate_turn(game);
    return ASK_AGAIN;
}

static Step obey(Game *game, const char *line) {
    const ttt_match *match = &game->table.match;
    /* This trims every kind of space. A line that it refuses is no square either. */
    char text[TTT_NAME_SIZE];
    if (ttt_name_clean(line, text)) return place(game, "");
    if (means_quit(text)) return LEAVE;
    if (means_undo(text)) return step_after(game_undo(game));
    if (ttt_is_word(text, "hint")) return give_hint(game);
    if (ttt_is_word(text, "review")) return give_review(game);
    if (ttt_is_word(text, "resign"))
        return step_after(game_act(game, (ttt_action){TTT_RESIGN, ttt_match_turn(match)}));
    ttt_side side = swap2_side_meant(match, text);
    if (side) return take_side(game, side);
    if (!ttt_is_word(text, "help") && !ttt_is_word(text, "?")) return place(game, text);
    narrate_help(match->position.board);
    if (match->swapping) swap2_narrate_turn(game);
    return ASK_AGAIN;
}

static const char *move_question(const Game *game, char out[SENTENCE_SIZE]) {
    const ttt_table *table = &game->table;
    int seat = ttt_match_turn(&table->match);
    char clock[64] = "";
    if (table->match.mode == TTT_COMPETITIVE)
        ttt_format(clock, sizeof clock, _("[%.1f s] "),
                   ttt_match_time_left(&table->match, os_now()) / 1000.0);
    if (game->session->quick)
        return ttt_format(out, SENTENCE_SIZE, "%s%s", clock, _("Enter your move:"));
    return ttt_format(out, SENTENCE_SIZE, _("%s%s (%s), your move:"), clock,
                      player_name(table->seats, seat), table->seats[seat].mark);
}

static Step ask_for_move(Game *game) {
    char question[SENTENCE_SIZE];
    ttt_time deadline = ttt_table_deadline(&game->table);
    Reply reply = console_ask(&game->console, move_question(game, question), deadline);
    if (reply == REPLY_NONE) return LEAVE;
    if (reply == REPLY_GIVEN && os_now() < deadline) return obey(game, game->console.reader.text);
    return step_after(game_act(game, (ttt_action){TTT_TIME_OUT, 0}));
}

/* A review is followed by the next game, as any other answer is, so a script plays the same. */
static Step choose_what_follows(Game *game, const char *choice) {
    if (means_quit(choice)) return LEAVE;
    if (means_undo(choice)) return step_after(game_undo(game));
    if (ttt_is_word(choice, "review") || ttt_is_word(choice, "r"))
        show_review(game, &game->table.match);
    game_play_again(game, ttt_is_word(choice, "n") || ttt_is_word(choice, "next"));
    return TABLE_CHANGED;
}

static const char *closing_question(bool keyboard, bool may_undo) {
    if (keyboard)
        return may_undo ? _("Any key plays again, u undoes, q quits:")
                        : _("Any key plays again, q quits:");
    return may_undo ? _("Enter plays again, u undoes, q quits:") : _("Enter plays again, q quits:");
}

static Step ask_what_follows(Game *game) {
    Console *console = &game->console;
    const ttt_match *match = &game->table.match;
    if (match->forfeit == TTT_LOST_ON_TIME && os_input_is_terminal()) {
        session_flush(game->session);
        os_discard_typing(LATE_TYPING_MS);
    }
    const char *question = closing_question(console->keyboard, match->mode == TTT_PEACEFUL);
    if (console->keyboard) {
        int key = console_ask_key(console, question);
        if (key > 0 && strchr("uUrRnN", key)) os_discard_typing(REST_OF_WORD_MS);
        return key == OS_NO_KEY ? LEAVE : choose_what_follows(game, (char[]){(char)key, '\0'});
    }
    if (console_ask(console, question, TTT_NEVER) != REPLY_GIVEN) return LEAVE;
    return choose_what_follows(game, console->reader.text);
}

static Step take_step(Game *game) {
    if (ttt_table_awaits_computer(&game->table)) {
        session_flush(game->session);
        game_let_computer_move(game);
        return TABLE_CHANGED;
    }
    bool over = ttt_match_is_over(&game->table.match);
    narrate_board(game);
    if (!over && game->table.match.swapping) swap2_narrate_turn(game);
    if (over) narrate_end(game);
    if (over) game->next_opponent = narrate_climb(game);
    if (over && !game->session->quick) say(_("Type r to review it before the next game."));
    Step step = ASK_AGAIN;
    while (step == ASK_AGAIN) step = over ? ask_what_follows(game) : ask_for_move(game);
    return step;
}

/* False if the players left before the game began. */
static bool welcome(Console *console, ttt_setup *setup) {
    narrate_welcome(console->session);
    if (console->keyboard) {
        int key = console_ask_key(console, _("Press any key to start."));
        if (key == OS_NO_KEY) return false;
    }
    return players_ask(console, setup);
}

static bool begin(Game *game) {
    ttt_setup setup = game->session->setup;
    if (game->session->quick)
        narrate_clock(game->session);
    else if (!welcome(&game->console, &setup))
        return false;
    game_begin(game, &setup);
    return true;
}

static bool resume(Game *game) {
    StoreStatus status = game_resume(game);
    if (status == STORE_OK)
        narrate_return(game);
    else if (status == STORE_NOT_FOUND)
        say(_("There is no game to resume, so this is a new one."));
    else
        say(_("The last game cannot be read, so this is a new one."));
    return status == STORE_OK;
}

void run_play(Session *session) {
    Game game = {.session = session};
    console_open(&game.console, session);
    bool resumed = session->resume && resume(&game);
    if (!resumed && !begin(&game)) return;
    for (ttt_match before = game.table.match; take_step(&game) != LEAVE; before = game.table.match)
        swap2_narrate_choice(&game, &before);
    free(game.kept);
    store_catch_up(session->store);
    history_tell_news(session);
}
