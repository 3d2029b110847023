/* Someone at the desktop game, without a window: there is one game, and they hold its clock. */
#ifndef TTT_TESTS_PLAYER_H
#define TTT_TESTS_PLAYER_H

#include "desktop/app/controller.h"

extern Controller game;

/* Requests go no further than this, and nothing is ever hosted. The stream's URL is empty while
 * none is open. */
extern RemoteRequest last_request, open_stream;

/* How many requests went to a URL that holds `part`, and the latest of them, which must exist. */
int requests_to(const char *part);
const RemoteRequest *request_to(const char *part);

enum { PERSON = -1 };

/* `level` is X's, or PERSON. */
void open_table(const char *board_name, int level);
void open_game(void);

/* The game as it opens on a data folder. Without one, errands go nowhere. */
void open_stored_game(const char *folder);
void close_store(void);

/* Clicks, keys and waits do this by themselves. */
void run_errands(void);

/* Does the job that the game wants, without handing it the answer. */
Answer think(void);

/* Does and delivers every job that is wanted, then waits for a reply to land. */
void let_it_think(void);

void type_text(const char *text);

/* Replaces the text of a field. */
void retype(const char *id, const char *text);

/* Starts a game between two people, by way of the New game page. */
void seat_people(const char *first, const char *second);

/* Fails the test if the screen has no such widget. */
const Widget *widget(const char *id);
const char *label(const char *id);
bool is_enabled(const char *id);
bool is_shown(const char *id);

void click(const char *id);
void click_at(Point point, ttt_time now);

/* Clicks cell.N for each digit. */
void click_cells(const char *digits);

void press_key(int code);
void press_ctrl(int code);
void wait_ms(int ms);

/* The marks row by row, with '.' for a free cell. */
const char *board_text(void);

/* One random click, key, movement or wait. */
void fidget(ttt_random *random);

#endif
