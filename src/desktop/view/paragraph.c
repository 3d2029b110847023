#include "desktop/view/paragraph.h"

#include "core/format.h"
#include "core/unicode.h"

enum { LINE_SIZE = 512 };

static int line_height(TextStyle style) {
    return style.size * 29 / 20;
}

static bool fits(Typesetter *typesetter, char *line, size_t length, double width, TextStyle style) {
    char kept = line[length];
    line[length] = '\0';
    bool narrow_enough = text_width(typesetter, line, style) <= width;
    line[length] = kept;
    return narrow_enough;
}

/* As many whole words as fit; of a word that is wider than the line, as many characters. */
static size_t fitting_length(Typesetter *typesetter, char *line, double width, TextStyle style) {
    size_t ends[LINE_SIZE], end = 0;
    int count = 0, fitting = 0;
    while (line[end] && line[end] != '\n') ends[count++] = end = ttt_text_next_break(line, end);
    for (int most = count; fitting < most;) { /* halving, because measuring is slow */
        int middle = (fitting + most) / 2;
        if (fits(typesetter, line, ends[middle], width, style))
            fitting = middle + 1;
        else
            most = middle;
    }
    if (count == 0) return 0;
    if (fitting > 0) return ends[fitting - 1];
    end = ends[0];
    while (ttt_utf8_previous(line, end) > 0 && !fits(typesetter, line, end, width, style))
        end = ttt_utf8_previous(line, end);
    return end;
}

/* Copies the next line and returns the text after it. */
static const char *take_line(Typesetter *typesetter, const char *text, char line[LINE_SIZE],
                             double width, TextStyle style) {
    size_t length = fitting_length(typesetter, ttt_copy(line, LINE_SIZE, text), width, style);
    line[length] = '\0';
    return text + length + (text[length] == ' ' || text[length] == '\n');
}

Size paragraph_size(Typesetter *typesetter, const char *text, double width, TextStyle style) {
    Size size = {0, 0};
    for (char line[LINE_SIZE]; *text; size.h += line_height(style)) {
        text = take_line(typesetter, text, line, width, style);
        size.w = ttt_max(size.w, text_width(typesetter, line, style));
    }
    return size;
}

bool paragraph_draw(Typesetter *typesetter, cairo_t *cr, const char *text, Box box,
                    TextStyle style) {
    int least = text_least_size(style);
    while (style.size > least && paragraph_size(typesetter, text, box.w, style).h > box.h)
        style.size--;
    for (char line[LINE_SIZE]; *text && box.h >= line_height(style);) {
        text = take_line(typesetter, text, line, box.w, style);
        text_draw(typesetter, cr, line, box_cut_top(&box, line_height(style)), style);
    }
    return !*text;
}

/* Where to break a text so that its longer half is shortest. Writes that half's width. */
static size_t evenest_break(Typesetter *typesetter, const char *text, TextStyle style, int *width) {
    char head[LINE_SIZE];
    size_t best = 0;
    *width = text_width(typesetter, text, style);
    for (size_t at = ttt_text_next_break(text, 0); text[at]; at = ttt_text_next_break(text, at)) {
        int before =
            text_width(typesetter, ttt_format(head, sizeof head, "%.*s", (int)at, text), style);
        int after = text_width(typesetter, text + at + (text[at] == ' '), style);
        if (ttt_max(before, after) < *width) {
            *width = ttt_max(before, after);
            best = at;
        }
        if (before >= after) break;
    }
    return best;
}

bool paragraph_draw_label(Typesetter *typesetter, cairo_t *cr, const char *text, Box box,
                          TextStyle style) {
    int width = text_width(typesetter, text, style);
    size_t at = width <= box.w ? 0 : evenest_break(typesetter, text, style, &width);
    if (at == 0) return text_draw(typesetter, cr, text, box, style);
    if (width > box.w)
        style.size = ttt_max(text_least_size(style), (int)(style.size * box.w / width));
    char head[LINE_SIZE];
    box = box_centred(box, box.w, 2.4 * style.size);
    bool whole = text_draw(typesetter, cr, ttt_format(head, sizeof head, "%.*s", (int)at, text),
                           box_row(box, 0, 2, 0), style);
    return text_draw(typesetter, cr, text + at + (text[at] == ' '), box_row(box, 1, 2, 0), style) &&
           whole;
}
