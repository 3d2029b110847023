/* A game as one row of games and two of seats. Nothing that is read back is trusted. */
#include <limits.h>
#include <string.h>

#include "os/system.h"
#include "store/parts.h"

enum {
    UNRANKED = TTT_IMPORTED | TTT_ONLINE | TTT_ANALYSIS | TTT_PRACTICE,
    ALL_NOTES = TTT_HINTED | TTT_WITHDREW | UNRANKED,
};

bool game_same_play(const ttt_table *a, const ttt_table *b) {
    const ttt_match *one = &a->match, *other = &b->match;
    return ttt_match_same_moves(one, other) && one->starter == other->starter &&
           one->forfeit == other->forfeit &&
           (one->forfeit == TTT_NO_FORFEIT || one->forfeiter == other->forfeiter) &&
           a->notes == b->notes;
}

static bool read_play(Database *database, int64_t id, StoredGame *game) {
    Query query = database_query(database,
                                 "SELECT version, played_at, board, move_ms, moves, starter, mode,"
                                 " forfeit, forfeiter, notes FROM games WHERE id = ?",
                                 VALUES(sql_integer(id)));
    ttt_board board;
    int move_ms, size, mode, forfeit, notes;
    if (!query_next(query) || !ttt_board_decode(query_integer(query, 2), &board) ||
        !query_bounded(query, 3, INT_MAX, &move_ms) || move_ms == 0)
        return false;
    *game = (StoredGame){
        .table = {.match = ttt_match_new(board, move_ms), .origin = {id, query_integer(query, 0)}},
        .played_at = query_integer(query, 1)};
    ttt_match *match = &game->table.match;
    const uint8_t *moves = query_blob(query, 4, &size);
    if (!ttt_play_decode(moves, size, match) || !query_bounded(query, 5, 1, &match->starter) ||
        !query_bounded(query, 6, TTT_COMPETITIVE, &mode) ||
        !query_bounded(query, 7, ttt_match_is_over(match) ? 0 : TTT_AGREED_DRAW, &forfeit) ||
        !query_bounded(query, 8, 1, &match->forfeiter) ||
        !query_bounded(query, 9, ALL_NOTES, &notes))
        return false;
    match->mode = (ttt_mode)mode;
    match->forfeit = (ttt_forfeit)forfeit;
    game->table.notes = (unsigned)notes;
    return true;
}

static bool read_seat(Database *database, ttt_table *table, int number) {
    Query query = database_query(
        database,
        "SELECT coalesce(players.name, seats.name), named, mark, computer, level FROM seats"
        " LEFT JOIN players ON id = player WHERE game = ? AND seat = ?",
        VALUES(sql_integer(table->origin.id), sql_integer(number)));
    ttt_seat *seat = &table->seats[number];
    int level;
    if (!query_next(query) || ttt_name_clean(query_text(query, 0), seat->name) ||
        ttt_mark_clean(table->match.position.board, query_text(query, 2), seat->mark) ||
        !query_bounded(query, 4, TTT_LEVELS - 1, &level))
        return false;
    if (!query_integer(query, 1) && store_stand_in_seat(seat->name) != TTT_NO_SEAT)
        memset(seat->name, 0, sizeof seat->name);
    seat->computer = query_integer(query, 3) != 0;
    seat->level = (ttt_level)level;
    return true;
}

bool game_row_read(Database *database, int64_t id, StoredGame *game) {
    ttt_table *table = &game->table;
    return read_play(database, id, game) && read_seat(database, table, 0) &&
           read_seat(database, table, 1) && strcmp(table->seats[0].mark, table->seats[1].mark) != 0;
}

/* Triggers carry the results into the totals. */
static void write_results(Database *database, const ttt_table *table, int64_t id) {
    const ttt_match *match = &table->match;
    bool counts = ttt_match_has_result(match);
    database_run(database,
                 "UPDATE seats SET outcome = iif(seat, -?2, ?2), aided = ?3 WHERE game = ?1"
                 " AND player NOT NULL AND (outcome NOT NULL OR ?2 NOT NULL)",
                 VALUES(sql_integer(id), sql_integer_if(counts, ttt_match_outcome(match, 0)),
                        sql_integer((table->notes & (TTT_HINTED | TTT_WITHDREW)) != 0)));
}

