/* The XML of the Renju International Federation: one <game>, or a <database> of them. */
#include <expat.h>
#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "core/notation.h"
#include "os/i18n.h"
#include "record/formats.h"
#include "record/moves.h"

/* Expat 2.9 gives the functions for a position wider twins, and warns of the old ones. */
#if XML_MAJOR_VERSION * 100 + XML_MINOR_VERSION >= 209
#define WIDEST(function) function##64
#else
#define WIDEST(function) function
#endif

/* Expat copies what it is given, so it is not given the records that follow this one. */
enum { PIECE = 16384 };

typedef struct {
    int id;
    char name[TTT_NAME_SIZE];
} Player;

typedef struct {
    Records *records;
    XML_Parser parser;
    Span text;
    int depth;
    const char *end; /* of the outermost element, once it is reached */
    bool failed;

    int game_line; /* 0 outside a game */
    Result result;
    Span moves;

    Player *players;
    size_t player_count, player_room;
} Reader;

bool rif_begins(Span text) {
    if (!span_take_phrase(&text, "<database") && !span_take_phrase(&text, "<games") &&
        !span_take_phrase(&text, "<game"))
        return false;
    return span_at_blank(text) || span_peek(text) == '>';
}

static Span attribute(const char **attributes, const char *name) {
    while (*attributes && !ttt_is_word(*attributes, name)) attributes += 2;
    const char *value = *attributes ? attributes[1] : "";
    return (Span){value, value + strlen(value), NO_LINE};
}

static int number_of(const char **attributes, const char *name) {
    Span value = attribute(attributes, name);
    return span_take_number(&value);
}

static int current_line(const Reader *reader) {
    return reader->text.line + (int)WIDEST(XML_GetCurrentLineNumber)(reader->parser) - 1;
}

/* The tag that Expat is at. */
static Span current_tag(const Reader *reader) {
    const char *at = reader->text.at + WIDEST(XML_GetCurrentByteIndex)(reader->parser);
    return (Span){at, at + WIDEST(XML_GetCurrentByteCount)(reader->parser), current_line(reader)};
}

static bool add_player(Reader *reader, const char **attributes) {
    if (reader->player_count == reader->player_room) {
        size_t room = 2 * reader->player_room + 1;
        Player *players = realloc(reader->players, room * sizeof *players);
        if (!players) return record_refuse(reader->records, NO_LINE, TTT_NO_MEMORY);
        reader->players = players;
        reader->player_room = room;
    }
    Player *player = &reader->players[reader->player_count++];
    player->id = number_of(attributes, "id");
    ttt_format(player->name, sizeof player->name, "%s %s", attribute(attributes, "name").at,
               attribute(attributes, "surname").at);
    return true;
}

/* A database lists its players before its games. */
static void name_player(const Reader *reader, int seat, int id) {
    for (size_t i = 0; id != SPAN_NO_NUMBER && i < reader->player_count; i++) {
        const char *name = reader->players[i].name;
        if (reader->players[i].id != id) continue;
        record_name(reader->records, seat, (Span){name, name + strlen(name), NO_LINE});
        return;
    }
}

/* It gives Black's points. */
static Result result_of(Span points) {
    if (span_is(points, "1")) return (Result){.winner = RESULT_FIRST};
    if (span_is(points, "0")) return (Result){.winner = RESULT_SECOND};
    return (Result){.winner = span_is(points, "0.5") ? RESULT_DRAW : RESULT_OPEN};
}

static bool begin_game(Reader *reader, const char **attributes) {
    int side = ttt_board_gomoku().width;
    reader->game_line = current_line(reader);
    reader->moves = (Span){0};
    if (!record_begin_five_in_a_row(reader->records, reader->game_line, side, side)) return false;
    name_player(reader, 0, number_of(attributes, "black"));
    name_player(reader, 1, number_of(attributes, "white"));
    record_part_namesakes(reader->records);
    reader->result = result_of(attribute(attributes, "bresult"));
    return true;
}

static bool play_moves(Reader *reader) {
    Span moves = reader->moves;
    moves.end = current_tag(reader).at;
    if (reader->game_line) return moves_play(reader->records, moves, &(bool){false});
    record_leave_out(reader->records, moves);
    return true;
}

static bool end_game(Reader *reader) {
    int line = reader->game_line;
    reader->game_line = 0;
    record_conclude(reader->records, line, reader->result);
    return reader->moves.at || record_fail(reader->records, line, _("This <game> has no <move>"));
}

static void stop_unless(Reader *reader, bool read) {
    reader->failed |= !read;
    if (!read) XML_StopParser(reader->parser, XML_FALSE);
}

static void XMLCALL open_element(void *data, const char *name, const char **attributes) {
    Reader *reader = data;
    Span tag = current_tag(reader);
    reader->depth++;
    if (ttt_is_word(name, "player")) stop_unless(reader, add_player(reader, attributes));
    if (ttt_is_word(name, "game")) stop_unless(reader, begin_game(reader, attributes));
    if (ttt_is_word(name, "move")) reader->moves = (Span){tag.end, tag.end, tag.line};
}

static void XMLCALL close_element(void *data, const char *name) {
    Reader *reader = data;
    if (reader->failed) return;
    if (ttt_is_word(name, "move")) stop_unless(reader, play_moves(reader));
    if (ttt_is_word(name, "game") && reader->game_line) stop_unless(reader, end_game(reader));
    if (--reader->depth > 0) return;
    reader->end = current_tag(reader).end;
    XML_StopParser(reader->parser, XML_FALSE);
}

static bool parse(Reader *reader) {
    XML_SetUserData(reader->parser, reader);
    XML_SetElementHandler(reader->parser, open_element, close_element);
    const char *at = reader->text.at;
    for (bool more = true; more;) {
        int left = (int)(reader->text.end - at), size = ttt_min(left, PIECE);
        more = XML_Parse(reader->parser, at, size, size == left) == XML_STATUS_OK && size < left;
        at += size;
    }
    if (reader->failed || reader->end) return !reader->failed;
    enum XML_Error error = XML_GetErrorCode(reader->parser);
    int line = current_line(reader);
    if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN)
        return record_fail(reader->records, line,
                           _("The XML is never closed; the file may be cut short"));
    return record_fail(reader->records, line, _("The XML is faulty: %s"), XML_ErrorString(error));
}

bool rif_read(Records *records, Span *text) {
    /* The text is decoded already. It starts after any DOCTYPE, so it can define no entities. */
    Reader reader = {.records = records, .parser = XML_ParserCreate("UTF-8"), .text = *text};
    if (!reader.parser) return record_refuse(records, NO_LINE, TTT_NO_MEMORY);
    bool read = parse(&reader);
    while (read && text->at < reader.end) span_take_code(text);
    free(reader.players);
    XML_ParserFree(reader.parser);
    return read;
}
