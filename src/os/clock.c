/* The clocks. MinGW has these calls too. */
#include <time.h>
#include <unistd.h>

#include "os/system.h"
#include "os/terminal.h"

static int64_t milliseconds(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

ttt_time os_now(void) {
    return milliseconds(CLOCK_MONOTONIC);
}

int64_t os_wall_time(void) {
    return time(NULL);
}

int64_t os_wall_ms(void) {
    return milliseconds(CLOCK_REALTIME);
}

uint64_t os_fresh_seed(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_sec << 30) ^ (uint64_t)now.tv_nsec ^ ((uint64_t)getpid() << 48);
}
