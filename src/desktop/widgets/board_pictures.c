#include "desktop/widgets/board_pictures.h"

#include "core/notation.h"
#include "desktop/widgets/board_grid.h"

enum { LARGEST_WHOLE_SAMPLE = 9, LEAST_PART = 7, MOST_PICTURES = TTT_MOST_GAMES + 4 };

static_assert(TTT_MAX_SIDE <= UINT8_MAX, "a picture keeps its sides in bytes");
static_assert(MOST_PICTURES * sizeof(Picture) <= SCREEN_TEXT_SIZE * 2 / 3, "a page must hold them");

/* A position, and how it is seen. `part` is in cells, from the top left as seen. */
typedef struct {
    const ttt_position *position;
    int starter, black_seat;
    bool flipped, signs;
    Rect part;
} Scene;

static Scene whole(const Screen *screen, const ttt_position *position) {
    ttt_board board = position->board;
    return (Scene){position, 0,
                   0,        grid_is_flipped(board, screen->rows_from_bottom),
                   true,     (Rect){0, 0, board.width, board.height}};
}

static Point place_of(Scene scene, int cell) {
    ttt_board board = scene.position->board;
    int seen = grid_cell_seen(board, scene.flipped, cell);
    return (Point){seen % board.width - scene.part.x, seen / board.width - scene.part.y};
}

static void trace_line(Picture *picture, Scene scene) {
    ttt_line lines[TTT_DIRECTIONS];
    picture->has_line = !ttt_board_has_small_boards(scene.position->board) &&
                        ttt_position_winning_lines(scene.position, lines) > 0;
    for (int end = 0; picture->has_line && end < TTT_COUNT(picture->line); end++) {
        Point place = place_of(scene, lines->first + end * (lines->length - 1) * lines->step);
        picture->line[end] = (PicturePlace){(uint8_t)place.x, (uint8_t)place.y};
    }
}

static void add_scene(Screen *screen, const char *id, Box box, Scene scene) {
    const ttt_position *position = scene.position;
    Picture picture = {.width = (uint8_t)scene.part.w,
                       .height = (uint8_t)scene.part.h,
                       .group = (uint8_t)grid_group(position->board),
                       .black_seat = (uint8_t)scene.black_seat,
                       .lost = ttt_position_lost_by_line(position),
                       .columns_only = ttt_board_marks_fall(position->board)};
    for (int cell = 0; cell < ttt_board_cells(position->board); cell++) {
        Point place = place_of(scene, cell);
        if (!rect_contains((Rect){0, 0, picture.width, picture.height}, place)) continue;
        int at = place.y * picture.width + place.x;
        ttt_side side = position->cells[cell];
        picture.marks[at] = (uint8_t)(side && scene.starter ? ttt_other_side(side) : side);
        if (scene.signs) picture.signs[at] = (uint8_t)ttt_position_sign(position, cell);
    }
    trace_line(&picture, scene);
    Widget *widget = screen_add(screen, WIDGET_PICTURE, id, box, "");
    /* Its size is the same wherever it lies, so that a picture which moves is not drawn anew. */
    widget->rect.w = (int)(box.w * screen->scale + 0.001);
    widget->rect.h = (int)(box.h * screen->scale + 0.001);
    screen_attach(screen, widget, &picture, sizeof picture);
}

void add_picture(Screen *screen, Box box, const ttt_match *match, int black_seat) {
    Scene scene = whole(screen, &match->position);
    scene.starter = match->starter;
    scene.black_seat = black_seat;
    scene.signs = !ttt_match_is_over(match);
    add_scene(screen, "", box, scene);
}

void add_picture_after(Screen *screen, Box box, ttt_board board, const char *moves) {
    ttt_position position = ttt_position_after(board, moves);
    add_scene(screen, "", box, whole(screen, &position));
}

/* A square part of the board with every mark in it, for a scene that is whole and has marks. */
static Rect part_with_marks(Scene scene) {
    ttt_board board = scene.position->board;
    Rect marks = {0};
    for (int cell = 0; cell < ttt_board_cells(board); cell++) {
        Point place = place_of(scene, cell);
        Rect square = {place.x, place.y, 1, 1};
        if (scene.position->cells[cell]) marks = marks.w ? rect_union(marks, square) : square;
    }
    int side = ttt_max(LEAST_PART, ttt_max(marks.w, marks.h));
    int width = ttt_min(side, board.width), height = ttt_min(side, board.height);
    return (Rect){ttt_clamp(marks.x - (width - marks.w) / 2, 0, board.width - width),
                  ttt_clamp(marks.y - (height - marks.h) / 2, 0, board.height - height), width,
                  height};
}

void add_picture_of_marks(Screen *screen, const char *id, Box box, const ttt_position *position) {
    Scene scene = whole(screen, position);
    if (ttt_max(position->board.width, position->board.height) > LARGEST_WHOLE_SAMPLE)
        scene.part = part_with_marks(scene);
    add_scene(screen, id, box, scene);
}

void add_sample_picture(Screen *screen, const char *id, Box box, const ttt_named_game *game) {
    ttt_position position = ttt_position_after(game->board, game->sample);
    add_picture_of_marks(screen, id, box, &position);
}

/* The board's own game, or else the one of its variant that is most like it. */
static const ttt_named_game *game_like(ttt_board board) {
    const ttt_named_game *own = ttt_named_game_of(board),
                         *games = ttt_variant_of(board.kind)->games;
    const ttt_named_game *likest = games;
    for (int i = 1; i < TTT_GAMES_A_VARIANT && games[i].name; i++)
        if (games[i].board.k <= board.k) likest = &games[i];
    return own ? own : likest;
}

void add_sample_like(Screen *screen, const char *id, Box box, ttt_board board) {
    add_sample_picture(screen, id, box, game_like(board));
}
