#include "server/db/users.h"

#include <string.h>

#include "core/format.h"

#define SELECT_USER "SELECT " USER_FIELDS("users") " FROM users "

enum { LONGEST_EMAIL = 254 };

void user_read(Query query, int column, User *user) {
    int level = 0;
    user->id = query_integer(query, column);
    ttt_copy(user->name, sizeof user->name, query_text(query, column + 1));
    user->computer = query_bounded(query, column + 2, TTT_BEST, &level);
    user->level = (ttt_level)level;
    user->guest = query_integer(query, column + 3);
    user->protected = user->guest || query_integer(query, column + 4);
}

static bool read_one(Query query, User *user) {
    if (!query_next(query)) return false;
    user_read(query, 0, user);
    return true;
}

bool users_find(Database *database, const char *name, User *user) {
    char key[TTT_NAME_KEY_SIZE];
    ttt_name_key(name, key);
    return read_one(database_query(database, SELECT_USER "WHERE key = ?", VALUES(sql_text(key))),
                    user);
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

bool users_have_email(Database *database, const char *email) {
    return database_integer(database, "SELECT 1 FROM users WHERE email = ?",
                            VALUES(sql_text(email)));
}

static int64_t newest_id(Database *database) {
    return database_integer(database, "SELECT last_insert_rowid()", NO_VALUES);
}

int64_t users_add(Database *database, const char *name, const char *email) {
    char key[TTT_NAME_KEY_SIZE];
    ttt_name_key(name, key);
    database_run(database, "INSERT INTO users (name, key, email) VALUES (?, ?, ?)",
                 VALUES(sql_text(name), sql_text(key), sql_text(email)));
    return newest_id(database);
}

User users_add_guest(Database *database, const char *name) {
    database_run(database, "INSERT INTO users (name) VALUES (?)", VALUES(sql_text(name)));
    User guest = {.id = newest_id(database), .guest = true, .protected = true};
    ttt_copy(guest.name, sizeof guest.name, name);
    return guest;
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
