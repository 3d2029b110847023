#include "desktop/widgets/board.h"

#include <math.h>

#include "desktop/widgets/board_grid.h"
#include "desktop/widgets/board_words.h"
#include "desktop/widgets/widgets.h"

enum {
    MARK_MS = 240,
    LINE_MS = 320,
    FADE_MS = 420,
    FIRST_ROW_FALL_MS = 130,
    LONGEST_FALL_MS = 420
};
enum { BURST_MS = 1300, GENTLE_MS = 1100 };

/* In layout units. The rim is what shows of the board around its cells and coordinates. */
enum { RIM = 8, FRAME_REACH = 6, COORDINATE_MARGIN = 16, COORDINATE_TEXT = 11 };

/* Cells, coordinates, veils, plaques, frames and lines; the board, two marks and a flourish. */
enum {
    MOST_BOARD_WIDGETS = TTT_MAX_CELLS + 2 * TTT_MAX_SIDE + 3 * TTT_SMALL_BOARDS + TTT_DIRECTIONS +
                         4 + MOST_OVERLAY_WIDGETS,
    ROOM_FOR_A_PAGE = 400,
};

static_assert(MOST_BOARD_WIDGETS + ROOM_FOR_A_PAGE <= SCREEN_MAX_WIDGETS, "a board must fit");
static_assert(TTT_MAX_CELLS * sizeof "cell.999" <= SCREEN_TEXT_SIZE / 4, "and so must its ids");

/* A mark falls from this share of a cell above the top row. */
static const double HEAD_START = 0.4;

static Widget *add_at(Screen *screen, WidgetKind kind, const char *id, Rect rect,
                      const char *label) {
    Widget *widget = screen_add(screen, kind, id, (Box){0}, label);
    widget->rect = rect;
    return widget;
}

static int seat_of(const BoardView *view, int side) {
    return ttt_match_seat_of(&view->table->match, (ttt_side)side);
}

static int seat_to_move(const BoardView *view) {
    return seat_of(view, (int)ttt_position_turn(&view->position));
}

/* A game that was lost on time or given up has no next move, though its position has. */
static bool is_forfeited(const BoardView *view) {
    return view->placed_at && view->table->match.forfeit;
}

static double rows_fallen(ttt_board board, int cell) {
    int row = cell / board.width;
    return row + HEAD_START;
}

/* In which the mark on `cell` draws itself or falls. */
static Motion arrival_of(const BoardView *view, int cell) {
    ttt_board board = view->position.board;
    if (!view->placed_at || cell == TTT_NO_CELL) return (Motion){0};
    int fall = ttt_min(LONGEST_FALL_MS, (int)(FIRST_ROW_FALL_MS * sqrt(rows_fallen(board, cell))));
    return (Motion){view->placed_at[cell], ttt_board_marks_fall(board) ? fall : MARK_MS};
}

/* A motion that follows the arrival of the last mark. */
static Motion after_last_move(const BoardView *view, int length) {
    Motion arrival = arrival_of(view, view->position.last);
    return arrival.length ? (Motion){arrival.start + arrival.length, length} : arrival;
}

/* Lets the cell be played. Where marks fall, it plays its column. */
static void offer_move(Widget *widget, const BoardView *view, int cell) {
    int landing = ttt_position_landing(&view->position, cell);
    ttt_refusal refusal = ttt_table_can(view->table, (ttt_action){TTT_PLACE, landing}, view->now);
    widget->message = (Message){view->placing, landing};
    widget->refusal =
        view->locked ? view->locked : move_refusal_label(&view->position, landing, refusal);
    widget->says_why = widget->refusal != NULL;
    widget->focus = FOCUS_SHARED;
}

static void add_sign(Widget *widget, const BoardView *view, int cell) {
    ttt_sign sign = is_forfeited(view) ? TTT_NO_SIGN : ttt_position_sign(&view->position, cell);
    if (sign == TTT_NO_SIGN) return;
    widget->look.flags |= sign == TTT_SIGN_FADING ? LOOK_FADING : LOOK_FORBIDDEN;
    widget->says_why = true;
    if (sign == TTT_SIGN_FORBIDDEN)
        widget->tip = refusal_label(ttt_position_can_play(&view->position, cell));
}

