/* Where things are, which each system tells in its own way. */
#ifndef TTT_OS_LOCATE_H
#define TTT_OS_LOCATE_H

#include "os/system.h"

/* The folder that holds the running program. */
TTT_MUST_USE bool os_program_folder(char out[OS_PATH_SIZE]);

/* The libraries that are loaded on first use. */
typedef enum { OS_CURL, OS_MIXER, OS_ALSA, OS_SPEECH, OS_LIBRARIES } OsLibrary;
enum { OS_LIBRARY_NAMES = 2 };

/* The files to try for each, in order; NULL where there are fewer. */
extern const char *const OS_LIBRARY_FILES[OS_LIBRARIES][OS_LIBRARY_NAMES];

/* Whether a folder is known to be on this machine's own disk, where no other machine can use it. */
bool os_is_local_folder(const char *path);

#endif
