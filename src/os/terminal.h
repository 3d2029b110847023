/* The terminal on standard input and output, and the clock that waiting for it goes by. */
#ifndef TTT_OS_TERMINAL_H
#define TTT_OS_TERMINAL_H

#include "core/base.h"

enum { OS_NO_KEY = -1 };
enum { OS_INPUT_FAILED = -1, OS_INPUT_LATE = -2 };

ttt_time os_now(void);

bool os_input_is_terminal(void);
bool os_output_is_terminal(void);

/* Whether the output is a terminal that can show colour, to someone who has not set NO_COLOR. */
bool os_output_takes_colour(void);

/* The width of the terminal, or 0 if there is none or it does not say. */
int os_output_columns(void);

/* Waits for some bytes and says how many came: 0 at the end of the input, OS_INPUT_LATE if the
 * deadline came first, or OS_INPUT_FAILED with errno set. */
TTT_MUST_USE int os_read_input(int descriptor, void *bytes, int size, ttt_time deadline);

/* Throws away what has been typed at the terminal, and what is typed in the next `ms`. */
void os_discard_typing(int ms);

/* Waits for one key, unechoed, and returns its first byte; OS_NO_KEY is the end of input, and
 * OS_INPUT_LATE the deadline. The terminal is as it was on return, and before a signal ends or
 * stops the program. */
int os_read_key(ttt_time deadline);

#endif
