#include "server/play/computer.h"

#include <sodium.h>
#include <stdlib.h>

#include "engine/engine.h"
#include "os/terminal.h"
#include "os/worker.h"
#include "server/play/referee.h"

enum {
    MOST_PEOPLE = 50,       /* in one round */
    LEAST_THINKING_MS = 20, /* a round shares the usual second out, down to this much a game */
    GATHER_MS = 10,         /* moves that are found within this time share a commit */
    RETRY_MS = 1000,
};

typedef struct {
    int64_t game;
    int waiting; /* how many games its person has in this lane */
    int count;   /* the moves before it: with any other number the game has moved on */
    int cell;
} Move;

typedef struct {
    Move *first, *end;
} Moves;

typedef struct {
    Worker worker;
    Lane lane;
    Database *database;
    Writer *writer;
    atomic_bool stopping;
    int64_t person; /* the id of the one who was served last */
    bool nudged;    /* the worker's lock guards this */
} Player;

struct Computer {
    Player players[2];
};

static void apply_move(Transaction *transaction, const Move *move) {
    Game game;
    if (!games_load(transaction->database, move->game, &game))
        /* A row that cannot be read must not stay in the queue. */
        database_run(transaction->database, "UPDATE games SET computer_turn = 0 WHERE id = ?",
                     VALUES(sql_integer(move->game)));
    else if (!game_awaits_computer(&game) || game.match.position.count != move->count ||
             referee_play(transaction, &game, move->cell))
        games_save(transaction, &game);
}

static void apply_moves(Transaction *transaction, void *data) {
    const Moves *moves = data;
    for (const Move *move = moves->first; move < moves->end; move++) apply_move(transaction, move);
}

#define IN_LANE "FROM games WHERE computer_turn > 0 AND computer_turn = ?1 AND max(user1, user2) "

/* The longest-waiting game of the next person, in the order of their ids. */
static bool find_next(Player *player, Move *move) {
    Value lane = sql_integer(player->lane);
    Query query = database_query(player->database,
                                 "SELECT id, max(user1, user2) " IN_LANE
                                 "> ?2 ORDER BY max(user1, user2), turn_since LIMIT 1",
                                 VALUES(lane, sql_integer(player->person)));
    bool found = query_next(query);
    player->person = found ? query_integer(query, 1) : 0;
    if (!found) return false;
    *move = (Move){.game = query_integer(query, 0), .count = -1};
    move->waiting = (int)database_integer(
        player->database, "SELECT count(*) FROM (SELECT 1 " IN_LANE "= ?2 LIMIT 50)",
        VALUES(lane, sql_integer(player->person)));
    return true;
}

/* One game for each person. Returns how many, or -1 if the store fails. */
static int plan_round(Player *player, Move moves[MOST_PEOPLE]) {
    int count = 0;
    database_begin(player->database, DATABASE_READ);
    for (int pass = 0; pass < 2 && count == 0; pass++) /* the second starts from the first id */
        while (count < MOST_PEOPLE && find_next(player, &moves[count])) count++;
    return writer_end_reading(player->writer, player->database) ? count : -1;
}

static bool think(Player *player, Move *move, int people) {
    Game game;
    database_begin(player->database, DATABASE_READ);
    bool due = games_load(player->database, move->game, &game) && game_awaits_computer(&game);
    if (!writer_end_reading(player->writer, player->database)) return false;
    if (!due) return true;
    int share = TTT_USUAL_THINKING_MS / (people * ttt_max(1, move->waiting));
    ttt_budget budget = {.time_ms = ttt_max(LEAST_THINKING_MS, share), .cancel = &player->stopping};
    randombytes_buf(&budget.seed, sizeof budget.seed);
    ttt_level level = game.players[ttt_match_turn(&game.match)].level;
    move->count = game.match.position.count;
    move->cell = ttt_engine_move(&game.match.position, level, budget).move;
    return !player->stopping; /* or the search was cut short */
}

static int play_round(Player *player) {
    Move moves[MOST_PEOPLE];
    int people = plan_round(player, moves);
    if (people <= 0) return people < 0 ? RETRY_MS : WORKER_IDLE;
    for (Moves found = {moves, moves}; found.end < moves + people; found.first = found.end) {
        ttt_time until = player->lane == LANE_QUICK ? os_now() + GATHER_MS : 0;
        do {
            if (!think(player, found.end++, people)) return RETRY_MS;
        } while (found.end < moves + people && os_now() < until);
        if (!writer_run(player->writer, apply_moves, &found)) return RETRY_MS;
    }
    return WORKER_AGAIN;
}

static int step(void *data) {
    Player *player = data;
    if (player->stopping || writer_has_given_up(player->writer)) return WORKER_IDLE;
    player->nudged = false;
    worker_unlock(&player->worker);
    int rest = play_round(player);
    worker_lock(&player->worker);
    return rest == WORKER_IDLE && player->nudged ? WORKER_AGAIN : rest;
}

static bool start_player(Player *player, Lane lane, const char *folder, Writer *writer) {
    player->lane = lane;
    player->writer = writer;
    player->database = server_database_open(folder);
    return player->database && worker_start(&player->worker, step, player);
}

Computer *computer_start(const char *folder, Writer *writer) {
    Computer *computer = calloc(1, sizeof *computer);
    if (computer && start_player(&computer->players[0], LANE_QUICK, folder, writer) &&
        start_player(&computer->players[1], LANE_SLOW, folder, writer))
        return computer;
    computer_stop(computer);
    return NULL;
}

void computer_nudge(Computer *computer) {
    for (int i = 0; i < TTT_COUNT(computer->players); i++) {
        Player *player = &computer->players[i];
        worker_lock(&player->worker);
        player->nudged = true;
        worker_signal(&player->worker);
        worker_unlock(&player->worker);
    }
}

void computer_stop(Computer *computer) {
    for (int i = 0; computer && i < TTT_COUNT(computer->players); i++) {
        Player *player = &computer->players[i];
        player->stopping = true;
        worker_stop(&player->worker);
        database_close(player->database);
    }
    free(computer);
}
