/* The buttons under an online game, which follow the actions that the server lists. */
#include "desktop/online/seat.h"
#include "desktop/pages/table.h"
#include "desktop/widgets/online_words.h"
#include "desktop/widgets/widgets.h"
#include "os/i18n.h"

/* Copy link gives way in a row that would be longer than this. */
enum { ROOMY_ROW = 5, MOST_BUTTONS = ACTION_COUNT };

typedef struct {
    const char *id, *label;
    Tone tone;
    Message message;
} Button;

typedef struct {
    Button buttons[MOST_BUTTONS];
    int count;
} Row;

static const struct {
    GameAction action;
    Button button;
} BUTTONS[] = {
    {ACTION_CLAIM, {"claim", N_("Claim the win"), TONE_GREEN, {MSG_CLAIM, 0}}},
    {ACTION_TAKEBACK, {"take-back", N_("Take back"), TONE_YELLOW, {MSG_TAKE_BACK, 0}}},
    {ACTION_CANCEL, {"cancel", N_("Cancel…"), TONE_PLAIN, {MSG_ASK_IF_SURE, ACTION_CANCEL}}},
    {ACTION_RESIGN, {"resign", N_("Resign…"), TONE_PLAIN, {MSG_ASK_IF_SURE, ACTION_RESIGN}}},
};

static void put(Row *row, const char *id, const char *label, Tone tone, Message message) {
    row->buttons[row->count++] = (Button){id, label, tone, message};
}

static void list_confirmation(Row *row, GameAction action) {
    bool resigning = action == ACTION_RESIGN;
    put(row, resigning ? "resign.yes" : "cancel.yes",
        resigning ? _("Yes, resign") : _("Yes, cancel"), TONE_RED,
        (Message){resigning ? MSG_RESIGN : MSG_CANCEL_GAME, 0});
    put(row, resigning ? "resign.no" : "cancel.no", _("Play on"), TONE_PLAIN,
        (Message){MSG_NOT_SURE, 0});
}

static void list_play(Row *row, const Online *online) {
    if (online->game.confirming) {
        list_confirmation(row, online->game.doubted);
    } else if (online_may(online, ACTION_TAKEBACK_ANSWER)) {
        put(row, "allow", _("Allow"), TONE_GREEN, (Message){MSG_ANSWER_TAKE_BACK, true});
        put(row, "decline", _("Decline"), TONE_PLAIN, (Message){MSG_ANSWER_TAKE_BACK, false});
    } else {
        for (int i = 0; i < TTT_COUNT(BUTTONS); i++) {
            const Button *button = &BUTTONS[i].button;
            if (online_may(online, BUTTONS[i].action))
                put(row, button->id, _(button->label), button->tone, button->message);
        }
    }
}

static void list_ways_in(Row *row, Screen *screen, const Online *online) {
    const RemoteGame *told = &online->game.server_state;
    bool inviting = remote_game_has_open_seat(told);
    int seat = online_seat_on_offer(online, told);
    if (seat != TTT_NO_SEAT && !remote_game_is_over(told))
        put(row, "play-as",
            screen_format(screen, _("Play as %s"), online_player_name(told, seat).text), TONE_PLAIN,
            (Message){MSG_PLAY_AS, seat});
    if (online_may_be_mine(online, told) || (inviting && !online->me.id))
        put(row, "sign-in", _("Sign in"), inviting ? TONE_PLAIN : TONE_STRONG,
            (Message){MSG_OPEN, PAGE_ACCOUNT});
}

static void list_buttons(Row *row, Screen *screen, const Online *online) {
    const RemoteGame *told = &online->game.server_state;
    if (remote_game_is_over(told) && told->match.position.count > 0)
        put(row, "review", _("Review"), TONE_PLAIN, (Message){MSG_REVIEW_ONLINE, 0});
    if (online_my_seat(online, told) == TTT_NO_SEAT)
        list_ways_in(row, screen, online);
    else if (online_may(online, ACTION_REMATCH))
        put(row, "rematch", told->rematch_over ? _("Next game") : _("Rematch"),
            told->rematch_over ? TONE_PLAIN : TONE_GREEN, (Message){MSG_REMATCH, 0});
    else if (remote_game_has_open_seat(told) && online_may(online, ACTION_CANCEL))
        put(row, "cancel", _("Cancel the game"), TONE_PLAIN, (Message){MSG_CANCEL_GAME, 0});
    else
        list_play(row, online);
}

void add_online_buttons(Screen *screen, const App *app, Box box) {
    const Online *online = &app->online;
    const RemoteGame *told = &online->game.server_state;
    Row actions = {.count = 0}, row = {.count = 0};
    if (told->lists_actions) list_buttons(&actions, screen, online);
    bool to_send = remote_game_has_open_seat(told) && online_my_seat(online, told) != TTT_NO_SEAT;
    put(&row, "back", _("Back"), TONE_PLAIN, (Message){MSG_BACK, 0});
    if (actions.count + 2 <= ROOMY_ROW)
        put(&row, "copy-link", _("Copy link"), to_send ? TONE_STRONG : TONE_PLAIN,
            (Message){MSG_COPY_LINK, 0});
    for (int i = 0; i < actions.count; i++) row.buttons[row.count++] = actions.buttons[i];
    for (int i = 0; i < row.count; i++) {
        const Button *button = &row.buttons[i];
        add_button(screen, button->id, box_column(box, i, row.count, 8), button->label,
                   button->tone, button->message)
            ->look.flags = button->message.kind == MSG_PLAY_AS ? LOOK_NAME : 0;
    }
}
