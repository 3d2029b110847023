/* Whose fault a mail server says its refusal is. */
#ifndef TTT_SERVER_REPLY_H
#define TTT_SERVER_REPLY_H

#include "core/base.h"

typedef enum {
    BLAMES_NOBODY, /* it is no refusal, or one for the time being */
    BLAMES_MAIL,   /* this recipient or this message, for good */
    BLAMES_SENDER,
    BLAMES_SETUP, /* this machine, its greeting, its right to relay, or anything else */
} Blame;

/* `line` is a reply to RCPT or DATA, such as "550 5.1.1 <a@b>: User unknown". */
Blame reply_blame(const char *line);

#endif
