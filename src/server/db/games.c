#include "server/db/games.h"

#include "core/codec.h"
#include "core/notation.h"
#include "engine/engine.h"
#include "protocol/reactions.h"
#include "server/db/ratings.h"

// clang-format off
#define SELECT_GAME                                                                                \
    "SELECT g.id, g.key, g.board, g.moves, g.move_ms, g.deadline, g.forfeit, g.forfeiter, "        \
    "g.cancelled, g.claimed, g.over, g.both_moved, g.reminded, g.awaited, g.ready_at, "            \
    "g.takeback, g.takebacks, g.offered_to, g.previous, g.rematch, g.rematch_state, g.revision, "  \
    "g.turn_since, g.invited_at, g.code, g.best_of, g.wins1, g.wins2, g.drawn, g.draw_offers, "    \
    "g.reaction1, g.reacted_at1, g.reaction2, g.reacted_at2, "                                     \
    "s.since, s.claim_after, s.expire_after, "                                                     \
    USER_FIELDS("a") ", " USER_FIELDS("b") " "                                                     \
    "FROM games g CROSS JOIN service s "                                                           \
    "LEFT JOIN users a ON a.id = g.user1 LEFT JOIN users b ON b.id = g.user2 "

enum {
    ID, KEY, BOARD, MOVES, MOVE_MS, DEADLINE, FORFEIT, FORFEITER,
    CANCELLED, CLAIMED, OVER, BOTH_MOVED, REMINDED, AWAITED, READY_AT,
    TAKEBACK, TAKEBACKS, OFFERED_TO, PREVIOUS, REMATCH, REMATCH_STATE, REVISION,
    TURN_SINCE, INVITED_AT, CODE, BEST_OF, WINS1, WINS2, DRAWN, DRAW_OFFERS,
    REACTED, TERMS = REACTED + 4, PLAYERS = TERMS + 3
};
// clang-format on

void games_set_terms(Database *database, Terms terms) {
    database_run(database, "UPDATE service SET since = ?, claim_after = ?, expire_after = ?",
                 VALUES(sql_integer(terms.since), sql_integer(terms.claim_after),
                        sql_integer(terms.expire_after)));
}

static Terms read_terms(Query query, int column) {
    return (Terms){query_integer(query, column), query_integer(query, column + 1),
                   query_integer(query, column + 2)};
}

Terms games_terms(Database *database) {
    Query query =
        database_query(database, "SELECT since, claim_after, expire_after FROM service", NO_VALUES);
    return query_next(query) ? read_terms(query, 0) : (Terms){0};
}

static ttt_match new_match(ttt_board board, int move_ms) {
    ttt_match match = ttt_match_new(board, move_ms);
    match.mode = move_ms ? TTT_COMPETITIVE : TTT_PEACEFUL;
    return match;
}

static bool read_match(Query query, ttt_match *match) {
    ttt_board board;
    int move_ms = 0, forfeit = 0, size = 0;
    if (!ttt_board_parse(query_text(query, BOARD), &board) ||
        !query_bounded(query, MOVE_MS, INT32_MAX, &move_ms) ||
        !query_bounded(query, FORFEIT, TTT_AGREED_DRAW, &forfeit))
        return false;
    *match = new_match(board, move_ms);
    const uint8_t *moves = query_blob(query, MOVES, &size);
    if (!ttt_play_decode(moves, size, match)) return false;
    match->turn_began = query_integer(query, DEADLINE) - LAG_ALLOWANCE_MS - move_ms;
    match->forfeit = (ttt_forfeit)forfeit;
    return query_bounded(query, FORFEITER, TTT_SEATS - 1, &match->forfeiter);
}

static void read_player(Query query, int seat, User *user) {
    int column = PLAYERS + seat * USER_COLUMNS;
    if (query_integer(query, column))
        user_read(query, column, user);
    else
        *user = (User){0};
}

static void read_rematch(Query query, Game *game) {
    int state = REMATCH_IDLE;
    game->previous = query_integer(query, PREVIOUS);
    if (!key_parse(query_text(query, REMATCH), &game->rematch)) game->rematch = (GameKey){""};
    game->rematch_state = query_bounded(query, REMATCH_STATE, REMATCH_OVER, &state)
                              ? (RematchState)state
                              : REMATCH_IDLE;
}

static bool read_series(Query query, Series *series) {
    enum { MOST = INT32_MAX - 1 }; /* one more must fit */
    return query_bounded(query, BEST_OF, MOST, &series->best_of) &&
           query_bounded(query, WINS1, MOST, &series->wins[0]) &&
           query_bounded(query, WINS2, MOST, &series->wins[1]) &&
           query_bounded(query, DRAWN, MOST, &series->draws);
}

static Reaction read_reaction(Query query, int seat) {
    Reaction reaction = {.at = query_integer(query, REACTED + 2 * seat + 1)};
    return query_bounded(query, REACTED + 2 * seat, REACTIONS - 1, &reaction.which) ? reaction
                                                                                    : (Reaction){0};
}

