#include "desktop/platform/video.h"

#include <SDL.h>
#include <string.h>

#include "core/format.h"
#include "os/i18n.h"
#include "os/system.h"

/* Where there is no session bus, SDL's asking for one would start a daemon that outlives the game.
 * An input method may sit on such a bus, so a user who has one keeps that behaviour. */
static void avoid_starting_a_bus(void) {
    const char *runtime = SDL_getenv("XDG_RUNTIME_DIR");
    char bus[OS_PATH_SIZE];
    if (runtime && os_exists(ttt_format(bus, sizeof bus, "%s/bus", runtime))) return;
    if (!SDL_getenv("XMODIFIERS")) SDL_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", false);
}

/* Xlib spends a quarter of the start parsing its table of dead keys, unless it has a cache. */
static void offer_compose_cache(void) {
    char folder[OS_PATH_SIZE];
    if (SDL_getenv("DISPLAY") && os_cache_folder(folder) && os_make_folders(folder))
        SDL_setenv("XCOMPOSECACHE", folder, false);
}

void video_prepare(void) {
    avoid_starting_a_bus();
    offer_compose_cache();
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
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
    /* X11 can show plain pixels, which saves loading OpenGL. Wayland has no such path in SDL2. */
    if (is_driver("x11")) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_StopTextInput();
    return true;
}
