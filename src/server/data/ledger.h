/* The database as work that changes it sees it. */
#ifndef TTT_SERVER_LEDGER_H
#define TTT_SERVER_LEDGER_H

#include "store/database.h"

/* 128 random bits in URL-safe base 64. */
enum { KEY_LENGTH = 22 };

typedef struct {
    char text[KEY_LENGTH + 1];
} GameKey;

/* Fills `text` with as many random bytes as fit in URL-safe base 64, which may be up to 32. */
void random_text(char *text, size_t size);

GameKey key_random(void);
TTT_MUST_USE bool key_parse(const char *text, GameKey *key);
bool key_equal(GameKey a, GameKey b);

/* Where a key belongs in a table of that many slots. */
unsigned key_slot(GameKey key, unsigned slots);

typedef struct {
    GameKey *keys;
    int count, room;
} KeyList;

/* Without memory the key is left out, and false is returned. */
TTT_MUST_USE bool key_list_add(KeyList *list, GameKey key);

typedef struct {
    Database *database;
    int64_t now;         /* milliseconds since 1970 */
    ttt_time began;      /* the same moment on the monotonic clock */
    ttt_time arrived;    /* when the task at hand came to the writer, on that clock */
    KeyList changed;     /* the games that were saved */
    bool incomplete;     /* a key is missing from that list */
    bool wants_computer; /* one of them is waiting for the computer */
} Ledger;

/* The server's database in a data folder (NULL for the usual one). Each thread opens its own. */
Database *ledger_open_database(const char *folder);

/* database_begin for a busy connection, which may then keep 16 MiB of the file in memory. */
void ledger_begin(Database *database, DatabaseAccess access);

#endif
