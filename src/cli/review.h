/* A game's review, for scripts and for people. */
#ifndef TTT_CLI_REVIEW_H
#define TTT_CLI_REVIEW_H

#include "cli/session.h"

void run_review(Session *session);

/* Judges a game, and prints each move that went wrong. */
void print_review(const Session *session, const ttt_match *match, bool by_number);

#endif
