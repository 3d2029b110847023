#include "protocol/reactions.h"

#include "core/notation.h"

static const struct {
    const char *name, *text;
} ROWS[REACTIONS] = {
    {"hello", N_("Hello!")},          {"good-move", N_("Good move!")}, {"oops", N_("Oops!")},
    {"one-moment", N_("One moment")}, {"good-game", N_("Good game!")}, {"thanks", N_("Thanks!")},
};

const char *reaction_name(int reaction) {
    return ROWS[reaction].name;
}

const char *reaction_text(int reaction) {
    return ROWS[reaction].text;
}

int reaction_named(const char *name) {
    for (int reaction = 0; reaction < REACTIONS; reaction++)
        if (ttt_is_word(name, ROWS[reaction].name)) return reaction;
    return -1;
}
