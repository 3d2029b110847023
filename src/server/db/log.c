#include "server/db/log.h"

#include <stdio.h>
#include <string.h>

#include "core/format.h"
#include "core/unicode.h"

void log_line(const char *format, ...) {
    char line[2048];
    va_list values;
    va_start(values, format);
    ttt_vformat(line, sizeof line, format, values);
    va_end(values);
    ttt_text_make_safe(line);
    for (char *newline = line; (newline = strchr(newline, '\n'));) *newline = ' ';
    fprintf(stderr, "%s\n", line);
}

void log_news(Database *database) {
    for (const char *news; (news = database_take_news(database));) log_line("%s", news);
}
