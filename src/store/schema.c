/* The tables of games.db. A released migration is never edited: a change is a new one. */
#include "store/parts.h"

/* Adds (+) or takes away (-) the result of one row of seats. */
#define COUNT_RESULT(row, sign)                                                                    \
    " INSERT INTO totals SELECT " row ".player, " row ".board, " row ".opponent, " sign "(" row    \
    ".outcome > 0), " sign "(" row ".outcome < 0), " sign "(" row ".outcome = 0), " sign row       \
    ".aided WHERE " row ".outcome NOT NULL ON CONFLICT DO UPDATE SET"                              \
    " wins = wins + excluded.wins, losses = losses + excluded.losses,"                             \
    " draws = draws + excluded.draws, aided = aided + excluded.aided;"

// clang-format off
static const char VERSION_1[] =
    "CREATE TABLE players ("
    " id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT, key TEXT UNIQUE);"

    "CREATE TABLE games ("
    " id INTEGER PRIMARY KEY AUTOINCREMENT, version INT NOT NULL, board INT NOT NULL,"
    " move_ms INT NOT NULL, moves BLOB NOT NULL, starter INT NOT NULL, mode INT NOT NULL,"
    " forfeit INT NOT NULL, forfeiter INT NOT NULL, notes INT NOT NULL, played_at INT NOT NULL,"
    " finished INT NOT NULL, listed INT NOT NULL, kept INT NOT NULL, fingerprint INT);"
    "CREATE INDEX games_by_board ON games (board) WHERE listed;"
    "CREATE INDEX games_unlisted ON games (played_at) WHERE NOT listed;"
    "CREATE INDEX games_imported ON games (fingerprint) WHERE fingerprint NOT NULL;"

    "CREATE TABLE seats ("
    " game INT NOT NULL REFERENCES games ON DELETE CASCADE, seat INT NOT NULL,"
    " player INT REFERENCES players, named INT NOT NULL, name TEXT, key TEXT, mark TEXT NOT NULL,"
    " computer INT NOT NULL, level INT NOT NULL, board INT NOT NULL, opponent INT NOT NULL,"
    " outcome INT, aided INT, PRIMARY KEY (game, seat)) WITHOUT ROWID;"
    "CREATE INDEX seats_by_player ON seats (player, game) WHERE player NOT NULL;"
    "CREATE INDEX seats_by_player_board ON seats (player, board, game) WHERE player NOT NULL;"
    "CREATE INDEX seats_by_key ON seats (key, game, board) WHERE key NOT NULL;"
    "CREATE INDEX results ON seats (player, opponent, game, board, outcome)"
    " WHERE outcome NOT NULL;"

    "CREATE TABLE totals ("
    " player INT NOT NULL, board INT NOT NULL, opponent INT NOT NULL, wins INT NOT NULL,"
    " losses INT NOT NULL, draws INT NOT NULL, aided INT NOT NULL,"
    " PRIMARY KEY (player, board, opponent)) WITHOUT ROWID;"
    "CREATE TRIGGER result_changed AFTER UPDATE ON seats BEGIN"
    COUNT_RESULT("old", "-") COUNT_RESULT("new", "+") " END;"
    "CREATE TRIGGER result_deleted AFTER DELETE ON seats BEGIN"
    COUNT_RESULT("old", "-") " END;"

    "CREATE TABLE desks ("
    " desk INTEGER PRIMARY KEY, game INT NOT NULL REFERENCES games ON DELETE CASCADE,"
    " mode INT NOT NULL, randomize INT NOT NULL, wins_0 INT NOT NULL, wins_1 INT NOT NULL,"
    " draws INT NOT NULL);"

    "CREATE TABLE servers (id INTEGER PRIMARY KEY AUTOINCREMENT, address TEXT NOT NULL UNIQUE,"
    "  token TEXT NOT NULL, offered INT NOT NULL);"

    "CREATE TABLE settings (name TEXT PRIMARY KEY, value INT NOT NULL) WITHOUT ROWID;";

