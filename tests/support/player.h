/* Someone at the desktop game, without a window: there is one game, and they hold its clock. */
#ifndef TTT_TESTS_PLAYER_H
#define TTT_TESTS_PLAYER_H

#include "desktop/input/controller.h"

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

/* The game as it opens on a data folder. Without one, tasks go nowhere. */
void open_stored_game(const char *folder);
void close_store(void);

/* Clicks, keys and waits do this by themselves. */
void run_disk_tasks(void);

/* Does the job that the game wants, without handing it the answer. */
Answer think(void);

/* Does and delivers every job that is wanted, then waits for a reply to land. */
void let_it_think(void);

void type_text(const char *text);

/* Replaces the text of a field. */
void retype(const char *id, const char *text);

/* Opens the Play page for two people, with marks, names and the clock unfolded. */
void open_options(void);

/* Starts a game between two people, by way of that page. */
void seat_people(const char *first, const char *second);

/* Fails the test if the screen has no such widget. */
const Widget *widget(const char *id);
const char *label(const char *id);
bool is_enabled(const char *id);
bool is_shown(const char *id);

/* NULL if the screen has none. */
const Widget *first_of_kind(WidgetKind kind);

void click(const char *id);
void click_at(Point point, ttt_time now);

/* Clicks cell.N for each digit. */
void click_cells(const char *digits);

/* Clicks squares by their names, such as "b2 a1". Where marks fall, a column's letter will do. */
void click_squares(const char *names);

/* The cell of that name on the board in sight. */
const Widget *square(const char *name);

/* Plays up to `most` random moves of the game in play. */
void play_at_random(ttt_random *random, int most);

/* Moves of Renju after which h8 is a double three. */
#define BEFORE_DOUBLE_THREE "f8 g9 g8 i7 h6 j9 h7 g6"

/* Solves the puzzle in sight, with or without pressing Show the answer. */
void follow_the_answer(bool shown);

void press_key(int code);
void press_ctrl(int code);
void wait_ms(int ms);

/* The marks row by row, with '.' for a free cell. */
const char *board_text(void);

/* One random click, key, movement or wait. */
void fidget(ttt_random *random);

#endif
