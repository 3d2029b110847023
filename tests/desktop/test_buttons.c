/* Seeded random clicking, against a separate model of what the six buttons promise. */
#include <string.h>

#include "core/format.h"
#include "support/player.h"
#include "support/test.h"

typedef struct {
    char board[10];
    int stack[9], depth;
    char turn;
    bool competitive, randomize, timed_out;
    int theme, clock;
    int o_wins, x_wins, draws;
} Model;

static char other(char mark) {
    return mark == 'O' ? 'X' : 'O';
}

/* 'O', 'X', 'D' for a draw, or 0. */
static char outcome(const Model *model) {
    static const char *const LINES[] = {"012", "345", "678", "036", "147", "258", "048", "246"};
    if (model->timed_out) return other(model->turn);
    for (int i = 0; i < TTT_COUNT(LINES); i++) {
        char a = model->board[LINES[i][0] - '0'], b = model->board[LINES[i][1] - '0'];
        if (a != '.' && a == b && a == model->board[LINES[i][2] - '0']) return a;
    }
    return model->depth == 9 ? 'D' : 0;
}

static void count_outcome(Model *model, int change) {
    char result = outcome(model);
    if (result && model->depth > 0)
        *(result == 'O'   ? &model->o_wins
          : result == 'X' ? &model->x_wins
                          : &model->draws) += change;
}

static bool is(const char *id, const char *name) {
    return strcmp(id, name) == 0;
}

static bool is_usable(const Model *model, const char *id) {
    if (is(id, "mode")) return model->depth == 0 || outcome(model);
    if (is(id, "withdraw")) return !model->competitive && model->depth > 0;
    if (is(id, "switch-starter")) return !model->competitive && !model->depth && !model->randomize;
    if (id[0] == 'c') return !outcome(model) && model->board[id[5] - '0'] == '.';
    return true;
}

/* On wood, the players go by the colours of their stones. */
static const char *name_of(const Model *model, char mark) {
    if (PALETTES[model->theme - 1].material == MATERIAL_WOOD)
        return mark == 'O' ? "Black" : "White";
    return mark == 'O' ? "O" : "X";
}

static void clear_board(Model *model) {
    memset(model->board, '.', 9);
    model->depth = model->clock = 0;
    model->timed_out = false;
    model->turn = model->randomize && *label("status") == *name_of(model, 'X') ? 'X' : 'O';
}

static void model_click(Model *model, const char *id) {
    if (!is_usable(model, id)) return;
    if (is(id, "mode")) model->competitive = !model->competitive;
    if (is(id, "mode") || is(id, "start-over")) clear_board(model);
    if (is(id, "randomize")) model->randomize = !model->randomize;
    if (is(id, "switch-starter")) model->turn = other(model->turn);
    if (is(id, "theme.next")) model->theme = model->theme % 15 + 1;
    if (is(id, "theme.prev")) model->theme = (model->theme + 13) % 15 + 1;
    if (is(id, "withdraw")) {
        count_outcome(model, -1);
        model->board[model->stack[--model->depth]] = '.';
        model->turn = other(model->turn);
    }
    if (id[0] == 'c') {
        model->board[model->stack[model->depth++] = id[5] - '0'] = model->turn;
        model->turn = other(model->turn);
        model->clock = 0;
        count_outcome(model, 1);
    }
}

static void model_wait(Model *model, int ms) {
    if (!model->competitive || outcome(model)) return;
    model->clock += ms;
    model->timed_out = model->clock >= 2000;
    count_outcome(model, 1);
}

static const char *const IDS[] = {"cell.0",    "cell.1",         "cell.2",     "cell.3",
                                  "cell.4",    "cell.5",         "cell.6",     "cell.7",
                                  "cell.8",    "start-over",     "mode",       "withdraw",
                                  "randomize", "switch-starter", "theme.prev", "theme.next"};

static void assert_agrees(const Model *model) {
    char text[64], result = outcome(model);
    const char *verb = model->timed_out ? "wins on time" : result ? "wins" : "to move";
    ttt_format(text, sizeof text, "%s %s", name_of(model, (char)(result ? result : model->turn)),
               verb);
    assert_string_equal(label("status"), result == 'D' ? "Draw" : text);
    assert_string_equal(board_text(), model->board);
    assert_non_null(strstr(label("theme"), ttt_format(text, sizeof text, " %d/15", model->theme)));
    assert_non_null(strstr(label("randomize"), model->randomize ? ": ON" : ": OFF"));
    assert_int_equal(screen_find(&game.screen, "timer") != NULL, model->competitive);
    assert_string_equal(label("tally.0"), ttt_format(text, sizeof text, "%d", model->o_wins));
    assert_string_equal(label("tally.1"), ttt_format(text, sizeof text, "%d", model->x_wins));
    assert_string_equal(label("tally.draws"), ttt_format(text, sizeof text, "%d", model->draws));
    for (int i = 0; i < TTT_COUNT(IDS); i++) {
        assert_int_equal(is_enabled(IDS[i]), is_usable(model, IDS[i]));
        if (!is_enabled(IDS[i])) assert_true(strlen(widget(IDS[i])->refusal) > 0);
    }
}

TEST(random_clicking_follows_the_table) {
    ttt_random random = {2};
    Model model = {.board = ".........", .turn = 'O', .theme = 1};
    open_game();
    for (int step = 0; step < 20000; step++) {
        int ms = ttt_random_below(&random, 400);
        wait_ms(ms);
        model_wait(&model, ms);
        /* Mostly cells, so that games are finished. */
        int choices = ttt_random_below(&random, 2) ? 9 : TTT_COUNT(IDS);
        const char *id = IDS[ttt_random_below(&random, choices)];
        click(id);
        model_click(&model, id);
        assert_agrees(&model);
    }
    assert_true(model.o_wins > 50 && model.x_wins > 50 && model.draws > 5);
}

TEST(the_buttons_have_their_colours) {
    open_game();
    assert_int_equal(widget("mode")->look.tone, TONE_RED);
    assert_int_equal(widget("withdraw")->look.tone, TONE_YELLOW);
    assert_int_equal(widget("randomize")->look.tone, TONE_GREEN);
    assert_int_equal(widget("switch-starter")->look.tone, TONE_GREEN);
}

RUN_TESTS(CASE(random_clicking_follows_the_table), CASE(the_buttons_have_their_colours))
