#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "core/opening.h"
#include "os/arguments.h"
#include "trainer/book_maker.h"
#include "trainer/failure.h"
#include "trainer/five/starts.h"
#include "trainer/networks.h"
#include "trainer/pack_files.h"
#include "trainer/round_robin.h"

static const char HELP[] =
    "Usage: " PROGRAM " COMMAND [OPTION]...\n"
    "Make the game's data from its own play: the networks, the book, ratings and puzzles.\n"
    "\n"
    "  play [NET]        print games of self-play; without NET, the first games to learn from\n"
    "  fit NET [OLD]     fit a network to the games on standard input, from OLD or from nothing\n"
    "  match NET [NET]   print the first's share of the points against the second\n"
    "  starts            print even starts for five in a row\n"
    "  book FILE         make the book of Four in a Row\n"
    "  ladder            rate the ten levels by round robin\n"
    "  puzzles PACK      add to a pack the puzzles that some games give\n"
    "  prove             prove every puzzle that is built in\n"
    "\n"
    "  --board B    the game (default gomoku for a network, and otherwise classic)\n"
    "  --count N    games, starts, or passes over the games (default 10)\n"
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

typedef enum { PLAY, FIT, MATCH, STARTS, BOOK, LADDER, PUZZLES, PROVE, COMMANDS } Command;

static const char *const NAMES[COMMANDS] = {"play", "fit",    "match",   "starts",
                                            "book", "ladder", "puzzles", "prove"};

static const char *const NEEDS[COMMANDS] = {
    [FIT] = "a network", [MATCH] = "a network", [BOOK] = "a book", [PUZZLES] = "a pack"};

static bool run(Command command, Job *job) {
    switch (command) {
    case PLAY: return networks_play(job);
    case FIT: return networks_fit(job);
    case MATCH: return networks_match(job);
    case STARTS: starts_print(job->board, job->count, job->nodes, &job->random); return true;
    case BOOK: return book_make(job->paths[0], job->nodes);
    case LADDER: round_robin(job->board, job->count, &job->random); return true;
    case PUZZLES: return pack_extend(job->board, job->paths[0], job->count, &job->random);
    case PROVE: return packs_prove();
    case COMMANDS: break;
    }
    return false;
}

static Command read_job(Arguments *arguments, Job *job) {
    bool has_board = false;
    for (int option = 0; (option = arguments_next(arguments, OPTIONS));) {
        has_board |= option == OPTION_BOARD;
        if (option == OPTION_BOARD) job->board = arguments_board(arguments);
        if (option == OPTION_COUNT) job->count = (int)arguments_number(arguments, 1, 1000000000);
        if (option == OPTION_NODES) job->nodes = arguments_number(arguments, 1, 1000000000);
        if (option == OPTION_SEED) job->random.state = arguments_number(arguments, 0, UINT64_MAX);
    }
    const char *name = arguments_operand(arguments);
    Command command = PLAY;
    while (command < COMMANDS && !(name && ttt_is_word(name, NAMES[command]))) command++;
    if (command == COMMANDS)
        arguments_refuse(arguments, "say play, fit, match, starts, book, ladder, puzzles or prove");
    bool for_network = command <= STARTS;
    if (!has_board) job->board = for_network ? ttt_board_gomoku() : ttt_board_classic();
    job->learner = ULTIMATE_LEARNER.takes(job->board) ? &ULTIMATE_LEARNER : &FIVE_LEARNER;
    if (for_network && !job->learner->takes(job->board))
        arguments_refuse(arguments, "only five in a row and Ultimate have a network");
    if (command == STARTS && !ttt_has_openings(job->board))
        arguments_refuse(arguments, "that board has no even start");
    if (command != STARTS && command != LADDER && command != PROVE)
        job->paths[0] = arguments_operand(arguments);
    if (command == FIT || command == MATCH) job->paths[1] = arguments_operand(arguments);
    if (command < COMMANDS && NEEDS[command] && !job->paths[0])
        arguments_refuse(arguments, "'%s' needs the path of %s", name, NEEDS[command]);
    return command;
}

static bool flushed(void) {
    return (fflush(stdout) == 0 && !ferror(stdout)) || fail("standard output", strerror(errno));
}

int main(int argc, char **argv) {
    Arguments arguments = {.count = argc, .words = argv};
    Job job = {.count = 10, .nodes = 2000};
    Command command = read_job(&arguments, &job);
    switch (arguments_finish(&arguments)) {
    case REQUEST_RUN: return run(command, &job) && flushed() ? 0 : 1;
    case REQUEST_HELP: fputs(HELP, stdout); return 0;
    case REQUEST_VERSION: puts(PROGRAM " " TTT_VERSION); return 0;
    case REQUEST_WRONG: break;
    }
    fprintf(stderr, PROGRAM ": %s\nTry '" PROGRAM " --help'.\n", arguments.error);
    return 2;
}
