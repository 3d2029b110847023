#include "desktop/platform/window.h"

#include <math.h>

#include "core/format.h"
#include "desktop/platform/video.h"
#include "desktop/view/marks.h"
#include "os/i18n.h"

enum { ICON_SIDE = 64, MOST_RECTS = 32 };

/* The usual size, larger for large text or on a tall screen whose pixels are small, and never past
 * the screen. Only large text may change its shape. */
static Size fitting_size(int display, int text_percent) {
    SDL_Rect screen = {.w = INT16_MAX, .h = INT16_MAX};
    double scale = 1, zoom = text_percent / 100.0;
    if (SDL_GetDisplayUsableBounds(display, &screen) == 0) {
        double room =
            fmin(0.9 * screen.h / SCREEN_USUAL_HEIGHT, 0.95 * screen.w / SCREEN_USUAL_WIDTH);
        scale = fmin(fmax(1, screen.h / 1200.0), room);
    }
    return (Size){
        ttt_max(SCREEN_MIN_WIDTH, (int)fmin(SCREEN_USUAL_WIDTH * scale * zoom, 0.95 * screen.w)),
        ttt_max(SCREEN_MIN_HEIGHT, (int)fmin(SCREEN_USUAL_HEIGHT * scale * zoom, 0.9 * screen.h))};
}

static Size first_size(const Settings *settings) {
    SDL_Rect screen;
    Size remembered = {settings->width, settings->height};
    bool fits = SDL_GetDisplayUsableBounds(0, &screen) == 0 && remembered.w >= SCREEN_MIN_WIDTH &&
                remembered.h >= SCREEN_MIN_HEIGHT && remembered.w <= screen.w &&
                remembered.h <= screen.h;
    return fits ? remembered : fitting_size(0, TEXT_PERCENTS[settings->text_size]);
}

static cairo_surface_t *wrap_pixels(SDL_Surface *surface, cairo_format_t format) {
    return cairo_image_surface_create_for_data(surface->pixels, format, surface->w, surface->h,
                                               surface->pitch);
}

static void set_icon(SDL_Window *handle) {
    SDL_Surface *icon =
        SDL_CreateRGBSurfaceWithFormat(0, ICON_SIDE, ICON_SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!icon) return;
    cairo_surface_t *surface = wrap_pixels(icon, CAIRO_FORMAT_ARGB32);
    cairo_t *cr = cairo_create(surface);
    draw_logo(cr, ICON_SIDE);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    SDL_SetWindowIcon(handle, icon);
    SDL_FreeSurface(icon);
}

static bool create_window(Window *window, const Settings *settings) {
    Size size = first_size(settings);
    window->handle = SDL_CreateWindow(
        _("Tic-Tac-Toe"), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.w, size.h,
        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->handle) return false;
    SDL_SetWindowMinimumSize(window->handle, SCREEN_MIN_WIDTH, SCREEN_MIN_HEIGHT);
    set_icon(window->handle);
    return true;
}

static int load_fonts(void *typesetter) {
    *(Typesetter **)typesetter = typesetter_open();
    return 0;
}

bool window_open(Window *window, const Settings *settings) {
    video_prepare();
    /* Finding fonts and reaching the display each take some milliseconds, so they overlap. */
    SDL_Thread *loader = SDL_CreateThread(load_fonts, "fonts", &window->painter.typesetter);
    if (!loader) return false;
    bool created = video_start() && create_window(window, settings);
    SDL_WaitThread(loader, NULL);
    if (!created) return false;
    if (!window->painter.typesetter) {
        SDL_SetError("%s", _("no font is installed"));
        return false;
    }
    SDL_ShowWindow(window->handle);
    return true;
}

void window_close(Window *window) {
    painter_close(&window->painter);
    typesetter_close(window->painter.typesetter);
    SDL_FreeSurface(window->spare);
    if (window->handle) SDL_DestroyWindow(window->handle);
    SDL_Quit();
}

