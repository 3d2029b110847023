/* What every reader does: begin a game, name its players, play its moves, or say what is wrong. */
#ifndef TTT_RECORD_GAME_H
#define TTT_RECORD_GAME_H

#include "record/record.h"
#include "record/result.h"

enum { NO_LINE = 0 };

/* records_parse, for a part of a file that begins on that line. */
TTT_MUST_USE bool record_parse_from(Records *records, const char *bytes, size_t size,
                                    ttt_board board, int line);

/* These write the error and return false. */
bool record_fail(Records *records, int line, const char *format, ...) TTT_PRINTF(3, 4);
bool record_refuse(Records *records, int line, ttt_refusal refusal);

/* The same for the next move of the latest game. `reason` is translated. */
bool record_fail_move(Records *records, Span move, const char *reason);

/* Tell the user of something that was passed over. */
void record_note(Records *records, int line, const char *format, ...) TTT_PRINTF(3, 4);
void record_leave_out(Records *records, Span text);

/* Adds an empty game. The functions below work on the latest one. */
TTT_MUST_USE bool record_begin(Records *records, ttt_board board);
ttt_table *record_latest(Records *records);

/* Takes any text as a name, cutting what a name cannot hold. */
void record_name(Records *records, int seat, Span name);

/* Two players of one name, such as a program against itself, become "Ann" and "Ann (2)". */
void record_part_namesakes(Records *records);

/* Starts the game again from these marks. */
TTT_MUST_USE bool record_set_up(Records *records, int line, const uint8_t *cells, ttt_side turn);

/* `move` is how the file wrote it, for the error. Columns and rows are from 0. Where `foul` allows
 * it, a forbidden move loses the game, and its error waits in case another move follows. */
TTT_MUST_USE bool record_play(Records *records, Span move, int cell);
TTT_MUST_USE bool record_play_at(Records *records, Span move, int column, int row);

/* For a result given apart from the moves. If they contradict it, they stand. */
void record_conclude(Records *records, int line, Result result);

#endif
