/* A folder for one test, which is also its HOME. */
#ifndef TTT_TESTS_SCRATCH_H
#define TTT_TESTS_SCRATCH_H

#include <stdbool.h>

/* Makes a new one, after removing the one before. The last goes when the program ends. */
const char *scratch_folder(void);

/* While it is full, this process can write to no file. */
void set_disk_full(bool full);

#endif
