/* Answers in JSON, and the loop of the commands that read one game a line and answer each. */
#ifndef TTT_CLI_ANSWERS_H
#define TTT_CLI_ANSWERS_H

#include <jansson.h>

#include "cli/session.h"
#include "core/match.h"

/* Prints an answer about a game, or prints nothing and says why. */
typedef ttt_refusal Answer(Session *session, const ttt_match *match);

void answer_each_line(Session *session, Answer *answer);

/* Prints a value as one line, and frees it. NULL is what jansson gives when memory runs out. */
void answer_in_json(Session *session, json_t *value);

/* Takes both values, and gives the array or NULL. Either may be NULL already. */
json_t *json_with_item(json_t *array, json_t *item);

json_t *squares_to_json(ttt_board board, const int *cells, int count);

#endif
