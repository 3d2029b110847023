/* Checks of a store's file that use nothing of the store's own code. */
#ifndef TTT_TESTS_STORE_AUDIT_H
#define TTT_TESTS_STORE_AUDIT_H

#include <stdbool.h>

/* Whether SQLite finds the file whole, every game has two seats, and the totals match the seats. */
bool audit_store(const char *file);

#endif
