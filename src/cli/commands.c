#include "cli/commands.h"

#include "cli/analyse.h"
#include "cli/bench.h"
#include "cli/boards.h"
#include "cli/export.h"
#include "cli/import.h"
#include "cli/ladder.h"
#include "cli/past_games.h"
#include "cli/perft.h"
#include "cli/play.h"
#include "cli/players.h"
#include "cli/puzzle.h"
#include "cli/puzzle_list.h"
#include "cli/rankings.h"
#include "cli/review.h"
#include "cli/think.h"
#include "os/i18n.h"

enum {
    BOARD_OPTIONS = OPTION_BIT(OPTION_BOARD) | OPTION_BIT(OPTION_JSON),
    ENGINE_OPTIONS = OPTION_BIT(OPTION_TIME) | OPTION_BIT(OPTION_THREADS) | OPTION_BIT(OPTION_SEED),
    BENCH_OPTIONS = OPTION_BIT(OPTION_THREADS) | OPTION_BIT(OPTION_NODES) |
                    OPTION_BIT(OPTION_PORTABLE) | OPTION_BIT(OPTION_JSON),
    STORE_OPTIONS = OPTION_BIT(OPTION_DATA) | OPTION_BIT(OPTION_JSON),
    FILTER_OPTIONS = OPTION_BIT(OPTION_BOARD) | OPTION_BIT(OPTION_PLAYER),
    PLAY_OPTIONS = OPTION_BIT(OPTION_DATA) | OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_STYLE) |
                   OPTION_BIT(OPTION_BOTTOM_UP),
    NEW_GAME_OPTIONS = PLAY_OPTIONS | OPTION_BIT(OPTION_COMPETITIVE),
    SETUP_OPTIONS = OPTION_BIT(OPTION_BOARD) | OPTION_BIT(OPTION_COMPUTER) |
                    OPTION_BIT(OPTION_MARKS) | OPTION_BIT(OPTION_NAMES) |
                    OPTION_BIT(OPTION_OPENING),
};

static void read_depth(Arguments *arguments, Session *session) {
    arguments->option = "DEPTH";
    if (arguments_operand(arguments))
        session->depth = (int)arguments_number(arguments, 0, TTT_MAX_MOVES);
    else
        arguments_refuse(arguments, _("perft needs a depth, as in 'perft 5'"));
}

static bool take_operand(Arguments *arguments, Session *session) {
    if (session->operand_count == 0) session->operands = arguments->words + optind;
    if (!arguments_operand(arguments)) return false;
    session->operand_count++;
    return true;
}

static void read_files(Arguments *arguments, Session *session) {
    while (take_operand(arguments, session)) continue;
}

static void read_ids(Arguments *arguments, Session *session) {
    arguments->option = "ID";
    while (take_operand(arguments, session)) arguments_number(arguments, 1, INT64_MAX);
    if (session->all && session->operand_count > 0)
        arguments_refuse(arguments, _("export takes either IDs or --all"));
}

static void check_source(Arguments *arguments, Session *session) {
    if (session->daily + session->mistakes + (session->chosen_board.width > 0) > 1)
        arguments_refuse(arguments, _("give only one of --board, --daily and --mistakes"));
}

