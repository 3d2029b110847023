/* The running program: its start, its last words, and the libraries that it loads late. */
#ifndef TTT_OS_PROCESS_H
#define TTT_OS_PROCESS_H

#include "os/locate.h"

/* The first thing that `main` does. From then on the standard streams carry UTF-8 unchanged, and a
 * closed pipe or a file at its size limit is a failed write, not the end. `name` is argv[0]. */
void os_process_start(const char *name);

/* That name, or NULL before the start. */
const char *os_process_name(void);

/* Says why a program with a window must end, even to someone who started it with no terminal. */
void os_report_fatal(const char *program, const char *reason);

/* NULL if it is not installed. Once loaded, it stays. */
void *os_library_open(OsLibrary library);

/* Sets the function pointer at `function`; `library` may be NULL. ISO C has no cast to one, so the
 * bytes are copied. */
TTT_MUST_USE bool os_library_find(void *library, const char *name, void *function);

#endif
