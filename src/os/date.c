#include "os/date.h"

#include <time.h>

#include "core/format.h"

DateText os_date_text(int64_t seconds) {
    DateText date = {""};
    char month[64];
    struct tm parts;
    if (localtime_r(&(time_t){seconds}, &parts) && strftime(month, sizeof month, "%b %Y", &parts))
        ttt_format(date.text, sizeof date.text, "%d %s", parts.tm_mday, month);
    return date;
}

DateText os_stamp_text(void) {
    DateText stamp = {""};
    struct tm parts;
    if (localtime_r(&(time_t){time(NULL)}, &parts))
        strftime(stamp.text, sizeof stamp.text, "%Y%m%d-%H%M%S", &parts);
    return stamp;
}