/* A column acts as one control, and its top cell takes the focus for it. */
static void join_column(Widget *widget, const BoardView *view, Grid grid, int cell) {
    int landing = ttt_position_landing(&view->position, cell);
    widget->look.flags |= LOOK_FALLS;
    widget->look.level = (int)(rows_fallen(grid.board, cell) * (grid.side + grid.gap));
    widget->slack = grid.gap;
    if (cell >= grid.board.width) widget->focus = FOCUS_NEVER;
    if (cell != landing) widget->ghost = NULL;
    if (landing == view->pointed && !widget->refusal) widget->look.flags |= LOOK_AIMED;
}

static void add_cell(Screen *screen, const BoardView *view, Grid grid, int cell) {
    int owner = seat_of(view, view->position.cells[cell]);
    int seat = owner != TTT_NO_SEAT      ? owner
               : cell == view->suggested ? view->adviser
                                         : seat_to_move(view);
    const char *mark = view->table->seats[seat].mark;
    Widget *widget = add_at(screen, WIDGET_CELL, screen_format(screen, "cell.%d", cell),
                            grid_cell(grid, cell), owner == TTT_NO_SEAT ? "" : mark);
    widget->ghost = mark;
    widget->look.seat = seat;
    widget->look.cell = cell;
    if (owner != TTT_NO_SEAT) widget->motion = arrival_of(view, cell);
    if (cell == view->position.last) widget->look.flags |= LOOK_LAST;
    if (cell == view->suggested) widget->look.flags |= LOOK_SUGGESTED;
    if (view->placed_at) offer_move(widget, view, cell);
    if (view->placed_at && ttt_board_marks_fall(grid.board)) join_column(widget, view, grid, cell);
    add_sign(widget, view, cell);
    if (!view->editable) return;
    widget->message = (Message){view->placing, cell};
    widget->refusal = NULL;
    widget->focus = FOCUS_SHARED;
}

/* The cell whose mark the last move took away, or TTT_NO_CELL. Writes whose mark it was. */
static int cell_just_freed(const BoardView *view, ttt_side *side) {
    const ttt_match *match = &view->table->match;
    const ttt_position *position = &view->position;
    if (position->marks == match->start.marks + position->count) return TTT_NO_CELL;
    ttt_position before = ttt_match_position_at(match, position->count - 1);
    for (int cell = 0; cell < ttt_board_cells(position->board); cell++) {
        *side = before.cells[cell];
        if (*side && !position->cells[cell]) return cell;
    }
    return TTT_NO_CELL;
}

static void add_gone_mark(Screen *screen, const BoardView *view, Grid grid) {
    ttt_side side = TTT_NOBODY;
    int cell = cell_just_freed(view, &side);
    if (cell == TTT_NO_CELL) return;
    int seat = seat_of(view, (int)side);
    Widget *gone =
        add_at(screen, WIDGET_MARK, "gone", grid_cell(grid, cell), view->table->seats[seat].mark);
    gone->look = (Look){.seat = seat, .cell = cell, .flags = LOOK_GONE, .level = cell};
    if (view->placed_at) gone->motion = (Motion){view->placed_at[view->position.last], FADE_MS};
}

/* The letters go beside row 1. Where cells are smaller than the type, only some are named. */
static void add_coordinates(Screen *screen, Grid grid) {
    int clear = (int)((grid.group_gap ? FRAME_REACH : FRAME_REACH / 2.0) * screen->scale);
    int margin = clear + (int)(COORDINATE_MARGIN * screen->scale);
    int pitch = grid.side + grid.gap, stride = (int)ceil(COORDINATE_TEXT * screen->scale / pitch);
    int spread = (stride - 1) * pitch / 2;
    Look look = {.size = COORDINATE_TEXT, .ink = INK_BOARD, .align = ALIGN_CENTRE};
    for (int column = 0; column < grid.board.width; column += stride) {
        Rect first = grid_cell(grid, column);
        int top = grid.flipped ? first.y + first.h + clear : first.y - margin;
        add_at(screen, WIDGET_TEXT, "",
               (Rect){first.x - spread, top, first.w + 2 * spread, margin - clear},
               screen_format(screen, "%c", 'a' + column))
            ->look = look;
    }
    for (int row = 0; row < grid.board.height; row += stride) {
        Rect left = grid_cell(grid, row * grid.board.width);
        add_at(screen, WIDGET_TEXT, "", (Rect){left.x - margin, left.y, margin - clear, left.h},
               screen_format(screen, "%d", row + 1))
            ->look = look;
    }
}

