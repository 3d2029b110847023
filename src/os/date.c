#include "os/date.h"

#include <time.h>

#include "os/i18n.h"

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
