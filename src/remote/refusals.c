#include "remote/refusals.h"

#include <string.h>

#include "core/format.h"
#include "os/i18n.h"

static const char GAP[] = "%s";

/* The rules' own refusals are in the catalogues already. Each of these has at most one gap. */
static const char *const KNOWN[] = {
    N_("A user of this server needs a password"),
    N_("Answer the other side's request first"),
    N_("Both have moved, so the game can be resigned but not cancelled"),
    N_("It is too early to claim the game, by %s s"),
    N_("Nobody has walked away from you in this game"),
    N_("Only %s may do that"),
    N_("Only your latest move can be taken back"),
    N_("Sign in first"),
    N_("That token is unknown or has expired; sign in again"),
    N_("That was meant for a turn that was taken back"),
    N_("The clock waits until both sides are ready"),
    N_("The name %s is taken"),
    N_("The name or the password is wrong"),
    N_("The other player has left for good"),
    N_("The other side is not asking to take back move %s"),
    N_("The seat is taken"),
    N_("The server cannot use its store; the disk may be full"),
    N_("The server has too many connections"),
    N_("The server is stopping"),
    N_("There is no such game"),
    N_("This is your own invitation"),
    N_("Too many new games from your address; try again in %s s"),
    N_("Too many passwords are waiting to be checked"),
    N_("Too many sign-ins from your address; try again in %s s"),
    N_("Too many sign-ups from your address; try again in %s s"),
};

typedef struct {
    const char *at;
    int length;
} Filling;

/* What `message` has in the gap of `form`. It is empty unless all the rest is the same. */
static Filling filling_of(const char *form, const char *message) {
    const char *gap = strstr(form, GAP);
    if (!gap) return (Filling){0};
    const char *tail = gap + strlen(GAP);
    size_t before = (size_t)(gap - form), after = strlen(tail), length = strlen(message);
    if (length <= before + after || strncmp(message, form, before) != 0 ||
        strcmp(message + length - after, tail) != 0)
        return (Filling){0};
    return (Filling){message + before, (int)(length - before - after)};
}

const char *refusal_translate(const char *message, char *out, size_t size) {
    const char *whole = _(message);
    for (int i = 0; whole == message && i < TTT_COUNT(KNOWN); i++) {
        Filling filling = filling_of(KNOWN[i], message);
        const char *form = _(KNOWN[i]), *gap = strstr(form, GAP);
        if (filling.length > 0 && gap)
            return ttt_format(out, size, "%.*s%.*s%s", (int)(gap - form), form, filling.length,
                              filling.at, gap + strlen(GAP));
    }
    return ttt_copy(out, size, whole);
}
