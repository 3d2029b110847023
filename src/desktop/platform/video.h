/* Starting SDL's video, with the settings that make it quick and quiet. */
#ifndef TTT_PLATFORM_VIDEO_H
#define TTT_PLATFORM_VIDEO_H

#include "core/base.h"

/* Changes the environment, so it must come before any thread is started. */
void video_prepare(void);

/* On failure SDL_GetError says why. */
TTT_MUST_USE bool video_start(void);

bool video_may_lack_title_bar(void);

#endif
