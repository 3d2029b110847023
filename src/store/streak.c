#include "store/streak.h"

#include "core/format.h"
#include "os/i18n.h"

StreakText streak_text(const LevelRecord *record) {
    StreakText words = {""};
    int games = record->streak;
    if (games == 0) return words;
    int8_t score = record->recent[record->recent_count - 1];
    ttt_format(words.text, sizeof words.text,
               score > 0   ? ngettext("%d won", "%d won", games)
               : score < 0 ? ngettext("%d lost", "%d lost", games)
                           : ngettext("%d drawn", "%d drawn", games),
               games);
    return words;
}
