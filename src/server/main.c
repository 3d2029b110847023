#include <stdio.h>

#include "server/service.h"

#define PROGRAM "tictactoe-server"

int main(int argc, char **argv) {
    Arguments arguments = {.count = argc, .words = argv};
    Options options;
    switch (options_parse(&arguments, &options)) {
    case REQUEST_RUN: break;
    case REQUEST_HELP: fputs(options_help(), stdout); return 0;
    case REQUEST_VERSION: puts(PROGRAM " " TTT_VERSION); return 0;
    case REQUEST_WRONG:
        fprintf(stderr, "%s: %s\nTry '%s --help'.\n", PROGRAM, arguments.error, PROGRAM);
        return 2;
    }
    char error[ERROR_SIZE];
    if ((options.backup_file ? service_backup : service_run)(&options, error)) return 0;
    ttt_text_make_safe(error);
    fprintf(stderr, PROGRAM ": %s\n", error);
    return 1;
}
