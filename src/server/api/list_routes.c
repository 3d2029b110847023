/* The routes that answer with a list of items. */
#include "core/notation.h"
#include "server/api/game_json.h"
#include "server/api/routes.h"

enum { USUAL_LIMIT = 100, MOST_LIMIT = 1000, NO_LIMIT = INT32_MAX - 1 };

/* One page of a list. It is asked for one item more than it holds, to learn whether more follow. */
typedef struct {
    int offset, limit;
    json_t *items;
} List;

static bool list_begin(Call *call, List *list) {
    *list = (List){.limit = call->legacy ? NO_LIMIT : USUAL_LIMIT};
    if (!call->legacy &&
        (!call_optional_number(call, "limit", 1, MOST_LIMIT, &list->limit) ||
         !call_optional_number(call, "offset", 0, NO_LIMIT - MOST_LIMIT, &list->offset)))
        return false;
    list->items = json_array();
    return true;
}

static void list_answer(Call *call, const List *list) {
    bool more = json_array_remove(list->items, list->limit) == 0;
    json_t *answer = json_object();
    if (!call->legacy || json_array_size(list->items) > 0)
        json_object_set(answer, "items", list->items);
    if (more) json_object_set_new(answer, "next_offset", json_integer(list->offset + list->limit));
    json_decref(list->items);
    call_answer(call, answer);
}

/* App Engine sends 64-bit integers as strings. */
static json_t *wide_integer(const Call *call, json_int_t number) {
    return call->legacy ? json_sprintf("%" JSON_INTEGER_FORMAT, number) : json_integer(number);
}

static void answer_active_games(Call *call, const User *user) {
    List list;
    if (!list_begin(call, &list)) return;
    Query query = database_query(
        call->database,
        "SELECT id FROM games WHERE user1 = ?1 AND over = 0 UNION ALL SELECT id FROM games WHERE "
        "user2 = ?1 AND over = 0 ORDER BY id DESC LIMIT ?2 OFFSET ?3",
        VALUES(sql_integer(user->id), sql_integer(list.limit + 1), sql_integer(list.offset)));
    for (Game game; query_next(query);)
        if (games_load(call->database, query_integer(query, 0), &game))
            json_array_append_new(list.items, game_json(&game));
    list_answer(call, &list);
}

void handle_active_games(Call *call) {
    const char *name = call->tail;
    User user;
    if ((name[0] || call_text(call, "user_name", &name)) && call_user(call, name, &user))
        answer_active_games(call, &user);
}

void handle_my_games(Call *call) {
    if (call_needs_caller(call)) answer_active_games(call, &call->caller);
}

static json_t *move_message(const Game *game, int index) {
    const ttt_match *match = &game->match;
    bool last = index == match->position.count - 1;
    ttt_result result = last ? match->position.result : TTT_ONGOING;
    const char *outcome = result == TTT_ONGOING ? ""
                          : result == TTT_DRAW  ? " and the game was drawn"
                                                : " and won";
    return json_sprintf("%s played %s%s", game->players[index % TTT_SEATS].name,
                        ttt_square_name(match->position.board, match->moves[index]).text, outcome);
}

void handle_history(Call *call) {
    Game game;
    List list;
    if (!call_game(call, &game) || !list_begin(call, &list)) return;
    for (int i = list.offset; i < game.match.position.count && i - list.offset <= list.limit; i++)
        json_array_append_new(list.items,
                              json_pack("{s:s, s:o, s:o}", "username", seat_word(i % TTT_SEATS),
                                        "position", wide_integer(call, game.match.moves[i]),
                                        "message", move_message(&game, i)));
    list_answer(call, &list);
}

void handle_ranking(Call *call) {
    List list;
    if (!list_begin(call, &list)) return;
    Query query = database_query(
        call->database,
        "SELECT name, wins, losses, draws FROM users WHERE level IS NULL "
        "AND key IS NOT NULL ORDER BY losses - wins, wins DESC, key LIMIT ? OFFSET ?",
        VALUES(sql_integer(list.limit + 1), sql_integer(list.offset)));
    while (query_next(query)) {
        json_int_t wins = query_integer(query, 1), losses = query_integer(query, 2),
                   draws = query_integer(query, 3);
        json_array_append_new(list.items, json_pack("{s:s, s:o, s:I, s:I, s:I}", "user_name",
                                                    query_text(query, 0), "score",
                                                    wide_integer(call, wins - losses), "wins", wins,
                                                    "losses", losses, "draws", draws));
    }
    list_answer(call, &list);
}
