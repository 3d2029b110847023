/* The public face of a table. It is opaque, so that what lies behind it is free to change. */
#include "ttt/game.h"

#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "core/notation.h"
#include "core/variant.h"
#include "table/board_text.h"

struct ttt_game {
    ttt_table table;
    char prompt[TTT_NAME_SIZE + TTT_MARK_SIZE + 32];
    char board_text[TTT_BOARD_TEXT_SIZE];
};

_Static_assert((int)TTT_NONE == TTT_NO_SEAT && (int)TTT_NONE == TTT_NO_CELL, "one value for none");

static void write_texts(ttt_game *game) {
    ttt_player mover = ttt_game_player(game, ttt_game_turn(game));
    ttt_player winner = ttt_game_player(game, ttt_game_winner(game));
    if (ttt_game_turn(game) != TTT_NONE)
        ttt_format(game->prompt, sizeof game->prompt, "%s (%s), your move: ", mover.name,
                   mover.mark);
    else if (ttt_game_is_tie(game))
        ttt_copy(game->prompt, sizeof game->prompt, "It's a tie!");
    else
        ttt_format(game->prompt, sizeof game->prompt, "%s wins!", winner.name);
    ttt_board_text(&game->table, TTT_STYLE_PLAIN, 0, game->board_text);
}

static ttt_refusal seat_player(ttt_setup *setup, int index, ttt_player player) {
    ttt_seat *seat = &setup->seats[index];
    ttt_refusal refusal = player.name ? ttt_name_clean(player.name, seat->name) : TTT_ALLOWED;
    if (!seat->name[0]) ttt_format(seat->name, sizeof seat->name, "Player %d", index + 1);
    return refusal || !player.mark ? refusal
                                   : ttt_mark_clean(setup->board, player.mark, seat->mark);
}

ttt_refusal ttt_game_set_players(ttt_game *game, const ttt_player *players) {
    ttt_setup setup = ttt_table_setup(&game->table);
    ttt_refusal refusal = TTT_ALLOWED;
    for (int i = 0; i < TTT_SEATS && !refusal; i++)
        refusal = seat_player(&setup, i, players ? players[i] : (ttt_player){0});
    if (!refusal) refusal = ttt_setup_check(&setup);
    if (refusal) return refusal;
    memcpy(game->table.seats, setup.seats, sizeof setup.seats);
    write_texts(game);
    return TTT_ALLOWED;
}

ttt_refusal ttt_game_new(ttt_game **game, ttt_board board, const ttt_player *players) {
    *game = NULL;
    if (!ttt_board_is_valid(board)) return TTT_NO_SUCH_BOARD;
    ttt_game *made = malloc(sizeof *made);
    if (!made) return TTT_NO_MEMORY;
    ttt_setup setup = {board, {{.mark = "X"}, {.mark = "O"}}, TTT_CLASSIC_MOVE_MS, TTT_EMPTY_BOARD};
    made->table = ttt_table_new(&setup, 0);
    ttt_refusal refusal = ttt_game_set_players(made, players);
    if (refusal)
        free(made);
    else
        *game = made;
    return refusal;
}

void ttt_game_free(ttt_game *game) {
    free(game);
}

ttt_player ttt_game_player(const ttt_game *game, int player) {
    if (player < 0 || player >= TTT_SEATS) return (ttt_player){"", ""};
    return (ttt_player){game->table.seats[player].name, game->table.seats[player].mark};
}

int ttt_game_turn(const ttt_game *game) {
    return ttt_match_is_over(&game->table.match) ? TTT_NONE : ttt_match_turn(&game->table.match);
}

int ttt_game_owner(const ttt_game *game, int cell) {
    const ttt_match *match = &game->table.match;
    if (cell < 0 || cell >= ttt_board_cells(match->position.board)) return TTT_NONE;
    return ttt_match_seat_of(match, match->position.cells[cell]);
}

static ttt_refusal act(ttt_game *game, ttt_verb verb, int value) {
    ttt_refusal refusal = ttt_table_apply(&game->table, (ttt_action){verb, value}, 0);
    if (!refusal) write_texts(game);
    return refusal;
}

ttt_refusal ttt_game_place(ttt_game *game, int cell) {
    return act(game, TTT_PLACE, cell);
}

ttt_refusal ttt_game_place_named(ttt_game *game, const char *square) {
    int cell = TTT_NO_CELL; /* which a square off the board stays, and is refused for */
    const ttt_position *position = &game->table.match.position;
    if (!square || ttt_move_parse(position, square, strlen(square), &cell) == TTT_SQUARE_MALFORMED)
        return TTT_NOT_A_SQUARE;
    return ttt_game_place(game, cell);
}

ttt_refusal ttt_game_undo(ttt_game *game) {
    return act(game, TTT_WITHDRAW, 0);
}

ttt_refusal ttt_game_switch_starter(ttt_game *game) {
    return act(game, TTT_SWITCH_STARTER, 0);
}

int ttt_game_winner(const ttt_game *game) {
    return ttt_match_winner(&game->table.match);
}

bool ttt_game_is_tie(const ttt_game *game) {
    return game->table.match.position.result == TTT_DRAW;
}

int ttt_game_computer_move(const ttt_game *game, ttt_level level, uint64_t seed) {
    if ((unsigned)level >= TTT_PUBLIC_LEVELS) return TTT_NONE;
    /* Mixed with the move number, so that one seed for a whole game does not repeat its luck. */
    const ttt_position *position = &game->table.match.position;
    ttt_random random = {seed ^ (uint64_t)position->count << 56};
    return ttt_engine_move(position, level, (ttt_budget){.seed = ttt_random_next(&random)}).move;
}

const char *ttt_game_rules(const ttt_game *game) {
    return ttt_rules_text(game->table.match.position.board);
}

const char *ttt_game_prompt(const ttt_game *game) {
    return game->prompt;
}

const char *ttt_game_board_text(const ttt_game *game) {
    return game->board_text;
}
