/* What wakes the loop besides the network: another thread, or a signal to stop. */
#ifndef TTT_SERVER_ALARM_H
#define TTT_SERVER_ALARM_H

#include "core/base.h"

/* Starts as zero. Both descriptors become readable when there is something to take. */
typedef struct {
    int bell, signals;
} Alarm;

/* Call it before starting any thread, so that all of them leave the signals to it. */
TTT_MUST_USE bool alarm_open(Alarm *alarm);
void alarm_close(Alarm *alarm);

/* Any thread may ring. The argument is the Alarm. */
void alarm_ring(void *alarm);

bool alarm_take_ring(Alarm *alarm);
bool alarm_take_signal(Alarm *alarm);

#endif
