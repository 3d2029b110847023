/* The top moves, the comment and the tools. */
#include <string.h>

#include "core/variant.h"
#include "desktop/pages/review/view.h"
#include "desktop/widgets/names.h"
#include "desktop/widgets/widgets.h"
#include "os/i18n.h"

enum { PADDING = 10, LETTER_WIDTH = 7, MORE_HEIGHT = 24, TOOL_COLUMNS = 2 };

static const char *worth_text(Screen *screen, const Review *review, ttt_thought move) {
    const Cursor *cursor = &review->cursor;
    const char *worth = move.value == TTT_PROVED_WIN    ? _("wins")
                        : move.value == TTT_PROVED_DRAW ? _("draws")
                        : move.value                    ? _("loses")
                                                        : screen_format(screen, _("about %d%%"),
                                                                        ttt_clamp((move.expectation + 5) / 10, 1, 99));
    bool played = !(cursor->game.notes & TTT_ANALYSIS) && cursor_is_on_game(cursor) &&
                  cursor->shown < cursor->line.position.count &&
                  cursor->line.moves[cursor->shown] == move.move;
    return played ? screen_format(screen, "%s · %s", _("played"), worth) : worth;
}

static void add_top_move(Screen *screen, const Review *review, int rank, Box row) {
    ttt_thought move = review->findings.top.moves[rank];
    const char *square = square_text(screen, review, move.move),
               *worth = worth_text(screen, review, move);
    add_button(screen, screen_format(screen, "top.%d", rank + 1), row,
               screen_format(screen, "%s %s", square, worth), TONE_FLAT,
               (Message){MSG_PLACE, move.move})
        ->look.flags = LOOK_ROW;
    Look name = BODY, value = move.value ? BODY : CAPTION;
    name.weight = WEIGHT_BOLD;
    value.align = ALIGN_RIGHT;
    row = box_inset(row, 6, 0);
    add_text(screen, "", box_cut_left(&row, 40), square, name);
    add_text(screen, "", row, worth, value);
}

void add_top_moves(Screen *screen, const Review *review, Box box) {
    box = add_panel(screen, box, 8, 7);
    const ttt_match *match = &review->board.match;
    Box heading = box_inset(box_row(box, 0, 1 + TTT_TOP_MOVES, 0), 6, 0);
    if (findings_will_deepen(&review->findings))
        add_name(screen, "deepening", box_cut_right(&heading, 80), _("Thinking…"), CAPTION)
            ->look.align = ALIGN_RIGHT;
    const char *mover = mark_name(screen, &review->cursor.game, ttt_match_turn(match));
    add_name(screen, "top", heading,
             ttt_match_is_over(match) ? refusal_label(TTT_GAME_OVER)
                                      : screen_format(screen, _("Best moves for %s"), mover),
             CAPTION);
    for (int i = 0; i < review->findings.top.count; i++)
        add_top_move(screen, review, i, box_row(box, 1 + i, 1 + TTT_TOP_MOVES, 0));
}

/* How many bytes of a text surely fit in some lines. Writes how many of those they take. */
static size_t fit_lines(const char *text, int columns, int *lines) {
    size_t end = 0;
    int used = 0;
    for (; used < *lines && text[end]; used++) {
        size_t start = end, fits = start + ttt_text_fit(text + start, columns);
        const char *line_end = memchr(text + start, '\n', fits - start);
        end = line_end ? (size_t)(line_end - text) + 1 : fits;
        for (size_t at = start; !line_end && text[fits] && at < fits; at++)
            if (text[at] == ' ') end = at + 1;
    }
    *lines = used;
    return end;
}

void add_comment(Screen *screen, const Review *review, Box *room, double most) {
    const char *comment = cursor_node(&review->cursor)->comment;
    if (!comment) return;
    const char *rest = comment + review->comment_from;
    int lines = ttt_clamp((int)((most - 2 * PADDING - MORE_HEIGHT) / LINE_HEIGHT), 1, 12);
    int length = (int)fit_lines(rest, (int)(room->w - 2 * PADDING) / LETTER_WIDTH, &lines);
    bool in_parts = rest[length] || rest != comment;
    Box box = add_panel(
        screen, box_cut_bottom(room, lines * LINE_HEIGHT + 2 * PADDING + in_parts * MORE_HEIGHT),
        PADDING, PADDING);
    box_cut_bottom(room, SMALL_GAP);
    if (in_parts)
        add_button(screen, "read-on", box_cut_bottom(&box, MORE_HEIGHT),
                   rest[length] ? _("Read on") : _("To the start"), TONE_SUNKEN,
                   (Message){MSG_READ_COMMENT, rest[length] ? review->comment_from + length : 0})
            ->look.size = TEXT_SMALL;
    add_paragraph(screen, "comment", box,
                  screen_format(screen, "%.*s", ttt_min(length, SCREEN_TEXT_SIZE / 8), rest))
        ->look.size = TEXT_SMALL;
}

void add_tools(Screen *screen, const App *app, const Review *review, Box box) {
    const char *kept = cursor_why_not_delete(&review->cursor);
    bool needs_moves = ttt_variant_of(review->cursor.line.start.board.kind)->needs_moves;
    const struct {
        const char *id, *label, *refusal;
        Message message;
    } tools[] = {
        {"numbers", _("Move numbers"), NULL, {MSG_MOVE_NUMBERS, !app->settings.move_numbers}},
        {"delete-move", _("Delete move"), kept ? _(kept) : NULL, {MSG_DELETE_MOVE, 0}},
        {"set-up",
         _("Set up…"),
         needs_moves ? _("This game depends on the order of play") : NULL,
         {MSG_OPEN, PAGE_SET_UP}},
        {"copy-position", _("Copy position"), NULL, {MSG_COPY_POSITION, 0}},
        {"paste", _("Paste"), NULL, {MSG_PASTE, 0}},
        {"save", _("Save…"), NULL, {MSG_OPEN, PAGE_SAVE_FILE}},
    };
    for (int i = 0; i < TTT_COUNT(tools); i++) {
        Box row = box_row(box, i / TOOL_COLUMNS, TTT_COUNT(tools) / TOOL_COLUMNS, SMALL_GAP);
        Widget *button =
            add_tab(screen, tools[i].id, box_column(row, i % TOOL_COLUMNS, TOOL_COLUMNS, SMALL_GAP),
                    tools[i].label, i == 0 && app->settings.move_numbers, tools[i].message);
        button->look.size = TEXT_SMALL;
        button->look.flags |= LOOK_WRAPS;
        button->refusal = tools[i].refusal;
    }
}