/* A game whose players or seats were lost is kept, as it is when a player is deleted. */
static const char REPAIR[] =
    "UPDATE OR IGNORE seats SET player = NULL, outcome = NULL"
    " WHERE typeof(player) != 'integer' AND (player NOT NULL OR outcome NOT NULL);"
    "UPDATE OR IGNORE seats SET aided = 0 WHERE outcome NOT NULL AND aided ISNULL;"
    "DELETE FROM seats WHERE game NOT IN (SELECT id FROM games);"
    "DELETE FROM desks WHERE game NOT IN (SELECT id FROM games);"
    "DELETE FROM studies WHERE game NOT IN (SELECT id FROM games);"
    "DELETE FROM examined WHERE game NOT IN (SELECT id FROM games);"
    "DELETE FROM mistakes WHERE game NOT IN (SELECT id FROM games);"
    "INSERT OR IGNORE INTO players (id) SELECT player FROM (SELECT player FROM seats"
    " UNION SELECT player FROM attempts UNION SELECT player FROM dailies"
    " UNION SELECT player FROM lessons) WHERE typeof(player) = 'integer';"
    "INSERT OR IGNORE INTO seats SELECT id, seat, NULL, 0, NULL, NULL,"
    " iif((SELECT mark FROM seats WHERE game = id) = usual, other, usual), 0, 0, board, -1, NULL,"
    " NULL FROM games, (SELECT 0 seat, 'O' usual, 'X' other UNION SELECT 1, 'X', 'O');"
    "DELETE FROM totals;"
    "INSERT INTO totals SELECT player, board, opponent, sum(outcome > 0), sum(outcome < 0),"
    " sum(outcome = 0), sum(aided != 0) FROM seats WHERE outcome NOT NULL GROUP BY 1, 2, 3;";
// clang-format on

/* Rows may now hold more rules, wider moves and a start position (see core/codec.h). Older rows
 * stay valid. The number keeps an older release from taking the new ones for damage. */
static const char VERSION_2[] = "";

static const char VERSION_3[] =
    "CREATE TABLE studies (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,"
    " version INT NOT NULL, tree BLOB NOT NULL);";

/* A seat's level may now be any of the ten. */
static const char VERSION_4[] =
    "CREATE TABLE attempts (id INTEGER PRIMARY KEY, player INT NOT NULL, board INT NOT NULL,"
    " puzzle INT NOT NULL, rating INT NOT NULL, solved INT NOT NULL, UNIQUE (player, board, "
    "puzzle));"
    "CREATE TABLE dailies (id INTEGER PRIMARY KEY, player INT NOT NULL, day INT NOT NULL,"
    " zone INT NOT NULL, UNIQUE (player, day));"
    "CREATE TABLE lessons (player INT NOT NULL, board INT NOT NULL, steps INT NOT NULL,"
    " PRIMARY KEY (player, board)) WITHOUT ROWID;"
    "CREATE TABLE examined (game INT NOT NULL REFERENCES games ON DELETE CASCADE,"
    " player INT NOT NULL, version INT NOT NULL, PRIMARY KEY (game, player)) WITHOUT ROWID;"
    "CREATE TABLE mistakes (id INTEGER PRIMARY KEY AUTOINCREMENT, player INT NOT NULL,"
    " game INT NOT NULL REFERENCES games ON DELETE CASCADE, board INT NOT NULL,"
    " puzzle BLOB NOT NULL, played INT NOT NULL, solved INT NOT NULL, UNIQUE (player, board, "
    "puzzle));"
    "CREATE INDEX mistakes_by_game ON mistakes (game);";

/* A game may now have an opening, which an older release would take for damage. */
static const char VERSION_5[] = "";

static const char *const MIGRATIONS[] = {VERSION_1, VERSION_2, VERSION_3, VERSION_4, VERSION_5};

const Schema STORE_SCHEMA = {
    .file_name = "games.db",
    .application_id = 0x54545467, /* "TTTg" */
    .migrations = MIGRATIONS,
    .version = TTT_COUNT(MIGRATIONS),
    .readable_from = 1,
    .shared = true,
    .repair = REPAIR,
    .count_games = "SELECT count(*) FROM games WHERE listed",
};
