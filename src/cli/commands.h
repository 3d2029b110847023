/* The subcommands, and the options that each takes. */
#ifndef TTT_CLI_COMMANDS_H
#define TTT_CLI_COMMANDS_H

#include "cli/session.h"
#include "os/arguments.h"

typedef enum {
    OPTION_BOARD = FIRST_OPTION,
    OPTION_JSON,
    OPTION_LEVEL,
    OPTION_SEED,
    OPTION_THREADS,
    OPTION_TIME,
} Option;

#define OPTION_BIT(option) (1U << ((option)-FIRST_OPTION))

typedef struct {
    const char *name;
    void (*run)(Session *session);
    unsigned options;                                              /* an OPTION_BIT for each */
    void (*read_operands)(Arguments *arguments, Session *session); /* NULL if it takes none */
} Command;

/* NULL if there is none of that name. */
const Command *command_named(const char *name);

const char *commands_help(void);

#endif
