/* Talking with a person, at a terminal or through pipes. Text only ever scrolls. */
#ifndef TTT_CLI_CONSOLE_H
#define TTT_CLI_CONSOLE_H

#include "cli/session.h"
#include "os/line_reader.h"

/* Enough for any sentence, with two names in it. */
enum { SENTENCE_SIZE = 2048 };

typedef struct {
    Session *session;
    LineReader reader;
    bool keyboard; /* both ends are terminals, so single keys can be read */
    bool colour;
} Console;

typedef enum { REPLY_GIVEN, REPLY_LATE, REPLY_NONE } Reply;

void console_open(Console *console, Session *session);

/* Prints a paragraph, wrapped to the terminal. */
void say(const char *format, ...) TTT_PRINTF(1, 2);
void say_refusal(ttt_refusal refusal);
void say_rating(int rating, int change);

bool means_quit(const char *text);

/* Asks until a line of text comes, which is then in `reader.text`. REPLY_NONE means that nobody
 * is there any more. */
TTT_MUST_USE Reply console_ask(Console *console, const char *question, ttt_time deadline);

/* The same for one key, which needs `keyboard`. The end of input is OS_NO_KEY. */
int console_ask_key(Console *console, const char *question);

#endif
