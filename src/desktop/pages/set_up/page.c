#include "desktop/pages/set_up/page.h"

#include <string.h>

#include "desktop/app/local_game.h"
#include "desktop/app/navigation.h"
#include "desktop/widgets/board.h"
#include "desktop/widgets/names.h"
#include "desktop/widgets/page_frame.h"
#include "os/i18n.h"

enum {
    MSG_BRUSH = MSG_OF_PAGE, /* the side */
    MSG_SIDE_TO_MOVE,        /* the side */
    MSG_CLEAR,
    MSG_ANALYSE,
    MSG_PLAY_FROM, /* whether against Best */
};

enum { CHOICE_HEIGHT = 78 };

static ttt_board board_of(const SetUp *set_up) {
    return set_up->table.match.start.board;
}

static bool enter(App *app, void *state, Page page, Subject subject) {
    (void)app, (void)page;
    SetUp *set_up = state;
    if (!subject.game || !subject.position) return false;
    if (ttt_position_equal(&set_up->source, subject.position)) return true; /* work goes on */
    const ttt_table *game = subject.game;
    ttt_setup setup = ttt_setup_usual(subject.position->board);
    /* The first side takes the first seat, with the mark that it has. */
    for (int seat = 0; seat < TTT_SEATS; seat++)
        memcpy(setup.seats[seat].mark, game->seats[seat ^ game->match.starter].mark, TTT_MARK_SIZE);
    *set_up = (SetUp){.source = *subject.position,
                      .table = ttt_table_new(&setup, 0),
                      .brush = TTT_FIRST,
                      .turn = subject.position->turn};
    memcpy(set_up->cells, subject.position->cells, sizeof set_up->cells);
    return true;
}

static void let_marks_fall(SetUp *set_up, int column) {
    ttt_board board = board_of(set_up);
    int lowest = ttt_board_cells(board) - board.width + column;
    for (int cell = lowest; cell >= 0; cell -= board.width) {
        uint8_t mark = set_up->cells[cell];
        if (!mark) continue;
        set_up->cells[cell] = TTT_NOBODY;
        set_up->cells[lowest] = mark;
        lowest -= board.width;
    }
}

/* A second click takes the mark away again. */
static void paint(SetUp *set_up, int cell) {
    set_up->cells[cell] =
        (uint8_t)(set_up->cells[cell] == set_up->brush ? TTT_NOBODY : set_up->brush);
    if (ttt_board_marks_fall(board_of(set_up)))
        let_marks_fall(set_up, cell % board_of(set_up).width);
}

/* Gives the position, or else says why it cannot be played from. */
static const char *check(const SetUp *set_up, ttt_position *position) {
    const char *fault =
        ttt_position_set_up(position, board_of(set_up), set_up->cells, set_up->turn);
    if (fault) return _(fault);
    return position->result ? _("The game is already over in this position") : NULL;
}

static void leave_with(App *app, const SetUp *set_up, Message message) {
    ttt_table game = set_up->table;
    ttt_setup setup = ttt_table_setup(&game);
    ttt_position position;
    if (check(set_up, &position)) return;
    if (message.kind == MSG_ANALYSE) {
        navigation_open_about(app, PAGE_REVIEW, (Subject){.setup = &setup, .position = &position});
        return;
    }
    ttt_match_start_from(&game.match, &position);
    if (message.value) ttt_table_face_best(&game, position.turn);
    game.notes = TTT_PRACTICE;
    local_game_play_on(app, game, (Practice){.instead_of = TTT_NO_CELL});
}

static void update(App *app, void *state, Message message) {
    SetUp *set_up = state;
    switch (message.kind) {
    case MSG_PLACE: paint(set_up, message.value); break;
    case MSG_BRUSH: set_up->brush = (ttt_side)message.value; break;
    case MSG_SIDE_TO_MOVE: set_up->turn = (ttt_side)message.value; break;
    case MSG_CLEAR: memset(set_up->cells, TTT_NOBODY, sizeof set_up->cells); break;
    case MSG_ANALYSE:
    case MSG_PLAY_FROM: leave_with(app, set_up, message); break;
    default: break;
    }
}

