/* The computer's ten levels, and their order on the ladder. */
#ifndef TTT_CORE_LEVELS_H
#define TTT_CORE_LEVELS_H

#include "core/base.h"
#include "ttt/level.h"

/* The five public levels keep their numbers, which stores hold. The rest are numbered after them,
 * so only a rung tells which of two levels is stronger. */
enum { TTT_PUBLIC_LEVELS = TTT_BEST + 1, TTT_LEVELS = 10 };

/* Rungs count from 0, the weakest. People count them from 1. */
ttt_level ttt_level_on_rung(int rung);
int ttt_rung_of(ttt_level level);

/* As it is typed and stored in a record: "easy". */
const char *ttt_level_name(ttt_level level);

/* For people to read, untranslated: "Easy", and a sentence about its animal. */
const char *ttt_level_title(ttt_level level);
const char *ttt_level_character(ttt_level level);

/* Reads a level's name, or the number of its rung. */
TTT_MUST_USE bool ttt_level_parse(const char *text, ttt_level *level);

#endif
