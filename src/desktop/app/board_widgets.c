#include "desktop/app/board_widgets.h"

#include <math.h>

#include "desktop/app/parts.h"

enum { MARK_MS = 240, LINE_MS = 320 };

/* In pointer units, so that every cell and every gap is the same number of pixels. */
typedef struct {
    Point origin;
    int side, gap;
    int columns;
} Grid;

static Grid fit_grid(ttt_board board, Rect room) {
    double pitch = fmin((double)room.w / board.width, (double)room.h / board.height);
    int gap = ttt_max(1, (int)lround(pitch * 0.085));
    int step = ttt_min((room.w + gap) / board.width, (room.h + gap) / board.height);
    Point origin = {room.x + (room.w + gap - step * board.width) / 2,
                    room.y + (room.h + gap - step * board.height) / 2};
    return (Grid){origin, step - gap, gap, board.width};
}

static Rect cell_rect(Grid grid, int cell) {
    int step = grid.side + grid.gap;
    return (Rect){grid.origin.x + cell % grid.columns * step,
                  grid.origin.y + cell / grid.columns * step, grid.side, grid.side};
}

static void add_cell(Screen *screen, const App *app, Grid grid, int cell) {
    const ttt_table *table = &app->table;
    const ttt_match *match = &table->match;
    int owner = ttt_match_seat_of(match, match->position.cells[cell]);
    int seat = owner == TTT_NO_SEAT ? ttt_match_turn(match) : owner;
    const char *mark = screen_format(screen, "%s", table->seats[seat].mark);
    Widget *widget = screen_add(screen, WIDGET_CELL, screen_format(screen, "cell.%d", cell),
                                (Box){0}, owner == TTT_NO_SEAT ? "" : mark);
    widget->rect = cell_rect(grid, cell);
    widget->message = (Message){MSG_PLACE, cell};
    widget->refusal = refusal_label(ttt_table_can(table, (ttt_action){TTT_PLACE, cell}, app->now));
    widget->ghost = mark;
    widget->look.seat = seat;
    if (owner != TTT_NO_SEAT) widget->motion = (Motion){app->placed_at[cell], MARK_MS};
    if (cell == match->position.last) widget->look.flags |= LOOK_LAST;
}

static void add_line(Screen *screen, const App *app, Grid grid, ttt_line line) {
    const ttt_match *match = &app->table.match;
    Rect from = cell_rect(grid, line.first);
    Rect to = cell_rect(grid, line.first + (line.length - 1) * line.step);
    int left = ttt_min(from.x, to.x), right = ttt_max(from.x, to.x) + to.w;
    Widget *widget = screen_add(screen, WIDGET_LINE, "", (Box){0}, "");
    widget->rect = (Rect){left, from.y, right - left, to.y + to.h - from.y};
    widget->look = (Look){
        .size = from.w, .seat = ttt_match_winner(match), .flags = to.x < from.x ? LOOK_RISING : 0};
    widget->motion = (Motion){app->placed_at[match->position.last] + MARK_MS, LINE_MS};
}

void add_board(Screen *screen, const App *app, Box room) {
    const ttt_position *position = &app->table.match.position;
    ttt_board board = position->board;
    Grid grid = fit_grid(board, box_rect(room, screen->scale));
    Widget *cells = &screen->widgets[screen->count];
    for (int cell = 0; cell < ttt_board_cells(board); cell++) add_cell(screen, app, grid, cell);
    screen->home = cells[board.height / 2 * board.width + board.width / 2].id;

    ttt_line lines[TTT_DIRECTIONS];
    int line_count = ttt_position_winning_lines(position, lines);
    for (int i = 0; i < line_count; i++) {
        add_line(screen, app, grid, lines[i]);
        for (int n = 0; n < lines[i].length; n++)
            cells[lines[i].first + n * lines[i].step].look.flags |= LOOK_WON;
    }
}
