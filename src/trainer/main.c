#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/arguments.h"
#include "trainer/failure.h"
#include "trainer/fit.h"
#include "trainer/five/games.h"
#include "trainer/pack_files.h"
#include "trainer/round_robin.h"

static const char HELP[] =
    "Usage: " PROGRAM " COMMAND [OPTION]...\n"
    "Make the game's data from its own play: the gomoku network, ratings and puzzles.\n"
    "\n"
    "  play [NET]        print games of self-play; without NET, by the plain search\n"
    "  fit NET           fit a new network to the games on standard input, and save it\n"
    "  match NET [NET]   print the first's share of the points against the second\n"
    "  openings [NET]    print even openings for c-gomoku-cli\n"
    "  ladder            rate the ten levels by round robin\n"
    "  puzzles PACK      add to a pack the puzzles that some games give\n"
    "  prove             prove every puzzle that is built in\n"
    "\n"
    "  --board B    the game, for ladder and puzzles (default classic)\n"
    "  --count N    games, openings, or passes over the games (default 10)\n"
    "  --nodes N    work for each move (default 2000)\n"
    "  --seed N     the same seed gives the same output (default 0)\n"
    "  --help       show this help\n"
    "  --version    show the version\n";

enum { OPTION_COUNT = FIRST_OPTION, OPTION_NODES, OPTION_SEED, OPTION_BOARD };

static const struct option OPTIONS[] = {{"count", required_argument, NULL, OPTION_COUNT},
                                        {"nodes", required_argument, NULL, OPTION_NODES},
                                        {"seed", required_argument, NULL, OPTION_SEED},
                                        {"board", required_argument, NULL, OPTION_BOARD},
                                        COMMON_OPTIONS};

typedef enum { PLAY, FIT, MATCH, OPENINGS, LADDER, PUZZLES, PROVE, COMMANDS } Command;

static const char *const NAMES[COMMANDS] = {"play",   "fit",     "match", "openings",
                                            "ladder", "puzzles", "prove"};

typedef struct {
    Command command;
    const char *paths[2];
    ttt_board board;
    int count;
    uint64_t nodes;
    ttt_random random;
} Job;

static ttt_network networks[2];
static uint8_t file_bytes[NETWORK_BYTES + 1];

static bool load(const char *path, ttt_network *network) {
    FILE *file = fopen(path, "rb");
    if (!file) return fail(path, strerror(errno));
    size_t size = fread(file_bytes, 1, sizeof file_bytes, file);
    fclose(file);
    if (size != NETWORK_BYTES) return fail(path, "it is not a network of this program's size");
    ttt_network_decode(network, file_bytes);
    return true;
}

static bool save(const char *path, const ttt_network *network) {
    FILE *file = fopen(path, "wb");
    if (!file) return fail(path, strerror(errno));
    ttt_network_encode(network, file_bytes);
    bool written = fwrite(file_bytes, NETWORK_BYTES, 1, file) == 1;
    return (fclose(file) == 0 && written) || fail(path, strerror(errno));
}

/* Finds out before the work, and leaves what is there. */
static bool can_save(const char *path) {
    FILE *file = fopen(path, "ab");
    return (file && fclose(file) == 0) || fail(path, strerror(errno));
}

static bool read_games(Samples *samples) {
    char line[8192], where[32];
    for (long number = 1; fgets(line, sizeof line, stdin); number++) {
        const char *problem = samples_add_game(samples, line);
        snprintf(where, sizeof where, "line %ld", number);
        if (problem) return fail(where, problem);
    }
    printf("%zu positions\n", samples->count);
    return samples->count >= LEAST_SAMPLES || fail("standard input", "too few games to learn from");
}

static bool fit_and_save(Job *job) {
    Samples samples = {0};
    bool fitted =
        read_games(&samples) && can_save(job->paths[0]) &&
        (fit(samples, job->count, &job->random, networks) || fail("fit", strerror(ENOMEM)));
    free(samples.all);
    return fitted && save(job->paths[0], networks);
}

static bool run(Job *job) {
    if (job->command == FIT) return fit_and_save(job);
    if (job->command == PUZZLES)
        return pack_extend(job->board, job->paths[0], job->count, &job->random);
    if (job->command == PROVE) return packs_prove();
    if (job->command == LADDER) round_robin(job->board, job->count, &job->random);
    Player players[2];
    for (int i = 0; i < 2; i++) {
        if (job->paths[i] && !load(job->paths[i], &networks[i])) return false;
        players[i] = (Player){job->paths[i] ? &networks[i] : NULL, job->nodes};
    }
    if (job->command == PLAY) games_teach(players[0], job->count, &job->random);
    if (job->command == MATCH) games_match(players, job->count, &job->random);
    if (job->command == OPENINGS) games_list_openings(players[0], job->count, &job->random);
    return (fflush(stdout) == 0 && !ferror(stdout)) || fail("standard output", strerror(errno));
}

static Job read_job(Arguments *arguments) {
    Job job = {.board = ttt_board_classic(), .count = 10, .nodes = 2000};
    for (int option = 0; (option = arguments_next(arguments, OPTIONS));) {
        if (option == OPTION_BOARD) job.board = arguments_board(arguments);
        if (option == OPTION_COUNT) job.count = (int)arguments_number(arguments, 1, 1000000000);
        if (option == OPTION_NODES) job.nodes = arguments_number(arguments, 1, 1000000000);
        if (option == OPTION_SEED) job.random.state = arguments_number(arguments, 0, UINT64_MAX);
    }
    const char *name = arguments_operand(arguments);
    while (job.command < COMMANDS && !(name && ttt_is_word(name, NAMES[job.command])))
        job.command++;
    if (job.command == COMMANDS)
        arguments_refuse(arguments, "say play, fit, match, openings, ladder, puzzles or prove");
    if (job.command != LADDER && job.command != PROVE) job.paths[0] = arguments_operand(arguments);
    if (job.command == MATCH) job.paths[1] = arguments_operand(arguments);
    if ((job.command == FIT || job.command == MATCH) && !job.paths[0])
        arguments_refuse(arguments, "'%s' needs the path of a network", name);
    if (job.command == PUZZLES && !job.paths[0])
        arguments_refuse(arguments, "'puzzles' needs the path of a pack");
    return job;
}

int main(int argc, char **argv) {
    Arguments arguments = {.count = argc, .words = argv};
    Job job = read_job(&arguments);
    switch (arguments_finish(&arguments)) {
    case REQUEST_RUN: return run(&job) ? 0 : 1;
    case REQUEST_HELP: fputs(HELP, stdout); return 0;
    case REQUEST_VERSION: puts(PROGRAM " " TTT_VERSION); return 0;
    case REQUEST_WRONG: break;
    }
    fprintf(stderr, PROGRAM ": %s\nTry '" PROGRAM " --help'.\n", arguments.error);
    return 2;
}
