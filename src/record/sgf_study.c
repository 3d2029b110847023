/* The variations and comments of an SGF tree. */
#include <stdlib.h>
#include <string.h>

#include "os/i18n.h"
#include "record/sgf_tree.h"

/* How far a branch has come. */
typedef struct {
    int node;           /* TTT_NO_NODE once it has been given up */
    int stones_to_come; /* values that set up stones, before the game's start is reached */
    ttt_position position;
} Branch;

typedef struct {
    Records *records;
    SgfTree tree;
    bool one_line, full;
    ttt_study study;
    Span comment; /* it waits for the end of its node, since the move may come after it */
    Branch branches[SGF_MAX_DEPTH + 1]; /* by the tree's depth */
} Reader;

static bool sets_up_stones(const SgfTree *tree) {
    return (sgf_is_named(tree, "ab") || sgf_is_named(tree, "aw") || sgf_is_named(tree, "ae")) &&
           !span_is(tree->value, "");
}

static void note_full(Reader *reader) {
    if (!reader->full)
        record_note(reader->records, reader->tree.value.line,
                    _("A game's variations can hold %d moves, so the rest were left out"),
                    TTT_STUDY_MOST_MOVES);
    reader->full = true;
}

/* Spaces at the end of a line, and blank lines at the very end, mean nothing. */
static void tidy(char *text, size_t length) {
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        while (text[i] == '\n' && kept > 0 && text[kept - 1] == ' ') kept--;
        text[kept++] = (char)(text[i] == '\t' ? ' ' : text[i]);
    }
    while (kept > 0 && strchr(" \n", text[kept - 1])) kept--;
    text[kept] = '\0';
    ttt_text_make_safe(text);
}

static void keep_comment(Reader *reader, const Branch *branch) {
    Span value = reader->comment;
    reader->comment = (Span){0};
    if (span_is_empty(value) || branch->node == TTT_NO_NODE) return;
    size_t size = (size_t)(value.end - value.at);
    char *text = malloc(size + 1);
    if (text) tidy(text, (size_t)(sgf_unescape(value, reader->one_line, text, size).end - text));
    if (!text || !ttt_study_comment(&reader->study, branch->node, text)) note_full(reader);
    free(text);
}

/* Whatever stops the main line has been told already. */
static void give_up(Reader *reader, Branch *branch, const char *reason) {
    Span value = reader->tree.value;
    if (reader->tree.past_main_line)
        record_note(reader->records, value.line, _("A variation was left out from '%s': %s"),
                    span_quote(value).text, reason);
    branch->node = TTT_NO_NODE;
}

static const char *why_not(const ttt_position *position, ttt_side side, Span value, int *cell) {
    SgfPoint point = {0};
    if (!sgf_read_point(value, &point)) return sgf_not_a_point();
    if (!ttt_board_contains(position->board, point.column, point.row))
        return _(ttt_refusal_text(TTT_OFF_BOARD));
    *cell = point.row * position->board.width + point.column;
    ttt_refusal refusal = ttt_position_can_play(position, *cell);
    if (!position->result && position->turn != side) return sgf_out_of_turn(side);
    return refusal ? _(ttt_refusal_text(refusal)) : NULL;
}

static void play(Reader *reader, Branch *branch, ttt_side side) {
    if (sgf_is_pass(branch->position.board, reader->tree.value)) return;
    int cell = TTT_NO_CELL;
    const char *reason = why_not(&branch->position, side, reader->tree.value, &cell);
    if (reason) {
        give_up(reader, branch, reason);
        return;
    }
    ttt_position_play(&branch->position, cell);
    branch->node = ttt_study_add(&reader->study, branch->node, cell);
    if (branch->node == TTT_NO_NODE) note_full(reader);
}

/* Moves on the main line before its last stones are part of the game's start. */
static void apply(Reader *reader, Branch *branch) {
    const SgfTree *tree = &reader->tree;
    bool black = sgf_is_named(tree, "b"), moves = black || sgf_is_named(tree, "w");
    bool stones = sets_up_stones(tree);
    if (sgf_is_named(tree, "c") || sgf_is_named(tree, "n") || sgf_is_named(tree, "gc")) {
        keep_comment(reader, branch);
        reader->comment = tree->value;
    } else if (tree->past_main_line && (stones || (moves && branch->stones_to_come > 0))) {
        give_up(reader, branch, _("It has a start position of its own"));
    } else if (stones) {
        branch->stones_to_come--;
    } else if (moves && branch->stones_to_come == 0) {
        play(reader, branch, black ? TTT_FIRST : TTT_SECOND);
    }
}

static void walk(Reader *reader) {
    for (SgfStep step = SGF_NODE; step < SGF_END;) {
        Branch *branch = &reader->branches[reader->tree.depth];
        step = sgf_step(reader->records, &reader->tree);
        if (step != SGF_VALUE) keep_comment(reader, branch);
        if (step == SGF_OPEN) branch[1] = *branch;
        if (step == SGF_VALUE && branch->node != TTT_NO_NODE) apply(reader, branch);
    }
}

/* -1 if the tree is not sound. */
static int count_stones(Records *records, Span text) {
    SgfTree tree = {.rest = text};
    int stones = 0;
    SgfStep step;
    while ((step = sgf_next(records, &tree)) == SGF_VALUE) stones += sets_up_stones(&tree);
    return step == SGF_END ? stones : -1;
}

static bool read_tree(Reader *reader, int stones) {
    const ttt_match *match = &record_latest(reader->records)->match;
    reader->branches[0] = (Branch){TTT_ROOT, stones, match->start};
    if (!ttt_study_start(&reader->study, match)) return false;
    walk(reader);
    if (!ttt_study_adds_to(&reader->study, match)) return true;
    ttt_study_code *code = &reader->records->studies[reader->records->count - 1];
    *code = ttt_study_encode(&reader->study);
    return code->bytes != NULL;
}

bool sgf_read_study(Records *records, Span *text, bool one_line) {
    int stones = count_stones(records, *text);
    if (stones < 0) return false;
    Reader *reader = malloc(sizeof *reader); /* too large to clear for each of many games */
    if (!reader) return record_refuse(records, NO_LINE, TTT_NO_MEMORY);
    memset(reader, 0, offsetof(Reader, branches));
    reader->records = records;
    reader->tree.rest = *text;
    reader->one_line = one_line;
    bool read = read_tree(reader, stones);
    *text = reader->tree.rest;
    ttt_study_free(&reader->study);
    free(reader);
    return read || record_refuse(records, NO_LINE, TTT_NO_MEMORY);
}
