#include "cli/columns.h"

#include <stdio.h>

#include "core/format.h"
#include "os/i18n.h"

enum { GAP = 2, TITLE_ROW = -1 };

void columns_add(Columns *table, const char *format, ...) {
    va_list values;
    va_start(values, format);
    ttt_vformat(table->cells[table->filled++], sizeof table->cells[0], format, values);
    va_end(values);
    if (table->filled == PAGE_ROWS * table->count) columns_print(table);
}

/* Says whether any column grew. */
static bool widen(Columns *table) {
    bool grew = false;
    for (int column = 0; column < table->count; column++) {
        int width = ttt_text_columns(_(table->columns[column].title));
        for (int cell = column; cell < table->filled; cell += table->count)
            width = ttt_max(width, ttt_text_columns(table->cells[cell]));
        if (width <= table->widths[column]) continue;
        table->widths[column] = width;
        grew = true;
    }
    return grew;
}

static const char *text_at(const Columns *table, int row, int column) {
    if (row == TITLE_ROW) return _(table->columns[column].title);
    return table->cells[row * table->count + column];
}

/* Spaces are held back until text follows them, so that no line ends in any. */
static void print_row(const Columns *table, int row) {
    int spaces = 0;
    for (int column = 0; column < table->count; column++) {
        const char *text = text_at(table, row, column);
        int slack = table->widths[column] - ttt_text_columns(text);
        int before = table->columns[column].number ? slack : 0;
        spaces += before;
        if (text[0]) {
            printf("%*s%s", spaces, "", text);
            spaces = 0;
        }
        spaces += slack - before + GAP;
    }
    putchar('\n');
}

void columns_print(Columns *table) {
    if (table->filled == 0) return;
    if (widen(table)) print_row(table, TITLE_ROW);
    for (int row = 0; row < table->filled / table->count; row++) print_row(table, row);
    table->filled = 0;
}
