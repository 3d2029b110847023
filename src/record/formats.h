/* The formats. Each can tell where a game of its own begins, and read every game from there on. */
#ifndef TTT_RECORD_FORMATS_H
#define TTT_RECORD_FORMATS_H

#include "record/game.h"

/* `text` starts at a line that is not blank. */
bool native_begins(Span text);
bool psq_begins(Span text);
bool sgf_begins(Span text);

TTT_MUST_USE bool native_read(Records *records, Span text);
TTT_MUST_USE bool psq_read(Records *records, Span text);
TTT_MUST_USE bool sgf_read(Records *records, Span text);

/* A bare list has no header, so it is what is left when no other format begins. */
TTT_MUST_USE bool list_read(Records *records, Span text, ttt_board board);

/* Whether a line is meant as moves, even mistyped ones, rather than as a title or a remark. */
bool list_is_moves(Span line);

/* Plays a list in the latest game. */
TTT_MUST_USE bool list_play(Records *records, Span moves);

#endif
