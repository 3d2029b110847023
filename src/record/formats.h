/* The formats. Each can tell where a game of its own begins, and read it from there. */
#ifndef TTT_RECORD_FORMATS_H
#define TTT_RECORD_FORMATS_H

#include "record/game.h"

/* `text` starts where there is no blank. */
bool native_begins(Span text);
bool psq_begins(Span text);
bool rec_begins(Span text);
bool sgf_begins(Span text);

/* These move `text` past what they have read. */
TTT_MUST_USE bool native_read(Records *records, Span *text);
TTT_MUST_USE bool psq_read(Records *records, Span *text);
TTT_MUST_USE bool rec_read(Records *records, Span *text);
TTT_MUST_USE bool rif_read(Records *records, Span *text);
TTT_MUST_USE bool sgf_read(Records *records, Span *text);

/* Whether a line is a key and its value, inside which no other record begins. */
bool native_owns(Span line);

/* Lists have no header, so they are looked for in whatever the other formats leave. `alone` says
 * that the file has nothing else. */
TTT_MUST_USE bool list_read(Records *records, Span text, bool alone);

/* Whether a line must begin a new list, even straight after other moves. */
bool list_begins(Span line);

#endif
