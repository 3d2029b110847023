#include "desktop/options.h"

#include "core/notation.h"
#include "os/i18n.h"
#include "os/system.h"

enum {
    OPTION_DESCRIBE = FIRST_OPTION,
    OPTION_SEED,
    OPTION_BOARD,
    OPTION_COMPUTER,
    OPTION_DATA,
    OPTION_LISTEN
};

static const struct option OPTIONS[] = {
    {"board", required_argument, NULL, OPTION_BOARD},
    {"computer", required_argument, NULL, OPTION_COMPUTER},
    {"data", required_argument, NULL, OPTION_DATA},
    {"describe", no_argument, NULL, OPTION_DESCRIBE},
    {"listen", required_argument, NULL, OPTION_LISTEN},
    {"seed", required_argument, NULL, OPTION_SEED},
    COMMON_OPTIONS,
};

void options_print_help(FILE *out) {
    ttt_board_choices choices = ttt_board_choices_list();
    fprintf(out,
            _("Usage: tictactoe [OPTION]... [FILE]\n"
              "Play noughts and crosses in a window. Press F1 there for the rules and keys.\n"
              "It opens on the game that you left, or on FILE: a .ttt, .psq or .sgf record.\n"
              "\n"
              "  --board BOARD      a GAME, or W,H,K such as 6,6,4, or W,H,K,RULE\n"
              "  --computer LEVEL   play as O against random, easy, medium, hard or best,\n"
              "                     or a rung of the ladder from 1 to 10\n"
              "  --data DIR         keep games and settings in DIR\n"
              "  --listen ADDRESS   host games on this address only\n"
              "  --seed N           make random choices repeat from run to run\n"
              "  --describe         print the screen as a line of JSON whenever it changes\n"
              "  --help             show this help\n"
              "  --version          show the version\n"
              "\n"
              "GAME is one of:\n"
              "  %s\n"
              "RULE is one of:\n"
              "  %s\n"),
            choices.games, choices.rules);
}

Request options_parse(Arguments *arguments, Launch *launch) {
    *launch = (Launch){.seed = os_fresh_seed()};
    ttt_board board = ttt_board_classic();
    ttt_seat opponent = ttt_setup_usual(board).seats[1];
    for (int option; (option = arguments_next(arguments, OPTIONS));) {
        launch->new_game |= option == OPTION_BOARD || option == OPTION_COMPUTER;
        switch (option) {
        case OPTION_LISTEN: launch->host_address = arguments->value; break;
        case OPTION_DATA: launch->data_folder = arguments->value; break;
        case OPTION_DESCRIBE: launch->describe = true; break;
        case OPTION_SEED: launch->seed = arguments_number(arguments, 0, UINT64_MAX); break;
        case OPTION_BOARD: board = arguments_board(arguments); break;
        case OPTION_COMPUTER:
            opponent.computer = true;
            opponent.level = arguments_level(arguments);
            break;
        }
    }
    launch->setup = ttt_setup_usual(board);
    launch->setup.seats[1] = opponent;
    launch->file = arguments_operand(arguments);
    return arguments_finish(arguments);
}
