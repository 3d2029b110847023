/* Speaks through speech-dispatcher, on a thread of its own. Its library is loaded on first use. */
#ifndef TTT_PLATFORM_VOICE_H
#define TTT_PLATFORM_VOICE_H

#include "desktop/input/controller.h"

typedef struct Voice Voice;

/* Says what has changed on the screen, if the settings ask for that. `*voice` starts as NULL.
 * Returns false, once, if speech-dispatcher cannot be reached.
 */
TTT_MUST_USE bool voice_follow(Voice **voice, const Controller *controller);

/* Only when the program is about to end. */
void voice_stop(Voice *voice);

#endif
