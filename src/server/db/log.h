/* The server's log: lines on standard error. Any thread may write to it. */
#ifndef TTT_SERVER_LOG_H
#define TTT_SERVER_LOG_H

#include "store/database.h"

/* Always one line, whatever the values hold. */
void log_line(const char *format, ...) TTT_PRINTF(1, 2);

/* Logs what a database has to tell. */
void log_news(Database *database);

#endif
