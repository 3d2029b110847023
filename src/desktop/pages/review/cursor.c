#include "desktop/pages/review/cursor.h"

/* A study's first nodes are its game's moves, in order. */
static bool is_of_played_game(const Cursor *cursor, int node) {
    return !(cursor->game.notes & TTT_ANALYSIS) && node <= cursor->game.match.position.count;
}

bool cursor_ends_game(const Cursor *cursor, int node) {
    return is_of_played_game(cursor, node) && node == cursor->game.match.position.count;
}

bool cursor_start(Cursor *cursor, const ttt_table *game) {
    ttt_study study;
    if (!ttt_study_start(&study, &game->match)) {
        ttt_study_free(&study);
        return false;
    }
    cursor->game = *game;
    ttt_study_free(&cursor->study);
    cursor->study = study;
    cursor_go(cursor, game->match.position.count);
    return true;
}

/* Lists the nodes of the line through one, and returns how many moves it has. */
static int list_nodes(const Cursor *cursor, int node, int nodes[TTT_MAX_MOVES + 1]) {
    const ttt_study_node *all = cursor->study.nodes;
    while (all[node].first_child != TTT_NO_NODE && !cursor_ends_game(cursor, node))
        node = all[node].first_child;
    int count = 0;
    for (int at = node; at != TTT_ROOT; at = all[at].parent) count++;
    for (int i = count; i >= 0; i--, node = all[node].parent) nodes[i] = node;
    return count;
}

static ttt_match match_along(const Cursor *cursor, const int *nodes, int count) {
    ttt_match match = cursor->game.match;
    if (cursor_ends_game(cursor, nodes[count])) return match;
    ttt_match_rewind(&match, 0, 0);
    for (int i = 0; i < count; i++) {
        match.moves[i] = (ttt_move)cursor->study.nodes[nodes[i + 1]].move;
        ttt_position_play(&match.position, match.moves[i]);
    }
    return match;
}

void cursor_go(Cursor *cursor, int node) {
    int *nodes = cursor->nodes;
    if (cursor->game.notes & TTT_ANALYSIS)
        cursor->game.match = match_along(cursor, nodes, list_nodes(cursor, TTT_ROOT, nodes));
    cursor->line = match_along(cursor, nodes, list_nodes(cursor, node, nodes));
    for (cursor->shown = 0; nodes[cursor->shown] != node;) cursor->shown++;
}

void cursor_show(Cursor *cursor, int count) {
    cursor_go(cursor, cursor->nodes[ttt_clamp(count, 0, cursor->line.position.count)]);
}

const ttt_study_node *cursor_node(const Cursor *cursor) {
    return &cursor->study.nodes[cursor->nodes[cursor->shown]];
}

void cursor_step(Cursor *cursor, int step) {
    int next = cursor_node(cursor)->first_child;
    if (step < 0)
        cursor_show(cursor, cursor->shown - 1);
    else if (next != TTT_NO_NODE)
        cursor_go(cursor, next);
}

void cursor_switch(Cursor *cursor, int step) {
    if (cursor->shown == 0) return;
    const ttt_study_node *all = cursor->study.nodes;
    int siblings[TTT_MAX_CELLS], count = 0, own = 0;
    for (int at = all[cursor_node(cursor)->parent].first_child; at != TTT_NO_NODE;
         at = all[at].next_sibling) {
        if (at == cursor->nodes[cursor->shown]) own = count;
        siblings[count++] = at;
    }
    cursor_go(cursor, siblings[ttt_wrap(own + step, count)]);
}

bool cursor_is_on_game(const Cursor *cursor) {
    return ttt_match_same_moves(&cursor->line, &cursor->game.match);
}

const char *cursor_why_not_delete(const Cursor *cursor) {
    if (cursor->shown == 0) return N_("This is the start");
    return is_of_played_game(cursor, cursor->nodes[cursor->shown])
               ? N_("This move was played in the game")
               : NULL;
}

ttt_table cursor_table(const Cursor *cursor) {
    ttt_table table = cursor->game;
    table.match = cursor->line;
    table.match.mode = TTT_PEACEFUL;
    ttt_match_rewind(&table.match, cursor->shown, 0);
    for (int seat = 0; seat < TTT_SEATS; seat++) table.seats[seat].computer = false;
    return table;
}
