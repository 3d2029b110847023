#include "server/http/alarm.h"

#include <signal.h>
#include <sys/eventfd.h>
#include <sys/signalfd.h>
#include <unistd.h>

bool alarm_open(Alarm *alarm) {
    /* A closed connection and a limit on file size are errors to answer, not reasons to die. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    alarm->bell = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    alarm->signals = signalfd(-1, &stops, SFD_NONBLOCK | SFD_CLOEXEC);
    return alarm->bell >= 0 && alarm->signals >= 0;
}

void alarm_close(Alarm *alarm) {
    if (alarm->bell > 0) close(alarm->bell);
    if (alarm->signals > 0) close(alarm->signals);
}

void alarm_ring(void *alarm) {
    eventfd_write(((Alarm *)alarm)->bell, 1);
}

bool alarm_take_ring(Alarm *alarm) {
    return eventfd_read(alarm->bell, &(eventfd_t){0}) == 0;
}

bool alarm_take_signal(Alarm *alarm) {
    struct signalfd_siginfo taken;
    return read(alarm->signals, &taken, sizeof taken) > 0;
}
