#include "protocol/boards_json.h"

#include "core/format.h"
#include "core/notation.h"
#include "core/variant.h"
#include "protocol/game_json.h"

/* Takes both over. */
static json_t *joined(json_t *object, json_t *more) {
    if (json_object_update_new(object, more) == 0) return object;
    json_decref(object);
    return NULL;
}

static json_t *with_limits(json_t *object) {
    return joined(object, json_pack("{s:i, s:i, s:i, s:i}", "min_side", TTT_MIN_SIDE, "max_side",
                                    TTT_MAX_SIDE, "min_k", TTT_MIN_K, "max_k", TTT_MAX_K));
}

/* Its sample has the keys of a game, so that a client draws both alike. */
static json_t *named_game(const ttt_named_game *game) {
    char text[GAME_JSON_SIZE];
    ttt_position sample = ttt_position_after(game->board, game->sample);
    return joined(json_pack("{s:s, s:s}", "title", game->title, "summary", game->summary),
                  json_loadb(text, position_json(&sample, text), 0, NULL));
}

static json_t *named_games(void) {
    const ttt_named_game *games[TTT_MOST_GAMES];
    json_t *list = json_array();
    for (int i = 0, count = ttt_named_games(games); i < count; i++)
        json_array_append_new(list, named_game(games[i]));
    return list;
}

static json_t *texts_by_k(const ttt_variant *variant) {
    char key[8];
    json_t *texts = json_object();
    for (int k = TTT_MIN_K; k <= TTT_MAX_K; k++)
        if (variant->rules[k])
            json_object_set_new(texts, ttt_format(key, sizeof key, "%d", k),
                                json_string(variant->rules[k]));
    return texts;
}

/* The boards on which a rule offers one, or NULL. */
static json_t *even_start(ttt_kind kind) {
    ttt_board board = ttt_board_gomoku();
    board.kind = kind;
    if (!ttt_has_openings(board)) return NULL;
    return json_pack("{s:i, s:i}", "k", board.k, "min_side", TTT_LEAST_OPENING_SIDE);
}

static json_t *rules(void) {
    json_t *list = json_array();
    const ttt_variant *variant;
    for (ttt_kind kind = 0; (variant = ttt_variant_of(kind)); kind++)
        json_array_append_new(list,
                              json_pack("{s:s, s:s, s:b, s:o, s:s*, s:o*}", "rule", variant->name,
                                        "title", variant->title, "any_size", !variant->one_size,
                                        "texts", texts_by_k(variant), "legend", variant->legend,
                                        "even_start", even_start(kind)));
    return list;
}

json_t *boards_json(void) {
    return with_limits(json_pack("{s:o, s:o}", "games", named_games(), "rules", rules()));
}

json_t *bad_board_args(void) {
    ttt_board_choices choices = ttt_board_choices_list();
    return with_limits(json_pack("{s:s, s:s}", "games", choices.games, "rules", choices.rules));
}
