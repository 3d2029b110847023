/* The links that confirm and stop mail. Only POST acts, since mail filters open links to check
 * them. */
#include "server/api/routes.h"
#include "server/mail/consent.h"

#define PAGE(title, body)                                                                          \
    "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\"><title>" title "</title>"            \
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">"                     \
    "<link rel=\"stylesheet\" href=\"/themes.css\">"                                               \
    "<link rel=\"stylesheet\" href=\"/css/base.css\">"                                             \
    "<link rel=\"stylesheet\" href=\"/css/controls.css\">"                                         \
    "<main><div class=\"panel empty\"><h1>" title "</h1>" body "</div></main></html>\n"

static const char CONFIRM_QUESTION[] = PAGE(
    "Get Tic-Tac-Toe mail?",
    "<p>You will hear when a game waits for you or is cancelled, at most once a day.</p>"
    "<form method=\"post\"><button class=\"button strong\">Confirm my address</button></form>");
static const char CONFIRMED[] =
    PAGE("Address confirmed", "<p>Every mail has a link that stops them.</p>");
static const char STOP_QUESTION[] =
    PAGE("Stop Tic-Tac-Toe mail?",
         "<p>You will get no more reminders, and no news of cancelled games.</p>"
         "<form method=\"post\"><button class=\"button strong\">Stop the mail</button></form>");
static const char STOPPED[] =
    PAGE("Mail stopped", "<p>You will get no more mail. Your games go on.</p>");
static const char UNKNOWN[] =
    PAGE("Unknown link", "<p>Check that you have the whole link from the mail.</p>");

static void show_if(Call *call, bool known, const char *page) {
    call->status = known ? STATUS_OK : STATUS_NOT_FOUND;
    call->page = known ? page : UNKNOWN;
}

static bool read_token(Call *call, GameKey *token) {
    return key_parse(call->tail, token) && outbox_owner(call->database, *token);
}

void handle_confirm_question(Call *call) {
    GameKey token;
    show_if(call, read_token(call, &token), CONFIRM_QUESTION);
}

void handle_confirm(Call *call) {
    GameKey token;
    bool known = read_token(call, &token);
    show_if(call, known, known && consent_give(call->database, token) ? CONFIRMED : STOPPED);
}

void handle_stop_question(Call *call) {
    GameKey token;
    show_if(call, read_token(call, &token), STOP_QUESTION);
}

void handle_stop(Call *call) {
    GameKey token;
    show_if(call, key_parse(call->tail, &token) && consent_refuse(call->database, token), STOPPED);
}
