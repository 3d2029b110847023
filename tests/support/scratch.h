/* A folder for one test, which is also its HOME. */
#ifndef TTT_TESTS_SCRATCH_H
#define TTT_TESTS_SCRATCH_H

/* Makes a new one, after removing the one before. The last goes when the program ends. */
const char *scratch_folder(void);

#endif
