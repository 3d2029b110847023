#include "table/table.h"

#include <string.h>

#include "core/format.h"

ttt_refusal ttt_mark_clean(ttt_board board, const char *text, char out[TTT_MARK_SIZE]) {
    char mark[TTT_NAME_SIZE];
    ttt_refusal refusal = ttt_name_clean(text, mark);
    if (refusal) return refusal == TTT_NAME_TOO_LONG ? TTT_NOT_ONE_CHARACTER : refusal;
    if (!ttt_text_is_one_visible_character(mark) || strlen(mark) >= TTT_MARK_SIZE)
        return TTT_NOT_ONE_CHARACTER;
    if (strchr(ttt_board_is_numbered(board) ? "0123456789" : ".#", mark[0])) return TTT_MARK_IN_USE;
    ttt_copy(out, TTT_MARK_SIZE,
             strcmp(mark, "x") == 0   ? "X"
             : strcmp(mark, "o") == 0 ? "O"
                                      : mark);
    return TTT_ALLOWED;
}

ttt_setup ttt_setup_usual(ttt_board board) {
    int cells = ttt_board_cells(board);
    return (ttt_setup){board,
                       {{.mark = "O", .level = TTT_MEDIUM}, {.mark = "X", .level = TTT_MEDIUM}},
                       cells <= 9    ? TTT_CLASSIC_MOVE_MS
                       : cells <= 36 ? 5000
                                     : 15000,
                       TTT_EMPTY_BOARD};
}

ttt_refusal ttt_setup_check(const ttt_setup *setup) {
    const ttt_seat *a = &setup->seats[0], *b = &setup->seats[1];
    for (const ttt_seat *seat = a; seat <= b; seat++) {
        char mark[TTT_MARK_SIZE]; /* one that suits another board may not suit this */
        ttt_refusal refusal = ttt_mark_clean(setup->board, seat->mark, mark);
        if (refusal) return refusal;
    }
    if (strcmp(a->mark, b->mark) == 0) return TTT_SAME_MARK;
    return a->name[0] && ttt_name_equal(a->name, b->name) ? TTT_SAME_NAME : TTT_ALLOWED;
}

ttt_table ttt_table_new(const ttt_setup *setup, uint64_t seed) {
    return (ttt_table){
        .match = ttt_match_new(setup->board, setup->move_ms),
        .seats = {setup->seats[0], setup->seats[1]},
        .random = {seed},
    };
}

ttt_setup ttt_table_setup(const ttt_table *table) {
    return (ttt_setup){table->match.position.board,
                       {table->seats[0], table->seats[1]},
                       table->match.move_ms,
                       table->match.opening};
}

bool ttt_match_has_result(const ttt_match *match) {
    return ttt_match_is_over(match) && match->position.count > 0 && !match->swapping;
}

int ttt_match_outcome(const ttt_match *match, int seat) {
    int winner = ttt_match_winner(match);
    return winner == TTT_NO_SEAT ? 0 : winner == seat ? 1 : -1;
}

static ttt_tally tally_with(ttt_tally tally, const ttt_match *match) {
    if (!ttt_match_has_result(match)) return tally;
    int winner = ttt_match_winner(match);
    if (winner == TTT_NO_SEAT)
        tally.draws++;
    else
        tally.wins[winner]++;
    return tally;
}

ttt_tally ttt_table_tally(const ttt_table *table) {
    return tally_with(table->earlier, &table->match);
}

static int first_to_reach(ttt_tally tally, int wins) {
    for (int seat = 0; wins > 0 && seat < TTT_SEATS; seat++)
        if (tally.wins[seat] >= wins) return seat;
    return TTT_NO_SEAT;
}

int ttt_table_series_winner(const ttt_table *table) {
    return first_to_reach(ttt_table_tally(table), table->first_to);
}

void ttt_table_play_series(ttt_table *table, int first_to) {
    if (table->seats[0].computer || table->seats[1].computer) return;
    table->first_to = first_to;
    if (first_to_reach(table->earlier, first_to) != TTT_NO_SEAT) table->earlier = (ttt_tally){0};
}

static bool is_same_player(const ttt_seat *a, const ttt_seat *b) {
    return a->computer ? b->computer && a->level == b->level
                       : !b->computer && ttt_name_equal(a->name, b->name);
}

