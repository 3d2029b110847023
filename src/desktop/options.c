#include "desktop/options.h"

#include "os/i18n.h"
#include "os/system.h"

enum { OPTION_DESCRIBE = FIRST_OPTION, OPTION_SEED };

static const struct option OPTIONS[] = {
    {"describe", no_argument, NULL, OPTION_DESCRIBE},
    {"seed", required_argument, NULL, OPTION_SEED},
    COMMON_OPTIONS,
};

const char *options_help(void) {
    return _("Usage: tictactoe [OPTION]...\n"
             "Play noughts and crosses in a window. Press F1 there for the rules and keys.\n"
             "\n"
             "  --seed N     make random choices repeat from run to run\n"
             "  --describe   print the screen as a line of JSON whenever it changes\n"
             "  --help       show this help\n"
             "  --version    show the version\n");
}

Request options_parse(Arguments *arguments, Launch *launch) {
    *launch = (Launch){.seed = os_fresh_seed()};
    for (int option; (option = arguments_next(arguments, OPTIONS));) {
        if (option == OPTION_DESCRIBE) launch->describe = true;
        if (option == OPTION_SEED) launch->seed = arguments_number(arguments, 0, UINT64_MAX);
    }
    return arguments_finish(arguments);
}
