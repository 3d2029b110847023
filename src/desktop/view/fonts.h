/* Finding fonts: Inter where it is installed, else the system's sans. */
#ifndef TTT_VIEW_FONTS_H
#define TTT_VIEW_FONTS_H

#include <SDL_ttf.h>

#include "desktop/ui/widget.h"

typedef struct Fonts Fonts;

/* NULL if the system has no font. It touches no window, so any thread may call it. */
Fonts *fonts_open(void);
void fonts_close(Fonts *fonts);

/* The font, set to a size in pixels until the next call. */
TTF_Font *fonts_get(Fonts *fonts, Weight weight, int size);

#endif
