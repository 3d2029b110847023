#include "cli/commands.h"

#include "cli/analyse.h"
#include "cli/perft.h"
#include "cli/play.h"
#include "cli/players.h"
#include "cli/think.h"
#include "os/i18n.h"

enum {
    BOARD_OPTIONS = OPTION_BIT(OPTION_BOARD) | OPTION_BIT(OPTION_JSON),
    ENGINE_OPTIONS = OPTION_BIT(OPTION_TIME) | OPTION_BIT(OPTION_THREADS) | OPTION_BIT(OPTION_SEED),
    PLAY_OPTIONS =
        OPTION_BIT(OPTION_COMPETITIVE) | OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_STYLE),
    SETUP_OPTIONS = OPTION_BIT(OPTION_BOARD) | OPTION_BIT(OPTION_COMPUTER) |
                    OPTION_BIT(OPTION_MARKS) | OPTION_BIT(OPTION_NAMES),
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

static void prepare_quick(Arguments *arguments, Session *session) {
    session->computer = true;
    session->level = TTT_RANDOM;
    session->marks = "O,X";
    players_from_options(arguments, session);
}

const Command *command_to_play(bool quick) {
    static const Command USUAL = {N_("the game"), run_play, PLAY_OPTIONS | SETUP_OPTIONS,
                                  players_from_options};
    static const Command QUICK = {"--quick", run_play, PLAY_OPTIONS | OPTION_BIT(OPTION_QUICK),
                                  prepare_quick};
    return quick ? &QUICK : &USUAL;
}

const char *commands_help(void) {
    return _("Usage: tictactoe-cli [COMMAND] [OPTION]...\n"
             "Play noughts and crosses, gomoku and Ultimate, or answer questions about them.\n"
             "\n"
             "With no command it plays. Type a square, or undo, hint, help, resign or quit.\n"
             "  --computer L  play the computer: random, easy, medium, hard or best\n"
             "  --quick       no questions: you are O, and the computer opens in the centre\n"
             "  --names A,B   the players' names; A goes first\n"
             "  --marks A,B   their marks, one character each\n"
             "  --competitive run a clock on every move\n"
             "  --style S     the 3x3 board: plain, large or compact\n"
             "\n"
             "These commands read one game a line from standard input, and answer each:\n"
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
             "  --json        commands: answer in JSON\n"
             "  --level L     move: random, easy, medium, hard or best (the default)\n"
             "  --time MS     move, solve: the time for each line (1000 at most for move,\n"
             "                and 10000 for solve, unless given)\n"
             "  --threads N   move, solve: use up to N threads (1 unless given)\n"
             "  --seed N      play, move, solve: make random choices repeat\n"
             "  --help        show this help\n"
             "  --version     show the version\n"
             "\n"
             "Examples:\n"
             "  tictactoe-cli --names Ann,Bob --marks X,O\n"
             "  tictactoe-cli --board ultimate --computer medium\n"
             "  echo b2 a1 c3 | tictactoe-cli analyse --json\n"
             "  echo h8 h9 | tictactoe-cli move --board gomoku --level hard\n"
             "  echo | tictactoe-cli solve --board 4,4,3\n"
             "  tictactoe-cli perft --board ultimate 5\n"
             "\n"
             "The exit status is 0, or 1 after a bad line or a failure, or 2 for wrong usage.\n");
}
