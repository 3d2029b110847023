/* The tables of server.db. A released migration never changes: add another. */
#include "server/db/log.h"
#include "server/db/transaction.h"

static const char VERSION_1[] =
    "CREATE TABLE users ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  name TEXT NOT NULL,"
    "  key TEXT UNIQUE," /* the name with its case folded; NULL for a guest */
    "  password TEXT,"   /* its Argon2id hash; NULL for an open user or a guest */
    "  email TEXT UNIQUE COLLATE NOCASE,"
    "  level INTEGER," /* NULL for a person */
    "  wins INTEGER NOT NULL DEFAULT 0,"
    "  losses INTEGER NOT NULL DEFAULT 0,"
    "  draws INTEGER NOT NULL DEFAULT 0);"
    "CREATE INDEX ranking ON users (losses - wins, wins DESC, key)"
    "  WHERE level IS NULL AND key IS NOT NULL;"
    "INSERT INTO users (name, key, level) VALUES"
    "  ('Computer (Random)', 'computer (random)', 0), ('Computer (Easy)', 'computer (easy)', 1),"
    "  ('Computer (Medium)', 'computer (medium)', 2), ('Computer (Hard)', 'computer (hard)', 3),"
    "  ('Computer (Best)', 'computer (best)', 4);"

    "CREATE TABLE games ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  key TEXT NOT NULL UNIQUE,"
    "  user1 INTEGER REFERENCES users," /* NULL for an open seat */
    "  user2 INTEGER REFERENCES users,"
    "  board TEXT NOT NULL,"
    "  moves BLOB NOT NULL DEFAULT x'',"    /* see core/codec.h */
    "  move_ms INTEGER NOT NULL DEFAULT 0," /* 0 in Peaceful */
    "  deadline INTEGER," /* on the monotonic clock; NULL unless the game's clock runs */
    "  awaited INTEGER NOT NULL DEFAULT 0,"
    "  forfeit INTEGER NOT NULL DEFAULT 0,"
    "  forfeiter INTEGER NOT NULL DEFAULT 0,"
    "  claimed INTEGER NOT NULL DEFAULT 0,"
    "  both_moved INTEGER NOT NULL DEFAULT 0,"
    "  takeback INTEGER NOT NULL DEFAULT 0,"
    "  takebacks INTEGER NOT NULL DEFAULT 0,"
    "  rematch TEXT NOT NULL DEFAULT ''," /* its key */
    "  over INTEGER NOT NULL DEFAULT 0,"
    "  cancelled INTEGER NOT NULL DEFAULT 0,"
    "  reminded INTEGER NOT NULL DEFAULT 0,"
    "  revision INTEGER NOT NULL DEFAULT 0,"
    "  turn_user INTEGER," /* who could be reminded to move, or NULL */
    "  turn_since INTEGER NOT NULL DEFAULT 0,"
    "  computer_turn INTEGER NOT NULL DEFAULT 0);"
    "CREATE INDEX active_as_first ON games (user1) WHERE over = 0;"
    "CREATE INDEX active_as_second ON games (user2) WHERE over = 0;"
    "CREATE INDEX awaiting_computer ON games (turn_since) WHERE computer_turn = 1;"
    "CREATE INDEX running_clocks ON games (deadline) WHERE deadline NOT NULL;"
    "CREATE TABLE service (since INTEGER NOT NULL, claim_after INTEGER NOT NULL);"
    "INSERT INTO service VALUES (0, 259200000);"

    /* Accounts. A guest goes with their token, unless a game still names them. */
    "CREATE TABLE tokens ("
    "  hash BLOB PRIMARY KEY,"
    "  user INTEGER NOT NULL REFERENCES users,"
    "  expires INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE INDEX tokens_by_user ON tokens (user);"
    "CREATE INDEX tokens_by_expiry ON tokens (expires);"
    "CREATE INDEX games_as_first ON games (user1);"
    "CREATE INDEX games_as_second ON games (user2);"
    "CREATE TRIGGER sweep_guest AFTER DELETE ON tokens BEGIN"
    "  DELETE FROM users WHERE id = old.user AND key IS NULL"
    "    AND NOT EXISTS (SELECT 1 FROM tokens WHERE user = old.user)"
    "    AND NOT EXISTS (SELECT 1 FROM games WHERE user1 = old.user OR user2 = old.user);"
    "END;"

    /* Mail. Only players who want it have notices, so other games cost the mailer nothing. */
    "CREATE TABLE mail_switch (is_on INTEGER NOT NULL);"
    "INSERT INTO mail_switch VALUES (0);"
    "CREATE TABLE mailboxes ("
    "  user INTEGER PRIMARY KEY REFERENCES users,"
    "  token TEXT UNIQUE,"                /* NULL until the first mail */
    "  asked INTEGER NOT NULL DEFAULT 0," /* whether it wants mail */
    "  confirmed INTEGER NOT NULL DEFAULT 0,"
    "  stopped INTEGER NOT NULL DEFAULT 0,"
    "  quiet_until INTEGER NOT NULL DEFAULT 0,"
    "  failures INTEGER NOT NULL DEFAULT 0);"
    "CREATE INDEX unasked ON mailboxes (quiet_until) WHERE NOT asked AND NOT stopped;"
    "CREATE TABLE asked_inboxes (hash BLOB PRIMARY KEY, until INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE INDEX inboxes_by_age ON asked_inboxes (until);"
    "CREATE TABLE notices ("
    "  game INTEGER NOT NULL REFERENCES games,"
    "  user INTEGER NOT NULL REFERENCES mailboxes,"
    "  since INTEGER NOT NULL," /* when the turn began; 0 for a cancellation, which is due at once
                                 */
    "  PRIMARY KEY (game, user)) WITHOUT ROWID;"
    "CREATE INDEX notices_by_age ON notices (since);"
    "CREATE INDEX notices_by_user ON notices (user, since);"
    "CREATE TRIGGER open_mailbox AFTER INSERT ON users WHEN new.email IS NOT NULL BEGIN"
    "  INSERT INTO mailboxes (user) VALUES (new.id);"
    "END;"
    "CREATE TRIGGER queue_notices AFTER UPDATE ON games"
    "  WHEN NOT old.over AND new.user1 NOT NULL AND new.user2 NOT NULL AND EXISTS"
    "    (SELECT 1 FROM mailboxes WHERE user = new.user1 OR user = new.user2) BEGIN"
    "  DELETE FROM notices WHERE game = new.id;"
    "  INSERT INTO notices SELECT new.id, user, new.turn_since FROM mailboxes"
    "    WHERE user = new.turn_user AND NOT stopped AND NOT new.reminded;"
    "  INSERT INTO notices SELECT new.id, user, 0 FROM mailboxes, mail_switch"
    "    WHERE new.cancelled AND is_on AND user IN (new.user1, new.user2) AND NOT stopped;"
    "END;";

