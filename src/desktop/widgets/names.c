#include "desktop/widgets/names.h"

#include <string.h>

#include "desktop/widgets/widgets.h"
#include "os/i18n.h"

const char DISC[] = "●", SECOND_DISC[] = "○";

bool is_disc(const char *mark) {
    return strcmp(mark, DISC) == 0 || strcmp(mark, SECOND_DISC) == 0;
}

/* In Swap2 the stones may change hands, so they cannot name a player. */
static bool is_called_by_mark(const ttt_table *table, int seat) {
    const ttt_seat *player = &table->seats[seat];
    return !player->name[0] && !player->computer && ttt_table_own_seat(table) == TTT_NO_SEAT &&
           table->match.opening != TTT_SWAP2;
}

bool is_called_you(const ttt_table *table, int seat) {
    return seat == ttt_table_own_seat(table) && !table->seats[seat].name[0];
}

int black_seat_of(const ttt_table *table) {
    bool by_colour = is_called_by_mark(table, 0) || is_called_by_mark(table, 1);
    return by_colour && !(table->notes & TTT_IMPORTED) ? 0 : table->match.starter;
}

const char *mark_name(const Screen *screen, const ttt_table *table, int seat) {
    const char *mark = table->seats[seat].mark;
    if (screen->stones) return seat == black_seat_of(table) ? _("Black") : _("White");
    if (!is_disc(mark) || !is_disc(table->seats[1 - seat].mark)) return mark;
    return strcmp(mark, DISC) == 0 ? _("Disc") : _("Ring");
}

static const char *computer_name(Screen *screen, const ttt_table *table, int seat) {
    const ttt_seat *player = &table->seats[seat], *other = &table->seats[1 - seat];
    const char *level = _(ttt_level_title(player->level));
    if (!other->computer || other->level != player->level) return level;
    return screen_format(screen, "%s %s", level, mark_name(screen, table, seat));
}

const char *player_name(Screen *screen, const ttt_table *table, int seat, int columns) {
    const char *name = table->seats[seat].name;
    if (table->seats[seat].computer) return computer_name(screen, table, seat);
    if (is_called_by_mark(table, seat)) return mark_name(screen, table, seat);
    if (!name[0] && ttt_table_own_seat(table) == TTT_NO_SEAT)
        return seat == 0 ? _("Player 1") : _("Player 2");
    if (!name[0]) return is_called_you(table, seat) ? _("You") : _("Guest");
    if (ttt_text_columns(name) <= columns) return name;
    return screen_format(screen, "%.*s…", (int)ttt_text_fit(name, columns - 1), name);
}

const char *stored_name(Screen *screen, const App *app, const StoredPlayer *player) {
    int seat = store_stand_in_seat(player->name);
    if (seat == TTT_NO_SEAT) return player->name;
    ttt_setup usual = ttt_setup_usual(ttt_board_classic());
    ttt_table table = ttt_table_new(&usual, 0);
    const char *mark = screen_format(screen, "%s", mark_name(screen, &table, seat));
    Opponents met = app->list.listing.nameless;
    if (seat == 1 || !met.computer) return mark;
    return met.people ? screen_format(screen, "%s (%s)", _("You"), mark) : _("You");
}

/* A long name may take the room that a short one leaves. */
const char *game_title(Screen *screen, const ttt_table *game) {
    int each = is_narrow(screen) ? 16 : 24, first = ttt_table_own_seat(game) == 1;
    const char *names[TTT_SEATS];
    for (int seat = 0; seat < TTT_SEATS; seat++) {
        int others = ttt_text_columns(player_name(screen, game, 1 - seat, each));
        names[seat] = player_name(screen, game, seat, ttt_max(each, 2 * each - others));
    }
    return screen_format(screen, _("%s against %s"), names[first], names[1 - first]);
}

const char *forfeit_text(Screen *screen, ttt_forfeit forfeit, const char *loser, bool mine) {
    if (forfeit == TTT_AGREED_DRAW) return _("A draw was agreed");
    if (forfeit == TTT_LOST_ON_TIME)
        return mine ? _("You ran out of time")
                    : screen_format(screen, _("%s ran out of time"), loser);
    return mine ? _("You resigned") : screen_format(screen, _("%s resigned"), loser);
}
