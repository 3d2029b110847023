#include "desktop/pages/game/swap2.h"

#include "desktop/widgets/names.h"
#include "os/i18n.h"

static const char *side_name(const Screen *screen, const ttt_table *table, ttt_side side) {
    return mark_name(screen, table, ttt_match_seat_of(&table->match, side));
}

/* Stones keep their colour, but a player keeps their mark. */
static void offer_side(Buttons *buttons, Screen *screen, const ttt_table *table, Message message) {
    ttt_side side = (ttt_side)message.value;
    const char *name = side_name(screen, table, side);
    bool own = ttt_match_seat_of(&table->match, side) == ttt_match_turn(&table->match);
    const char *label = screen->stones ? side == TTT_FIRST ? _("Take Black") : _("Take White")
                        : own ? screen_format(screen, _("Keep %s"), name)
                                       : _("Swap sides");
    put_button(buttons, side == TTT_FIRST ? "take-first" : "take-second", label, TONE_STRONG,
               message);
}

static const char *task_text(Screen *screen, const ttt_table *table) {
    const ttt_position *position = &table->match.position;
    const char *next = side_name(screen, table, position->turn);
    int stones = position->count;
    if (ttt_table_awaits_computer(table)) return _(ttt_opening_summary(TTT_SWAP2));
    if (stones == TTT_SWAP2_FIRST)
        return screen_format(screen, _("%s moves next. Pick a side, or place two more stones."),
                             next);
    if (stones == TTT_SWAP2_MORE)
        return screen_format(screen, _("%s moves next. Pick a side."), next);
    return screen_format(
        screen, _("Place stone %d of %d (%s). Keep it even: your opponent picks a side."),
        stones + 1, stones < TTT_SWAP2_FIRST ? TTT_SWAP2_FIRST : TTT_SWAP2_MORE, next);
}

void describe_swap2(GameView *view, Screen *screen, const ttt_table *table, int take_side,
                    ttt_time now) {
    view->card = (Card){_(ttt_opening_title(TTT_SWAP2)), task_text(screen, table),
                        .text_id = "summary", .urgent = true};
    if (ttt_table_can(table, (ttt_action){TTT_TAKE_SIDE, TTT_FIRST}, now)) return;
    /* Keep always comes before Swap, and Black before White. */
    bool has_first = ttt_match_turn(&table->match) == table->match.starter;
    ttt_side side = screen->stones || has_first ? TTT_FIRST : TTT_SECOND;
    for (int i = 0; i < TTT_SEATS; i++, side = ttt_other_side(side))
        offer_side(&view->card.buttons, screen, table, (Message){take_side, (int)side});
}

const char *swap2_outcome_text(Screen *screen, const GameView *view, const ttt_table *table) {
    const ttt_match *match = &table->match;
    int chooser = ttt_match_chooser(match, match->start.marks);
    if (is_called_you(table, chooser))
        return match->swapped ? _("The sides are swapped, so the stones change hands")
                              : _("The sides stay as they are");
    return screen_format(screen,
                         match->swapped ? _("%s swaps, so the stones change hands.")
                                        : _("%s keeps their side."),
                         view->names[chooser]);
}
