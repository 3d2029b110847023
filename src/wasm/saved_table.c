#include "wasm/saved_table.h"

#include <inttypes.h>
#include <string.h>

#include "core/format.h"
#include "core/levels.h"

enum { VERSION = 1, MOST_COUNT = 1000000000, MOST_NOTES = 2 * TTT_PRACTICE - 1 };

static const uint64_t LATEST_TIME = UINT64_C(1) << 53;

static char *put(char *at, uint64_t value) {
    return at + strlen(ttt_format(at, sizeof "18446744073709551615 ", "%" PRIu64 " ", value));
}

static char *put_bytes(char *at, const void *bytes, size_t size) {
    at = put(at, size);
    for (size_t i = 0; i < size; i++) at = put(at, ((const uint8_t *)bytes)[i]);
    return at;
}

static char *put_seat(char *at, const ttt_seat *seat) {
    at = put(put(at, seat->computer), seat->level);
    return put_bytes(put_bytes(at, seat->mark, strlen(seat->mark)), seat->name, strlen(seat->name));
}

char *saved_table_write(const ttt_table *table, char out[SAVED_TABLE_SIZE]) {
    const ttt_match *match = &table->match;
    ttt_play_code play;
    ttt_play_encode(match, &play);
    char *at = put_bytes(put(put(out, VERSION), ttt_board_encode(match->start.board)), play.bytes,
                         play.size);
    const uint64_t values[] = {match->starter,         match->mode,         match->move_ms,
                               match->forfeit,         match->forfeiter,    match->turn_began,
                               match->revision,        table->randomize,    table->notes,
                               table->game_number,     table->random.state, table->earlier.wins[0],
                               table->earlier.wins[1], table->earlier.draws};
    for (int i = 0; i < TTT_COUNT(values); i++) at = put(at, values[i]);
    at = put_seat(put_seat(at, &table->seats[0]), &table->seats[1]);
    at[-1] = '\0';
    return out;
}

typedef struct {
    const char *at;
    bool failed;
} Reader;

/* Gives 0 once anything has been wrong. */
static uint64_t take(Reader *reader, uint64_t most) {
    const char *start = reader->at;
    uint64_t value = 0;
    for (unsigned digit; (digit = (unsigned)*reader->at - '0') <= 9; reader->at++) {
        reader->failed |= digit > most || value > (most - digit) / 10;
        value = 10 * value + digit;
    }
    reader->failed |= reader->at == start;
    reader->at += *reader->at == ' ';
    return reader->failed ? 0 : value;
}

static int take_int(Reader *reader, int most) {
    return (int)take(reader, (uint64_t)most);
}

static int take_bytes(Reader *reader, void *bytes, size_t room) {
    int size = (int)take(reader, room);
    for (int i = 0; i < size; i++) ((uint8_t *)bytes)[i] = (uint8_t)take(reader, UINT8_MAX);
    return size;
}

static void take_seat(Reader *reader, ttt_seat *seat) {
    seat->computer = take(reader, true);
    seat->level = (ttt_level)take(reader, TTT_LEVELS - 1);
    take_bytes(reader, seat->mark, sizeof seat->mark - 1);
    take_bytes(reader, seat->name, sizeof seat->name - 1);
}

static bool take_match(Reader *reader, ttt_match *match) {
    ttt_board board;
    ttt_play_code play;
    if (!ttt_board_decode((int64_t)take(reader, INT32_MAX), &board)) return false;
    *match = ttt_match_new(board, 0);
    play.size = take_bytes(reader, play.bytes, sizeof play.bytes);
    if (!ttt_play_decode(play.bytes, play.size, match)) return false;
    match->starter = take_int(reader, TTT_SEATS - 1);
    match->mode = (ttt_mode)take(reader, TTT_COMPETITIVE);
    match->move_ms = take_int(reader, INT32_MAX);
    match->forfeit = (ttt_forfeit)take(reader, ttt_match_is_over(match) ? 0 : TTT_AGREED_DRAW);
    match->forfeiter = take_int(reader, TTT_SEATS - 1);
    match->ended = match->turn_began = (ttt_time)take(reader, LATEST_TIME);
    match->revision = (uint32_t)take(reader, UINT32_MAX);
    return match->move_ms > 0;
}

bool saved_table_read(const char *text, ttt_table *table) {
    Reader reader = {text, false};
    *table = (ttt_table){0};
    if (take(&reader, UINT32_MAX) != VERSION || !take_match(&reader, &table->match)) return false;
    table->randomize = take(&reader, true);
    table->notes = (unsigned)take(&reader, MOST_NOTES);
    table->game_number = (uint32_t)take(&reader, UINT32_MAX);
    table->random.state = take(&reader, UINT64_MAX);
    for (int seat = 0; seat < TTT_SEATS; seat++)
        table->earlier.wins[seat] = take_int(&reader, MOST_COUNT);
    table->earlier.draws = take_int(&reader, MOST_COUNT);
    for (int seat = 0; seat < TTT_SEATS; seat++) take_seat(&reader, &table->seats[seat]);
    return !reader.failed && !*reader.at;
}
