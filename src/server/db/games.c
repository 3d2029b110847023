#include "server/db/games.h"

#include "core/notation.h"

// clang-format off
#define SELECT_GAME                                                                                \
    "SELECT g.id, g.key, g.board, g.moves, g.move_ms, g.deadline, g.forfeit, g.forfeiter, "        \
    "g.cancelled, g.claimed, g.over, g.both_moved, g.reminded, g.awaited, g.takeback, "            \
    "g.takebacks, g.rematch, g.revision, g.turn_since, s.since, s.claim_after, "                   \
    USER_FIELDS("a") ", " USER_FIELDS("b") " "                                                     \
    "FROM games g CROSS JOIN service s "                                                           \
    "LEFT JOIN users a ON a.id = g.user1 LEFT JOIN users b ON b.id = g.user2 "

enum {
    ID, KEY, BOARD, MOVES, MOVE_MS, DEADLINE, FORFEIT, FORFEITER,
    CANCELLED, CLAIMED, OVER, BOTH_MOVED, REMINDED, AWAITED, TAKEBACK,
    TAKEBACKS, REMATCH, REVISION, TURN_SINCE, SERVED_SINCE, CLAIM_AFTER,
    PLAYERS
};
// clang-format on

bool game_is_over(const Game *game) {
    return game->cancelled || ttt_match_is_over(&game->match);
}

int game_open_seat(const Game *game) {
    return !game->players[0].id ? 0 : !game->players[1].id ? 1 : TTT_NO_SEAT;
}

bool game_is_in_play(const Game *game) {
    return !game_is_over(game) && game_open_seat(game) == TTT_NO_SEAT && !game->awaited;
}

bool game_awaits_computer(const Game *game) {
    return !game_is_over(game) && game->players[ttt_match_turn(&game->match)].computer;
}

bool game_has_protected_player(const Game *game) {
    return game->players[0].protected || game->players[1].protected;
}

ttt_time game_deadline(const Game *game) {
    bool running = game->match.mode == TTT_COMPETITIVE && game_is_in_play(game);
    return running ? ttt_match_deadline(&game->match) + LAG_ALLOWANCE_MS : TTT_NEVER;
}

int seat_of_move(int number) {
    return (number - 1) % TTT_SEATS;
}

void games_open_service(Transaction *transaction, int64_t claim_after) {
    database_run(transaction->database, "UPDATE service SET since = ?, claim_after = ?",
                 VALUES(sql_integer(transaction->now), sql_integer(claim_after)));
}

static ttt_match new_match(ttt_board board, int move_ms) {
    ttt_match match = ttt_match_new(board, move_ms);
    match.mode = move_ms ? TTT_COMPETITIVE : TTT_PEACEFUL;
    return match;
}

static bool read_match(Query query, ttt_match *match) {
    ttt_board board;
    int move_ms = 0, forfeit = 0, count = 0;
    if (!ttt_board_parse(query_text(query, BOARD), &board) ||
        !query_bounded(query, MOVE_MS, INT32_MAX, &move_ms) ||
        !query_bounded(query, FORFEIT, TTT_RESIGNED, &forfeit))
        return false;
    *match = new_match(board, move_ms);
    const uint8_t *moves = query_blob(query, MOVES, &count);
    if (!ttt_match_replay(match, moves, count)) return false;
    match->turn_began = query_integer(query, DEADLINE) - LAG_ALLOWANCE_MS - move_ms;
    match->forfeit = (ttt_forfeit)forfeit;
    return query_bounded(query, FORFEITER, TTT_SEATS - 1, &match->forfeiter);
}

static User read_player(Query query, int seat) {
    User user = {0};
    int column = PLAYERS + seat * USER_COLUMNS;
    if (query_integer(query, column)) user_read(query, column, &user);
    return user;
}