Size window_size(const Window *window) {
    Size size;
    SDL_GetWindowSize(window->handle, &size.w, &size.h);
    return size;
}

void window_change_fullscreen(Window *window, Fullscreen change) {
    bool full = SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
    bool enter = !full && change == FULLSCREEN_TOGGLE;
    SDL_SetWindowFullscreen(window->handle, enter ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void window_refit(Window *window, int text_percent) {
    if (!window_is_free(window)) return;
    int display = ttt_max(0, SDL_GetWindowDisplayIndex(window->handle));
    int centre = (int)SDL_WINDOWPOS_CENTERED_DISPLAY(display);
    Size size = fitting_size(display, text_percent);
    SDL_SetWindowSize(window->handle, size.w, size.h);
    SDL_SetWindowPosition(window->handle, centre, centre);
}

void window_retitle(Window *window, bool my_turn) {
    char title[128];
    ttt_format(title, sizeof title, "%s%s%s", my_turn ? _("Your move") : "", my_turn ? " · " : "",
               _("Tic-Tac-Toe"));
    if (SDL_strcmp(title, SDL_GetWindowTitle(window->handle)) != 0)
        SDL_SetWindowTitle(window->handle, title);
}

bool window_is_free(const Window *window) {
    return !(SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED));
}

void window_invalidate(Window *window) {
    window->painter.valid = false;
}

/* The window's own pixels if cairo can draw in their format, else a spare of the same size. */
static SDL_Surface *drawable_for(Window *window, SDL_Surface *shown) {
    Uint32 format = shown->format->format;
    if (format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888) return shown;
    if (!window->spare || window->spare->w != shown->w || window->spare->h != shown->h) {
        SDL_FreeSurface(window->spare);
        window->spare =
            SDL_CreateRGBSurfaceWithFormat(0, shown->w, shown->h, 32, SDL_PIXELFORMAT_RGB888);
        window_invalidate(window);
    }
    return window->spare;
}

static int list_rects(const cairo_region_t *damage, SDL_Rect rects[MOST_RECTS]) {
    int count = cairo_region_num_rectangles(damage);
    for (int i = 0; i < (count > MOST_RECTS ? 1 : count); i++) {
        cairo_rectangle_int_t part;
        if (count > MOST_RECTS)
            cairo_region_get_extents(damage, &part);
        else
            cairo_region_get_rectangle(damage, i, &part);
        rects[i] = (SDL_Rect){part.x, part.y, part.width, part.height};
    }
    return count > MOST_RECTS ? 1 : count;
}

bool window_show(Window *window, const Controller *controller) {
    SDL_Surface *shown = SDL_GetWindowSurface(window->handle);
    SDL_Surface *drawable = shown ? drawable_for(window, shown) : NULL;
    if (!drawable && !*SDL_GetError()) SDL_SetError("%s", _("SDL has no way to draw on it"));
    if (!drawable) return false;
    Frame frame = {&controller->screen, &controller->interaction, controller->app.settings.theme,
                   (double)shown->w / window_size(window).w, controller->app.now};
    cairo_surface_t *surface = wrap_pixels(drawable, CAIRO_FORMAT_RGB24);
    cairo_region_t *damage = painter_paint(&window->painter, surface, &frame);
    SDL_Rect rects[MOST_RECTS];
    int count = list_rects(damage, rects);
    cairo_region_destroy(damage);
    cairo_surface_destroy(surface);
    for (int i = 0; drawable != shown && i < count; i++)
        SDL_BlitSurface(drawable, &rects[i], shown, &(SDL_Rect){rects[i].x, rects[i].y, 0, 0});
    /* This fails when the window has just been resized; the event for that brings a new frame. */
    if (count > 0 && SDL_UpdateWindowSurfaceRects(window->handle, rects, count) != 0)
        window_invalidate(window);
    return true;
}
