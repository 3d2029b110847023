#include "desktop/pages/review/view.h"

#include <math.h>

#include "desktop/widgets/board.h"
#include "desktop/widgets/board_words.h"
#include "desktop/widgets/names.h"
#include "desktop/widgets/page_frame.h"
#include "os/i18n.h"

enum {
    TREE_WIDTH = 200,
    TABS_WIDTH = 204,
    THREE_COLUMNS_WIDTH = 940,
    THREE_COLUMNS_HEIGHT = 600,
    CARD_HEIGHT = 256,
    LEAST_CARD_HEIGHT = 164,
    TOP_MOVES_HEIGHT = 106,
    TOOLS_HEIGHT = 3 * TOOL_HEIGHT + 2 * SMALL_GAP,
    BUTTONS_HEIGHT = 2 * TOOL_HEIGHT + SMALL_GAP,
    GRAPH_HEIGHT = 88, /* with its legend */
    LEGEND_HEIGHT = 22,
    PART_GAP = 8,
};

static void add_position(Screen *screen, const App *app, const Review *review, Box room) {
    const Findings *findings = &review->findings;
    const ttt_match *match = &review->board.match;
    const ttt_study_node *nodes = review->cursor.study.nodes;
    int first = cursor_node(&review->cursor)->first_child;
    bool branches[TTT_MAX_CELLS] = {0};
    for (int node = first; node != TTT_NO_NODE && nodes[first].next_sibling != TTT_NO_NODE;
         node = nodes[node].next_sibling)
        branches[nodes[node].move] = true;
    ttt_fault fault = findings->verdict.fault;
    bool shows_line = shows_winning_line(review);
    ttt_side adviser = ttt_match_side_at(match, match->position.count - (fault != TTT_FINE));
    BoardView view = {.table = &review->board,
                      .position = match->position,
                      .placed_at = review->placed_at,
                      .now = app->now,
                      .placing = MSG_PLACE,
                      .coordinates = true,
                      .pointed = app->pointed_cell,
                      .suggested = shows_line ? TTT_NO_CELL : findings->hint.move,
                      .adviser = ttt_match_seat_of(match, adviser),
                      .overlay = {.reason = shows_line ? NULL : &findings->hint.diagram,
                                  .reasoner = adviser,
                                  .line = shows_line ? &findings->winning_line : NULL,
                                  .branches = branches,
                                  .fault = fault_sign(fault),
                                  .numbered = app->settings.move_numbers}};
    add_board(screen, &view, room);
}

static void add_graph_and_legend(Screen *screen, const Review *review, Box box) {
    add_legend(screen, review, box_inset(box_cut_bottom(&box, LEGEND_HEIGHT), 6, 1));
    add_graph(screen, review, box);
}

static void add_buttons(Screen *screen, const Review *review, Box box) {
    Box (*part)(Box, int, int, double) = has_side_panel(screen) ? box_row : box_column;
    add_steps(screen, review, part(box, 0, 2, SMALL_GAP));
    add_jumps(screen, review, part(box, 1, 2, SMALL_GAP));
}

static Box take_bottom(Box *room, double height) {
    Box bottom = box_cut_bottom(room, height);
    box_cut_bottom(room, PART_GAP);
    return bottom;
}

/* Someone who has come to see why they lost needs none of the tools. */
static void add_folded_tools(Screen *screen, const App *app, const Review *review, Box *room) {
    bool analysis = review->cursor.game.notes & TTT_ANALYSIS, unfolded = review->tab == TAB_MORE;
    if (!analysis)
        add_button(screen, "tab.more", take_bottom(room, TOOL_HEIGHT),
                   unfolded ? _("Hide") : _("More"), TONE_PLAIN,
                   (Message){MSG_TAB, unfolded ? TAB_VERDICT : TAB_MORE})
            ->look.size = TEXT_SMALL;
    if (analysis || unfolded) add_tools(screen, app, review, take_bottom(room, TOOLS_HEIGHT));
}

static void add_three_columns(Screen *screen, const App *app, const Review *review, Box area) {
    Box side = take_side(&area);
    area.w += MARGIN - GAP;
    Box moves = box_cut_right(&area, TREE_WIDTH);
    Box buttons = box_cut_bottom(&side, BUTTONS_HEIGHT);
    box_cut_right(&area, GAP);
    add_position(screen, app, review, area);
    double card = fmin(side.h - TOP_MOVES_HEIGHT - GRAPH_HEIGHT - 2 * PART_GAP, CARD_HEIGHT);
    add_verdict(screen, review, box_take_row(&side, card, PART_GAP));
    add_top_moves(screen, review, box_take_row(&side, TOP_MOVES_HEIGHT, PART_GAP));
    add_graph_and_legend(screen, review, side);
    add_buttons(screen, review, buttons);
    add_folded_tools(screen, app, review, &moves);
    add_comment(screen, review, &moves, moves.h / 2);
    add_move_tree(screen, review, moves);
}

