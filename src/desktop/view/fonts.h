/* Finding fonts: Inter where it is installed, else the system's sans, and for any character that
 * it lacks, whichever font has it. */
#ifndef TTT_VIEW_FONTS_H
#define TTT_VIEW_FONTS_H

#include <SDL_ttf.h>

#include "desktop/ui/widget.h"

typedef struct Fonts Fonts;
typedef struct Face Face;

/* NULL if the system has no font. It touches no window, so any thread may call it. */
Fonts *fonts_open(void);
void fonts_close(Fonts *fonts);

/* A face that has the character; the usual face if none has. */
Face *fonts_face_for(Fonts *fonts, Weight weight, uint32_t code);

/* The face's font, set to a size in pixels until the next call. */
TTF_Font *face_font(Face *face, int size);

#endif
