#include "desktop/platform/environment.h"

#include <SDL.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "core/format.h"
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

/* Once a large block has been freed, glibc would keep later ones, such as the engine's tables, for
 * as long as the window is open. A fixed threshold has it give them back. */
static void give_large_blocks_back(void) {
#ifdef __GLIBC__
    enum { LARGE = 1 << 20 };
    mallopt(M_MMAP_THRESHOLD, LARGE);
#endif
}

void environment_prepare(void) {
    give_large_blocks_back();
    avoid_starting_a_bus();
    offer_compose_cache();
}
