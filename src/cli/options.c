#include "cli/options.h"

#include <limits.h>

#include "os/i18n.h"
#include "os/system.h"
#include "store/progress.h"

enum { MOST_THREADS = 256, MOST_TIME_MS = 24 * 60 * 60 * 1000, MOST_NODES = 1000000000 };

static const struct option OPTIONS[] = {
    {"all", no_argument, NULL, OPTION_ALL},
    {"board", required_argument, NULL, OPTION_BOARD},
    {"bottom-up", no_argument, NULL, OPTION_BOTTOM_UP},
    {"competitive", no_argument, NULL, OPTION_COMPETITIVE},
    {"computer", required_argument, NULL, OPTION_COMPUTER},
    {"daily", required_argument, NULL, OPTION_DAILY},
    {"data", required_argument, NULL, OPTION_DATA},
    {"json", no_argument, NULL, OPTION_JSON},
    {"level", required_argument, NULL, OPTION_LEVEL},
    {"limit", required_argument, NULL, OPTION_LIMIT},
    {"marks", required_argument, NULL, OPTION_MARKS},
    {"mistakes", no_argument, NULL, OPTION_MISTAKES},
    {"names", required_argument, NULL, OPTION_NAMES},
    {"nodes", required_argument, NULL, OPTION_NODES},
    {"opening", required_argument, NULL, OPTION_OPENING},
    {"player", required_argument, NULL, OPTION_PLAYER},
    {"portable", no_argument, NULL, OPTION_PORTABLE},
    {"quick", no_argument, NULL, OPTION_QUICK},
    {"resume", no_argument, NULL, OPTION_RESUME},
    {"seed", required_argument, NULL, OPTION_SEED},
    {"sgf", no_argument, NULL, OPTION_SGF},
    {"style", required_argument, NULL, OPTION_STYLE},
    {"threads", required_argument, NULL, OPTION_THREADS},
    {"time", required_argument, NULL, OPTION_TIME},
    COMMON_OPTIONS,
};

static ttt_style read_style(Arguments *arguments) {
    if (ttt_is_word(arguments->value, "large")) return TTT_STYLE_LARGE;
    if (ttt_is_word(arguments->value, "compact")) return TTT_STYLE_COMPACT;
    if (!ttt_is_word(arguments->value, "plain"))
        arguments_refuse(arguments, _("'%s' is not a style: use plain, large or compact"),
                         arguments->value);
    return TTT_STYLE_PLAIN;
}

static ttt_opening read_opening(Arguments *arguments) {
    for (ttt_opening opening = 0; opening < TTT_OPENINGS; opening++)
        if (ttt_is_word(arguments->value, ttt_opening_names[opening])) return opening;
    arguments_refuse(arguments, _("'%s' is not an opening: use empty, even or swap2"),
                     arguments->value);
    return TTT_EMPTY_BOARD;
}

static const char *read_folder(Arguments *arguments) {
    if (!arguments->value[0]) arguments_refuse(arguments, _("--data needs a folder"));
    return arguments->value;
}

static void read_player(Arguments *arguments, char name[TTT_NAME_SIZE]) {
    ttt_refusal refusal = ttt_name_clean(arguments->value, name);
    if (refusal) arguments_refuse(arguments, "--player: %s", _(ttt_refusal_text(refusal)));
    if (!name[0]) arguments_refuse(arguments, _("--player needs a name"));
}

static void read_day(Arguments *arguments, Session *session) {
    session->daily = true;
    if (ttt_is_word(arguments->value, "today"))
        session->day = progress_today().day;
    else if (!ttt_day_parse(arguments->value, &session->day))
        arguments_refuse(arguments, _("'%s' is not a date: use YYYY-MM-DD or today"),
                         arguments->value);
}

static void read_option(Arguments *arguments, Option option, Session *session) {
    switch (option) {
    case OPTION_ALL: session->all = true; break;
    case OPTION_BOARD: session->board = session->chosen_board = arguments_board(arguments); break;
    case OPTION_BOTTOM_UP: session->bottom_up = true; break;
    case OPTION_COMPETITIVE: session->competitive = true; break;
    case OPTION_COMPUTER:
        session->computer = true;
        session->level = arguments_level(arguments);
        break;
    case OPTION_DAILY: read_day(arguments, session); break;
    case OPTION_DATA: session->data = read_folder(arguments); break;
    case OPTION_JSON: session->json = true; break;
    case OPTION_LEVEL: session->level = arguments_level(arguments); break;
    case OPTION_LIMIT: session->limit = (int)arguments_number(arguments, 1, INT_MAX); break;
    case OPTION_MARKS: session->marks = arguments->value; break;
    case OPTION_MISTAKES: session->mistakes = true; break;
    case OPTION_NAMES: session->names = arguments->value; break;
    case OPTION_NODES: session->nodes = arguments_number(arguments, 1, MOST_NODES); break;
    case OPTION_OPENING: session->opening = read_opening(arguments); break;
    case OPTION_PLAYER: read_player(arguments, session->player); break;
    case OPTION_PORTABLE: session->portable = true; break;
    case OPTION_QUICK: session->quick = true; break;
    case OPTION_RESUME: session->resume = true; break;
    case OPTION_SGF: session->sgf = true; break;
    case OPTION_STYLE: session->style = read_style(arguments); break;
    case OPTION_SEED: session->random.state = arguments_number(arguments, 0, UINT64_MAX); break;
    case OPTION_THREADS:
        session->threads = (int)arguments_number(arguments, 1, MOST_THREADS);
        break;
    case OPTION_TIME: session->time_ms = (int)arguments_number(arguments, 1, MOST_TIME_MS); break;
    }
}

static const Command *read_command(Arguments *arguments, const Session *session) {
    const char *name = arguments_operand(arguments);
    const Command *command = name ? command_named(name) : command_to_play(session);
    if (!command) arguments_refuse(arguments, _("unknown command '%s'"), name);
    return command;
}

static void refuse_foreign_options(Arguments *arguments, const Command *command, unsigned given) {
    for (const struct option *option = OPTIONS; option->val >= FIRST_OPTION; option++)
        if (given & ~command->options & OPTION_BIT(option->val))
            arguments_refuse(arguments, _("%s does not take --%s"), _(command->name), option->name);
}

Request options_parse(Arguments *arguments, Session *session, const Command **command) {
    *session =
        (Session){.board = ttt_board_classic(), .level = TTT_BEST, .random = {os_fresh_seed()}};
    /* Options may come before the command, so they are read first and checked against it after. */
    unsigned given = 0;
    for (int option; (option = arguments_next(arguments, OPTIONS));) {
        given |= OPTION_BIT(option);
        read_option(arguments, (Option)option, session);
    }
    if (session->quick && !(given & OPTION_BIT(OPTION_STYLE))) session->style = TTT_STYLE_LARGE;
    *command = read_command(arguments, session);
    if (*command) {
        refuse_foreign_options(arguments, *command, given);
        if ((*command)->prepare) (*command)->prepare(arguments, session);
    }
    return arguments_finish(arguments);
}
