#include "cli/narrate.h"

#include <stdio.h>
#include <string.h>

#include "cli/players.h"
#include "core/format.h"
#include "core/variant.h"
#include "os/i18n.h"

static const char *small_board_words(const Game *game, int small) {
    return _(ttt_small_board_name(small, game->session->bottom_up));
}

static void add_to_list(char list[SENTENCE_SIZE], const char *item) {
    size_t used = strlen(list);
    ttt_format(list + used, SENTENCE_SIZE - used, "%s%s", used ? ", " : "", item);
}

ttt_name square_label(ttt_board board, int cell) {
    if (!ttt_board_is_numbered(board)) return ttt_square_name(board, cell);
    return (ttt_name){{(char)('1' + cell)}};
}

void narrate_how_to_move(ttt_board board) {
    if (ttt_board_is_numbered(board))
        say(_("Type the number of a free square, 1 to 9, or help."));
    else if (ttt_board_marks_fall(board))
        say(_("Type a column's letter or number, a to %c or 1 to %d, or help."),
            'a' + board.width - 1, board.width);
    else
        say(_("Type a column letter and a row number, a1 to %s, or help."),
            ttt_square_name(board, ttt_board_cells(board) - 1).text);
}

void narrate_clock(const Session *session) {
    if (session->competitive)
        say(_("Seconds for each move: %d. Whoever runs out of time loses."),
            session->setup.move_ms / 1000);
}

void narrate_welcome(const Session *session) {
    say(_("Welcome to Tic-Tac-Toe!"));
    putchar('\n');
    say("%s", _(ttt_rules_text(session->board)));
    if (session->opening) say(_("%s."), _(ttt_opening_summary(session->opening)));
    narrate_how_to_move(session->board);
    narrate_clock(session);
    putchar('\n');
}

void narrate_help(ttt_board board) {
    say("%s", _(ttt_rules_text(board)));
    narrate_how_to_move(board);
    say(_("  undo    withdraw a move"));
    say(_("  hint    suggest a move"));
    say(_("  review  show the mistakes of this game, or of the one before"));
    say(_("  resign  give up this game"));
    say(_("  quit    leave"));
}

static void narrate_last_move(const Game *game) {
    const ttt_match *match = &game->table.match;
    if (match->position.count == 0 || match->forfeit || match->swapping) return;
    int mover = 1 - ttt_match_turn(match);
    const ttt_seat *seat = &game->table.seats[mover];
    if (game->console.colour && !seat->computer) return;
    say(_("Last move: %s (%s) on %s."), player_name(game->table.seats, mover), seat->mark,
        square_label(match->position.board, match->position.last).text);
}

/* Colour shows a line, but not that it loses. */
static void narrate_final_line(const Game *game, ttt_line line) {
    const ttt_position *position = &game->table.match.position;
    char list[SENTENCE_SIZE] = "";
    for (int n = 0, tile = line.first; n < line.length; n++, tile += line.step)
        add_to_list(list, ttt_board_has_small_boards(position->board)
                              ? small_board_words(game, tile)
                              : square_label(position->board, tile).text);
    if (ttt_position_lost_by_line(position))
        say(_("Losing line: %s."), list);
    else if (!game->console.colour)
        say(_("Winning line: %s."), list);
}

/* False if no square has the sign. */
static bool list_signs(const ttt_position *position, ttt_sign sign, char list[SENTENCE_SIZE]) {
    list[0] = '\0';
    for (int cell = 0; cell < ttt_board_cells(position->board); cell++)
        if (ttt_position_sign(position, cell) == sign)
            add_to_list(list, square_label(position->board, cell).text);
    return list[0];
}

static void narrate_where_to_play(const Game *game) {
    const ttt_position *position = &game->table.match.position;
    unsigned open = ttt_position_open_boards(position);
    for (int small = 0; small < TTT_SMALL_BOARDS; small++) {
        if (open != 1U << small) continue;
        say(_("Play in the %s board, %s to %s."), small_board_words(game, small),
            ttt_square_name(position->board, ttt_cell_at(small, 0)).text,
            ttt_square_name(position->board, ttt_cell_at(small, TTT_SMALL_BOARDS - 1)).text);
        return;
    }
    say(_("Play in any open board."));
}

static void narrate_next_move(const Game *game) {
    const ttt_position *position = &game->table.match.position;
    char list[SENTENCE_SIZE];
    if (list_signs(position, TTT_SIGN_FADING, list))
        say(_("The mark in brackets, on %s, goes with this move."), list);
    if (list_signs(position, TTT_SIGN_FORBIDDEN, list))
        say(_("Forbidden now, and marked #: %s."), list);
    if (ttt_board_marks_fall(position->board))
        say(_("Pick a column. Your mark will land on its dot."));
    if (ttt_board_has_small_boards(position->board)) narrate_where_to_play(game);
}

