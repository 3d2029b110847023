#include "desktop/online/invitation.h"

#include "desktop/app/presets.h"
#include "desktop/online/request.h"

void online_invite(App *app) {
    const Online *online = &app->online;
    json_t *body = json_pack("{s:s, s:s}", "board_type", ttt_board_name(online->board).text, "mode",
                             online->seconds ? "competitive" : "peaceful");
    if (online->seconds) json_object_set_new(body, "seconds", json_integer(online->seconds));
    json_object_set_new(body, "best_of", json_integer(SERIES_BEST_OF[online->series]));
    if (online->opening)
        json_object_set_new(body, "opening", json_string(ttt_opening_names[online->opening]));
    online_await(app, FOR_INVITATION, "POST", "invite", body);
}

/* The choices are the presets, and the board at home if it is none of them. */
void online_step_board(App *app, int step) {
    Presets presets = presets_list();
    ttt_board boards[MOST_PRESETS + 1], home = app->table.match.position.board;
    int count = 0, chosen = 0;
    for (; count < presets.count; count++) boards[count] = presets.games[count]->board;
    if (preset_of(home) == PRESET_CUSTOM) boards[count++] = home;
    for (int i = 0; i < count; i++)
        if (ttt_board_equal(boards[i], app->online.board)) chosen = i;
    app->online.board = boards[ttt_wrap(chosen + step, count)];
    app->online.opening = TTT_EMPTY_BOARD;
}

void online_step_board_and_opening(App *app, int step) {
    Online *online = &app->online;
    bool was_even = online->opening == TTT_EVEN_START;
    bool stays = ttt_has_openings(online->board) && was_even == (step < 0);
    if (!stays) online_step_board(app, step);
    bool even = ttt_has_openings(online->board) && stays == (step > 0);
    online->opening = even ? TTT_EVEN_START : TTT_EMPTY_BOARD;
}

void online_step_clock(Online *online, int step) {
    int chosen = 0; /* the place after the clocks is Peaceful */
    while (chosen < TTT_CLOCKS && ttt_clock_seconds[chosen] != online->seconds) chosen++;
    chosen = ttt_wrap(chosen + step, TTT_CLOCKS + 1);
    online->seconds = chosen < TTT_CLOCKS ? ttt_clock_seconds[chosen] : 0;
}
