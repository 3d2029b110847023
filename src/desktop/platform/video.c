#include "desktop/platform/video.h"

#include <SDL.h>
#include <string.h>

#include "desktop/platform/environment.h"
#include "os/i18n.h"

void video_prepare(void) {
    environment_prepare();
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    /* By their names, which an older SDL ignores. The game draws no list of candidates itself. */
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
}

static bool is_driver(const char *name) {
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

bool video_start(void) {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
    /* With no display SDL settles for a driver that shows nothing, and would wait for ever. */
    if ((is_driver("offscreen") || is_driver("dummy")) && !SDL_getenv("SDL_VIDEODRIVER")) {
        SDL_SetError("%s", _("no display was found; check DISPLAY or WAYLAND_DISPLAY"));
        return false;
    }
    /* These can show plain pixels, which saves loading a 3D library. Wayland cannot in SDL2. */
    if (is_driver("x11") || is_driver("windows"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_StopTextInput();
    return true;
}

/* There the title bar is drawn by a libdecor plugin, and SDL does not say if it found one. */
bool video_may_lack_title_bar(void) {
    return is_driver("wayland");
}
