/* The few fixed things that players can say to each other. */
#ifndef TTT_PROTOCOL_REACTIONS_H
#define TTT_PROTOCOL_REACTIONS_H

#include "core/base.h"

/* Stores keep their numbers, so a new one goes last. */
enum { REACTIONS = 6 };

/* As the API has it: "good-game". */
const char *reaction_name(int reaction);

/* Untranslated: "Good game". */
const char *reaction_text(int reaction);

/* -1 for a name that this release does not know. */
int reaction_named(const char *name);

#endif