static const char VERSION_2[] =
    /* The name as it looks (see names.h). The server fills it in when it starts. */
    "ALTER TABLE users ADD plain_key TEXT;"
    "CREATE INDEX users_by_look ON users (plain_key) WHERE key NOT NULL;"
    /* 1 for a guest with no token left, and 2 for a deleted user. */
    "ALTER TABLE users ADD gone INTEGER NOT NULL DEFAULT 0;"
    "UPDATE users SET gone = 1 + (name = 'Deleted user')"
    "  WHERE key IS NULL AND id NOT IN (SELECT user FROM tokens);"
    /* Since when a guest may have had no game; NULL once they are known to have one. */
    "ALTER TABLE users ADD idle_since INTEGER;"
    "UPDATE users SET idle_since = 1000 * strftime('%s') WHERE key IS NULL;"
    "CREATE INDEX idle_guests ON users (idle_since) WHERE idle_since NOT NULL;"
    "ALTER TABLE service ADD expire_after INTEGER NOT NULL DEFAULT 604800000;"

    /* An invitation that is already there gets its whole time from now. */
    "ALTER TABLE games ADD invited_at INTEGER;"
    "UPDATE games SET invited_at = 1000 * strftime('%s') WHERE user1 IS NULL OR user2 IS NULL;"
    "CREATE INDEX invitations ON games (invited_at) WHERE invited_at NOT NULL;"
    "ALTER TABLE games ADD ready_at INTEGER NOT NULL DEFAULT 0;"

    "ALTER TABLE games ADD previous INTEGER;"
    "ALTER TABLE games ADD rematch_state INTEGER NOT NULL DEFAULT 0;"
    "UPDATE games SET previous = earlier.id FROM games earlier WHERE earlier.rematch = games.key;"
    "UPDATE games SET rematch_state = 3 WHERE id IN (SELECT previous FROM games WHERE over);"

    /* A side that has not joined was named by a stranger, and the game comes last in its lists. */
    "ALTER TABLE games ADD offered_to INTEGER;"
    "ALTER TABLE games ADD joined1 INTEGER NOT NULL DEFAULT 1;"
    "ALTER TABLE games ADD joined2 INTEGER NOT NULL DEFAULT 1;"
    "UPDATE games SET offered_to = 1, joined2 = 0"
    "  WHERE NOT both_moved AND move_ms = 0 AND previous IS NULL"
    "  AND (SELECT password NOT NULL FROM users WHERE id = user2)"
    "  AND (SELECT key NOT NULL AND level IS NULL FROM users WHERE id = user1);"
    "DROP INDEX active_as_first; DROP INDEX active_as_second;"
    "DROP INDEX games_as_first; DROP INDEX games_as_second;"
    "CREATE INDEX games_as_first ON games (user1, over, joined1);"
    "CREATE INDEX games_as_second ON games (user2, over, joined2);"

    /* computer_turn is now a Lane. The computers have the lowest ids, so max() is the person. */
    "DROP INDEX awaiting_computer;"
    "UPDATE games SET computer_turn = 2 WHERE computer_turn;"
    "CREATE INDEX awaiting_computer ON games (computer_turn, max(user1, user2), turn_since)"
    "  WHERE computer_turn > 0;";

