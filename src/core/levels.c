#include "core/levels.h"

#include "core/notation.h"

enum { FROG = TTT_PUBLIC_LEVELS, MOUSE, PIG, FOX, WOLF };

static const struct {
    int level;
    const char *number, *name, *title, *character;
} RUNGS[TTT_LEVELS] = {
    {TTT_RANDOM, "1", "random", N_("Random"), N_("This chick pecks wherever she likes.")},
    {FROG, "2", "frog", N_("Frog"), N_("He hops after you, and forgets to look.")},
    {MOUSE, "3", "mouse", N_("Mouse"), N_("She is small and keen, but easily surprised.")},
    {TTT_EASY, "4", "easy", N_("Easy"), N_("This rabbit is quick to pounce and slow to plan.")},
    {PIG, "5", "pig", N_("Pig"), N_("He sniffs out most tricks, unless it is lunchtime.")},
    {TTT_MEDIUM, "6", "medium", N_("Medium"), N_("This cat watches closely, between naps.")},
    {FOX, "7", "fox", N_("Fox"), N_("She smiles, and lays her traps early.")},
    {TTT_HARD, "8", "hard", N_("Hard"), N_("This bear is calm, and rarely lets go.")},
    {WOLF, "9", "wolf", N_("Wolf"), N_("He follows every slip to the end.")},
    {TTT_BEST, "10", "best", N_("Best"), N_("This owl sees it all, and never blinks.")},
};

ttt_level ttt_level_on_rung(int rung) {
    return (ttt_level)RUNGS[rung].level;
}

int ttt_rung_of(ttt_level level) {
    int rung = 0;
    while (rung < TTT_LEVELS - 1 && RUNGS[rung].level != (int)level) rung++;
    return rung;
}

const char *ttt_level_name(ttt_level level) {
    return RUNGS[ttt_rung_of(level)].name;
}

const char *ttt_level_title(ttt_level level) {
    return RUNGS[ttt_rung_of(level)].title;
}

const char *ttt_level_character(ttt_level level) {
    return RUNGS[ttt_rung_of(level)].character;
}

bool ttt_level_parse(const char *text, ttt_level *level) {
    for (int rung = 0; rung < TTT_LEVELS; rung++) {
        if (!ttt_is_word(text, RUNGS[rung].name) && !ttt_is_word(text, RUNGS[rung].number))
            continue;
        *level = ttt_level_on_rung(rung);
        return true;
    }
    return false;
}
