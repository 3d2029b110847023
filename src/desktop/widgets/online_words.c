#include "desktop/widgets/online_words.h"

#include "core/format.h"
#include "desktop/online/results.h"
#include "desktop/widgets/board_words.h"
#include "desktop/widgets/names.h"
#include "desktop/widgets/widgets.h"
#include "os/i18n.h"

enum { NAME_COLUMNS = 16, TERMS_COLUMNS = 40, NARROW_TERMS_COLUMNS = 30 };

static const char *online_mark(int player) {
    return player == SEAT_X ? "X" : "O";
}

/* Anyone can be a guest under any name, so it is marked unless the other player is one too. */
static PlayerName name_of(const RemoteGame *game, int seat) {
    const RemotePlayer *player = &game->players[seat];
    const char *given = player->name;
    ttt_level level;
    if (online_level_of(player, &level)) given = _(ttt_level_title(level));
    bool nameless = online_is_nameless_guest(player);
    if (nameless || player->deleted) given = nameless ? _("Guest") : _("Deleted user");
    bool cut = !player->computer && !player->deleted && ttt_text_columns(given) > NAME_COLUMNS;
    PlayerName plain, marked;
    if (cut)
        ttt_format(plain.text, sizeof plain.text, "%.*s…",
                   (int)ttt_text_fit(given, NAME_COLUMNS - 1), given);
    else
        ttt_copy(plain.text, sizeof plain.text, given);
    if (!player->guest || nameless || game->players[1 - seat].guest) return plain;
    ttt_format(marked.text, sizeof marked.text, _("%s (guest)"), plain.text);
    return marked;
}

PlayerName online_player_name(const RemoteGame *game, int player, int seat) {
    PlayerName name = name_of(game, player), marked;
    if (seat != TTT_NO_SEAT && online_is_nameless_guest(&game->players[seat]))
        return name; /* they are "You" */
    if (!ttt_name_equal(name.text, name_of(game, 1 - player).text)) return name;
    ttt_format(marked.text, sizeof marked.text, "%s %s", name.text, online_mark(player));
    return marked;
}

const char *online_ending_text(Screen *screen, const RemoteGame *game, int seat) {
    const ttt_match *match = &game->match;
    if (!match->forfeit) return NULL;
    PlayerName loser = online_player_name(game, match->forfeiter, seat);
    bool mine = match->forfeiter == seat;
    if (match->forfeit != TTT_RESIGNED || !game->claimed)
        return forfeit_text(screen, match->forfeit, loser.text, mine);
    return mine ? _("You stayed away too long")
                : screen_format(screen, _("%s did not come back"), loser.text);
}

const char *online_clock_text(Screen *screen, int seconds) {
    return seconds ? screen_format(screen, _("Competitive, %d s"), seconds)
                   : mode_name(TTT_PEACEFUL);
}

const char *series_text(Screen *screen, int best_of) {
    return best_of ? screen_format(screen, _("Best of %d"), best_of) : _("Just play");
}

const char *online_with_series(Screen *screen, const char *text, int best_of) {
    return best_of ? screen_format(screen, "%s · %s", text, series_text(screen, best_of)) : text;
}

const char *online_board_text(Screen *screen, ttt_board board, ttt_opening opening) {
    const char *title = board_title(screen, board);
    return opening ? screen_format(screen, "%s · %s", title, _(ttt_opening_title(opening))) : title;
}

/* After a long title, the seconds alone stand for the mode. */
const char *online_terms_text(Screen *screen, const RemoteGame *game) {
    const char *board = online_board_text(screen, game->match.position.board, game->match.opening);
    int seconds = remote_game_seconds(game);
    const char *terms = screen_format(screen, "%s · %s", board, online_clock_text(screen, seconds));
    int most = is_narrow(screen) ? NARROW_TERMS_COLUMNS : TERMS_COLUMNS;
    if (ttt_text_columns(terms) > most && seconds)
        terms = screen_format(screen, _("%s · %d s"), board, seconds);
    if (ttt_text_columns(terms) > most) return board;
    const char *all = online_with_series(screen, terms, game->series.best_of);
    return ttt_text_columns(all) <= most ? all : terms;
}
