#include "coach/puzzles/day.h"

#include <string.h>

#include "core/notation.h"

enum { FLIGHT_MINUTES = 120 };

/* A year that begins in March has its leap day last. */
int ttt_day_of(int year, int month, int day) {
    enum { DAYS_TO_1970 = 719468 };
    year -= month < 3;
    int of_year = (153 * ((month + 9) % 12) + 2) / 5 + day - 1;
    return 365 * year + year / 4 - year / 100 + year / 400 + of_year - DAYS_TO_1970;
}

/* -1 unless there are just so many digits. */
static int number_at(const char *text, size_t digits) {
    int number = 0;
    if (strspn(text, "0123456789") != digits) return -1;
    for (size_t i = 0; i < digits; i++) number = 10 * number + text[i] - '0';
    return number;
}

bool ttt_day_parse(const char *text, int *day) {
    text += strspn(text, " \t");
    int year = number_at(text, 4);
    int month = year > 0 && text[4] == '-' ? number_at(text + 5, 2) : -1;
    int date = month > 0 && month <= 12 && text[7] == '-' ? number_at(text + 8, 2) : -1;
    if (date < 1 || !ttt_is_word(text + 10, "")) return false;
    *day = ttt_day_of(year, month, date);
    return *day < ttt_day_of(year + month / 12, month % 12 + 1, 1);
}

/* Flying east can skip a date, and flying west can bring one back. Days that were solved while the
 * clock was wrong stand in for the true ones that they left empty. */
void ttt_streak_add(ttt_streak *streak, ttt_local_day solved) {
    int skipped = streak->reached.day - solved.day - 1;
    int forgiven = streak->strays + (streak->reached.zone - solved.zone >= FLIGHT_MINUTES);
    if (skipped < -2 || skipped > forgiven) {
        streak->strays++;
        return;
    }
    streak->days += 1 + ttt_clamp(skipped, 0, streak->strays);
    streak->strays = 0;
    if (skipped >= -1) streak->reached = solved;
}
