/* What to say aloud. It is read off the screen, so no page has to remember to speak. */
#ifndef TTT_INPUT_NARRATION_H
#define TTT_INPUT_NARRATION_H

#include "desktop/ui/interaction.h"

enum { SENTENCE_SIZE = 1024, SPEECH_SIZE = 4096 };

/* What has been said. It starts as {0}, and then everything is new. */
typedef struct {
    const char *page;
    char move[SENTENCE_SIZE], status[SENTENCE_SIZE], notice[SENTENCE_SIZE], focus[SENTENCE_SIZE];
    char countdown[SENTENCE_SIZE], question[SENTENCE_SIZE];
} Narration;

/* Either may be empty. */
typedef struct {
    char news[SPEECH_SIZE];  /* moves, results and notices, which must be heard out */
    char sight[SPEECH_SIZE]; /* a page's words and the focus, which the next sight cuts short */
} Speech;

void narration_follow(Narration *said, const Screen *screen, const Interaction *interaction,
                      Speech *speech);

#endif
