/* Writes a game with its variations and comments, which both formats hold as an SGF tree. */
#include <stdlib.h>
#include <string.h>

#include "record/native.h"
#include "record/writing.h"

enum { MOVES_A_LINE = 12, ROOM = RECORD_TEXT_SIZE + TTT_STUDY_BYTES };

static_assert((int)ROOM <= RECORD_MAX_BYTES, "what is written must be small enough to be read");

typedef struct {
    char *at;
    const ttt_study *study;
    const ttt_match *match;
    bool one_line;
    int last; /* the node at which the game ends */
} Writer;

static void put(Writer *writer, const char *text) {
    size_t length = strlen(text);
    memcpy(writer->at, text, length + 1);
    writer->at += length;
}

static void write_comment(Writer *writer, const char *comment) {
    if (!comment) return;
    put(writer, "C[");
    for (; *comment; comment++) {
        bool line_end = writer->one_line && *comment == '\n';
        if (line_end || strchr("]\\", *comment)) put(writer, "\\");
        put(writer, line_end ? "n" : (char[]){*comment, '\0'});
    }
    put(writer, "]");
}

/* `depth` counts the moves before it. */
static void write_node(Writer *writer, int node, int depth) {
    const ttt_study_node *own = &writer->study->nodes[node];
    int width = writer->match->start.board.width;
    put(writer, ttt_match_side_at(writer->match, depth) == TTT_FIRST ? ";B[" : ";W[");
    put(writer,
        (char[]){(char)('a' + own->move % width), (char)('a' + own->move / width), ']', '\0'});
    write_comment(writer, own->comment);
}

/* Moves that go on from the game's end are no part of it, so an empty branch comes before them. */
static void write_after(Writer *writer, int node, int depth) {
    const ttt_study_node *nodes = writer->study->nodes;
    int child = nodes[node].first_child;
    for (; child != TTT_NO_NODE && nodes[child].next_sibling == TTT_NO_NODE && node != writer->last;
         node = child, child = nodes[node].first_child) {
        if (!writer->one_line && depth > 0 && depth % MOVES_A_LINE == 0) put(writer, "\n");
        write_node(writer, child, depth++);
    }
    if (child != TTT_NO_NODE && node == writer->last) put(writer, "(;)");
    for (; child != TTT_NO_NODE; child = nodes[child].next_sibling) {
        put(writer, writer->one_line ? "(" : "\n(");
        write_node(writer, child, depth);
        write_after(writer, child, depth + 1);
        put(writer, ")");
    }
}

static void write_game(char *out, const ttt_table *table, const ttt_study *study, bool sgf) {
    /* A study's first nodes are its match's moves. */
    Writer writer = {out, study, &table->match, !sgf, table->match.position.count};
    if (sgf) {
        record_write_sgf_root(table, out);
    } else {
        record_write(table, out);
        record_append(out, "%s: (;", KEY_NAMES[ANALYSIS]);
    }
    writer.at += strlen(out);
    write_comment(&writer, study->nodes[TTT_ROOT].comment);
    write_after(&writer, TTT_ROOT, 0);
    put(&writer, ")\n");
}

char *record_write_whole(const ttt_table *table, ttt_study_code code, bool sgf) {
    ttt_study study;
    char *text = ttt_study_start(&study, &table->match) ? malloc(ROOM) : NULL;
    /* Of a study that is damaged, the part that can be read is still worth having. */
    bool whole = text && ttt_study_merge(&study, &table->match.start, code);
    (void)whole;
    if (text && (sgf || ttt_study_adds_to(&study, &table->match)))
        write_game(text, table, &study, sgf);
    else if (text)
        record_write(table, text);
    ttt_study_free(&study);
    return text;
}
