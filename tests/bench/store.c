/* Fills a store, times its calls, and kills a process that is saving. See the page of figures. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "core/format.h"
#include "os/system.h"
#include "store/audit.h"
#include "store/parts.h"

enum { BATCH = 20000, GUESTS = 200, PAGE = 50, RUNS = 21, LONGEST_LIFE_US = 30000 };

static void require(bool holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "failed: %s\n", what);
    exit(EXIT_FAILURE);
}

static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* One random move, or the next game if this one is over. */
static void step(ttt_table *table) {
    int moves[TTT_MAX_CELLS], count = ttt_position_legal(&table->match.position, moves);
    int cell = count ? moves[ttt_random_below(&table->random, count)] : 0;
    require(count ? !ttt_match_apply(&table->match, (ttt_action){TTT_PLACE, cell}, 0)
                  : !ttt_table_apply(table, (ttt_action){TTT_START_OVER, 0}, 0),
            "a legal move");
}

/* Ann is in every game. In two of three she loses to one level, so her streak is as long as it can
 * be; the rest are against guests. Only the very first game is on the 4x4 board. */
static ttt_table game_number(int number) {
    ttt_board board = number == 0        ? (ttt_board){4, 4, 4, TTT_IN_A_ROW}
                      : number % 10 == 0 ? ttt_board_gomoku()
                      : number % 10 == 1 ? ttt_board_ultimate()
                                         : ttt_board_classic();
    ttt_setup setup = ttt_setup_usual(board);
    ttt_copy(setup.seats[0].name, TTT_NAME_SIZE, "Ann");
    setup.seats[1].computer = number % 3 != 0;
    if (!setup.seats[1].computer)
        ttt_format(setup.seats[1].name, TTT_NAME_SIZE, "Guest %d", number / 30 % GUESTS);
    ttt_table table = ttt_table_new(&setup, number);
    while (!ttt_match_is_over(&table.match)) step(&table);
    if (setup.seats[1].computer && ttt_match_winner(&table.match) != 1) {
        ttt_match_rewind(&table.match, table.match.position.count - 1, 0);
        require(!ttt_table_apply(&table, (ttt_action){TTT_RESIGN, 0}, 0), "resigning");
    }
    return table;
}

static ttt_table empty_table(void) {
    ttt_setup setup = ttt_setup_usual(ttt_board_classic());
    return ttt_table_new(&setup, 1);
}

static void fill(const char *folder, int games) {
    Store *store = store_open(folder);
    for (int number = 0; number < games;) {
        database_begin(store->database, DATABASE_WRITE);
        for (int end = ttt_min(games, number + BATCH); number < end; number++) {
            ttt_table table = game_number(number);
            game_row_add(store->database, &table, (ttt_origin){0});
        }
        require(database_end(store->database), store_error(store));
    }
    ttt_table table = empty_table();
    require(store_save(store, DESK_WINDOW, &table) == STORE_OK, store_error(store));
    store_close(store);
}

typedef enum { RESUME, GAMES, RANKINGS, RECORDS, BOARDS, PLAYERS, RENAME, SAVE, CALLS } Call;

static const char *const CALL_NAMES[CALLS] = {"open and resume", "games",   "rankings", "records",
                                              "boards",          "players", "rename",   "save"};

