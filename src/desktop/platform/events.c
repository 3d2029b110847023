#include "desktop/platform/events.h"

#include "desktop/app/autosave.h"

/* A key pressed with one of these is the desktop's. */
enum { DESKTOP_MODIFIERS = KMOD_LALT | KMOD_GUI };

static ttt_time clock_now(void) {
    return (ttt_time)SDL_GetTicks64();
}

/* An event's stamp is the same clock cut to 32 bits, so its age is right even when that wraps. */
static ttt_time time_of(const SDL_Event *event) {
    ttt_time now = clock_now();
    return now - (Uint32)((Uint32)now - event->common.timestamp);
}

static int named_key(SDL_Keycode symbol) {
    switch (symbol) {
    case SDLK_LEFT: return KEY_LEFT;
    case SDLK_RIGHT: return KEY_RIGHT;
    case SDLK_UP: return KEY_UP;
    case SDLK_DOWN: return KEY_DOWN;
    case SDLK_TAB: return KEY_TAB;
    case SDLK_RETURN:
    case SDLK_KP_ENTER: return KEY_ENTER;
    case SDLK_SPACE: return KEY_SPACE;
    case SDLK_ESCAPE: return KEY_ESCAPE;
    case SDLK_BACKSPACE: return KEY_BACKSPACE;
    case SDLK_DELETE: return KEY_DELETE;
    case SDLK_HOME: return KEY_HOME;
    case SDLK_END: return KEY_END;
    case SDLK_PAGEUP: return KEY_PAGE_UP;
    case SDLK_PAGEDOWN: return KEY_PAGE_DOWN;
    case SDLK_F1: return KEY_F1;
    case SDLK_F2: return KEY_F2;
    case SDLK_F11: return KEY_F11;
    case SDLK_PLUS:
    case SDLK_EQUALS:
    case SDLK_KP_PLUS: return '+';
    case SDLK_MINUS:
    case SDLK_KP_MINUS: return '-';
    default: return KEY_NONE;
    }
}

/* Digits go by place: some layouts need Shift for them, and the keypad needs Num Lock. */
static int digit_at(int place) {
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9) return '1' + place - SDL_SCANCODE_1;
    if (place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_9)
        return KEY_PAD_1 + place - SDL_SCANCODE_KP_1;
    return KEY_NONE;
}

static int key_code(SDL_Keysym key) {
    int place = (int)key.scancode;
    /* No digit is a shortcut with Ctrl, but a sign on its key may be: AZERTY has - on the 6. */
    if (digit_at(place) != KEY_NONE && !(key.mod & KMOD_CTRL)) return digit_at(place);
    if (key.sym >= SDLK_a && key.sym <= SDLK_z) return key.sym;
    /* So do letters, in a layout that has no Latin ones. */
    if (key.sym > 0xff && place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z)
        return 'a' + place - SDL_SCANCODE_A;
    return named_key(key.sym);
}

/* Text input is on only in a text field. Elsewhere an input method would swallow the shortcuts. */
static void follow_field(const Controller *controller) {
    const Widget *field = controller_field(controller);
    if (field)
        SDL_SetTextInputRect(
            &(SDL_Rect){field->rect.x, field->rect.y, field->rect.w, field->rect.h});
    if (field && !SDL_IsTextInputActive()) SDL_StartTextInput();
    if (!field && SDL_IsTextInputActive()) SDL_StopTextInput();
}

static void handle_key(Controller *controller, const SDL_Event *event) {
    SDL_Keysym pressed = event->key.keysym;
    if (pressed.mod & DESKTOP_MODIFIERS) return;
    Key key = {key_code(pressed), pressed.mod & KMOD_CTRL, pressed.mod & KMOD_SHIFT,
               event->key.repeat};
    controller_key(controller, key, time_of(event));
}

/* X11 follows Ctrl and + with the text "+". Ctrl with Alt does type: on Windows it is AltGr. */
static bool is_shortcut(const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN) return false;
    Uint16 held = event->key.keysym.mod;
    if ((held & KMOD_CTRL) && (held & KMOD_ALT)) return false;
    return held & (KMOD_CTRL | DESKTOP_MODIFIERS);
}

