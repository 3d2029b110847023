#include "os/terminal.h"

#include <errno.h>
#include <io.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <windows.h>

enum {
    PIPE_CHECK_MS = 5,
    MOST_TYPED_UNITS = 1024,
    MOST_BYTES_A_UNIT = 3,
    LONGEST_WAIT_MS = INT32_MAX
};
enum { CTRL_D = 4, CTRL_Z = 26 };

static HANDLE keyboard(void) {
    return GetStdHandle(STD_INPUT_HANDLE);
}

static HANDLE display(void) {
    return GetStdHandle(STD_OUTPUT_HANDLE);
}

/* isatty would take NUL for a terminal. */
static bool is_console(HANDLE handle) {
    return GetConsoleMode(handle, &(DWORD){0});
}

bool os_input_is_terminal(void) {
    return is_console(keyboard());
}

bool os_output_is_terminal(void) {
    return is_console(display());
}

bool os_output_takes_colour(void) {
    const char *no_colour = getenv("NO_COLOR");
    DWORD mode = 0;
    return !(no_colour && no_colour[0]) && GetConsoleMode(display(), &mode) &&
           SetConsoleMode(display(), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int os_output_columns(void) {
    CONSOLE_SCREEN_BUFFER_INFO about;
    if (!GetConsoleScreenBufferInfo(display(), &about)) return 0;
    return about.srWindow.Right - about.srWindow.Left + 1;
}

/* Cancelling a console's read would lose the next line, so the line is ended instead. */
static void CALLBACK press_enter(void *late, BOOLEAN timed_out) {
    atomic_store((atomic_bool *)late, timed_out);
    INPUT_RECORD enter = {.EventType = KEY_EVENT,
                          .Event.KeyEvent = {.bKeyDown = TRUE,
                                             .wRepeatCount = 1,
                                             .wVirtualKeyCode = VK_RETURN,
                                             .uChar.UnicodeChar = L'\r'}};
    WriteConsoleInputW(keyboard(), &enter, 1, &(DWORD){0});
}

/* The wide call, because older consoles give NUL for all but ASCII in the UTF-8 code page. */
static int read_console(HANDLE console, char *bytes, int size, ttt_time wait) {
    atomic_bool late = false;
    HANDLE timer = NULL;
    if (wait < LONGEST_WAIT_MS)
        CreateTimerQueueTimer(&timer, NULL, press_enter, &late, (DWORD)wait, 0, WT_EXECUTEONLYONCE);
    wchar_t typed[MOST_TYPED_UNITS];
    DWORD count = 0, most = ttt_min(MOST_TYPED_UNITS, size / MOST_BYTES_A_UNIT);
    bool heard = ReadConsoleW(console, typed, most, &count, NULL);
    if (timer) DeleteTimerQueueTimer(NULL, timer, INVALID_HANDLE_VALUE); /* waits for its call */
    if (atomic_load(&late)) return OS_INPUT_LATE;
    if (!heard) errno = EIO;
    if (!heard) return OS_INPUT_FAILED;
    if (count == 0 || typed[0] == CTRL_Z) return 0;
    return WideCharToMultiByte(CP_UTF8, 0, typed, (int)count, bytes, size, NULL, NULL);
}

/* A pipe cannot be waited for, only asked. Asking a file or a closed pipe fails: neither blocks. */
static bool await_pipe(HANDLE input, ttt_time deadline) {
    for (DWORD waiting = 0; os_now() < deadline; Sleep(PIPE_CHECK_MS))
        if (!PeekNamedPipe(input, NULL, 0, NULL, &waiting, NULL) || waiting > 0) return true;
    return false;
}

int os_read_input(int descriptor, void *bytes, int size, ttt_time deadline) {
    HANDLE input = (HANDLE)_get_osfhandle(descriptor); /* NOLINT(performance-no-int-to-ptr) */
    ttt_time wait = deadline - os_now();
    if (wait <= 0) return OS_INPUT_LATE;
    if (is_console(input)) return read_console(input, bytes, size, wait);
    if (deadline != TTT_NEVER && !await_pipe(input, deadline)) return OS_INPUT_LATE;
    int got = _read(descriptor, bytes, size);
    return got < 0 ? OS_INPUT_FAILED : got;
}

void os_discard_typing(int ms) {
    Sleep(ms);
    FlushConsoleInputBuffer(keyboard());
}

static bool await_event(ttt_time deadline) {
    ttt_time left = deadline - os_now();
    DWORD wait = deadline == TTT_NEVER ? INFINITE : left > 0 ? (DWORD)left : 0;
    return WaitForSingleObject(keyboard(), wait) != WAIT_TIMEOUT;
}

int os_read_key(ttt_time deadline) {
    for (INPUT_RECORD event;;) {
        if (!await_event(deadline)) return OS_INPUT_LATE;
        if (!ReadConsoleInputW(keyboard(), &event, 1, &(DWORD){0})) break;
        const KEY_EVENT_RECORD *key = &event.Event.KeyEvent;
        if (event.EventType != KEY_EVENT || !key->bKeyDown || !key->uChar.UnicodeChar) continue;
        char bytes[MOST_BYTES_A_UNIT] = "";
        WideCharToMultiByte(CP_UTF8, 0, &key->uChar.UnicodeChar, 1, bytes, sizeof bytes, NULL,
                            NULL);
        if (bytes[0] == CTRL_D || bytes[0] == CTRL_Z) break;
        return bytes[0] == '\r' ? '\n' : (unsigned char)bytes[0];
    }
    return OS_NO_KEY;
}