static int pick_starter(ttt_table *table) {
    return table->randomize ? ttt_random_below(&table->random, TTT_SEATS) : 0;
}

/* Counts the game that is being left, and returns who starts the next. */
static int count_game(ttt_table *table) {
    const ttt_match *match = &table->match;
    bool decided = ttt_table_series_winner(table) != TTT_NO_SEAT;
    table->earlier = decided ? (ttt_tally){0} : ttt_table_tally(table);
    ttt_tally tally = table->earlier;
    if (!table->first_to || tally.wins[0] + tally.wins[1] + tally.draws == 0)
        return pick_starter(table);
    return ttt_match_opener(match) ^ ttt_match_has_result(match);
}

static void turn_to_new_game(ttt_table *table) {
    table->game_number++;
    table->notes = 0;
    table->origin = (ttt_origin){0};
}

static bool is_rematch(const ttt_table *table, const ttt_setup *setup) {
    return ttt_board_equal(setup->board, table->match.position.board) &&
           is_same_player(&setup->seats[0], &table->seats[0]) &&
           is_same_player(&setup->seats[1], &table->seats[1]);
}

void ttt_table_new_game(ttt_table *table, const ttt_setup *setup, ttt_time now) {
    ttt_match *match = &table->match;
    table->earlier = is_rematch(table, setup) ? ttt_table_tally(table) : (ttt_tally){0};
    table->first_to = 0;
    memcpy(table->seats, setup->seats, sizeof table->seats);
    ttt_position empty = ttt_position_new(setup->board);
    ttt_match_start_from(match, &empty);
    ttt_match_open(match, setup->opening, &table->random);
    match->move_ms = setup->move_ms;
    match->starter = pick_starter(table);
    turn_to_new_game(table);
    ttt_match_rewind(match, 0, now);
}

void ttt_table_take_up(ttt_table *table, const ttt_table *game, ttt_time now) {
    ttt_setup setup = ttt_table_setup(game);
    int first_to = is_rematch(table, &setup) ? table->first_to : 0;
    ttt_table_new_game(table, &setup, now);
    ttt_table_play_series(table, first_to);
    uint32_t revision = table->match.revision;
    table->match = game->match;
    table->match.revision = revision;
    table->match.mode = TTT_PEACEFUL;
    table->match.turn_began = now;
    table->notes = game->notes;
    table->origin = game->origin;
}

void ttt_table_play_on(ttt_table *table, const ttt_table *game, int count, ttt_time now) {
    ttt_table_take_up(table, game, now);
    ttt_match_rewind(&table->match, count, now);
    bool practice = game->notes & (TTT_ANALYSIS | TTT_PRACTICE);
    table->notes = practice ? TTT_PRACTICE : (table->notes & ~(unsigned)TTT_ONLINE) | TTT_WITHDREW;
    table->origin = (ttt_origin){0};
}

void ttt_table_face_best(ttt_table *table, ttt_side side) {
    int seat = ttt_match_seat_of(&table->match, side), own = ttt_table_own_seat(table);
    ttt_seat *person = &table->seats[seat], *best = &table->seats[1 - seat];
    if (own == 1 - seat) ttt_copy(person->name, sizeof person->name, best->name);
    person->computer = false;
    best->name[0] = '\0';
    best->computer = true;
    best->level = TTT_BEST;
    table->notes = TTT_PRACTICE;
}

int ttt_table_lone_person(const ttt_table *table) {
    if (table->seats[0].computer == table->seats[1].computer) return TTT_NO_SEAT;
    return table->seats[0].computer ? 1 : 0;
}

int ttt_table_own_seat(const ttt_table *table) {
    if (table->notes & TTT_ONLINE) return table->notes & TTT_ONLINE_AS_0 ? 0 : 1;
    return ttt_table_lone_person(table);
}

int ttt_computer_seat(const ttt_seat seats[TTT_SEATS]) {
    return seats[1].computer;
}

const char *ttt_table_person(const ttt_table *table) {
    return table->seats[table->seats[0].computer].name;
}

bool ttt_table_is_rated(const ttt_table *table) {
    return !table->notes && ttt_match_has_result(&table->match) &&
           ttt_table_lone_person(table) != TTT_NO_SEAT;
}