/* The last move is left as it is. */
static void dim_mark(Widget *cell, Dimming dimming, Motion motion) {
    if (!*cell->label || cell->look.dimming || cell->look.flags & LOOK_LAST) return;
    cell->look.dimming = dimming;
    cell->motion = motion;
}

static bool is_won(const ttt_position *position, int small) {
    return position->small_boards[small] != TTT_ONGOING &&
           position->small_boards[small] != TTT_DRAW;
}

/* Covers a won small board with one large mark. Returns it, or NULL if the board is not won. */
static Widget *add_plaque(Screen *screen, const BoardView *view, Grid grid, Widget *cells,
                          int small) {
    int result = view->position.small_boards[small], last = view->position.last;
    if (!is_won(&view->position, small)) return NULL;
    int seat = seat_of(view, result);
    Widget *plaque = add_at(screen, WIDGET_PLAQUE, screen_format(screen, "small.%d", small),
                            grid_small_board(grid, small), view->table->seats[seat].mark);
    plaque->look.seat = seat;
    plaque->look.cell = small;
    if (ttt_small_board_of(last) == small) plaque->motion = after_last_move(view, LINE_MS);
    for (int i = 0; i < TTT_SMALL_BOARDS; i++)
        dim_mark(&cells[ttt_cell_at(small, i)], DIMMING_COVERED, plaque->motion);
    return plaque;
}

static void add_frame(Screen *screen, const char *id, Grid grid, Rect around, int seat, int flags) {
    int reach = ttt_min((grid.gap + grid.group_gap) / 3, (int)(FRAME_REACH * screen->scale));
    Rect rect = {around.x - reach, around.y - reach, around.w + 2 * reach, around.h + 2 * reach};
    add_at(screen, WIDGET_FRAME, id, rect, "")->look =
        (Look){.size = grid.side, .seat = seat, .flags = flags};
}

/* The small boards that the opponent could answer in, were the pointed cell played. */
static unsigned boards_sent_to(const BoardView *view) {
    if (view->locked ||
        ttt_table_can(view->table, (ttt_action){TTT_PLACE, view->pointed}, view->now))
        return 0;
    ttt_position next = ttt_position_with(&view->position, view->pointed);
    return ttt_position_open_boards(&next);
}

/* A solid frame shows where to play, and a dashed one where that would send the opponent. */
static void add_frames(Screen *screen, const BoardView *view, Grid grid, unsigned open) {
    const ttt_diagram *reason = view->overlay.reason;
    unsigned sent = boards_sent_to(view);
    int seat = seat_to_move(view), sender = sent || !reason ? seat : view->adviser;
    if (!sent && reason) sent = reason->sent_to;
    for (int small = 0; small < TTT_SMALL_BOARDS; small++) {
        Rect rect = grid_small_board(grid, small);
        if (sent >> small & 1)
            add_frame(screen, screen_format(screen, "sent.%d", small), grid, rect, 1 - sender,
                      LOOK_DASHED);
        else if (open >> small & 1)
            add_frame(screen, screen_format(screen, "open.%d", small), grid, rect, seat, 0);
    }
}

static unsigned open_boards(const BoardView *view) {
    return is_forfeited(view) ? 0 : ttt_position_open_boards(&view->position);
}

/* When a move ends the game, the veils that were there lift after it. */
static void add_veils(Screen *screen, const BoardView *view, Grid grid) {
    unsigned open = open_boards(view);
    bool lifting = view->placed_at && view->position.result && view->position.count > 0;
    if (lifting) {
        ttt_position before = ttt_match_position_at(&view->table->match, view->position.count - 1);
        open = ttt_position_open_boards(&before);
    }
    for (int small = 0; open && small < TTT_SMALL_BOARDS; small++) {
        if (open >> small & 1) continue;
        Widget *veil = add_at(screen, WIDGET_VEIL, "", grid_small_board(grid, small), "");
        if (!lifting) continue;
        veil->look.flags = LOOK_GONE;
        veil->motion = after_last_move(view, LINE_MS / 2);
    }
}