static void handle_button(Controller *controller, const SDL_Event *event) {
    Point point = {event->button.x, event->button.y};
    if (event->button.button != SDL_BUTTON_LEFT) return;
    if (event->type == SDL_MOUSEBUTTONDOWN)
        controller_press(controller, point);
    else
        controller_release(controller, point, time_of(event));
}

/* Some systems announce a window's return only by giving it the focus. */
static void follow_visibility(Controller *controller, int what) {
    bool gone = what == SDL_WINDOWEVENT_MINIMIZED || what == SDL_WINDOWEVENT_HIDDEN;
    bool back = what == SDL_WINDOWEVENT_SHOWN || what == SDL_WINDOWEVENT_RESTORED ||
                what == SDL_WINDOWEVENT_MAXIMIZED || what == SDL_WINDOWEVENT_FOCUS_GAINED;
    if (gone || back) controller_send(controller, (Message){MSG_HIDDEN, gone}, controller->app.now);
}

static void handle_window(Window *window, Controller *controller, int what) {
    follow_visibility(controller, what);
    if (what == SDL_WINDOWEVENT_RESIZED && window_is_free(window)) {
        controller_send(controller, (Message){MSG_TICK, 0}, clock_now());
        autosave_note_window_size(&controller->app, window_size(window));
    }
    if (what == SDL_WINDOWEVENT_LEAVE) controller_leave(controller);
    if (what == SDL_WINDOWEVENT_SIZE_CHANGED) controller_resize(controller, window_size(window));
    if (what == SDL_WINDOWEVENT_SIZE_CHANGED || what == SDL_WINDOWEVENT_EXPOSED ||
        what == SDL_WINDOWEVENT_RESTORED)
        window_invalidate(window);
}

static void handle(Window *window, Controller *controller, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT: controller_send(controller, (Message){MSG_QUIT, 0}, time_of(event)); break;
    case SDL_WINDOWEVENT: handle_window(window, controller, event->window.event); break;
    case SDL_KEYDOWN: handle_key(controller, event); break;
    case SDL_TEXTINPUT:
        controller_edit(controller, (Edit){.kind = EDIT_INSERT, .text = event->text.text});
        break;
    case SDL_TEXTEDITING:
        controller_edit(controller, (Edit){EDIT_COMPOSE, event->edit.text, event->edit.start,
                                           event->edit.length});
        break;
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT:
        controller_edit(controller, (Edit){EDIT_COMPOSE, event->editExt.text, event->editExt.start,
                                           event->editExt.length});
        SDL_free(event->editExt.text);
        break;
#endif
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: handle_button(controller, event); break;
    case SDL_MOUSEWHEEL:
        if (event->wheel.y)
            controller_send(controller, (Message){MSG_SCROLL, event->wheel.y > 0 ? -1 : 1},
                            time_of(event));
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        (event->type == SDL_DROPFILE ? controller_open_file : controller_paste)(controller,
                                                                                event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_MOUSEMOTION:
        controller_point(controller, (Point){event->motion.x, event->motion.y});
        break;
    default: break;
    }
}

void events_dispatch(Window *window, Controller *controller) {
    /* Read first: whatever is stamped before this moment is in the queue that is drained below. */
    ttt_time now = clock_now();
    SDL_PumpEvents();
    bool after_shortcut = false;
    for (SDL_Event event;
         SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
        if (event.type != SDL_TEXTINPUT || !after_shortcut) handle(window, controller, &event);
        after_shortcut = is_shortcut(&event);
        follow_field(controller);
    }
    controller_send(controller, (Message){MSG_TICK, 0}, now);
}

void events_wait(ttt_time wake) {
    ttt_time now = clock_now();
    if (wake == TTT_NEVER)
        SDL_WaitEvent(NULL);
    else if (wake > now)
        SDL_WaitEventTimeout(NULL, (int)ttt_sooner(wake - now, INT32_MAX));
}

void events_wake(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}
