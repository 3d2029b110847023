#include "os/terminal.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum { SIGNAL_CHECK_MS = 50, REST_OF_KEY_MS = 30, LONGEST_POLL_MS = 60000, SIGNALLED = -3 };

static const int LEAVING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};

bool os_input_is_terminal(void) {
    return isatty(STDIN_FILENO);
}

bool os_output_is_terminal(void) {
    return isatty(STDOUT_FILENO);
}

bool os_output_takes_colour(void) {
    const char *no_colour = getenv("NO_COLOR"), *kind = getenv("TERM");
    if (no_colour && no_colour[0]) return false;
    return os_output_is_terminal() && kind && kind[0] && strcmp(kind, "dumb") != 0;
}

int os_output_columns(void) {
    struct winsize size = {0};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

/* False if the deadline came before a read could return at once. */
static bool await_input(int descriptor, ttt_time deadline) {
    struct pollfd input = {.fd = descriptor, .events = POLLIN};
    for (ttt_time left; (left = deadline - os_now()) > 0;) {
        int ready = poll(&input, 1, (int)ttt_sooner(left, LONGEST_POLL_MS));
        if (ready > 0 || (ready < 0 && errno != EINTR)) return true;
    }
    return false;
}

int os_read_input(int descriptor, void *bytes, int size, ttt_time deadline) {
    while (await_input(descriptor, deadline)) {
        ssize_t got = read(descriptor, bytes, size);
        if (got >= 0) return (int)got;
        if (errno != EINTR) return OS_INPUT_FAILED;
    }
    return OS_INPUT_LATE;
}

void os_discard_typing(int ms) {
    poll(NULL, 0, ms);
    tcflush(STDIN_FILENO, TCIFLUSH);
}

static bool is_signal_waiting(void) {
    sigset_t waiting;
    sigpending(&waiting);
    for (int i = 0; i < TTT_COUNT(LEAVING_SIGNALS); i++)
        if (sigismember(&waiting, LEAVING_SIGNALS[i])) return true;
    return false;
}

static int await_key(const struct termios *usual, ttt_time deadline) {
    while (!await_input(STDIN_FILENO, os_now() + SIGNAL_CHECK_MS)) {
        if (is_signal_waiting()) return SIGNALLED;
        if (os_now() >= deadline) return OS_INPUT_LATE;
    }
    unsigned char key = 0;
    if (read(STDIN_FILENO, &key, 1) != 1 || key == usual->c_cc[VEOF]) return OS_NO_KEY;
    os_discard_typing(REST_OF_KEY_MS); /* an arrow or an accented letter is several bytes */
    return key;
}

static int read_key_unechoed(ttt_time deadline) {
    struct termios usual;
    if (tcgetattr(STDIN_FILENO, &usual) != 0) return OS_NO_KEY;
    struct termios single = usual;
    single.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    single.c_cc[VMIN] = 1;
    single.c_cc[VTIME] = 0;
    if (tcsetattr(STDIN_FILENO, TCSANOW, &single) != 0) return OS_NO_KEY;
    int key = await_key(&usual, deadline);
    tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    return key;
}

/* Signals are held back until the terminal is restored, and then take their usual course. That
 * needs no handler, and after Ctrl-Z and `fg` the loop simply goes round again. */
int os_read_key(ttt_time deadline) {
    sigset_t leaving, before;
    sigemptyset(&leaving);
    for (int i = 0; i < TTT_COUNT(LEAVING_SIGNALS); i++) sigaddset(&leaving, LEAVING_SIGNALS[i]);
    int key = SIGNALLED;
    while (key == SIGNALLED) {
        sigprocmask(SIG_BLOCK, &leaving, &before);
        key = read_key_unechoed(deadline);
        sigprocmask(SIG_SETMASK, &before, NULL);
    }
    return key;
}
