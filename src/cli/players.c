#include "cli/players.h"

#include <string.h>

#include "core/format.h"
#include "os/i18n.h"

/* Seats are filled in order. An empty text gives the default, and a refusal changes nothing. */
typedef ttt_refusal Setter(ttt_setup *setup, int seat, const char *text);

const char *player_name(const ttt_seat seats[TTT_SEATS], int seat) {
    if (seats[seat].computer) return _(ttt_level_title(seats[seat].level));
    if (seats[seat].name[0]) return seats[seat].name;
    return seat == 0 ? _("Player 1") : _("Player 2");
}

static ttt_refusal set_name(ttt_setup *setup, int seat, const char *text) {
    if (setup->seats[seat].computer) return TTT_ALLOWED;
    ttt_setup next = *setup;
    ttt_refusal refusal = ttt_name_clean(text, next.seats[seat].name);
    if (refusal) return refusal;
    if (seat == 1 && ttt_name_equal(player_name(next.seats, 0), player_name(next.seats, 1)))
        return TTT_SAME_NAME;
    *setup = next;
    return TTT_ALLOWED;
}

/* The words are for keyboards that lack the shapes. */
static const char *mark_meant(const ttt_seat *seat, const char *text) {
    if (ttt_is_word(text, "")) return seat->mark;
    if (ttt_is_word(text, "circle")) return "●";
    return ttt_is_word(text, "square") ? "■" : text;
}

static ttt_refusal set_mark(ttt_setup *setup, int seat, const char *text) {
    ttt_setup next = *setup;
    ttt_refusal refusal =
        ttt_mark_clean(next.board, mark_meant(&setup->seats[seat], text), next.seats[seat].mark);
    if (refusal) return refusal;
    if (seat == 0)
        ttt_copy(next.seats[1].mark, TTT_MARK_SIZE, strcmp(next.seats[0].mark, "O") ? "O" : "X");
    refusal = ttt_setup_check(&next);
    if (!refusal) *setup = next;
    return refusal;
}

static void read_pair(Arguments *arguments, const char *option, const char *pair, Setter *set,
                      ttt_setup *setup) {
    const char *comma = strchr(pair, ',');
    if (comma ? strchr(comma + 1, ',') != NULL : !setup->seats[1].computer) {
        arguments_refuse(arguments, _("%s takes two values with a comma between them"), option);
        return;
    }
    char first[SENTENCE_SIZE];
    ttt_format(first, sizeof first, "%.*s", (int)strcspn(pair, ","), pair);
    ttt_refusal refusal = set(setup, 0, first);
    if (!refusal && comma) refusal = set(setup, 1, comma + 1);
    if (refusal) arguments_refuse(arguments, "%s: %s", option, _(ttt_refusal_text(refusal)));
}

void players_from_options(Arguments *arguments, Session *session) {
    ttt_setup *setup = &session->setup;
    *setup = ttt_setup_usual(session->board);
    setup->seats[0] = (ttt_seat){.mark = "X"};
    setup->seats[1] =
        (ttt_seat){.mark = "O", .computer = session->computer, .level = session->level};
    setup->opening = session->opening;
    if (setup->opening != TTT_EMPTY_BOARD && !ttt_has_openings(setup->board))
        arguments_refuse(
            arguments, _("--opening needs five in a row on at least 9x9, as with --board gomoku"));
    if (session->names) read_pair(arguments, "--names", session->names, set_name, setup);
    if (session->marks) read_pair(arguments, "--marks", session->marks, set_mark, setup);
}

static bool ask_each(Console *console, ttt_setup *setup, Setter *set) {
    for (int seat = 0; seat < TTT_SEATS && !setup->seats[seat].computer;) {
        const char *name = player_name(setup->seats, seat);
        char question[SENTENCE_SIZE];
        if (set == set_name)
            ttt_format(question, sizeof question, _("Name of player %d [%s]:"), seat + 1, name);
        else
            ttt_format(question, sizeof question, _("Mark for %s [%s]:"), name,
                       setup->seats[seat].mark);
        if (console_ask(console, question, TTT_NEVER) != REPLY_GIVEN) return false;
        ttt_refusal refusal = set(setup, seat, console->reader.text);
        if (refusal)
            say_refusal(refusal);
        else
            seat++;
    }
    return true;
}

bool players_ask(Console *console, ttt_setup *setup) {
    if (!console->session->names && !ask_each(console, setup, set_name)) return false;
    if (console->session->marks) return true;
    say(_("Marks: X, O, ● (type circle), ■ (type square), or any one character."));
    return ask_each(console, setup, set_mark);
}