/* Games may now have more rules and wider moves, which an older release would take for damage. */
static const char VERSION_3[] = "";

/* Scores and ratings start from here, since it is not known who had a password in older games. */
static const char VERSION_4[] =
    "ALTER TABLE games ADD code TEXT;" /* NULL unless the invitation is open */
    "CREATE UNIQUE INDEX codes ON games (code) WHERE code NOT NULL;"
    "ALTER TABLE games ADD best_of INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD wins1 INTEGER NOT NULL DEFAULT 0;" /* these three are before this game */
    "ALTER TABLE games ADD wins2 INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD drawn INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD draw_offers INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD reaction1 INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD reacted_at1 INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD reaction2 INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD reacted_at2 INTEGER NOT NULL DEFAULT 0;"

    "CREATE TABLE ratings ("
    "  user INTEGER NOT NULL REFERENCES users,"
    "  board TEXT NOT NULL,"
    "  points INTEGER NOT NULL," /* these three are in millionths */
    "  deviation INTEGER NOT NULL,"
    "  volatility INTEGER NOT NULL,"
    "  games INTEGER NOT NULL,"
    "  provisional INTEGER NOT NULL,"
    "  PRIMARY KEY (user, board)) WITHOUT ROWID;"
    "CREATE INDEX by_rating ON ratings (board, points DESC, user) WHERE NOT provisional;";

/* A game may now have an opening, which an older release would take for damage. */
static const char VERSION_5[] = "";

static const char *const MIGRATIONS[] = {VERSION_1, VERSION_2, VERSION_3, VERSION_4, VERSION_5};

static void log_upgrade(const char *path, int step, int steps) {
    log_line("Upgrading %s: step %d of %d. Stopping now loses nothing", path, step, steps);
}

const Schema SERVER_SCHEMA = {
    .file_name = "server.db",
    .application_id = 0x74747473, /* "ttts" */
    .migrations = MIGRATIONS,
    .version = TTT_COUNT(MIGRATIONS),
    .irreplaceable = true,
    .upgrading = log_upgrade,
};