static void add_position(Screen *screen, const SetUp *set_up, Box room) {
    BoardView view = {.table = &set_up->table,
                      .position = set_up->table.match.start,
                      .placing = MSG_PLACE,
                      .coordinates = true,
                      .editable = true,
                      .pointed = TTT_NO_CELL,
                      .suggested = TTT_NO_CELL};
    memcpy(view.position.cells, set_up->cells, sizeof set_up->cells);
    view.position.turn =
        set_up->brush ? set_up->brush : set_up->turn; /* for the mark under the pointer */
    add_board(screen, &view, room);
}

/* The brush has a third choice, which is nobody's. */
static void add_sides(Screen *screen, const SetUp *set_up, Box box, int kind) {
    static const char *const IDS[] = {"erase", "first", "second"};
    bool brush = kind == MSG_BRUSH;
    int count = brush ? 3 : 2;
    box = add_panel(screen, box, 12, 8);
    screen->topic = brush ? _("A click places") : _("To move");
    add_text(screen, "", box_cut_top(&box, 24), screen->topic, CAPTION);
    for (int i = 0; i < count; i++) {
        int side = (i + 1) % 3;
        add_choice(screen, screen_format(screen, "%s.%s", brush ? "brush" : "turn", IDS[side]),
                   box_column(box, i, count, SMALL_GAP),
                   side ? mark_name(screen, &set_up->table, side - TTT_FIRST) : _("Nothing"),
                   side == (int)(brush ? set_up->brush : set_up->turn), (Message){kind, side});
    }
    screen->topic = NULL;
}

static void add_actions(Screen *screen, const SetUp *set_up, Tools *tools) {
    const char *refusal = check(set_up, &(ttt_position){0});
    const struct {
        const char *id, *label, *refusal;
        Tone tone;
        Message message;
    } actions[] = {
        {"clear", _("Clear the board"), NULL, TONE_PLAIN, {MSG_CLEAR, 0}},
        {"analyse", _("Analyse"), refusal, TONE_GREEN, {MSG_ANALYSE, 0}},
        {"play-on", _("Play from here"), refusal, TONE_PLAIN, {MSG_PLAY_FROM, false}},
        {"play-best", _("Play against Best"), refusal, TONE_PLAIN, {MSG_PLAY_FROM, true}},
    };
    for (int i = 0; i < TTT_COUNT(actions); i++) {
        Widget *button = add_button(screen, actions[i].id, next_tool(tools, HALF_TOOL),
                                    actions[i].label, actions[i].tone, actions[i].message);
        button->refusal = actions[i].refusal;
        button->look.size = TEXT_SMALL;
        button->look.flags = LOOK_WRAPS;
    }
}

static void build(Screen *screen, const App *app, const void *state) {
    (void)app;
    const SetUp *set_up = state;
    Box area = add_page_header(screen, _("Set up a position"));
    Tools tools = take_tools(screen, &area, 4 * HALF_TOOL);
    Box choices = screen->wide
                      ? (Box){tools.room.x, tools.room.y, tools.room.w, 2 * CHOICE_HEIGHT + GAP}
                      : box_cut_bottom(&area, CHOICE_HEIGHT);
    if (screen->wide) tools.room.y += choices.h + GAP;
    add_position(screen, set_up, box_inset(area, 0, screen->wide ? 0 : 4));
    for (int i = 0; i < 2; i++)
        add_sides(screen, set_up, (screen->wide ? box_row : box_column)(choices, i, 2, GAP),
                  i == 0 ? MSG_BRUSH : MSG_SIDE_TO_MOVE);
    add_actions(screen, set_up, &tools);
}

const PageType SET_UP_PAGE = {.enter = enter, .update = update, .build = build};
