#include <errno.h>
#include <string.h>

#include "gomocup/conversation.h"
#include "gomocup/dialogue.h"
#include "os/arguments.h"
#include "os/process.h"

static const struct option OPTIONS[] = {COMMON_OPTIONS};

static const char HELP[] =
    "Usage: pbrain-tictactoe\n"
    "Play freestyle or standard gomoku on boards up to 20x20, or renju, for a manager such as\n"
    "c-gomoku-cli. It speaks the Gomocup (Piskvork) protocol on standard input and output:\n"
    "START, RECTSTART, RESTART, BEGIN, TURN, BOARD, SWAP2BOARD, TAKEBACK, INFO, ABOUT and END.\n"
    "\n"
    "  --help      show this help\n"
    "  --version   show the version\n";

int main(int argc, char **argv) {
    os_process_start(argv[0]);
    Arguments arguments = {.count = argc, .words = argv};
    arguments_next(&arguments, OPTIONS);
    bool fine = true;
    switch (arguments_finish(&arguments)) {
    case REQUEST_RUN: fine = converse(); break;
    case REQUEST_HELP: fputs(HELP, stdout); break;
    case REQUEST_VERSION: puts(PROGRAM " " TTT_VERSION); break;
    case REQUEST_WRONG:
        fprintf(stderr, "%s: %s\nTry '%s --help'.\n", PROGRAM, arguments.error, PROGRAM);
        return 2;
    }
    if (fine && fflush(stdout) == 0) return 0;
    fprintf(stderr, "%s: cannot read or write: %s\n", PROGRAM, strerror(errno));
    return 1;
}
