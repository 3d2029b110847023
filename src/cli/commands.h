/* The subcommands, and the options that each takes. */
#ifndef TTT_CLI_COMMANDS_H
#define TTT_CLI_COMMANDS_H

#include "cli/session.h"
#include "os/arguments.h"

typedef enum {
    OPTION_ALL = FIRST_OPTION,
    OPTION_BOARD,
    OPTION_BOTTOM_UP,
    OPTION_COMPETITIVE,
    OPTION_COMPUTER,
    OPTION_DAILY,
    OPTION_DATA,
    OPTION_JSON,
    OPTION_LEVEL,
    OPTION_LIMIT,
    OPTION_MARKS,
    OPTION_MISTAKES,
    OPTION_NAMES,
    OPTION_NODES,
    OPTION_OPENING,
    OPTION_PLAYER,
    OPTION_PORTABLE,
    OPTION_QUICK,
    OPTION_RESUME,
    OPTION_SEED,
    OPTION_SGF,
    OPTION_STYLE,
    OPTION_THREADS,
    OPTION_TIME,
} Option;

#define OPTION_BIT(option) (1U << ((option)-FIRST_OPTION))

typedef struct {
    const char *name;
    void (*run)(Session *session);
    unsigned options;                                        /* an OPTION_BIT for each */
    void (*prepare)(Arguments *arguments, Session *session); /* after the options; may be NULL */
} Command;

/* NULL if there is none of that name. */
const Command *command_named(const char *name);

/* What runs when no command is named. */
const Command *command_to_play(const Session *session);

const char *commands_help(void);

#endif
