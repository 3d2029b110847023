/* The rules in a few plain sentences. */
#ifndef TTT_TABLE_RULES_TEXT_H
#define TTT_TABLE_RULES_TEXT_H

#include "core/board.h"

/* Untranslated: one paragraph, with no line breaks. */
const char *ttt_rules_text(ttt_board board);

#endif
