/* A plain table with aligned columns, printed a page at a time so that it may have any length. */
#ifndef TTT_CLI_COLUMNS_H
#define TTT_CLI_COLUMNS_H

#include "core/unicode.h"

enum { MOST_COLUMNS = 8, PAGE_ROWS = 100 };

typedef struct {
    const char *title; /* untranslated */
    bool number;       /* aligned to the right */
} Column;

/* Starts as {.columns = ..., .count = ...}. */
typedef struct {
    const Column *columns;
    int count;

    int widths[MOST_COLUMNS];
    char cells[PAGE_ROWS * MOST_COLUMNS][TTT_NAME_SIZE];
    int filled;
} Columns;

/* Fills the next cell, row by row. */
void columns_add(Columns *table, const char *format, ...) TTT_PRINTF(2, 3);

/* Prints the rows that wait. The titles come first, and again whenever a column has to widen. */
void columns_print(Columns *table);

#endif