static void narrate_refused_move(const Game *game, int cell, ttt_refusal refusal) {
    const ttt_position *position = &game->table.match.position;
    say(_("%s."), _(ttt_move_refusal_text(position, cell, refusal)));
    if (refusal == TTT_WRONG_BOARD || refusal == TTT_BOARD_CLOSED) narrate_where_to_play(game);
    if (ttt_board_marks_fall(position->board) && refusal != TTT_COLUMN_FULL)
        narrate_how_to_move(position->board);
}

int understand_move(const Game *game, const char *text) {
    const ttt_position *position = &game->table.match.position;
    int cell = TTT_NO_CELL;
    ttt_square_status status = ttt_move_parse(position, text, strlen(text), &cell);
    ttt_refusal refusal = status ? TTT_OFF_BOARD : ttt_position_can_play(position, cell);
    if (status == TTT_SQUARE_MALFORMED)
        narrate_how_to_move(position->board);
    else if (refusal)
        narrate_refused_move(game, cell, refusal);
    return refusal ? TTT_NO_CELL : cell;
}

void narrate_hint(const Game *game, const ttt_hint *hint) {
    ttt_board board = game->table.match.position.board;
    ttt_hint_words reason = ttt_hint_text(hint, game->session->bottom_up, i18n_text);
    if (ttt_board_marks_fall(board))
        say(_("Try column %c: %s."), 'a' + hint->move % board.width, reason.text);
    else
        say(_("Try %s: %s."), square_label(board, hint->move).text, reason.text);
}

void narrate_board(const Game *game) {
    const ttt_match *match = &game->table.match;
    char text[TTT_BOARD_TEXT_SIZE];
    unsigned options = (game->console.colour ? TTT_TEXT_COLOUR : 0) |
                       (game->session->bottom_up ? TTT_TEXT_BOTTOM_UP : 0);
    printf("\n%s\n", ttt_board_text(&game->table, game->session->style, options, text));
    narrate_last_move(game);
    ttt_line lines[TTT_DIRECTIONS];
    for (int i = 0, count = ttt_position_winning_lines(&match->position, lines); i < count; i++)
        narrate_final_line(game, lines[i]);
    if (!ttt_match_is_over(match)) narrate_next_move(game);
}

static void narrate_result(const Game *game) {
    int winner = ttt_match_winner(&game->table.match);
    if (winner == TTT_NO_SEAT)
        say("%s", game->session->quick ? _("Tie!") : _("It's a draw!"));
    else if (game->session->quick)
        say("%s", game->table.seats[winner].computer ? _("I won!") : _("You won!"));
    else
        say(_("%s wins!"), player_name(game->table.seats, winner));
}

static void narrate_tally(const Game *game) {
    const ttt_table *table = &game->table;
    ttt_tally tally = ttt_table_tally(table);
    if (game->session->quick)
        say(_("Wins for you: %d. Wins for %s: %d. Draws: %d."), tally.wins[0],
            player_name(table->seats, 1), tally.wins[1], tally.draws);
    else
        say(_("Wins for %s: %d. Wins for %s: %d. Draws: %d."), player_name(table->seats, 0),
            tally.wins[0], player_name(table->seats, 1), tally.wins[1], tally.draws);
}

void narrate_return(const Game *game) {
    const ttt_table *table = &game->table;
    say(_("Welcome back, %s and %s!"), player_name(table->seats, 0), player_name(table->seats, 1));
    if (ttt_match_is_over(&table->match)) return;
    narrate_tally(game);
    say("%s", _(ttt_rules_text(table->match.position.board)));
    narrate_how_to_move(table->match.position.board);
}

static void narrate_forfeit(const Game *game) {
    const ttt_table *table = &game->table;
    bool on_time = table->match.forfeit == TTT_LOST_ON_TIME;
    if (game->session->quick)
        say("%s", on_time ? _("You ran out of time.") : _("You resigned."));
    else
        say(on_time ? _("%s ran out of time.") : _("%s resigned."),
            player_name(table->seats, table->match.forfeiter));
}

void narrate_end(const Game *game) {
    ttt_forfeit forfeit = game->table.match.forfeit;
    if (forfeit == TTT_LOST_ON_TIME || forfeit == TTT_RESIGNED) narrate_forfeit(game);
    narrate_result(game);
    narrate_tally(game);
}
