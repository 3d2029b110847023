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
    return screen_format(screen,
                         _("Place stone %d of %d. Keep it even: your opponent picks a side."),
                         stones + 1, stones < TTT_SWAP2_FIRST ? TTT_SWAP2_FIRST : TTT_SWAP2_MORE);
}

void describe_swap2(GameView *view, Screen *screen, const ttt_table *table, int take_side,
                    ttt_time now) {
    view->card = (Card){_(ttt_opening_title(TTT_SWAP2)), task_text(screen, table),
                        .text_id = "summary", .urgent = true};
    if (ttt_table_can(table, (ttt_action){TTT_TAKE_SIDE, TTT_FIRST}, now)) return;
    for (int side = TTT_FIRST; side <= TTT_SECOND; side++)
        offer_side(&view->card.buttons, screen, table, (Message){take_side, side});
}

const char *swap2_outcome_text(Screen *screen, const GameView *view, const ttt_table *table) {
    int first = table->match.starter;
    return screen_format(screen, "%s: %s · %s: %s", view->names[first],
                         mark_name(screen, table, first), view->names[1 - first],
                         mark_name(screen, table, 1 - first));
}
