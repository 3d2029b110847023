/* What the programs ask of the operating system. */
#ifndef TTT_OS_SYSTEM_H
#define TTT_OS_SYSTEM_H

#include "core/base.h"

enum { OS_PATH_SIZE = 4096 };

/* Where the user's throwaway files for this game belong. It may not exist yet. */
TTT_MUST_USE bool os_cache_folder(char out[OS_PATH_SIZE]);

/* Where the user's games and settings belong. It may not exist yet. */
TTT_MUST_USE bool os_data_folder(char out[OS_PATH_SIZE]);

/* Makes a private folder and any parents that it lacks. On failure errno says why. */
TTT_MUST_USE bool os_make_folders(const char *path);

/* Makes a new, empty file that only its owner may read. On failure errno says why. */
TTT_MUST_USE bool os_create_private(const char *path);

/* Locks a file, which it makes if need be, until the program ends. False if another has it. */
TTT_MUST_USE bool os_claim(const char *path);

bool os_exists(const char *path);

/* In bytes, or -1 if there is no such file. */
int64_t os_file_size(const char *path);

/* Renames a file, but never over another. On failure errno says why: EEXIST if `to` is taken. */
TTT_MUST_USE bool os_rename_new(const char *from, const char *to);

/* Words for the system's own error code: an errno, or on Windows what GetLastError gives. */
const char *os_error_text(int code);

/* Seconds since 1970. */
int64_t os_wall_time(void);

/* The same in milliseconds. */
int64_t os_wall_ms(void);

/* A seed that differs from run to run. Not for secrets. */
uint64_t os_fresh_seed(void);

#endif
