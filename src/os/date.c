#include "os/date.h"

#include <time.h>

#include "os/i18n.h"
#include "os/system.h"

DateText os_date_text(int64_t seconds) {
    DateText date = {""};
    struct tm parts;
    if (localtime_r(&(time_t){seconds}, &parts)) i18n_date(date.text, sizeof date.text, &parts);
    return date;
}

DateText os_stamp_text(void) {
    DateText stamp = {""};
    struct tm parts;
    if (localtime_r(&(time_t){time(NULL)}, &parts))
        strftime(stamp.text, sizeof stamp.text, "%Y%m%d-%H%M%S", &parts);
    return stamp;
}

/* Not every system has tm_gmtoff, so the zone is what parts the two clocks. */
LocalDate os_today(void) {
    time_t now = (time_t)os_wall_time();
    struct tm here, there;
    tzset();
    if (!localtime_r(&now, &here) || !gmtime_r(&now, &there)) return (LocalDate){1970, 1, 1, 0};
    int days =
        here.tm_year == there.tm_year ? here.tm_yday - there.tm_yday : here.tm_year - there.tm_year;
    int zone = (days * 24 + here.tm_hour - there.tm_hour) * 60 + here.tm_min - there.tm_min;
    return (LocalDate){here.tm_year + 1900, here.tm_mon + 1, here.tm_mday, zone};
}
