#include "server/db/users.h"

#include <string.h>

#include "core/format.h"
#include "server/db/names.h"

#define SELECT_USER "SELECT " USER_FIELDS("users") " FROM users "

enum { LONGEST_EMAIL = 254 };

void user_read(Query query, int column, User *user) {
    int level = 0;
    user->id = query_integer(query, column);
    ttt_copy(user->name, sizeof user->name, query_text(query, column + 1));
    ttt_text_make_safe(user->name); /* a damaged file must not spoil the JSON */
    user->computer = query_bounded(query, column + 2, TTT_BEST, &level);
    user->level = (ttt_level)level;
    user->guest = query_integer(query, column + 3);
    user->protected = user->guest || query_integer(query, column + 4);
    int64_t gone = user->guest ? query_integer(query, column + 5) : 0;
    user->gone = gone > 0;
    user->deleted = gone > 1;
}

static bool read_one(Query query, User *user) {
    if (!query_next(query)) return false;
    user_read(query, 0, user);
    return true;
}

static bool find_exactly(Database *database, const char *name, User *user) {
    char key[TTT_NAME_KEY_SIZE];
    ttt_name_key(name, key);
    return read_one(database_query(database, SELECT_USER "WHERE key = ?", VALUES(sql_text(key))),
                    user);
}

/* Nobody can type a character that they cannot see. Old stores may have several that look alike. */
static bool find_only_lookalike(Database *database, const char *name, User *user) {
    char key[TTT_NAME_KEY_SIZE];
    name_plain_key(name, ODD_SPACES_SHOW, key);
    Query query = database_query(database, SELECT_USER "WHERE plain_key = ? AND key NOT NULL",
                                 VALUES(sql_text(key)));
    return key[0] && read_one(query, user) && !query_next(query);
}

bool users_find(Database *database, const char *name, User *user) {
    return find_exactly(database, name, user) || find_only_lookalike(database, name, user);
}

bool users_load(Database *database, int64_t id, User *user) {
    return read_one(database_query(database, SELECT_USER "WHERE id = ?", VALUES(sql_integer(id))),
                    user);
}

/* ASCII only, and none of the signs that mean something in a header. */
bool email_is_valid(const char *email) {
#define ALPHANUMERIC "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
    size_t local = strspn(email, ALPHANUMERIC ".!#$%&'*+/=?^_`{|}~-");
    if (local == 0 || email[local] != '@' || strlen(email) > LONGEST_EMAIL) return false;
    const char *domain = email + local + 1;
    return strspn(domain, ALPHANUMERIC) > 0 && !domain[strspn(domain, ALPHANUMERIC ".-")];
}

int64_t users_with_email(Database *database, const char *email) {
    return database_integer(database, "SELECT id FROM users WHERE email = ?",
                            VALUES(sql_text(email)));
}

bool users_have_lookalike(Database *database, const char *name) {
    char shown[TTT_NAME_KEY_SIZE], hidden[TTT_NAME_KEY_SIZE];
    name_plain_key(name, ODD_SPACES_SHOW, shown);
    name_plain_key(name, ODD_SPACES_VANISH, hidden);
    return find_exactly(database, name, &(User){0}) ||
           database_integer(database,
                            "SELECT 1 FROM users WHERE plain_key IN (?, ?) AND key NOT NULL",
                            VALUES(sql_text(shown), sql_text(hidden)));
}

typedef struct {
    char exact[TTT_NAME_KEY_SIZE], plain[TTT_NAME_KEY_SIZE];
} NameKeys;

static void make_keys(const char *name, NameKeys *keys) {
    ttt_name_key(name, keys->exact);
    name_plain_key(name, ODD_SPACES_SHOW, keys->plain);
}

void users_fill_plain_keys(Database *database) {
    static const char UNFILLED[] = "SELECT id FROM users WHERE plain_key IS NULL AND key NOT NULL";
    NameKeys keys;
    for (User user; users_load(database, database_integer(database, UNFILLED, NO_VALUES), &user);) {
        make_keys(user.name, &keys);
        database_run(database, "UPDATE users SET plain_key = ? WHERE id = ?",
                     VALUES(sql_text(keys.plain), sql_integer(user.id)));
    }
}

static User newest(Database *database, const char *name, bool guest) {
    User user = {.id = database_integer(database, "SELECT last_insert_rowid()", NO_VALUES),
                 .guest = guest,
                 .protected = guest};
    ttt_copy(user.name, sizeof user.name, name);
    return user;
}

User users_add(Database *database, const char *name, const char *email) {
    NameKeys keys;
    make_keys(name, &keys);
    database_run(
        database, "INSERT INTO users (name, key, plain_key, email) VALUES (?, ?, ?, ?)",
        VALUES(sql_text(name), sql_text(keys.exact), sql_text(keys.plain), sql_text(email)));
    return newest(database, name, false);
}

User users_add_guest(Database *database, const char *name, int64_t now) {
    database_run(database, "INSERT INTO users (name, idle_since) VALUES (?, ?)",
                 VALUES(sql_text(name), sql_integer(now)));
    return newest(database, name, true);
}

void users_rename_guest(Database *database, int64_t id, const char *name) {
    database_run(database, "UPDATE users SET name = ? WHERE id = ?",
                 VALUES(sql_text(name), sql_integer(id)));
}

void users_register_guest(Database *database, int64_t id, const char *name) {
    NameKeys keys;
    make_keys(name, &keys);
    database_run(
        database,
        "UPDATE users SET name = ?, key = ?, plain_key = ?, idle_since = NULL WHERE id = ?",
        VALUES(sql_text(name), sql_text(keys.exact), sql_text(keys.plain), sql_integer(id)));
}

PasswordHash users_password(Database *database, int64_t id) {
    PasswordHash hash = {0};
    Query query = database_query(database, "SELECT password FROM users WHERE id = ?",
                                 VALUES(sql_integer(id)));
    if (query_next(query)) ttt_copy(hash.text, sizeof hash.text, query_text(query, 0));
    return hash;
}

void users_set_password(Database *database, int64_t id, const PasswordHash *hash) {
    database_run(database, "UPDATE users SET password = ? WHERE id = ?",
                 VALUES(sql_text(hash->text), sql_integer(id)));
}
