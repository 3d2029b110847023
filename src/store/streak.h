/* A run of equal results, in words. */
#ifndef TTT_STORE_STREAK_H
#define TTT_STORE_STREAK_H

#include "store/store.h"

typedef struct {
    char text[64];
} StreakText;

/* Such as "3 won". Empty if there is no game. */
StreakText streak_text(const LevelRecord *record);

#endif
