/* The window, and getting frames onto it. */
#ifndef TTT_PLATFORM_WINDOW_H
#define TTT_PLATFORM_WINDOW_H

#include <SDL.h>

#include "desktop/input/controller.h"
#include "desktop/view/painter.h"

typedef struct {
    SDL_Window *handle;
    SDL_Surface *spare; /* drawn on where the window's own pixels do not suit cairo */
    Painter painter;
} Window;

/* Starts SDL's video and opens the window, at the remembered size if there is one and the
 * screen has room. On failure SDL_GetError says why. */
TTT_MUST_USE bool window_open(Window *window, const Settings *settings);

/* Safe after a window_open that failed. */
void window_close(Window *window);

Size window_size(const Window *window);

/* Whether its size is the user's own choice: it is neither full screen nor maximised. */
bool window_is_free(const Window *window);

/* Gives a free window the size that suits its text. */
void window_refit(Window *window, int text_percent);

/* In the language that is in use. It does nothing if the title is right already. */
void window_retitle(Window *window, bool my_turn);

void window_change_fullscreen(Window *window, Fullscreen change);

/* The next frame is painted whole: the window was resized or uncovered. */
void window_invalidate(Window *window);

/* Shows what changed. On failure SDL_GetError says why. */
TTT_MUST_USE bool window_show(Window *window, const Controller *controller);

#endif
