/* Writes the trainer's files. Each function says what went wrong, if it returns false. */
#ifndef TTT_TRAINER_FILES_H
#define TTT_TRAINER_FILES_H

#include "trainer/failure.h"

/* Finds out before the work, and leaves what is there. */
bool file_can_save(const char *path);

bool file_save(const char *path, const void *bytes, size_t size);

#endif
