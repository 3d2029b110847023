#include "desktop/pages/game/remote_buttons.h"

#include "desktop/online/seat.h"
#include "os/i18n.h"
#include "protocol/reactions.h"

static const struct {
    GameAction action;
    Button button;
} BUTTONS[] = {
    {ACTION_CLAIM, {"claim", N_("Claim the win"), TONE_GREEN, {MSG_ACT, ACTION_CLAIM}, NULL}},
    {ACTION_TAKEBACK, {"take-back", N_("Withdraw Move"), TONE_YELLOW, {MSG_TAKE_BACK, 0}, NULL}},
    {ACTION_DRAW, {"draw", N_("Offer a draw"), TONE_PLAIN, {MSG_ACT, ACTION_DRAW}, NULL}},
    {ACTION_CANCEL,
     {"cancel", N_("Cancel the game"), TONE_PLAIN, {MSG_ASK_IF_SURE, ACTION_CANCEL}, NULL}},
    {ACTION_RESIGN, {"resign", N_("Resign…"), TONE_PLAIN, {MSG_ASK_IF_SURE, ACTION_RESIGN}, NULL}},
};

static void list_confirmation(Buttons *row, GameAction action) {
    bool resigning = action == ACTION_RESIGN;
    put_button(row, resigning ? "resign.yes" : "cancel.yes",
               resigning ? _("Yes, resign") : _("Yes, cancel"), TONE_RED,
               (Message){MSG_ACT, (int)action});
    put_button(row, resigning ? "resign.no" : "cancel.no", _("Play on"), TONE_SUNKEN,
               (Message){MSG_NOT_SURE, 0});
}

static void list_play(GameView *view, const Online *online) {
    Buttons *answers = &view->card.buttons;
    if (online->game.confirming) {
        list_confirmation(answers, online->game.doubted);
    } else if (online_may(online, ACTION_TAKEBACK_ANSWER)) {
        put_button(answers, "allow", _("Allow"), TONE_GREEN, (Message){MSG_ANSWER_TAKE_BACK, true});
        put_button(answers, "decline", _("Decline"), TONE_SUNKEN,
                   (Message){MSG_ANSWER_TAKE_BACK, false});
    } else if (online_draw_awaits_answer(online)) {
        put_button(answers, "draw.yes", _("Accept"), TONE_GREEN, (Message){MSG_ANSWER_DRAW, true});
        put_button(answers, "draw.no", _("Decline"), TONE_SUNKEN,
                   (Message){MSG_ANSWER_DRAW, false});
    } else {
        for (int i = 0; i < TTT_COUNT(BUTTONS); i++) {
            const Button *button = &BUTTONS[i].button;
            if (online_may(online, BUTTONS[i].action))
                put_button(&view->row, button->id, _(button->label), button->tone, button->message);
        }
    }
}

static void list_ways_in(GameView *view, Screen *screen, const Online *online) {
    Buttons *row = &view->row;
    const RemoteGame *told = &online->game.server_state;
    bool inviting = remote_game_has_open_seat(told);
    int seat = online_seat_on_offer(online, told);
    if (seat != TTT_NO_SEAT && !remote_game_is_over(told))
        put_button(row, "play-as", screen_format(screen, _("Play as %s"), view->names[seat]),
                   TONE_PLAIN, (Message){MSG_PLAY_AS, seat});
    if (online_may_be_mine(online, told) || (inviting && !online->me.id))
        put_button(row, "sign-in", _("Sign in"), inviting ? TONE_PLAIN : TONE_STRONG,
                   (Message){MSG_OPEN, PAGE_ACCOUNT});
}

static void list_actions(GameView *view, Screen *screen, const Online *online) {
    const RemoteGame *told = &online->game.server_state;
    if (online_my_seat(online, told) == TTT_NO_SEAT)
        list_ways_in(view, screen, online);
    else if (online_may(online, ACTION_REMATCH))
        put_button(&view->card.buttons, "rematch",
                   told->rematch_over || series_goes_on(told->series) ? _("Next game")
                                                                      : _("Play again"),
                   TONE_STRONG, (Message){MSG_REMATCH, 0});
    else if (remote_game_has_open_seat(told) && online_may(online, ACTION_CANCEL))
        put_button(&view->row, "cancel", _("Cancel the game"), TONE_PLAIN,
                   (Message){MSG_ACT, ACTION_CANCEL});
    else
        list_play(view, online);
    if (remote_game_is_over(told) && told->match.position.count > 0)
        put_button(&view->card.buttons, "review", _("Review"), TONE_SUNKEN,
                   (Message){MSG_OPEN, PAGE_REVIEW});
}

static void list_reactions(Buttons *row, Screen *screen, bool muted) {
    *row = (Buttons){0};
    put_button(row, "say.close", _("Close"), TONE_STRONG, (Message){MSG_SHOW_REACTIONS, false});
    for (int i = 0; i < REACTIONS; i++)
        put_button(row, screen_format(screen, "say.%s", reaction_name(i)), _(reaction_text(i)),
                   TONE_PLAIN, (Message){MSG_REACT, i});
    put_button(row, "say.mute", muted ? _("Show reactions") : _("Mute reactions"), TONE_PLAIN,
               (Message){MSG_MUTE_REACTIONS, 0});
}

void list_remote_buttons(GameView *view, Screen *screen, const App *app) {
    const Online *online = &app->online;
    const RemoteGame *told = &online->game.server_state;
    bool seated = online_my_seat(online, told) != TTT_NO_SEAT;
    bool to_send = remote_game_has_open_seat(told) && seated;
    put_button(&view->row, "back", _("Back"), TONE_PLAIN, (Message){MSG_BACK, 0});
    put_button(to_send && told->lists_actions ? &view->card.buttons : &view->row, "copy-link",
               _("Copy link"), to_send ? TONE_STRONG : TONE_PLAIN, (Message){MSG_COPY_LINK, 0});
    if (seated && told->may_react)
        put_button(&view->row, "say", _("Say…"), TONE_PLAIN, (Message){MSG_SHOW_REACTIONS, true});
    if (told->lists_actions) list_actions(view, screen, online);
    if (seated && told->may_react && online->game.reacting)
        list_reactions(&view->row, screen, app->settings.reactions_muted);
}