static const Command COMMANDS[] = {
    {"analyse", run_analyse, BOARD_OPTIONS, NULL},
    {"move", run_move, BOARD_OPTIONS | ENGINE_OPTIONS | OPTION_BIT(OPTION_LEVEL), NULL},
    {"solve", run_solve, BOARD_OPTIONS | ENGINE_OPTIONS, NULL},
    {"hint", run_hint, BOARD_OPTIONS | ENGINE_OPTIONS, NULL},
    {"review", run_review, BOARD_OPTIONS | ENGINE_OPTIONS, NULL},
    {"perft", run_perft, BOARD_OPTIONS, read_depth},
    {"bench", run_bench, BENCH_OPTIONS, NULL},
    {"boards", run_boards, OPTION_BIT(OPTION_JSON), NULL},
    {"games", run_games, STORE_OPTIONS | FILTER_OPTIONS | OPTION_BIT(OPTION_LIMIT), NULL},
    {"rankings", run_rankings, STORE_OPTIONS | FILTER_OPTIONS, NULL},
    {"ladder", run_ladder, STORE_OPTIONS | FILTER_OPTIONS, NULL},
    {"puzzle", run_puzzle,
     PLAY_OPTIONS | FILTER_OPTIONS | OPTION_BIT(OPTION_DAILY) | OPTION_BIT(OPTION_MISTAKES),
     check_source},
    {"puzzles", run_puzzle_list, BOARD_OPTIONS | OPTION_BIT(OPTION_DAILY), check_source},
    {"export", run_export, STORE_OPTIONS | OPTION_BIT(OPTION_ALL) | OPTION_BIT(OPTION_SGF),
     read_ids},
    {"import", run_import, STORE_OPTIONS | OPTION_BIT(OPTION_BOARD), read_files},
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

const Command *command_to_play(const Session *session) {
    static const Command USUAL = {N_("the game"), run_play, NEW_GAME_OPTIONS | SETUP_OPTIONS,
                                  players_from_options};
    static const Command QUICK = {"--quick", run_play, NEW_GAME_OPTIONS | OPTION_BIT(OPTION_QUICK),
                                  prepare_quick};
    static const Command RESUME = {"--resume", run_play, PLAY_OPTIONS | OPTION_BIT(OPTION_RESUME),
                                   players_from_options};
    if (session->resume) return &RESUME;
    return session->quick ? &QUICK : &USUAL;
}

static const char HELP[] =
    N_("Usage: tictactoe-cli [COMMAND] [OPTION]...\n"
       "Play noughts and crosses, gomoku and more, or answer questions about them.\n"
       "\n"
       "With no command it plays. Type a square, or one of these words:\n"
       "undo, hint, review, help, resign, quit.\n"
       "  --computer L  play the computer: random, easy, medium, hard or best\n"
       "  --quick       no questions: you are O, and the computer opens in the centre\n"
       "  --resume      go on with the last game; every move is saved\n"
       "  --names A,B   the players' names; A goes first\n"
       "  --marks A,B   their marks, one character each\n"
       "  --competitive run a clock on every move\n"
       "  --opening O   for five in a row: empty, even or swap2\n"
       "  --style S     the 3x3 board: plain, large or compact\n"
       "  --bottom-up   draw row 1 at the bottom\n"
       "\n"
       "To get better:\n"
       "  ladder        the ten opponents, and your rating; --computer and --level also\n"
       "                take a rung from 1 to 10\n"
       "  puzzle        solve puzzles that suit you; it takes --board and --player\n"
       "  puzzles       list the puzzles, with their answers\n"
       "  --daily DATE  puzzle, puzzles: the one of YYYY-MM-DD, or of today\n"
       "  --mistakes    puzzle: those from your own games\n"
       "\n"
       "These commands read one game a line from standard input, and answer each:\n"
       "  analyse       the result and the legal moves\n"
       "  move          the computer's move\n"
       "  solve         win, draw or loss for the side to move, if it can be proved\n"
       "  hint          a good move, and why it is good\n"
       "  review        the missed wins, blunders and mistakes, with better moves\n"
       "Moves stand apart by spaces or commas; a1 is top left, and on 3x3 the squares\n"
       "are also 1 to 9. An empty line is the empty board.\n"
       "Where marks fall, a move may be a column. A line may begin with a position and\n"
       "the side to move, as in x../.o./..x o b1.\n"
       "\n"
       "These read nothing:\n"
       "  boards        the games that --board takes by name\n"
       "  perft DEPTH   the number of move sequences of that length\n"
       "  bench         the computer's speed, and a node count that repeats on one thread\n"
       "\n"
       "These work on the saved games:\n"
       "  games         list them, newest first\n"
       "  rankings      everyone's wins, losses, draws and score\n"
       "  export ID...  write games as records; the newest if no ID is given\n"
       "  import FILE...\n"
       "                add records, Piskvork, SGF or RIF files, or lists of moves;\n"
       "                standard input if FILE is - or none is given\n"
       "\n"
       "Options:\n"
       "  --board B     classic (the default), another name from boards, or W,H,K[,RULE]\n"
       "  --json        commands: answer in JSON\n"
       "  --level L     move: random, easy, medium, hard or best (the default)\n"
       "  --time MS     move, hint, solve, review: the time for each line (1000 at most\n"
       "                for move and hint, and 10000 for solve, unless given)\n"
       "  --threads N   use up to N threads (1 unless given, but 2 for review)\n"
       "  --nodes N     bench: the work for each position\n"
       "  --portable    bench: leave AVX2 and BMI2 unused\n"
       "  --seed N      play, move, hint, solve: make random choices repeat\n"
       "  --player NAME games: only theirs; rankings: their record against each level\n"
       "  --limit N     games: list up to N (20 unless given)\n"
       "  --all         export: every game, oldest first\n"
       "  --sgf         export: write five in a row as SGF\n"
       "  --data DIR    keep games in DIR, not in $XDG_DATA_HOME/tictactoe\n"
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
       "  tictactoe-cli games --player Ann --board gomoku\n"
       "\n"
       "The exit status is 0, or 1 after bad input or a failure, or 2 for wrong usage.\n");

const char *commands_help(void) {
    return _(HELP);
}
