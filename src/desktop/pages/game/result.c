#include "desktop/pages/game/result.h"

#include "core/variant.h"
#include "desktop/widgets/names.h"
#include "os/i18n.h"

static const char *who_won(Screen *screen, const GameView *view) {
    const ttt_table *table = view->board.table;
    int winner = ttt_match_winner(&table->match), own = ttt_table_own_seat(table);
    if (winner == TTT_NO_SEAT) return _("Nobody wins");
    const char *won = view->names[winner], *lost = view->names[1 - winner];
    if (own == winner) return screen_format(screen, _("You beat %s!"), lost);
    if (own != TTT_NO_SEAT) return screen_format(screen, _("%s won this time"), won);
    if (ttt_table_series_winner(table) == winner)
        return screen_format(screen, _("%s wins the series!"), won);
    return screen_format(screen, _("%s beat %s!"), won, lost);
}

static const char *how_forfeited(Screen *screen, const GameView *view) {
    const ttt_match *match = &view->board.table->match;
    const char *loser = view->names[match->forfeiter];
    bool mine = match->forfeiter == ttt_table_own_seat(view->board.table);
    return forfeit_text(screen, match->forfeit, loser, mine);
}

static const char *how_drawn(Screen *screen, const ttt_position *position) {
    if (position->count != ttt_variant_of(position->board.kind)->most_moves)
        return _("No move is left");
    return screen_format(screen, _("Move %d was the last allowed"), position->count);
}

static const char *how_won(Screen *screen, const ttt_position *position) {
    ttt_line lines[TTT_DIRECTIONS];
    if (ttt_position_lost_by_line(position))
        return screen_format(screen, _("Move %d made a line, and that loses"), position->count);
    if (ttt_board_has_small_boards(position->board))
        return screen_format(screen, _("Three small boards in a row, on move %d"), position->count);
    int length = ttt_position_winning_lines(position, lines) ? lines[0].length : position->board.k;
    return screen_format(screen, _("%d in a row, on move %d"), length, position->count);
}

void describe_result(GameView *view, Screen *screen) {
    const ttt_match *match = &view->board.table->match;
    view->card = (Card){.heading = who_won(screen, view), .text_id = "how", .is_result = true};
    if (match->forfeit)
        view->card.text = how_forfeited(screen, view);
    else if (match->position.result == TTT_DRAW)
        view->card.text = how_drawn(screen, &match->position);
    else
        view->card.text = how_won(screen, &match->position);
}
