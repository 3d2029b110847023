/* Reads the manager's lines on one thread and answers them on another, so that END can stop a
 * search. */
#ifndef TTT_GOMOCUP_CONVERSATION_H
#define TTT_GOMOCUP_CONVERSATION_H

#include "core/base.h"

/* Talks on standard input and output until the end. On failure errno says why. */
TTT_MUST_USE bool converse(void);

#endif