/* Runs an insert or update of games, which finds the row in ?1 and ?2 and the game after them. */
static bool write_play(Database *database, const char *sql, const ttt_table *table,
                       ttt_origin *row) {
    const ttt_match *match = &table->match;
    bool over = ttt_match_is_over(match);
    bool listed = !ttt_match_is_blank(match) && (over || match->mode == TTT_PEACEFUL);
    ttt_play_code play;
    ttt_play_encode(match, &play);
    Query query = database_query(
        database, sql,
        VALUES(sql_integer(row->id), sql_integer(row->version),
               sql_integer(ttt_board_encode(match->position.board)), sql_integer(match->move_ms),
               sql_blob(play.bytes, play.size), sql_integer(match->starter),
               sql_integer(match->mode), sql_integer(match->forfeit), sql_integer(match->forfeiter),
               sql_integer(table->notes), sql_integer(os_wall_time()), sql_integer(over),
               sql_integer(listed), sql_integer((table->notes & TTT_IMPORTED) != 0)));
    bool written = false;
    for (; query_next(query); written = true)
        *row = (ttt_origin){query_integer(query, 0), query_integer(query, 1)};
    return written;
}

static void add_seat(Database *database, const ttt_table *table, int64_t id, int number) {
    const ttt_seat *seat = &table->seats[number], *opponent = &table->seats[1 - number];
    bool ranked = !seat->computer && !(table->notes & UNRANKED);
    bool own_name = !ranked && seat->name[0];
    int64_t player = ranked ? player_for_seat(database, table, number) : 0;
    char key[TTT_NAME_KEY_SIZE];
    if (own_name) ttt_name_key(seat->name, key);
    database_run(database, "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL)",
                 VALUES(sql_integer(id), sql_integer(number), sql_integer_if(ranked, player),
                        sql_integer(seat->name[0] != '\0'), sql_text(own_name ? seat->name : NULL),
                        sql_text(own_name ? key : NULL), sql_text(seat->mark),
                        sql_integer(seat->computer), sql_integer(seat->level),
                        sql_integer(ttt_board_encode(table->match.position.board)),
                        sql_integer(opponent->computer ? (int)opponent->level : A_PERSON)));
}

static bool copy_seats(Database *database, ttt_origin from, int64_t to) {
    return from.id != 0 &&
           database_run(database,
                        "INSERT INTO seats SELECT ?, seat, player, named, name, key, mark,"
                        " computer, level, board, opponent, NULL, NULL FROM seats"
                        " JOIN (SELECT id, version FROM games) ON id = game"
                        " WHERE id = ? AND version >> 24 = ? >> 24",
                        VALUES(sql_integer(to), sql_integer(from.id), sql_integer(from.version))) >
               0;
}

/* A version counts changes in its low 24 bits. The rest is random, to tell the game from one that
 * has the same id in a store that has replaced a damaged one. */
ttt_origin game_row_add(Database *database, const ttt_table *table, ttt_origin forked_from) {
    ttt_origin row = {0};
    write_play(database,
               "INSERT INTO games VALUES (NULL, (random() & 0xfffffff) << 24, ?3, ?4, ?5, ?6, ?7, "
               "?8, ?9, ?10, ?11,"
               " ?12, ?13, ?14, NULL) RETURNING id, version",
               table, &row);
    if (!copy_seats(database, forked_from, row.id))
        for (int seat = 0; seat < TTT_SEATS; seat++) add_seat(database, table, row.id, seat);
    write_results(database, table, row.id);
    return row;
}

bool game_row_update(Database *database, const ttt_table *table, ttt_origin *row) {
    bool written = write_play(
        database,
        "UPDATE games SET (version, moves, starter, mode, forfeit, forfeiter, notes, played_at,"
        " finished, listed, kept, fingerprint) = (version + 1, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12,"
        " ?13, kept OR ?14, NULL) WHERE id = ?1 AND version = ?2 RETURNING id, version",
        table, row);
    if (written) write_results(database, table, row->id);
    return written;
}
