#include "cli/commands.h"

#include "cli/analyse.h"
#include "cli/perft.h"
#include "cli/think.h"
#include "os/i18n.h"

enum {
    BOARD_OPTIONS = OPTION_BIT(OPTION_BOARD) | OPTION_BIT(OPTION_JSON),
    ENGINE_OPTIONS = OPTION_BIT(OPTION_TIME) | OPTION_BIT(OPTION_THREADS) | OPTION_BIT(OPTION_SEED),
};

static void read_depth(Arguments *arguments, Session *session) {
    arguments->option = "DEPTH";
    if (arguments_operand(arguments))
        session->depth = (int)arguments_number(arguments, 0, TTT_MAX_CELLS);
    else
        arguments_refuse(arguments, _("perft needs a depth, as in 'perft 5'"));
}

static const Command COMMANDS[] = {
    {"analyse", run_analyse, BOARD_OPTIONS, NULL},
    {"move", run_move, BOARD_OPTIONS | ENGINE_OPTIONS | OPTION_BIT(OPTION_LEVEL), NULL},
    {"solve", run_solve, BOARD_OPTIONS | ENGINE_OPTIONS, NULL},
    {"perft", run_perft, BOARD_OPTIONS, read_depth},
};

const Command *command_named(const char *name) {
    for (int i = 0; i < TTT_COUNT(COMMANDS); i++)
        if (ttt_is_word(name, COMMANDS[i].name)) return &COMMANDS[i];
    return NULL;
}

const char *commands_help(void) {
    return _("Usage: tictactoe-cli COMMAND [OPTION]...\n"
             "Answer questions about noughts and crosses, gomoku and Ultimate.\n"
             "\n"
             "These read one game a line from standard input, and answer each in a line:\n"
             "  analyse       the result and the legal moves\n"
             "  move          the computer's move\n"
             "  solve         win, draw or loss for the side to move, if it can be proved\n"
             "Moves stand apart by spaces or commas; a1 is top left, and on 3x3 the squares\n"
             "are also 1 to 9. An empty line is the empty board.\n"
             "\n"
             "This reads nothing:\n"
             "  perft DEPTH   the number of move sequences of that length\n"
             "\n"
             "Options:\n"
             "  --board B     classic (the default), gomoku, ultimate, or W,H,K\n"
             "  --json        answer in JSON\n"
             "  --level L     move: random, easy, medium, hard or best (the default)\n"
             "  --time MS     move, solve: the time for each line (1000 at most for move,\n"
             "                and 10000 for solve, unless given)\n"
             "  --threads N   move, solve: use up to N threads (1 unless given)\n"
             "  --seed N      move, solve: make random choices repeat from run to run\n"
             "  --help        show this help\n"
             "  --version     show the version\n"
             "\n"
             "Examples:\n"
             "  echo b2 a1 c3 | tictactoe-cli analyse --json\n"
             "  echo h8 h9 | tictactoe-cli move --board gomoku --level hard\n"
             "  echo | tictactoe-cli solve --board 4,4,3\n"
             "  tictactoe-cli perft --board ultimate 5\n"
             "\n"
             "The exit status is 0, or 1 after a bad line or a failure, or 2 for wrong usage.\n");
}