static bool read_game(Query query, Game *game) {
    if (!query_next(query) || !key_parse(query_text(query, KEY), &game->key) ||
        !read_match(query, &game->match) ||
        !query_bounded(query, AWAITED, BOTH_SEATS, &game->awaited) ||
        !query_bounded(query, TAKEBACK, game->match.position.count, &game->takeback) ||
        !query_bounded(query, TAKEBACKS, INT32_MAX, &game->takebacks))
        return false;
    game->id = query_integer(query, ID);
    game->cancelled = query_integer(query, CANCELLED);
    game->claimed = query_integer(query, CLAIMED);
    game->settled = query_integer(query, OVER);
    game->both_moved = query_integer(query, BOTH_MOVED);
    game->reminded = query_integer(query, REMINDED);
    if (!key_parse(query_text(query, REMATCH), &game->rematch)) game->rematch = (GameKey){""};
    game->revision = query_integer(query, REVISION);
    game->turn_since = query_integer(query, TURN_SINCE);
    game->served_since = query_integer(query, SERVED_SINCE);
    game->claim_after = query_integer(query, CLAIM_AFTER);
    for (int seat = 0; seat < TTT_SEATS; seat++) game->players[seat] = read_player(query, seat);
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

static Value sql_player(const User *user) {
    return sql_integer_if(user->id != 0, user->id);
}

Game games_add(Transaction *transaction, const User *players, ttt_board board, int move_ms) {
    Database *database = transaction->database;
    Game game = {.key = key_random(),
                 .players = {players[0], players[1]},
                 .match = new_match(board, move_ms),
                 .awaited = move_ms ? BOTH_SEATS : 0,
                 .turn_since = transaction->now,
                 .claim_after =
                     database_integer(database, "SELECT claim_after FROM service", NO_VALUES)};
    database_run(database,
                 "INSERT INTO games (key, user1, user2, board, move_ms) VALUES (?, ?, ?, ?, ?)",
                 VALUES(sql_text(game.key.text), sql_player(&players[0]), sql_player(&players[1]),
                        sql_text(ttt_board_name(board).text), sql_integer(move_ms)));
    game.id = database_integer(database, "SELECT last_insert_rowid()", NO_VALUES);
    games_save(transaction, &game);
    return game;
}

/* Anyone may be named in a game, so it counts for a protected player only once both took part. */
static void score(Database *database, const Game *game) {
    if (game->cancelled || (game_has_protected_player(game) && !game->both_moved)) return;
    int winner = ttt_match_winner(&game->match);
    for (int seat = 0; seat < TTT_SEATS; seat++)
        database_run(
            database,
            "UPDATE users SET wins = wins + ?, losses = losses + ?, draws = draws + ? WHERE id = ?",
            VALUES(sql_integer(winner == seat), sql_integer(winner == 1 - seat),
                   sql_integer(winner == TTT_NO_SEAT), sql_integer(game->players[seat].id)));
}

static void settle(Database *database, Game *game) {
    score(database, game);
    game->settled = true;
    game->awaited = game->takeback = 0;
}

static void write_row(Database *database, const Game *game) {
    const ttt_match *match = &game->match;
    ttt_time deadline = game_deadline(game);
    bool remindable = match->mode == TTT_PEACEFUL && game_is_in_play(game);
    database_run(
        database,
        "UPDATE games SET moves = ?, deadline = ?, forfeit = ?, forfeiter = ?, cancelled = ?, "
        "claimed = ?, both_moved = ?, reminded = ?, awaited = ?, takeback = ?, "
        "takebacks = ?, rematch = ?, revision = ?, turn_user = ?, turn_since = ?, "
        "computer_turn = ? WHERE id = ?",
        VALUES(sql_blob(match->moves, match->position.count),
               sql_integer_if(deadline != TTT_NEVER, deadline), sql_integer(match->forfeit),
               sql_integer(match->forfeiter), sql_integer(game->cancelled),
               sql_integer(game->claimed), sql_integer(game->both_moved),
               sql_integer(game->reminded), sql_integer(game->awaited), sql_integer(game->takeback),
               sql_integer(game->takebacks), sql_text(game->rematch.text),
               sql_integer(game->revision),
               sql_integer_if(remindable, game->players[ttt_match_turn(match)].id),
               sql_integer(game->turn_since), sql_integer(game_awaits_computer(game)),
               sql_integer(game->id)));
}

void games_save(Transaction *transaction, Game *game) {
    game->both_moved |= game->match.position.count >= TTT_SEATS;
    bool ending = game_is_over(game) && !game->settled;
    if (ending) settle(transaction->database, game);
    game->revision++;
    write_row(transaction->database, game);
    /* Apart, because naming this column rewrites both indexes of active games, changed or not. */
    if (ending)
        database_run(transaction->database, "UPDATE games SET over = 1 WHERE id = ?",
                     VALUES(sql_integer(game->id)));
    transaction->incomplete |= !key_list_add(&transaction->changed, game->key);
    transaction->wants_computer |= game_awaits_computer(game);
}
