#include "cli/console.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "core/format.h"
#include "os/i18n.h"
#include "os/terminal.h"

enum { WIDEST = 80, NARROWEST = 10 };

void console_open(Console *console, Session *session) {
    *console = (Console){.session = session,
                         .reader = {.descriptor = fileno(stdin)},
                         .keyboard = os_input_is_terminal() && os_output_is_terminal(),
                         .colour = os_output_takes_colour()};
}

/* How many bytes go on the next line: whole words, unless one word is too long for it. */
static size_t line_length(const char *text, int columns) {
    size_t fits = ttt_text_fit(text, columns), length = 0;
    if (!text[fits]) return fits;
    for (size_t end; (end = ttt_text_next_break(text, length)) <= fits;) length = end;
    return length > 0 ? length : fits;
}

static void print_wrapped(const char *text) {
    int columns = os_output_columns();
    columns = columns > 0 ? ttt_clamp(columns, NARROWEST, WIDEST) : WIDEST;
    while (*text) {
        size_t length = line_length(text, columns);
        fwrite(text, 1, length, stdout);
        text += length + strspn(text + length, " ");
        if (*text) putchar('\n');
    }
}

void say(const char *format, ...) {
    char text[SENTENCE_SIZE];
    va_list values;
    va_start(values, format);
    print_wrapped(ttt_vformat(text, sizeof text, format, values));
    va_end(values);
    putchar('\n');
}

void say_refusal(ttt_refusal refusal) {
    say(_("%s."), _(ttt_refusal_text(refusal)));
}

void say_rating(int rating, int change) {
    char number[16];
    say(_("Rating %d (%s)"), rating, ttt_format(number, sizeof number, "%+d", change));
}

bool means_quit(const char *text) {
    return ttt_is_word(text, "quit") || ttt_is_word(text, "q") || ttt_is_word(text, "exit");
}

/* False if nobody can read it. */
static bool put_question(Console *console, const char *question) {
    print_wrapped(question);
    putchar(' ');
    session_flush(console->session);
    return !console->session->unheard;
}

/* While someone sits at the prompt, a game that the disk refused is tried again now and then. */
static ttt_time next_retry(const Console *console) {
    bool behind = console->keyboard && store_is_behind(console->session->store);
    return behind ? os_now() + STORE_RETRY_MS : TTT_NEVER;
}

static LineStatus await_line(Console *console, ttt_time deadline) {
    for (;;) {
        LineStatus status =
            line_reader_next_before(&console->reader, ttt_sooner(deadline, next_retry(console)));
        if (status != LINE_LATE || os_now() >= deadline) return status;
        store_catch_up(console->session->store);
    }
}

static LineStatus read_answer(Console *console, ttt_time deadline) {
    LineStatus status = await_line(console, deadline);
    if (status == LINE_FAILED)
        session_fail(console->session, _("cannot read the input: %s"), strerror(errno));
    bool enter_echoed = console->keyboard && (status == LINE_READ || status == LINE_BAD);
    if (!enter_echoed) putchar('\n');
    return status;
}

Reply console_ask(Console *console, const char *question, ttt_time deadline) {
    while (put_question(console, question)) {
        switch (read_answer(console, deadline)) {
        case LINE_READ: return REPLY_GIVEN;
        case LINE_BAD: say(_("%s."), console->reader.problem); break;
        case LINE_LATE: return REPLY_LATE;
        case LINE_END:
        case LINE_FAILED: return REPLY_NONE;
        }
    }
    return REPLY_NONE;
}

int console_ask_key(Console *console, const char *question) {
    if (!put_question(console, question)) return OS_NO_KEY;
    int key;
    while ((key = os_read_key(next_retry(console))) == OS_INPUT_LATE)
        store_catch_up(console->session->store);
    putchar('\n');
    return key;
}
