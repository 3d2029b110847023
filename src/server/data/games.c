#include "server/data/games.h"

#include "core/notation.h"

#define SELECT_GAME                                                                                \
    "SELECT g.id, g.key, g.board, g.moves, g.cancelled, g.reminded, g.revision, "                  \
    "g.turn_since, " USER_FIELDS("a") ", " USER_FIELDS(                                            \
        "b") " "                                                                                   \
             "FROM games g JOIN users a ON a.id = g.user1 JOIN users b ON b.id = g.user2 "

enum { ID, KEY, BOARD, MOVES, CANCELLED, REMINDED, REVISION, TURN_SINCE, PLAYERS };

bool game_is_over(const Game *game) {
    return game->cancelled || ttt_match_is_over(&game->match);
}

bool game_awaits_computer(const Game *game) {
    return !game_is_over(game) && game->players[ttt_match_turn(&game->match)].computer;
}

static bool replay(Query query, ttt_match *match) {
    ttt_board board;
    if (!ttt_board_parse(query_text(query, BOARD), &board)) return false;
    *match = ttt_match_new(board, TTT_CLASSIC_MOVE_MS);
    int count = 0;
    const uint8_t *moves = query_blob(query, MOVES, &count);
    for (int i = 0; i < count; i++)
        if (ttt_match_apply(match, (ttt_action){TTT_PLACE, moves[i]}, 0)) return false;
    return true;
}

static bool read_game(Query query, Game *game) {
    if (!query_next(query) || !key_parse(query_text(query, KEY), &game->key) ||
        !replay(query, &game->match))
        return false;
    game->id = query_integer(query, ID);
    game->cancelled = query_integer(query, CANCELLED);
    game->reminded = query_integer(query, REMINDED);
    game->revision = query_integer(query, REVISION);
    game->turn_since = query_integer(query, TURN_SINCE);
    for (int seat = 0; seat < TTT_SEATS; seat++)
        user_read(query, PLAYERS + seat * USER_COLUMNS, &game->players[seat]);
    return true;
}

bool games_find(Database *database, GameKey key, Game *game) {
    return read_game(
        database_query(database, SELECT_GAME "WHERE g.key = ?", VALUES(sql_text(key.text))), game);
}

bool games_load(Database *database, int64_t id, Game *game) {
    return read_game(
        database_query(database, SELECT_GAME "WHERE g.id = ?", VALUES(sql_integer(id))), game);
}

Game games_add(Ledger *ledger, const User players[TTT_SEATS], ttt_board board) {
    Game game = {.key = key_random(),
                 .players = {players[0], players[1]},
                 .match = ttt_match_new(board, TTT_CLASSIC_MOVE_MS),
                 .turn_since = ledger->now};
    database_run(ledger->database,
                 "INSERT INTO games (key, user1, user2, board) VALUES (?, ?, ?, ?)",
                 VALUES(sql_text(game.key.text), sql_integer(players[0].id),
                        sql_integer(players[1].id), sql_text(ttt_board_name(board).text)));
    game.id = database_integer(ledger->database, "SELECT last_insert_rowid()", NO_VALUES);
    games_save(ledger, &game);
    return game;
}

static void score(Database *database, const Game *game) {
    int winner = ttt_match_winner(&game->match);
    for (int seat = 0; seat < TTT_SEATS; seat++)
        database_run(
            database,
            "UPDATE users SET wins = wins + ?, losses = losses + ?, draws = draws + ? WHERE id = ?",
            VALUES(sql_integer(winner == seat), sql_integer(winner == 1 - seat),
                   sql_integer(winner == TTT_NO_SEAT), sql_integer(game->players[seat].id)));
}

ttt_refusal games_play(Ledger *ledger, Game *game, int cell) {
    ttt_refusal refusal =
        game->cancelled ? TTT_GAME_OVER
                        : ttt_match_apply(&game->match, (ttt_action){TTT_PLACE, cell}, ledger->now);
    if (refusal) return refusal;
    game->turn_since = ledger->now;
    if (game_is_over(game)) score(ledger->database, game);
    games_save(ledger, game);
    return TTT_ALLOWED;
}

void games_save(Ledger *ledger, Game *game) {
    const ttt_match *match = &game->match;
    bool over = game_is_over(game), computer_turn = game_awaits_computer(game);
    database_run(ledger->database,
                 "UPDATE games SET moves = ?, over = ?, cancelled = ?, reminded = ?, revision = ?, "
                 "turn_user = ?, turn_since = ?, computer_turn = ? WHERE id = ?",
                 VALUES(sql_blob(match->moves, match->position.count), sql_integer(over),
                        sql_integer(game->cancelled), sql_integer(game->reminded),
                        sql_integer(++game->revision),
                        sql_integer_if(!over, game->players[ttt_match_turn(match)].id),
                        sql_integer(game->turn_since), sql_integer(computer_turn),
                        sql_integer(game->id)));
    ledger->incomplete |= !key_list_add(&ledger->changed, game->key);
    ledger->wants_computer |= computer_turn;
}
