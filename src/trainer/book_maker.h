/* Makes the book of Four in a Row. */
#ifndef TTT_TRAINER_BOOK_MAKER_H
#define TTT_TRAINER_BOOK_MAKER_H

#include "core/base.h"

/* Follows Best's moves as the first player, against every reply, until its proofs are easy. A
 * position whose proof takes more than twice `nodes` goes in the book. False after a failure, which
 * it has told. */
bool book_make(const char *path, uint64_t nodes);

#endif
