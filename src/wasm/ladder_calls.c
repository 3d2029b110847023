/* The player's place on the ladder of one board. */
#include "coach/ladder.h"
#include "wasm/answer.h"
#include "wasm/calls.h"

static ttt_standing standing;

static bool is_level(int level) {
    return level >= 0 && level < TTT_LEVELS;
}

void ladder_start(const char *board_name) {
    ttt_board board = {0};
    standing = ttt_standing_new(ttt_board_parse(board_name, &board) ? board : (ttt_board){0});
}

void ladder_add(int level, int outcome) {
    if (!is_level(level)) return;
    ttt_standing_add(&standing, (ttt_level)level, ttt_clamp(outcome, -1, 1));
    if (outcome > 0) standing.beaten |= 1U << level;
}

static char *put_rung(char *at, int rung) {
    ttt_level level = ttt_level_on_rung(rung);
    at = put_number(KEY(put_raw(at, "{"), "level"), level);
    at = put_number(KEY(at, "rung"), rung);
    at = put_text(KEY(at, "title"), ttt_level_title(level));
    at = put_text(KEY(at, "character"), ttt_level_character(level));
    at = put_number(KEY(at, "rating"), ttt_level_rating(standing.board, level));
    return put_end(put_flag(KEY(at, "beaten"), standing.beaten >> level & 1), "}");
}

const char *ladder_show(int level, int outcome) {
    char *at = put_raw(KEY(answer_begin(), "rungs"), "[");
    for (int rung = 0; rung < TTT_LEVELS; rung++)
        if (ttt_ladder_shows(standing.board, ttt_level_on_rung(rung))) at = put_rung(at, rung);
    at = put_number(KEY(put_end(at, "]"), "games"), standing.games);
    at = put_number(KEY(at, "rating"), ttt_rating_points(standing.rating));
    at = put_number(KEY(at, "change"), ttt_standing_change(&standing));
    ttt_level next = is_level(level)
                         ? ttt_next_opponent(&standing, (ttt_level)level, ttt_clamp(outcome, -1, 1))
                         : ttt_level_to_climb(&standing);
    return answer_end(put_rung(KEY(at, "next"), ttt_rung_of(next)));
}
