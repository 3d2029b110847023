#include "server/play/computer.h"

#include <pthread.h>
#include <semaphore.h>
#include <sodium.h>
#include <stdlib.h>
#include <time.h>

#include "engine/engine.h"
#include "server/play/referee.h"

/* A queue of games shares the usual second between them, down to this much each. */
enum { LEAST_THINKING_MS = 20, RETRY_SECONDS = 1 };

struct Computer {
    Database *database;
    Writer *writer;
    pthread_t thread;
    sem_t nudges;
    atomic_bool stopping;
};

typedef struct {
    int64_t game;
    int count; /* the moves before it: with any other number the game has moved on */
    int cell;
} Move;

static void apply_move(Transaction *transaction, void *data) {
    const Move *move = data;
    Game game;
    if (!games_load(transaction->database, move->game, &game))
        /* A row that cannot be read must not stay at the head of the queue. */
        database_run(transaction->database, "UPDATE games SET computer_turn = 0 WHERE id = ?",
                     VALUES(sql_integer(move->game)));
    else if (!game_awaits_computer(&game) || game.match.position.count != move->count ||
             referee_play(transaction, &game, move->cell))
        games_save(transaction, &game);
}

static int choose(Computer *computer, const Game *game, int queue) {
    ttt_budget budget = {.time_ms = ttt_max(LEAST_THINKING_MS, TTT_USUAL_THINKING_MS / queue),
                         .cancel = &computer->stopping};
    randombytes_buf(&budget.seed, sizeof budget.seed);
    return ttt_engine_move(&game->match.position, game->players[ttt_match_turn(&game->match)].level,
                           budget)
        .move;
}

typedef enum { MOVED, IDLE, FAILED } Step;

static Step play_longest_waiting(Computer *computer) {
    Database *database = computer->database;
    Game game;
    database_begin(database, DATABASE_READ);
    Move move = {.game = database_integer(
                     database,
                     "SELECT id FROM games WHERE computer_turn = 1 ORDER BY turn_since LIMIT 1",
                     NO_VALUES)};
    int queue = (int)database_integer(
        database, "SELECT count(*) FROM (SELECT 1 FROM games WHERE computer_turn = 1 LIMIT 50)",
        NO_VALUES);
    bool loaded = games_load(database, move.game, &game);
    if (!database_end(database)) return FAILED;
    if (!move.game) return IDLE;
    if (loaded)
        move =
            (Move){game.id, game.match.position.count, choose(computer, &game, ttt_max(queue, 1))};
    if (atomic_load(&computer->stopping)) return IDLE; /* its search was cut short */
    return writer_run(computer->writer, apply_move, &move) ? MOVED : FAILED;
}

static void *serve(void *data) {
    Computer *computer = data;
    while (!atomic_load(&computer->stopping)) {
        Step step = play_longest_waiting(computer);
        if (step == IDLE) sem_wait(&computer->nudges);
        if (step == FAILED) nanosleep(&(struct timespec){.tv_sec = RETRY_SECONDS}, NULL);
    }
    return NULL;
}

Computer *computer_start(Database *database, Writer *writer) {
    Computer *computer = calloc(1, sizeof *computer);
    if (!computer) return NULL;
    computer->database = database;
    computer->writer = writer;
    if (sem_init(&computer->nudges, 0, 0) == 0 &&
        pthread_create(&computer->thread, NULL, serve, computer) == 0)
        return computer;
    free(computer);
    return NULL;
}

void computer_nudge(Computer *computer) {
    sem_post(&computer->nudges);
}

void computer_stop(Computer *computer) {
    if (!computer) return;
    atomic_store(&computer->stopping, true);
    computer_nudge(computer);
    pthread_join(computer->thread, NULL);
    sem_destroy(&computer->nudges);
    free(computer);
}
