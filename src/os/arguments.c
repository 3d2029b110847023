#include "os/arguments.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "os/i18n.h"

void arguments_refuse(Arguments *arguments, const char *format, ...) {
    if (arguments->request != REQUEST_RUN) return;
    arguments->request = REQUEST_WRONG;
    va_list values;
    va_start(values, format);
    ttt_vformat(arguments->error, sizeof arguments->error, format, values);
    va_end(values);
    /* The message quotes the user's words, and goes to a terminal. */
    for (char *c = arguments->error; *c; c++)
        if (iscntrl((unsigned char)*c)) *c = '?';
}

static void refuse_unknown(Arguments *arguments) {
    const char *word = arguments->words[optind - 1];
    if (optopt >= OPTION_VERSION)
        arguments_refuse(arguments, _("'%s' takes no value"), word);
    else if (optopt && optopt != OPTION_HELP)
        arguments_refuse(arguments, _("unknown option '%s'"), (char[]){'-', (char)optopt, '\0'});
    else
        arguments_refuse(arguments, _("unknown option '%s'"), word);
}

int arguments_next(Arguments *arguments, const struct option *options) {
    if (arguments->request != REQUEST_RUN) return 0;
    int index = 0;
    int option = getopt_long(arguments->count, arguments->words, ":h", options, &index);
    arguments->option = options[index].name;
    arguments->value = optarg;
    switch (option) {
    case -1: break;
    case '?': refuse_unknown(arguments); break;
    case ':':
        arguments_refuse(arguments, _("'%s' needs a value"), arguments->words[optind - 1]);
        break;
    case OPTION_HELP: arguments->request = REQUEST_HELP; break;
    case OPTION_VERSION: arguments->request = REQUEST_VERSION; break;
    default: return option;
    }
    return 0;
}

const char *arguments_operand(Arguments *arguments) {
    if (arguments->request != REQUEST_RUN || optind >= arguments->count) return NULL;
    arguments->value = arguments->words[optind++];
    return arguments->value;
}

uint64_t arguments_number(Arguments *arguments, uint64_t least, uint64_t most) {
    const char *digits = arguments->value + strspn(arguments->value, " \t");
    char *end = NULL;
    errno = 0;
    unsigned long long number = strtoull(digits, &end, 10);
    bool whole = isdigit((unsigned char)*digits) && !end[strspn(end, " \t\r\n")] && !errno;
    if (whole && number >= least && number <= most) return number;
    arguments_refuse(arguments, _("%s must be a whole number from %llu to %llu, not '%s'"),
                     arguments->option, (unsigned long long)least, (unsigned long long)most,
                     arguments->value);
    return least;
}

Request arguments_finish(Arguments *arguments) {
    const char *extra = arguments_operand(arguments);
    if (extra) arguments_refuse(arguments, _("unexpected argument '%s'"), extra);
    return arguments->request;
}

BoardChoices arguments_board_choices(void) {
    BoardChoices words;
    ttt_board_choices names = ttt_board_choices_list();
    ttt_format(words.text, sizeof words.text,
               _("%s, or W,H,K or W,H,K,RULE. Sides are from %d to %d; K is from %d to %d, and no "
                 "more than the longer side; RULE is one of %s"),
               names.games, TTT_MIN_SIDE, TTT_MAX_SIDE, TTT_MIN_K, TTT_MAX_K, names.rules);
    return words;
}

ttt_board arguments_board(Arguments *arguments) {
    ttt_board board = ttt_board_classic();
    if (!ttt_board_parse(arguments->value, &board))
        arguments_refuse(arguments, _("'%s' is not a board: use %s"), arguments->value,
                         arguments_board_choices().text);
    return board;
}

ttt_level arguments_level(Arguments *arguments) {
    ttt_level level = TTT_BEST;
    if (!ttt_level_parse(arguments->value, &level))
        arguments_refuse(arguments,
                         _("'%s' is not a level: use random, easy, medium, hard or best, or a rung "
                           "from 1 to 10"),
                         arguments->value);
    return level;
}