static void add_small_boards(Screen *screen, const BoardView *view, Grid grid, Widget *cells,
                             Widget **plaques) {
    unsigned open = open_boards(view);
    for (int cell = 0; open && cell < ttt_board_cells(view->position.board); cell++)
        if (!(open >> ttt_small_board_of(cell) & 1)) cells[cell].look.flags |= LOOK_DIM;
    for (int small = 0; small < TTT_SMALL_BOARDS; small++)
        plaques[small] = add_plaque(screen, view, grid, cells, small);
    if (open) add_frames(screen, view, grid, open);
}

/* Shows the last move again, over a plaque or a line that covers it. */
static void raise_last_move(Screen *screen, const BoardView *view, const Widget *cells) {
    const ttt_position *position = &view->position;
    int last = position->last;
    if (last == TTT_NO_CELL) return;
    bool plaque =
        ttt_board_has_small_boards(position->board) && is_won(position, ttt_small_board_of(last));
    if (!plaque && !ttt_position_lost_by_line(position)) return;
    Widget *raised = add_at(screen, WIDGET_MARK, "", cells[last].rect, cells[last].label);
    raised->look = (Look){.seat = cells[last].look.seat, .cell = last, .flags = LOOK_LAST};
    raised->motion = after_last_move(view, LINE_MS);
}

/* A line lights up only when the mark that completes it has landed. */
static void light_up(Widget *tile, const BoardView *view, int cell) {
    tile->look.flags |= LOOK_WON;
    if (!(tile->look.flags & LOOK_FALLS) || cell == view->position.last) return;
    tile->look.level = 0;
    tile->motion = arrival_of(view, view->position.last);
}

/* `tiles` are what the line runs over: cells, or in Ultimate the plaques. */
static const Widget *add_line(Screen *screen, const BoardView *view, ttt_line line,
                              Widget *const *tiles) {
    bool lost = ttt_position_lost_by_line(&view->position);
    const Widget *first = tiles[line.first], *last = first;
    assert(first); /* a line runs only over small boards that are won */
    for (int n = 0, cell = line.first; n < line.length; n++, cell += line.step) {
        assert(tiles[cell]);
        if (!lost) light_up(tiles[cell], view, cell);
        last = tiles[cell];
    }
    Widget *widget = add_at(screen, WIDGET_LINE, "", (Rect){0}, "");
    widget->look =
        (Look){.seat = first->look.seat, .level = line.length - 1, .flags = lost ? LOOK_LOSING : 0};
    stretch_between(widget, first->rect, last->rect);
    widget->motion = after_last_move(view, LINE_MS);
    return widget;
}

/* Returns one of the lines that ended the game, or NULL. */
static const Widget *add_lines(Screen *screen, const BoardView *view, Widget *const *tiles) {
    ttt_line lines[TTT_DIRECTIONS];
    const Widget *added = NULL;
    int count = ttt_position_winning_lines(&view->position, lines);
    for (int i = 0; i < count; i++) added = add_line(screen, view, lines[i], tiles);
    return added;
}

static void dim_the_loser(const BoardView *view, Widget *cells) {
    const ttt_position *position = &view->position;
    Motion motion = after_last_move(view, LINE_MS);
    for (int cell = 0; cell < ttt_board_cells(position->board); cell++)
        if (position->cells[cell] != position->result)
            dim_mark(&cells[cell], DIMMING_BEATEN, motion);
}

/* A burst comes from the line that won, or else from across the middle. */
static Flourish flourish_of(Mood mood, Rect board, const Widget *line) {
    Rect span = {board.w / 4, board.h / 2, board.w / 2, 0};
    if (line && !(line->look.flags & LOOK_LOSING)) {
        int cell = line->look.size;
        span = (Rect){line->rect.x - board.x + cell / 2, line->rect.y - board.y + cell / 2,
                      line->rect.w - cell, line->rect.h - cell};
    }
    int rise = line && line->look.flags & LOOK_RISING ? span.h : 0;
    FlourishKind gentle = mood == MOOD_LOSS ? FLOURISH_DRIZZLE : FLOURISH_RING;
    return (Flourish){mood == MOOD_WIN ? FLOURISH_BURST : gentle,
                      {span.x, span.y + rise},
                      {span.x + span.w, span.y + span.h - rise}};
}