static bool read_game(Query query, Game *game) {
    if (!query_next(query) || !key_parse(query_text(query, KEY), &game->key) ||
        !read_match(query, &game->match) ||
        !query_bounded(query, AWAITED, BOTH_SEATS, &game->awaited) ||
        !query_bounded(query, TAKEBACK, game->match.position.count, &game->takeback) ||
        !query_bounded(query, TAKEBACKS, INT32_MAX, &game->takebacks) ||
        !query_bounded(query, DRAW_OFFERS, BOTH_SEATS - 1, &game->draw_offers) ||
        !read_series(query, &game->earlier))
        return false;
    game->id = query_integer(query, ID);
    game->cancelled = query_integer(query, CANCELLED);
    game->claimed = query_integer(query, CLAIMED);
    game->settled = query_integer(query, OVER);
    game->both_moved = query_integer(query, BOTH_MOVED);
    game->reminded = query_integer(query, REMINDED);
    game->ready_at = query_integer(query, READY_AT);
    if (!query_bounded(query, OFFERED_TO, TTT_SEATS - 1, &game->offered_to))
        game->offered_to = TTT_NO_SEAT;
    read_rematch(query, game);
    game->revision = query_integer(query, REVISION);
    game->turn_since = query_integer(query, TURN_SINCE);
    game->invited_at = query_integer(query, INVITED_AT);
    game->terms = read_terms(query, TERMS);
    if (!code_parse(query_text(query, CODE), &game->code)) game->code = (JoinCode){""};
    for (int seat = 0; seat < TTT_SEATS; seat++) {
        read_player(query, seat, &game->players[seat]);
        game->reactions[seat] = read_reaction(query, seat);
    }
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

Game games_draft(const User *players, ttt_board board, int move_ms) {
    return (Game){.key = key_random(),
                  .players = {players[0], players[1]},
                  .match = new_match(board, move_ms),
                  .awaited = move_ms ? BOTH_SEATS : 0,
                  .offered_to = TTT_NO_SEAT};
}

void games_add(Transaction *transaction, Game *game, bool unasked) {
    Database *database = transaction->database;
    int offered = game->offered_to, absent = unasked ? offered : TTT_NO_SEAT;
    Series series = game->earlier;
    game->turn_since = transaction->now;
    game->invited_at = game_open_seat(game) == TTT_NO_SEAT ? 0 : transaction->now;
    game->terms = games_terms(database);
    database_run(database,
                 "INSERT INTO games (key, user1, user2, board, move_ms, invited_at, previous, "
                 "offered_to, joined1, joined2, code, best_of, wins1, wins2, drawn) "
                 "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''), ?, ?, ?, ?)",
                 VALUES(sql_text(game->key.text), sql_player(&game->players[0]),
                        sql_player(&game->players[1]),
                        sql_text(ttt_board_name(game->match.position.board).text),
                        sql_integer(game->match.move_ms),
                        sql_integer_if(game->invited_at != 0, game->invited_at),
                        sql_integer_if(game->previous != 0, game->previous),
                        sql_integer_if(offered != TTT_NO_SEAT, offered), sql_integer(absent != 0),
                        sql_integer(absent != 1), sql_text(game->code.text),
                        sql_integer(series.best_of), sql_integer(series.wins[0]),
                        sql_integer(series.wins[1]), sql_integer(series.draws)));
    game->id = database_integer(database, "SELECT last_insert_rowid()", NO_VALUES);
    games_save(transaction, game);
}

void games_fill_seat(Database *database, Game *game, const User *user) {
    game->players[game_open_seat(game)] = *user;
    game->invited_at = 0;
    game->code = (JoinCode){""};
    database_run(database,
                 "UPDATE games SET user1 = ifnull(user1, ?1), user2 = ifnull(user2, ?1), "
                 "invited_at = NULL, code = NULL WHERE id = ?2",
                 VALUES(sql_integer(user->id), sql_integer(game->id)));
}

void games_note_arrival(Database *database, Game *game, int seat) {
    if (game->offered_to != seat) return;
    game->offered_to = TTT_NO_SEAT;
    database_run(database,
                 "UPDATE games SET offered_to = NULL, joined1 = 1, joined2 = 1 WHERE id = ?",
                 VALUES(sql_integer(game->id)));
}

/* Anyone may be named in a game, so it counts for a protected player only once both took part. */
void games_score(Database *database, const Game *game, int seat, int sign) {
    if (game->cancelled || (game_has_protected_player(game) && !game->both_moved)) return;
    int winner = ttt_match_winner(&game->match);
    database_run(
        database,
        "UPDATE users SET wins = wins + ?, losses = losses + ?, draws = draws + ? WHERE id = ?",
        VALUES(sql_integer(winner == seat ? sign : 0), sql_integer(winner == 1 - seat ? sign : 0),
               sql_integer(winner == TTT_NO_SEAT ? sign : 0), sql_integer(game->players[seat].id)));
}

static void settle(Transaction *transaction, Game *game) {
    for (int seat = 0; seat < TTT_SEATS; seat++) games_score(transaction->database, game, seat, 1);
    ratings_add_game(transaction->database, game);
    game->settled = true;
    game->code = (JoinCode){""};
    game->awaited = game->takeback = game->draw_offers = 0;
    game->turn_since = transaction->now;
}

static Lane lane_of(const Game *game) {
    if (!game_awaits_computer(game)) return LANE_NONE;
    ttt_level level = game->players[ttt_match_turn(&game->match)].level;
    return ttt_engine_is_quick(game->match.position.board, level) ? LANE_QUICK : LANE_SLOW;
}

static void write_row(Database *database, const Game *game) {
    const ttt_match *match = &game->match;
    ttt_time deadline = game_deadline(game);
    bool remindable = match->mode == TTT_PEACEFUL && game_is_in_play(game);
    const Reaction *said = game->reactions;
    ttt_play_code play;
    ttt_play_encode(match, &play);
    database_run(
        database,
        "UPDATE games SET moves = ?, deadline = ?, forfeit = ?, forfeiter = ?, cancelled = ?, "
        "claimed = ?, both_moved = ?, reminded = ?, awaited = ?, ready_at = ?, takeback = ?, "
        "takebacks = ?, rematch = ?, revision = ?, turn_user = ?, turn_since = ?, "
        "computer_turn = ?, draw_offers = ?, reaction1 = ?, reacted_at1 = ?, reaction2 = ?, "
        "reacted_at2 = ? WHERE id = ?",
        VALUES(sql_blob(play.bytes, play.size), sql_integer_if(deadline != TTT_NEVER, deadline),
               sql_integer(match->forfeit), sql_integer(match->forfeiter),
               sql_integer(game->cancelled), sql_integer(game->claimed),
               sql_integer(game->both_moved), sql_integer(game->reminded),
               sql_integer(game->awaited), sql_integer(game->ready_at), sql_integer(game->takeback),
               sql_integer(game->takebacks), sql_text(game->rematch.text),
               sql_integer(game->revision),
               sql_integer_if(remindable, game->players[ttt_match_turn(match)].id),
               sql_integer(game->turn_since), sql_integer(lane_of(game)),
               sql_integer(game->draw_offers), sql_integer(said[0].which), sql_integer(said[0].at),
               sql_integer(said[1].which), sql_integer(said[1].at), sql_integer(game->id)));
}

/* `query` gives the keys of games that it has changed. */
static void announce(Transaction *transaction, Query query) {
    for (GameKey key; query_next(query);)
        if (key_parse(query_text(query, 0), &key)) changes_add_key(&transaction->changes, key);
}

/* The sides are swapped in a rematch. */
static RematchState state_of_rematch(const Game *rematch) {
    if (game_is_over(rematch)) return REMATCH_OVER;
    if (rematch->offered_to == TTT_NO_SEAT) return REMATCH_IDLE;
    return rematch->offered_to == 0 ? REMATCH_FOR_SECOND : REMATCH_FOR_FIRST;
}

static void update_previous(Transaction *transaction, const Game *game) {
    announce(
        transaction,
        database_query(transaction->database,
                       "UPDATE games SET rematch_state = ?1, revision = revision + 1 "
                       "WHERE id = ?2 AND rematch_state != ?1 RETURNING key",
                       VALUES(sql_integer(state_of_rematch(game)), sql_integer(game->previous))));
}

static void note_changes(Changes *changes, const Game *game) {
    changes_add_key(changes, game->key);
    for (int seat = 0; seat < TTT_SEATS; seat++)
        if (game->players[seat].protected)
            changes_add_key(changes, key_of_user(game->players[seat].id));
    changes_add_deadline(changes, game_deadline(game));
    changes->wants_computer |= game_awaits_computer(game);
}

void games_save(Transaction *transaction, Game *game) {
    game->both_moved |= game->match.position.count >= TTT_SEATS;
    bool ending = game_is_over(game) && !game->settled;
    if (ending) settle(transaction, game);
    game->revision++;
    write_row(transaction->database, game);
    /* Apart, because naming this column rewrites both indexes of players, changed or not. */
    if (ending)
        database_run(transaction->database, "UPDATE games SET over = 1, code = NULL WHERE id = ?",
                     VALUES(sql_integer(game->id)));
    if (game->previous) update_previous(transaction, game);
    note_changes(&transaction->changes, game);
}

void games_revise_all(Transaction *transaction, int64_t user) {
    announce(transaction, database_query(transaction->database,
                                         "UPDATE games SET revision = revision + 1 "
                                         "WHERE user1 = ?1 OR user2 = ?1 RETURNING key",
                                         VALUES(sql_integer(user))));
    changes_add_key(&transaction->changes, key_of_user(user));
}
