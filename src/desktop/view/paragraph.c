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
