/* The XML of the Renju International Federation: one <game>, or a <database> of them. */
#include <expat.h>
#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "core/notation.h"
#include "os/i18n.h"
#include "record/choice.h"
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

/* A player or a rule, which a database lists before its games. */
typedef struct {
    int id, category;
    char name[TTT_NAME_SIZE];
} Entry;

typedef struct {
    Entry *entries;
    size_t count, room;
} Entries;

typedef struct {
    int line; /* 0 outside a game */
    int players[TTT_SEATS], rule;
    Result result;
    Span moves[TTT_MAX_MOVES]; /* usually one <move> has them all */
    int move_count;
} Game;

typedef struct {
    Records *records;
    XML_Parser parser;
    Span text;
    int depth;
    const char *end; /* of the outermost element, once it is reached */
    bool failed;

    Game game;
    Span move; /* the text of the latest <move> */
    Entries players, rules;
} Reader;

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

static bool add_entry(Reader *reader, Entries *list, const char **attributes) {
    if (list->count == list->room) {
        size_t room = 2 * list->room + 1;
        Entry *entries = realloc(list->entries, room * sizeof *entries);
        if (!entries) return record_refuse(reader->records, NO_LINE, TTT_NO_MEMORY);
        *list = (Entries){entries, list->count, room};
    }
    Entry *entry = &list->entries[list->count++];
    entry->id = number_of(attributes, "id");
    entry->category = number_of(attributes, "category");
    const char *surname = attribute(attributes, "surname").at;
    ttt_format(entry->name, sizeof entry->name, "%s%s%s", attribute(attributes, "name").at,
               *surname ? " " : "", surname);
    return true;
}

static const Entry *find_entry(const Entries *list, int id) {
    static const Entry UNLISTED = {.category = SPAN_NO_NUMBER};
    for (size_t i = 0; id != SPAN_NO_NUMBER && i < list->count; i++)
        if (list->entries[i].id == id) return &list->entries[i];
    return &UNLISTED;
}

static Span name_of(const Entry *entry) {
    return (Span){entry->name, entry->name + strlen(entry->name), NO_LINE};
}

/* It gives Black's points. */
static Result result_of(Span points) {
    if (span_is(points, "1")) return (Result){.winner = RESULT_FIRST};
    if (span_is(points, "0")) return (Result){.winner = RESULT_SECOND};
    return (Result){.winner = span_is(points, "0.5") ? RESULT_DRAW : RESULT_OPEN};
}

static bool play_game(Records *records, void *context) {
    const Reader *reader = context;
    const Game *game = &reader->game;
    for (int seat = 0; seat < TTT_SEATS; seat++)
        record_name(records, seat, name_of(find_entry(&reader->players, game->players[seat])));
    record_part_namesakes(records);
    for (int i = 0; i < game->move_count; i++)
        if (!moves_play(records, game->moves[i], &(bool){false})) return false;
    record_conclude(records, game->line, game->result);
    return true;
}

static bool end_game(Reader *reader) {
    const Entry *rule = find_entry(&reader->rules, reader->game.rule);
    Foreign game = {play_game,
                    reader,
                    reader->game.line,
                    .sized = true,
                    USUAL_SIDE,
                    USUAL_SIDE,
                    rule_of_rif(name_of(rule), rule->category),
                    rule_renju()};
    bool read = reader->game.move_count > 0
                    ? choice_read_five(reader->records, &game)
                    : record_fail(reader->records, game.line, _("This <game> has no <move>"));
    reader->game.line = 0;
    return read;
}

static bool begin_game(Reader *reader, const char **attributes) {
    if (reader->game.line && !end_game(reader)) return false;
    reader->game = (Game){current_line(reader),
                          {number_of(attributes, "black"), number_of(attributes, "white")},
                          number_of(attributes, "rule"),
                          .result = result_of(attribute(attributes, "bresult"))};
    return true;
}

static void end_move(Reader *reader) {
    Game *game = &reader->game;
    reader->move.end = current_tag(reader).at;
    if (game->line && game->move_count < TTT_COUNT(game->moves))
        game->moves[game->move_count++] = reader->move;
    else
        record_leave_out(reader->records, reader->move);
}

static void stop_unless(Reader *reader, bool read) {
    reader->failed |= !read;
    if (!read) XML_StopParser(reader->parser, XML_FALSE);
}

static void XMLCALL open_element(void *data, const char *name, const char **attributes) {
    Reader *reader = data;
    Span tag = current_tag(reader);
    reader->depth++;
    if (ttt_is_word(name, "player"))
        stop_unless(reader, add_entry(reader, &reader->players, attributes));
    if (ttt_is_word(name, "rule"))
        stop_unless(reader, add_entry(reader, &reader->rules, attributes));
    if (ttt_is_word(name, "game")) stop_unless(reader, begin_game(reader, attributes));
    if (ttt_is_word(name, "move")) reader->move = (Span){tag.end, tag.end, tag.line};
}

static void XMLCALL close_element(void *data, const char *name) {
    Reader *reader = data;
    if (reader->failed) return;
    if (ttt_is_word(name, "move")) end_move(reader);
    if (ttt_is_word(name, "game") && reader->game.line) stop_unless(reader, end_game(reader));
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
    free(reader.players.entries);
    free(reader.rules.entries);
    XML_ParserFree(reader.parser);
    return read;
}
