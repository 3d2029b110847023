/* The JSON that a call returns. */
#ifndef TTT_WASM_ANSWER_H
#define TTT_WASM_ANSWER_H

#include "coach/diagram.h"
#include "coach/winning_line.h"
#include "protocol/json_text.h"
#include "table/table.h"

#define NO_ANSWER "null"

/* These begin and end an object, in a buffer that has room for a table and all that is said of it.
 */
char *answer_begin(void);
const char *answer_end(char *at);

/* The seat that the page draws as X. */
int seat_of_x(const ttt_table *table);

const char *side_word(const ttt_table *table, int seat);

/* The table's game, with the keys of a server's. */
char *put_game(char *at, const ttt_table *table, ttt_time now);

/* These take NULL for an empty one. */
char *put_diagram(char *at, const ttt_table *table, const ttt_diagram *diagram);
char *put_line(char *at, const ttt_sequence *line);

#endif