bool ttt_table_awaits_computer(const ttt_table *table) {
    return !ttt_match_is_over(&table->match) &&
           table->seats[ttt_match_turn(&table->match)].computer;
}

ttt_time ttt_table_deadline(const ttt_table *table) {
    return ttt_table_awaits_computer(table) ? TTT_NEVER : ttt_match_deadline(&table->match);
}

/* Whether all that is on the board so far is the computer's, which its opponent had no way to hold
 * back. */
static bool has_only_computer_opened(const ttt_table *table) {
    const ttt_match *match = &table->match;
    return match->position.count == (match->swapping ? TTT_SWAP2_FIRST : 1) &&
           !ttt_match_is_over(match) && ttt_table_lone_person(table) == ttt_match_turn(match);
}

/* The match as a person's action finds it: such an opening does not stand in their way. */
static ttt_match match_for(const ttt_table *table, ttt_verb verb) {
    ttt_match match = table->match;
    bool wants_empty =
        verb == TTT_SWITCH_MODE || verb == TTT_SWITCH_STARTER || verb == TTT_WITHDRAW;
    if (wants_empty && has_only_computer_opened(table))
        ttt_match_rewind(&match, 0, match.turn_began);
    return match;
}

ttt_refusal ttt_table_can(const ttt_table *table, ttt_action action, ttt_time now) {
    if (ttt_table_awaits_computer(table)) {
        if (action.verb == TTT_PLACE || action.verb == TTT_TAKE_SIDE) return TTT_NOT_YOUR_TURN;
        if (action.verb == TTT_TIME_OUT) return TTT_TIME_REMAINS;
    }
    ttt_match match = match_for(table, action.verb);
    ttt_refusal refusal = ttt_match_can(&match, action, now);
    if (refusal) return refusal;
    if (action.verb == TTT_SWITCH_STARTER && table->randomize) return TTT_STARTER_IS_RANDOM;
    return TTT_ALLOWED;
}

ttt_refusal ttt_table_apply(ttt_table *table, ttt_action action, ttt_time now) {
    ttt_refusal refusal = ttt_table_can(table, action, now);
    if (refusal) return refusal;
    ttt_match *match = &table->match;
    bool is_new_game = action.verb == TTT_START_OVER || action.verb == TTT_SWITCH_MODE;
    if (is_new_game) {
        action.value = count_game(table);
        turn_to_new_game(table);
    }
    if (action.verb == TTT_WITHDRAW) table->notes |= TTT_WITHDREW;
    *match = match_for(table, action.verb);
    do refusal = ttt_match_apply(match, action, now);
    while (!refusal && action.verb == TTT_WITHDRAW && match->position.count > 0 &&
           ttt_table_awaits_computer(table) && ttt_table_lone_person(table) != TTT_NO_SEAT);
    if (is_new_game) ttt_match_open(match, match->opening, &table->random);
    return refusal;
}

ttt_refusal ttt_table_can_hint(const ttt_table *table) {
    if (ttt_match_is_over(&table->match)) return TTT_GAME_OVER;
    if (table->match.mode != TTT_PEACEFUL) return TTT_PEACEFUL_ONLY;
    if (table->match.swapping) return TTT_SIDES_NOT_TAKEN;
    return ttt_table_awaits_computer(table) ? TTT_NOT_YOUR_TURN : TTT_ALLOWED;
}

ttt_budget ttt_table_budget(const ttt_table *table) {
    const ttt_match *match = &table->match;
    ttt_random random = {table->random.state ^ (uint64_t)match->revision << 32};
    int most = match->mode == TTT_COMPETITIVE ? match->move_ms / 2 : TTT_USUAL_THINKING_MS;
    return (ttt_budget){.seed = ttt_random_next(&random),
                        .time_ms = ttt_min(most, TTT_USUAL_THINKING_MS)};
}

bool ttt_table_reply(ttt_table *table, uint32_t revision, int reply, ttt_time now) {
    if (revision != table->match.revision || !ttt_table_awaits_computer(table)) return false;
    /* The machine may have been asleep or busy, which is not the computer's thinking. */
    if (now >= ttt_match_deadline(&table->match)) table->match.turn_began = now;
    return ttt_match_apply(&table->match, ttt_action_of_reply(reply), now) == TTT_ALLOWED;
}
