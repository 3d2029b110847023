#include "desktop/widgets/board_words.h"

#include <string.h>

#include "core/notation.h"
#include "core/variant.h"
#include "os/i18n.h"

const char *board_title(Screen *screen, ttt_board board) {
    const ttt_named_game *game = ttt_named_game_of(board);
    if (game) return _(game->title);
    const ttt_variant *variant = ttt_variant_of(board.kind);
    const char *size =
        screen_format(screen, _("%d×%d, %d in a row"), board.width, board.height, board.k);
    /* The usual rule goes without saying, here as in the board's name. */
    if (!strstr(ttt_board_name(board).text, variant->name)) return size;
    return screen_format(screen, "%s (%s)", size, _(variant->title));
}

const char *losing_line_text(Screen *screen, const ttt_position *position) {
    if (!ttt_position_lost_by_line(position)) return NULL;
    const char *title = _(ttt_variant_of(position->board.kind)->title);
    return screen_format(screen, "%s · %s", title, _("making a line loses"));
}

const char *move_refusal_label(const ttt_position *position, int cell, ttt_refusal refusal) {
    return refusal ? _(ttt_move_refusal_text(position, cell, refusal)) : NULL;
}

const char *board_summary(ttt_board board) {
    const ttt_named_game *game = ttt_named_game_of(board);
    return _(game ? game->summary : ttt_variant_of(board.kind)->summary);
}

const char *hint_reason(Screen *screen, const ttt_hint *hint) {
    return screen_format(screen, "%s",
                         ttt_hint_text(hint, screen->rows_from_bottom, i18n_text).text);
}

const char *screen_keep(Screen *screen, Sentence words) {
    return screen_format(screen, "%s", words.text);
}
