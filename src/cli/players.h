/* Who plays: names and marks, from the command line or by asking. */
#ifndef TTT_CLI_PLAYERS_H
#define TTT_CLI_PLAYERS_H

#include "cli/console.h"
#include "os/arguments.h"

/* What a seat is called on the screen, whether or not it gave a name. */
const char *player_name(const ttt_seat seats[TTT_SEATS], int seat);

/* Fills the session's setup from its options. What does not fit is wrong usage. */
void players_from_options(Arguments *arguments, Session *session);

/* Asks for what the options left open. False if the input ended first. */
TTT_MUST_USE bool players_ask(Console *console, ttt_setup *setup);

#endif
