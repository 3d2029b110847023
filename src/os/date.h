/* Dates as the user's own calendar and language have them. */
#ifndef TTT_OS_DATE_H
#define TTT_OS_DATE_H

#include "core/base.h"

typedef struct {
    char text[96];
} DateText;

/* Such as "5 Mar 2026", for a time in seconds since 1970. */
DateText os_date_text(int64_t seconds);

typedef struct {
    int year, month, day;
    int zone; /* minutes east of Greenwich */
} LocalDate;

LocalDate os_today(void);

/* The present moment, fit for a file's name: "20260305-141559". */
DateText os_stamp_text(void);

#endif
