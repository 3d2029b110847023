/* The routes that answer with a list of items. */
#include "core/notation.h"
#include "protocol/game_json.h"
#include "server/api/list.h"
#include "server/api/routes.h"
#include "server/api/seats.h"
#include "server/db/ratings.h"

/* App Engine sends 64-bit integers as strings. */
static json_t *wide_integer(const Call *call, json_int_t number) {
    return call->legacy ? json_sprintf("%" JSON_INTEGER_FORMAT, number) : json_integer(number);
}

/* Each part walks an index in the order that is wanted, so a page costs the same in any list. */
// clang-format off
#define GAMES_AS(own, over, condition)                                                      \
    "SELECT id, joined" own " AS joined FROM games "                                               \
    "WHERE user" own " = ?1 AND over = " over " AND " condition
#define ACTIVE_AS(own, other) GAMES_AS(own, "0", "?2 AND (?4 OR user" other " NOT NULL)")
#define FINISHED_AS(own, other) GAMES_AS(own, "1", "?3 AND user" other " NOT NULL")
static const char GAMES_OF_USER[] =
    ACTIVE_AS("1", "2") " UNION ALL " ACTIVE_AS("2", "1") " UNION ALL "
    FINISHED_AS("1", "2") " UNION ALL " FINISHED_AS("2", "1")
    " ORDER BY joined DESC, id DESC LIMIT ?5 OFFSET ?6";
// clang-format on

static void answer_games(Call *call, const User *user) {
    enum { ACTIVE, FINISHED, ALL };
    static const char *const STATES[] = {"active", "finished", "all"};
    int state = ACTIVE;
    List list;
    if (!call_optional_choice(call, "state", STATES, TTT_COUNT(STATES), "active, finished or all",
                              &state) ||
        !list_begin(call, &list))
        return;
    Query query = database_query(call->database, GAMES_OF_USER,
                                 VALUES(sql_integer(user->id), sql_integer(state != FINISHED),
                                        sql_integer(state != ACTIVE),
                                        sql_integer(call->caller.id == user->id),
                                        sql_integer(list.limit + 1), sql_integer(list.offset)));
    char json[GAME_JSON_SIZE];
    for (Game game; list_wants_more(&list) && query_next(query);)
        if (games_load(call->database, query_integer(query, 0), &game))
            list_add_text(&list, json, game_json(&game, call->now, NULL, json));
    list_answer(&list);
}

void handle_games_of_user(Call *call) {
    const char *name = call->tail;
    User user;
    if ((name[0] || call_text(call, "user_name", &name)) && call_user(call, name, &user))
        answer_games(call, &user);
}

void handle_my_games(Call *call) {
    if (call_needs_caller(call)) answer_games(call, &call->caller);
}

/* Under some rules the move that ends a game loses it. */
static const char *outcome_of_move(const Game *game, int number) {
    const ttt_position *end = &game->match.position;
    if (number < end->count || end->result == TTT_ONGOING) return "";
    if (end->result == TTT_DRAW) return " and the game was drawn";
    return ttt_match_winner(&game->match) == game_seat_of_move(game, number) ? " and won"
                                                                             : " and lost";
}

static json_t *move_json(const Call *call, const Game *game, int number) {
    int seat = game_seat_of_move(game, number), cell = game->match.moves[number - 1];
    json_t *message = json_sprintf("%s played %s%s", game->players[seat].name,
                                   ttt_square_name(game->match.position.board, cell).text,
                                   outcome_of_move(game, number));
    return json_pack("{s:s, s:o, s:o}", "username", seat_word(seat), "position",
                     wide_integer(call, cell), "message", message);
}

void handle_history(Call *call) {
    Game game;
    List list;
    if (!call_game(call, &game) || !list_begin(call, &list)) return;
    for (int i = list.offset; i < game.match.position.count && list_wants_more(&list); i++)
        list_add(&list, move_json(call, &game, i + 1));
    list_answer(&list);
}

static json_t *standing_json(const Call *call, Query query) {
    json_int_t wins = query_integer(query, 1), losses = query_integer(query, 2),
               draws = query_integer(query, 3);
    bool rated = query_integer(query, 4);
    return json_pack("{s:s, s:o, s:I, s:I, s:I, s:o, s:b}", "user_name", query_text(query, 0),
                     "score", wide_integer(call, wins - losses), "wins", wins, "losses", losses,
                     "draws", draws, "rating",
                     rated ? json_integer(ratings_points(query_integer(query, 5))) : json_null(),
                     "provisional", !rated || query_integer(query, 6));
}

#define STANDINGS "SELECT name, wins, losses, draws, games, points, provisional FROM "

void handle_ranking(Call *call) {
    static const char *const ORDERS[] = {"score", "rating"};
    static const char *const QUERIES[] = {
        STANDINGS "users LEFT JOIN ratings ON user = id AND board = ? WHERE level IS NULL "
                  "AND key IS NOT NULL ORDER BY losses - wins, wins DESC, key LIMIT ? OFFSET ?",
        STANDINGS "ratings CROSS JOIN users ON id = user WHERE board = ? AND NOT provisional "
                  "ORDER BY points DESC, user LIMIT ? OFFSET ?"};
    ttt_board board = ttt_board_classic();
    int order = 0;
    List list;
    if (!call_optional_choice(call, "by", ORDERS, TTT_COUNT(ORDERS), "score or rating", &order) ||
        !call_optional_board(call, &board) || !list_begin(call, &list))
        return;
    ttt_name name = ttt_board_name(board);
    Query query = database_query(
        call->database, QUERIES[order],
        VALUES(sql_text(name.text), sql_integer(list.limit + 1), sql_integer(list.offset)));
    while (list_wants_more(&list) && query_next(query)) list_add(&list, standing_json(call, query));
    list_answer(&list);
}