static StoreStatus make_call(Store *store, Call call, StoreFilter filter, ttt_table *table) {
    union {
        StoredGame games[PAGE];
        Ranking rankings[PAGE];
        LevelRecord records[OPPONENT_KINDS];
        ttt_board boards[PAGE];
        StoredPlayer players[PAGE];
    } out;
    int count;
    switch (call) {
    case GAMES: return store_games(store, filter, 0, out.games, PAGE, &count);
    case RANKINGS: return store_rankings(store, filter.board, 0, out.rankings, PAGE, &count);
    case RECORDS: return store_level_records(store, filter, out.records);
    case BOARDS: return store_boards(store, out.boards, PAGE, &count);
    case PLAYERS: return store_players(store, 0, out.players, PAGE, &count);
    case RENAME: return store_rename_player(store, 1, table->match.revision % 2 ? "ANN" : "Ann");
    case SAVE: return store_save(store, DESK_WINDOW, table);
    default: return store_resume(store, DESK_WINDOW, table);
    }
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Each run has a new connection, so nothing is in SQLite's cache. */
static double median_ms(const char *folder, Call call, StoreFilter filter) {
    double times[RUNS];
    ttt_table table = empty_table();
    for (int run = 0; run < RUNS; run++) {
        step(&table);
        double start = now_ms();
        Store *store = store_open(folder);
        require(make_call(store, call, filter, &table) == STORE_OK, CALL_NAMES[call]);
        times[run] = now_ms() - start;
        store_close(store);
    }
    qsort(times, RUNS, sizeof *times, compare);
    return times[RUNS / 2];
}

static void time_calls(const char *folder) {
    const ttt_board boards[] = {{0},
                                ttt_board_classic(),
                                ttt_board_gomoku(),
                                ttt_board_ultimate(),
                                {4, 4, 4, TTT_IN_A_ROW}};
    for (Call call = 0; call < CALLS; call++) {
        bool filtered = call == GAMES || call == RANKINGS || call == RECORDS;
        double worst = 0;
        /* Players 0, 1 and 2 are anyone, Ann and the first guest. */
        for (int i = 0; i < (filtered ? 3 * TTT_COUNT(boards) : 1); i++) {
            double ms =
                median_ms(folder, call, (StoreFilter){.player = i % 3, .board = boards[i / 3]});
            if (ms > worst) worst = ms;
        }
        printf("%-16s %6.2f ms\n", CALL_NAMES[call], worst);
    }
    Store *store = store_open(folder);
    double start = now_ms();
    require(store_delete_history(store) == STORE_OK, store_error(store));
    printf("%-16s %6.2f ms\n", "delete history", now_ms() - start);
    store_close(store);
}

/* Sends a byte for each save that has returned. */
static void save_for_ever(const char *folder, const ttt_table *expected, int pipe_end) {
    Store *store = store_open(folder);
    ttt_table table = *expected; /* for its random state, which decides the moves */
    require(store_resume(store, DESK_WINDOW, &table) == STORE_OK, "resuming");
    for (;;) {
        step(&table);
        require(store_save(store, DESK_WINDOW, &table) == STORE_OK, store_error(store));
        require(write(pipe_end, "", 1) == 1, "acknowledging");
    }
}

static int saves_until_killed(const char *folder, const ttt_table *table, long life_us) {
    int ends[2], saves = 0, status;
    require(pipe(ends) == 0, "a pipe");
    pid_t child = fork();
    require(child >= 0, "a process");
    if (child == 0) save_for_ever(folder, table, ends[1]);
    close(ends[1]);
    nanosleep(&(struct timespec){.tv_nsec = life_us * 1000}, NULL);
    kill(child, SIGKILL);
    require(waitpid(child, &status, 0) == child && WIFSIGNALED(status), "dying of the kill");
    for (char byte; read(ends[0], &byte, 1) == 1;) saves++;
    close(ends[0]);
    return saves;
}

static bool store_shows(const char *folder, const ttt_table *expected) {
    Store *store = store_open(folder);
    ttt_table table = empty_table();
    Ranking ranking = {0};
    int count;
    require(store_resume(store, DESK_WINDOW, &table) == STORE_OK &&
                store_rankings(store, (ttt_board){0}, 0, &ranking, 1, &count) == STORE_OK &&
                !store_take_news(store),
            "reopening");
    store_close(store);
    ttt_tally tally = ttt_table_tally(expected);
    int seat = strcmp(ranking.player.name, "Player 2") == 0;
    return game_same_play(&table, expected) &&
           memcmp(&table.earlier, &expected->earlier, sizeof tally) == 0 &&
           ranking.results.wins == tally.wins[seat] &&
           ranking.results.losses == tally.wins[1 - seat] && ranking.results.draws == tally.draws;
}

static void kill_savers(const char *folder, const char *file, int kills) {
    ttt_table table = empty_table();
    ttt_random random = {1};
    int acknowledged = 0, in_flight = 0;
    for (int i = 0; i < kills; i++) {
        int saves = saves_until_killed(folder, &table, ttt_random_below(&random, LONGEST_LIFE_US));
        for (acknowledged += saves; saves > 0; saves--) step(&table);
        if (!store_shows(folder, &table)) {
            step(&table);
            in_flight++;
            require(store_shows(folder, &table), "finding every acknowledged save");
        }
        require(audit_store(file), "the audit");
    }
    printf("%d kills: every store whole, with all %d acknowledged saves and %d in flight\n", kills,
           acknowledged, in_flight);
}

int main(int argc, char **argv) {
    const char *mode = argc == 4 ? argv[1] : "";
    bool kills = strcmp(mode, "kill") == 0, times = strcmp(mode, "time") == 0;
    require(kills || times || strcmp(mode, "fill") == 0,
            "usage: bench_store fill|time FOLDER GAMES, or bench_store kill FOLDER KILLS");
    const char *folder = argv[2];
    int count = (int)strtol(argv[3], NULL, 10);
    char file[OS_PATH_SIZE];
    ttt_format(file, sizeof file, "%s/%s", folder, STORE_SCHEMA.file_name);
    require(count > 0 && !os_exists(file), "give a count above 0 and a folder with no store in it");
    fill(folder, kills ? 0 : count);
    if (kills) kill_savers(folder, file, count);
    if (times) time_calls(folder);
    return EXIT_SUCCESS;
}