static void add_flourish(Screen *screen, const BoardView *view, Rect board, const Widget *line) {
    Flourish flourish = flourish_of(view->mood, board, line);
    Widget *widget = add_at(screen, WIDGET_FLOURISH, "", board, "");
    screen_attach(screen, widget, &flourish, sizeof flourish);
    ttt_time landed = after_last_move(view, 0).start;
    widget->motion = (Motion){landed > view->ended_at ? landed : view->ended_at,
                              view->mood == MOOD_WIN ? BURST_MS : GENTLE_MS};
}

static Grid lay_out(const Screen *screen, const BoardView *view, Box room) {
    ttt_board board = view->position.board;
    bool flipped = grid_is_flipped(board, screen->rows_from_bottom);
    room = box_inset(room, RIM + 1, RIM + 1); /* one more, for rounding */
    if (view->coordinates) {
        box_cut_left(&room, COORDINATE_MARGIN);
        (flipped ? box_cut_bottom : box_cut_top)(&room, COORDINATE_MARGIN);
    }
    return grid_fit(board, flipped, box_rect(room, screen->scale));
}

static const Widget *add_ground(Screen *screen, const BoardView *view, Grid grid) {
    Rect cells = rect_union(grid_cell(grid, 0), grid_cell(grid, ttt_board_cells(grid.board) - 1));
    int rim = (int)(RIM * screen->scale);
    int lettered = view->coordinates ? (int)(COORDINATE_MARGIN * screen->scale) : 0;
    BoardPlan plan = {.first = {rim + lettered, rim + (grid.flipped ? 0 : lettered)},
                      .columns = grid.board.width,
                      .rows = grid.board.height,
                      .side = grid.side,
                      .gap = grid.gap,
                      .rim = rim,
                      .group = grid.group,
                      .group_gap = grid.group_gap,
                      .falls = ttt_board_marks_fall(grid.board)};
    Rect rect = {cells.x - plan.first.x, cells.y - plan.first.y, cells.w + 2 * rim + lettered,
                 cells.h + 2 * rim + lettered};
    Widget *ground = add_at(screen, WIDGET_BOARD, "", rect, "");
    screen_attach(screen, ground, &plan, sizeof plan);
    return ground;
}

/* How a cell, a plaque or a line is drawn depends on the board that it is on. */
static void share_plan(Screen *screen, const Widget *ground) {
    for (int i = (int)(ground - screen->widgets) + 1; i < screen->count; i++) {
        if (screen->widgets[i].kind == WIDGET_TEXT) continue;
        screen->widgets[i].data = ground->data;
        screen->widgets[i].data_size = ground->data_size;
    }
}

const Widget *board_focus_for(const Screen *screen, int cell) {
    const Widget *cells = screen_find(screen, "cell.0");
    if (!cells || cell == TTT_NO_CELL) return NULL;
    return &cells[widget_takes_focus(&cells[cell]) ? cell : cell % screen->board.width];
}

void add_board(Screen *screen, const BoardView *view, Box room) {
    ttt_board board = view->position.board;
    screen->board = board;
    Grid grid = lay_out(screen, view, room);
    const Widget *ground = add_ground(screen, view, grid);
    if (view->coordinates) add_coordinates(screen, grid);
    if (ttt_board_has_small_boards(board)) add_veils(screen, view, grid);
    Widget *cells = &screen->widgets[screen->count], *tiles[TTT_MAX_CELLS] = {0};
    for (int cell = 0; cell < ttt_board_cells(board); cell++) {
        add_cell(screen, view, grid, cell);
        tiles[cell] = &cells[cell];
    }
    add_gone_mark(screen, view, grid);
    if (ttt_board_has_small_boards(board)) add_small_boards(screen, view, grid, cells, tiles);
    const Widget *line = add_lines(screen, view, tiles);
    if (line && !(line->look.flags & LOOK_LOSING)) dim_the_loser(view, cells);
    raise_last_move(screen, view, cells);
    add_overlay(screen, &view->overlay, view->table, &view->position, cells);
    share_plan(screen, ground);
    if (view->mood != MOOD_NONE) add_flourish(screen, view, ground->rect, line);
    if (view->placed_at || view->editable)
        screen->home = screen->centre =
            board_focus_for(screen, board.height / 2 * board.width + board.width / 2)->id;
}
