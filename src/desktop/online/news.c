#include "desktop/online/news.h"

#include "desktop/online/results.h"
#include "desktop/online/seat.h"
#include "os/i18n.h"
#include "protocol/reactions.h"

/* What became of the request to take back that `was` had open; NULL if there is nothing to say. */
static const char *takeback_news(const RemoteGame *was, const RemoteGame *told, int seat) {
    bool mine = was->takeback_by == seat;
    if (told->takebacks > was->takebacks)
        return mine ? _("Your move was taken back") : _("The move was taken back");
    if (was->takeback_by == TTT_NO_SEAT || told->takeback_by == was->takeback_by ||
        remote_game_is_over(told))
        return NULL;
    if (told->match.position.count != was->match.position.count)
        return _("Play has gone on, so nothing is taken back");
    return mine ? _("The take-back was declined. Your move stands") : NULL;
}

static bool is_draw_declined(const RemoteGame *was, const RemoteGame *told, int seat) {
    return was->players[seat].offers_draw && !told->players[seat].offers_draw &&
           !remote_game_is_over(told) && told->takebacks == was->takebacks &&
           (told->match.position.count == was->match.position.count ||
            ttt_match_turn(&told->match) == seat);
}

static void tell_reaction(App *app, const RemoteGame *told, int seat) {
    const RemotePlayer *player = &told->players[seat];
    bool mine = seat == online_my_seat(&app->online, told);
    if (!player->reaction.at ||
        player->reaction.at == app->online.game.server_state.players[seat].reaction.at ||
        (app->settings.reactions_muted && !mine))
        return;
    app_notify(app, _("%s: %s"),
               mine                               ? _("You")
               : online_is_nameless_guest(player) ? _("Guest")
                                                  : player->name,
               _(reaction_text(player->reaction.which)));
}

static void show_notices(App *app, const RemoteGame *was, const RemoteGame *told, int seat) {
    const char *news = is_draw_declined(was, told, seat) ? _("The draw was declined")
                                                         : takeback_news(was, told, seat);
    tell_reaction(app, told, seat);
    tell_reaction(app, told, 1 - seat);
    if (news) app_notify(app, "%s", news);
}

void online_tell_news(App *app, const RemoteGame *told) {
    const RemoteGame *was = &app->online.game.server_state;
    int seat = online_my_seat(&app->online, told);
    if (!app->online.game.known || seat == TTT_NO_SEAT) return;
    if (app->place.page == PAGE_ONLINE_GAME) show_notices(app, was, told, seat);
    const RemotePlayer *before = &was->players[1 - seat], *now = &told->players[1 - seat];
    if ((before->open && !now->open) || (!before->offers_draw && now->offers_draw))
        app_play_sound(app, SOUND_DRAW);
}
