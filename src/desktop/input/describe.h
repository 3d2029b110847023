/* The screen as JSON, for --describe. */
#ifndef TTT_INPUT_DESCRIBE_H
#define TTT_INPUT_DESCRIBE_H

#include "desktop/input/controller.h"

/* One line for the caller to free, or NULL without memory. Decoration is left out. */
char *describe_screen(const Controller *controller);

#endif