/* The two halves of a tab: the second is beside the first under a board, and else below it. */
static Box take_half(const Screen *screen, Box *panel, double height) {
    if (has_side_panel(screen)) return take_bottom(panel, height);
    Box second = box_column(*panel, 1, 2, PART_GAP);
    *panel = box_column(*panel, 0, 2, PART_GAP);
    return box_cut_top(&second, height);
}

static void add_verdict_tab(Screen *screen, const Review *review, Box panel, bool with_graph) {
    Box graph = with_graph ? take_bottom(&panel, GRAPH_HEIGHT - PART_GAP) : (Box){0};
    bool with_top = panel.h >= CARD_HEIGHT + TOP_MOVES_HEIGHT;
    Box top = with_top ? take_bottom(&panel, TOP_MOVES_HEIGHT) : (Box){0};
    add_verdict(screen, review, panel);
    if (with_top) add_top_moves(screen, review, top);
    if (with_graph) add_graph_and_legend(screen, review, graph);
}

/* A comment takes the place of the top moves. */
static void add_moves_tab(Screen *screen, const Review *review, Box panel) {
    if (cursor_node(&review->cursor)->comment) {
        Box beside = has_side_panel(screen) ? panel : take_half(screen, &panel, panel.h);
        add_comment(screen, review, has_side_panel(screen) ? &panel : &beside,
                    has_side_panel(screen) ? panel.h / 2 : panel.h);
    } else {
        add_top_moves(screen, review, take_half(screen, &panel, TOP_MOVES_HEIGHT));
    }
    add_move_tree(screen, review, panel);
}

static void add_tab_content(Screen *screen, const App *app, const Review *review, Box panel) {
    bool roomy =
        panel.h >= (has_side_panel(screen) ? CARD_HEIGHT : LEAST_CARD_HEIGHT) + GRAPH_HEIGHT;
    if (review->tab == TAB_VERDICT) {
        add_verdict_tab(screen, review, panel, roomy);
    } else if (review->tab == TAB_MOVES) {
        add_moves_tab(screen, review, panel);
    } else {
        Box tools = take_half(screen, &panel, TOOLS_HEIGHT);
        if (roomy && has_side_panel(screen))
            add_top_moves(screen, review, box_take_row(&panel, TOP_MOVES_HEIGHT, PART_GAP));
        add_graph_and_legend(screen, review, panel);
        add_tools(screen, app, review, tools);
    }
}

static void add_with_tabs(Screen *screen, const App *app, const Review *review, Box area,
                          Box tabs) {
    static const char *const IDS[TABS] = {"tab.verdict", "tab.moves", "tab.more"};
    const char *labels[TABS] = {_("Verdict"), _("Moves"), _("More")};
    double below = LEAST_CARD_HEIGHT + PART_GAP + TOOL_HEIGHT + (area.h >= 600 ? GRAPH_HEIGHT : 0);
    Box panel = has_side_panel(screen) ? take_side(&area) : take_bottom(&area, below);
    Box buttons = take_bottom(&panel, has_side_panel(screen) ? BUTTONS_HEIGHT : TOOL_HEIGHT);
    for (int tab = 0; tab < TABS; tab++)
        add_tab(screen, IDS[tab], box_column(tabs, tab, TABS, 3), labels[tab],
                tab == (int)review->tab, (Message){MSG_TAB, tab})
            ->look.size = TEXT_SMALL;
    add_position(screen, app, review, area);
    add_tab_content(screen, app, review, panel);
    add_buttons(screen, review, buttons);
}

void build_review(Screen *screen, const App *app, const void *state) {
    const Review *review = state;
    const char *title =
        review->cursor.game.notes & TTT_ANALYSIS ? _("Analysis board") : _("Review");
    bool at_once = screen->wide && content_area(screen).w >= THREE_COLUMNS_WIDTH &&
                   screen->area.h >= THREE_COLUMNS_HEIGHT;
    Box tabs, area = add_page_header_with_room(screen, title, TABS_WIDTH, &tabs);
    screen->black_seat = black_seat_of(&review->cursor.game);
    if (!at_once) {
        add_with_tabs(screen, app, review, area, tabs);
        return;
    }
    add_text(screen, "game", tabs, board_title(screen, review->cursor.line.start.board), CAPTION)
        ->look.align = ALIGN_CENTRE;
    add_three_columns(screen, app, review, area);
}
