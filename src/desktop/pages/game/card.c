#include "desktop/pages/game/card.h"

#include <math.h>

#include "desktop/pages/game/header.h"
#include "desktop/pages/game/opponent.h"
#include "desktop/widgets/page_frame.h"

enum { PADDING = 14, BADGE = 76, HEADING_HEIGHT = 28, CARD_BUTTON = 42, STRIP_BUTTON = 112 };
enum { STRIP_HEIGHT = 62, USUAL_LINES = 3, TIGHT_LINE = 18 };

/* A result of more columns than a title has room for takes two lines of smaller type. */
enum { TITLE_COLUMNS = 22, TWO_LINES = 48 };

static void add_heading(Screen *screen, const Card *card, Box box, Look look) {
    look.align = card->is_result && screen->wide ? ALIGN_CENTRE : ALIGN_LEFT;
    if (box.h < TWO_LINES) {
        add_name(screen, card->is_result ? "result" : "heading", box, card->heading, look);
        return;
    }
    look.size = TEXT_HEADING;
    add_paragraph(screen, "result", box, card->heading)->look = look;
}

static void add_words(Screen *screen, const Card *card, Box box) {
    Align align = card->is_result && screen->wide ? ALIGN_CENTRE : ALIGN_LEFT;
    Look strong = {.size = TEXT_BODY, .weight = WEIGHT_BOLD, .align = align};
    if (card->rating)
        add_text(screen, "rating", box_cut_bottom(&box, fmin(LINE_HEIGHT, box.h / 2)), card->rating,
                 strong);
    if (card->may_ask && !card->urgent)
        add_text(screen, "question", box_cut_bottom(&box, 2), "", BODY);
    Widget *words = add_paragraph(screen, card->text_id, box, card->text);
    words->look.ink = card->urgent ? INK_TEXT : INK_MUTED;
    if (card->may_ask && card->urgent) words->look.weight = WEIGHT_BOLD;
    words->look.align = align;
}

static void add_buttons_across(Screen *screen, const Buttons *list, Box row) {
    for (int i = 0; i < list->count; i++)
        add_listed_button(screen, &list->buttons[i], box_column(row, i, list->count, SMALL_GAP))
            ->look.size = TEXT_SMALL;
}

/* It fills the panel, with no badge and its buttons in one row. */
static Box add_short_card(Screen *screen, const Card *card, Box *side) {
    Box room = add_panel(screen, box_cut_top(side, side->h), PADDING - 2, 8);
    add_heading(screen, card, box_cut_top(&room, 24), HEADING);
    Box row = box_cut_bottom(&room, card->buttons.count ? TOOL_HEIGHT : 0);
    add_words(screen, card, room);
    add_buttons_across(screen, &card->buttons, row);
    return room;
}

Box add_card(Screen *screen, const GameView *view, Box *side) {
    const Card *card = &view->card;
    if (is_short(screen)) return add_short_card(screen, card, side);
    /* In play the words keep their room, so that a hint does not move its button. */
    int lines = ttt_max(card->is_result ? 1 : 3, lines_of(card->text, side->w - 2 * PADDING));
    double badge = card->is_result ? BADGE : 0,
           words = (lines + (card->rating != NULL)) * LINE_HEIGHT + 2;
    double heading = ttt_text_columns(card->heading) > TITLE_COLUMNS && card->is_result
                         ? TWO_LINES
                         : HEADING_HEIGHT;
    double height = 2 * PADDING + badge + heading + words + card->buttons.count * (CARD_BUTTON + 8);
    if (height > side->h) return add_short_card(screen, card, side);
    Box room = add_panel(screen, box_take_row(side, height, GAP), PADDING, PADDING);
    if (card->is_result)
        (view->has_animal ? add_opponent_face : add_badge)(screen, view->board.table,
                                                           box_cut_top(&room, badge));
    add_heading(screen, card, box_cut_top(&room, heading), card->is_result ? TITLE : HEADING);
    Box text = box_take_row(&room, words, 8);
    add_words(screen, card, text);
    for (int i = 0; i < card->buttons.count; i++)
        add_listed_button(screen, &card->buttons.buttons[i], box_take_row(&room, CARD_BUTTON, 8));
    return text;
}

/* Only the longest hints need more than the usual. */
double card_strip_height(const GameView *view, double width) {
    int lines =
        view->card.heading ? lines_of(view->card.text, width - STRIP_BUTTON - 2 * PADDING) : 0;
    return lines > USUAL_LINES ? lines * TIGHT_LINE + SMALL_GAP : STRIP_HEIGHT;
}

Box add_card_strip(Screen *screen, const GameView *view, Box strip) {
    const Card *card = &view->card;
    Box room = add_panel(screen, strip, 10, 2);
    double button = STRIP_BUTTON - (is_narrow(screen) ? 14 * (card->buttons.count - 1) : 0);
    Box row = box_cut_right(&room, card->buttons.count * button);
    box_cut_right(&room, SMALL_GAP);
    bool headed = (card->is_result && !card->urgent) || card->announces;
    int lines = headed + (card->rating != NULL) + lines_of(card->text, room.w);
    Box words = box_centred(room, room.w, fmin(room.h, lines * LINE_HEIGHT + 4));
    if (headed) add_heading(screen, card, box_cut_top(&words, 22), HEADING);
    add_words(screen, card, words);
    add_buttons_across(screen, &card->buttons, box_centred(row, row.w, CARD_BUTTON));
    return room;
}
