/* A game at this screen. The page keeps the table, and hands it over with each call. */
#include "core/format.h"
#include "core/levels.h"
#include "wasm/answer.h"
#include "wasm/calls.h"
#include "wasm/saved_table.h"

/* What a person can ask of the table. The names are the ids of the window's buttons. */
static const struct {
    const char *name;
    ttt_verb verb;
} VERBS[] = {
    {"start-over", TTT_START_OVER},         {"mode", TTT_SWITCH_MODE}, {"withdraw", TTT_WITHDRAW},
    {"switch-starter", TTT_SWITCH_STARTER}, {"move", TTT_PLACE},       {"time-out", TTT_TIME_OUT}};

enum { BUTTON_VERBS = 4 };

/* An empty text for what is allowed. */
static char *put_refusals(char *at, const ttt_table *table, ttt_time now) {
    at = put_text(KEY(put_raw(at, "{"), "hint"), ttt_refusal_text(ttt_table_can_hint(table)));
    for (int i = 0; i < BUTTON_VERBS; i++) {
        at = put_raw(put_word(at, VERBS[i].name) - 1, ":");
        at = put_text(at,
                      ttt_refusal_text(ttt_table_can(table, (ttt_action){VERBS[i].verb, 0}, now)));
    }
    return put_end(at, "}");
}

/* How the person here stands with the computer. */
static char *put_opponent(char *at, const ttt_table *table, int person) {
    ttt_level level = table->seats[ttt_computer_seat(table->seats)].level;
    at = put_number(KEY(put_raw(at, "{"), "level"), level);
    at = put_number(KEY(at, "rung"), ttt_rung_of(level));
    at = put_text(KEY(at, "character"), ttt_level_character(level));
    if (ttt_match_has_result(&table->match))
        at = put_number(KEY(at, "outcome"), ttt_match_outcome(&table->match, person));
    return put_end(put_flag(KEY(at, "rated"), ttt_table_is_rated(table)), "}");
}

/* The arguments of engine_move. */
static char *put_question(char *at, const ttt_table *table) {
    ttt_budget budget = ttt_table_budget(table);
    at = put_number(put_raw(at, "["), table->seats[ttt_match_turn(&table->match)].level);
    return put_end(put_number(put_number(at, (uint32_t)budget.seed), budget.time_ms), "]");
}

static const char *answer_with(const ttt_table *table, ttt_time now) {
    char saved[SAVED_TABLE_SIZE];
    int person = ttt_table_lone_person(table);
    char *at = put_word(KEY(answer_begin(), "saved"), saved_table_write(table, saved));
    at = put_game(KEY(at, "game"), table, now);
    at = put_number(KEY(at, "number"), table->game_number);
    at = put_flag(KEY(at, "blank"), ttt_match_is_blank(&table->match));
    at = put_flag(KEY(at, "randomize"), table->randomize);
    at = put_flag(KEY(at, "practice"), table->notes & TTT_PRACTICE);
    at = put_refusals(KEY(at, "refusals"), table, now);
    if (ttt_table_deadline(table) != TTT_NEVER)
        at = put_number(KEY(at, "deadline"), ttt_table_deadline(table));
    if (ttt_table_awaits_computer(table)) at = put_question(KEY(at, "question"), table);
    if (person == TTT_NO_SEAT) return answer_end(at);
    at = put_word(KEY(at, "own"), side_word(table, person));
    return answer_end(put_opponent(KEY(at, "opponent"), table, person));
}

static const char *refuse(ttt_refusal refusal) {
    return answer_end(put_text(KEY(answer_begin(), "refusal"), ttt_refusal_text(refusal)));
}

/* A move that is made during it counts. */
static void count_down(ttt_table *table, ttt_time now) {
    if (ttt_match_deadline(&table->match) != TTT_NEVER)
        table->match.turn_began = now + TTT_COUNTDOWN_MS;
}

/* As everywhere on the page, X starts. */
static ttt_setup setup_for(ttt_board board, int level) {
    ttt_setup setup = ttt_setup_usual(board);
    ttt_copy(setup.seats[0].mark, TTT_MARK_SIZE, "X");
    ttt_copy(setup.seats[1].mark, TTT_MARK_SIZE, "O");
    setup.seats[1].computer = level >= 0;
    setup.seats[1].level = (ttt_level)ttt_clamp(level, 0, TTT_LEVELS - 1);
    return setup;
}

const char *table_new(const char *saved, const char *board_name, int level, unsigned seed,
                      double now, bool even) {
    ttt_board board;
    ttt_table table;
    if (!ttt_board_parse(board_name, &board)) return refuse(TTT_NO_SUCH_BOARD);
    ttt_setup setup = setup_for(board, level);
    if (saved_table_read(saved, &table))
        ttt_table_new_game(&table, &setup, (ttt_time)now);
    else
        table = ttt_table_new(&setup, 0);
    table.random.state = seed;
    ttt_match_open(&table.match, even ? TTT_EVEN_START : TTT_EMPTY_BOARD, &table.random);
    count_down(&table, (ttt_time)now);
    return answer_with(&table, (ttt_time)now);
}

const char *table_show(const char *saved, double now) {
    ttt_table table;
    return saved_table_read(saved, &table) ? answer_with(&table, (ttt_time)now) : NO_ANSWER;
}

static ttt_refusal apply(ttt_table *table, ttt_verb verb, int cell, ttt_time now) {
    ttt_refusal refusal = ttt_table_apply(table, (ttt_action){verb, cell}, now);
    if (verb == TTT_START_OVER || verb == TTT_SWITCH_MODE) count_down(table, now);
    return refusal;
}

static ttt_refusal act(ttt_table *table, const char *action, int cell, ttt_time now) {
    for (int i = 0; i < TTT_COUNT(VERBS); i++)
        if (strcmp(action, VERBS[i].name) == 0) return apply(table, VERBS[i].verb, cell, now);
    if (strcmp(action, "reply") == 0)
        return ttt_table_reply(table, table->match.revision, cell, now) ? TTT_ALLOWED
                                                                        : TTT_NOT_YOUR_TURN;
    if (strcmp(action, "start-here") == 0) ttt_match_start_here(&table->match);
    if (strcmp(action, "randomize") == 0) table->randomize = !table->randomize;
    if (strcmp(action, "hint") == 0) table->notes |= TTT_HINTED;
    if (strcmp(action, "come-back") == 0) count_down(table, now); /* nobody loses by being away */
    return TTT_ALLOWED;
}

const char *table_act(const char *saved, const char *action, int cell, double now) {
    ttt_table table;
    if (!saved_table_read(saved, &table)) return NO_ANSWER;
    ttt_refusal refusal = act(&table, action, cell, (ttt_time)now);
    return refusal ? refuse(refusal) : answer_with(&table, (ttt_time)now);
}

const char *table_at(const char *saved, int count) {
    ttt_table table;
    if (!saved_table_read(saved, &table)) return NO_ANSWER;
    if (count < table.match.position.count) ttt_match_rewind(&table.match, ttt_max(count, 0), 0);
    table.match.mode = TTT_PEACEFUL;
    return answer_with(&table, 0);
}

const char *table_try(const char *saved, int count, double now) {
    ttt_table game;
    if (!saved_table_read(saved, &game)) return NO_ANSWER;
    ttt_table table = game;
    ttt_table_play_on(&table, &game, ttt_clamp(count, 0, game.match.position.count), (ttt_time)now);
    ttt_table_face_best(&table, table.match.position.turn);
    table.earlier = (ttt_tally){0};
    return answer_with(&table, (ttt_time)now);
}
