#include "wasm/answer.h"

#include "core/format.h"
#include "core/levels.h"
#include "protocol/game_json.h"
#include "record/record.h"
#include "wasm/saved_table.h"

enum { FIVE = 5 };

/* A record is the longest text, and is as long as all the sentences of any other answer. */
static char answer[GAME_JSON_SIZE + SAVED_TABLE_SIZE + 2 * JSON_ESCAPED_BYTE * RECORD_TEXT_SIZE];

char *answer_begin(void) {
    return put_raw(answer, "{");
}

const char *answer_end(char *at) {
    put_end(at, "}")[-1] = '\0';
    return answer;
}

/* X has the black stones, which in five in a row move first. Two people here keep their colours,
 * since they have nothing else to go by. */
int seat_of_x(const ttt_table *table) {
    bool by_colour =
        !table->seats[0].computer && !table->seats[1].computer && !(table->notes & TTT_IMPORTED);
    if (table->match.start.board.k >= FIVE && !by_colour) return table->match.starter;
    return strcmp(table->seats[1].mark, "X") == 0 || strcmp(table->seats[0].mark, "O") == 0;
}

const char *side_word(const ttt_table *table, int seat) {
    return seat_word(seat == TTT_NO_SEAT ? seat : seat ^ seat_of_x(table));
}

static void seat_user(User *user, int id, const ttt_seat *seat) {
    *user = (User){.id = id, .computer = seat->computer, .level = seat->level};
    ttt_copy(user->name, sizeof user->name,
             seat->computer ? ttt_level_title(seat->level) : seat->name);
}

char *put_game(char *at, const ttt_table *table, ttt_time now) {
    int x = seat_of_x(table);
    ttt_tally earlier = table->earlier;
    Game game = {.match = table->match,
                 .offered_to = TTT_NO_SEAT,
                 .earlier = {0, {earlier.wins[x], earlier.wins[1 - x]}, earlier.draws},
                 .revision = table->match.revision};
    game.match.starter ^= x;
    game.match.forfeiter ^= x;
    /* Time can run out before anyone has moved, and that is no game. */
    game.cancelled = ttt_match_is_over(&table->match) && !ttt_match_has_result(&table->match) &&
                     table->match.forfeit;
    for (int seat = 0; seat < TTT_SEATS; seat++)
        seat_user(&game.players[seat], seat + 1, &table->seats[seat ^ x]);
    return put_raw(at + game_json(&game, (Moment){0, now}, "", at), ",");
}

static const char *word_of(const ttt_table *table, ttt_side side) {
    return side_word(table, ttt_match_seat_of(&table->match, side));
}

char *put_diagram(char *at, const ttt_table *table, const ttt_diagram *diagram) {
    at = put_raw(KEY(put_raw(at, "{"), "strokes"), "[");
    for (int i = 0; diagram && i < diagram->count; i++) {
        ttt_stroke stroke = diagram->strokes[i];
        at = put_number(put_number(put_raw(at, "["), stroke.from), stroke.to);
        at = put_end(put_word(at, word_of(table, stroke.side)), "]");
    }
    at = put_raw(KEY(put_end(at, "]"), "keys"), "[");
    for (int cell = 0; diagram && cell < ttt_board_cells(table->match.start.board); cell++)
        if (diagram->keys[cell])
            at = put_end(
                put_word(put_number(put_raw(at, "["), cell), word_of(table, diagram->keys[cell])),
                "]");
    return put_end(put_end(at, "]"), "}");
}

char *put_line(char *at, const ttt_sequence *line) {
    at = put_raw(at, "[");
    for (int i = 0; line && i < line->count; i++) at = put_number(at, line->moves[i]);
    return put_end(at, "]");
}
