/* A hint's name for scripts, and its words for people. */
#include <string.h>

#include "coach/hint.h"
#include "core/format.h"

typedef struct {
    const char *name, *text;
} Reason;

static const Reason DEEDS[] = {
    [TTT_IT_WINS] = {"wins", N_("it wins the game")},
    [TTT_IT_BLOCKS] = {"blocks", N_("it blocks a line that would win")},
    [TTT_IT_FORKS] = {"forks", N_("it makes a fork, two ways to win at once")},
    [TTT_IT_MAKES_AN_OPEN_FOUR] = {"forks", N_("it makes an open four, which cannot be blocked")},
    [TTT_IT_STOPS_A_FORK] = {"stops-fork",
                             N_("it stops a fork, which would be two threats at once")},
    [TTT_IT_STOPS_AN_OPEN_THREE] = {"stops-fork", N_("it blocks an open three")},
    [TTT_IT_THREATENS] = {"threatens", N_("it threatens to win")},
    [TTT_IT_MAKES_A_FOUR] = {"threatens", N_("it makes a four, which must be blocked")},
    [TTT_IT_MAKES_A_FOUR_AND_A_THREE] = {"threatens",
                                         N_("it makes a four and an open three at once")},
    [TTT_IT_IS_THE_ONLY_MOVE] = {"only-move", N_("every other move loses at once")},
    [TTT_IT_MAKES_TWO_THREES] = {"prepares-fork", N_("it makes two open threes at once")},
    [TTT_IT_MAKES_A_THREE] = {"prepares-fork", N_("it makes an open three")},
    [TTT_IT_PREPARES_A_FORK] = {"prepares-fork",
                                N_("it threatens a fork, two ways to win at once")},
    [TTT_IT_LEAVES_A_THREAT] = {"builds",
                                N_("it leaves a line one mark short, for when that column fills")},
    [TTT_IT_BUILDS_AND_CUTS] = {"builds", N_("it builds a line and cuts one of the opponent's")},
    [TTT_IT_BUILDS_TWO] = {"builds", N_("it builds more than one line at once")},
    [TTT_IT_BUILDS] = {"builds", N_("it adds to a line that can still win")},
    [TTT_IT_CUTS] = {"cuts", N_("it cuts a line that the opponent has begun")},
    [TTT_IT_IS_ON_MOST_LINES] = {"most-lines", N_("no other move lies on more lines")},
    [TTT_IT_TAKES_A_BOARD] = {"takes-board", N_("it wins a small board")},
    [TTT_IT_SAVES_A_BOARD] = {"saves-board", N_("it blocks a line on a small board")},
    [TTT_IT_THREATENS_A_BOARD] = {"threatens-board", N_("it threatens to win a small board")},
};

static const char *const SENDINGS[] = {
    [TTT_SENDS_ANYWHERE] = N_("the opponent may then play in any open board"),
    [TTT_SENDS_TO_A_BOARD] = N_("it sends the opponent to the %s board"),
    [TTT_SENDS_WITHOUT_CHOICE] =
        N_("it sends the opponent to the %s board, and gives them no free choice"),
    [TTT_SENDS_AWAY_FROM_A_PAIR] =
        N_("it sends the opponent to the %s board, where they cannot make a threat"),
    [TTT_SENDS_AWAY_FROM_A_WIN] =
        N_("it sends the opponent to the %s board, which they cannot win with their next move"),
    [TTT_SENDS_INTO_A_TRAP] =
        N_("it sends the opponent to the %s board, where every move gives a small board away"),
};

const char *ttt_small_board_name(int small, bool flipped) {
    static const char *const NAMES[TTT_SMALL_BOARDS] = {
        N_("top left"),    N_("top middle"),    N_("top right"),
        N_("middle left"), N_("centre"),        N_("middle right"),
        N_("bottom left"), N_("bottom middle"), N_("bottom right"),
    };
    return NAMES[flipped ? (2 - small / 3) * 3 + small % 3 : small];
}

/* What is proved, or only guessed, where the move's own deed does not say it. May be empty. */
static Reason outlook_of(const ttt_hint *hint) {
    if (hint->value == TTT_PROVED_LOSS)
        return (Reason){"lost",
                        N_("the game is lost against perfect play, but this is the best try")};
    if (hint->deed == TTT_IT_WINS || hint->deed == TTT_IT_FORKS ||
        hint->deed == TTT_IT_MAKES_AN_OPEN_FOUR)
        return (Reason){0};
    if (hint->value == TTT_PROVED_WIN)
        return (Reason){"forces-win", N_("it leads to a win, whatever the reply")};
    if (hint->deed && hint->deed <= TTT_LAST_FORCING) return (Reason){0};
    if (hint->value == TTT_PROVED_DRAW)
        return (Reason){"holds-draw", N_("it keeps at least a draw")};
    if (hint->deed || hint->sending >= TTT_SENDS_WITHOUT_CHOICE) return (Reason){0};
    return (Reason){"best-guess", N_("it seems to give the best chances")};
}

const char *ttt_hint_reason(const ttt_hint *hint) {
    bool decisive = hint->deed && hint->deed <= TTT_LAST_DECISIVE && hint->value != TTT_PROVED_LOSS;
    const char *outlook = outlook_of(hint).name;
    if (outlook && !decisive) return outlook;
    return hint->deed ? DEEDS[hint->deed].name : "sends";
}

static void append(ttt_hint_words *words, const char *text, size_t length) {
    size_t used = strlen(words->text);
    ttt_format(words->text + used, sizeof words->text - used, "%.*s", (int)length, text);
}

/* `name` takes the place of a %s in the part. */
static void add_part(ttt_hint_words *words, const char *joint, const char *part, const char *name) {
    const char *gap = strstr(part, "%s");
    if (words->text[0]) append(words, joint, strlen(joint));
    if (gap) {
        append(words, part, (size_t)(gap - part));
        append(words, name, strlen(name));
        part = gap + strlen("%s");
    }
    append(words, part, strlen(part));
}

ttt_hint_words ttt_hint_text(const ttt_hint *hint, bool flipped,
                             const char *(*translate)(const char *)) {
    ttt_hint_words words = {""};
    /* TRANSLATORS: stands between the clauses of a hint. */
    const char *joint = translate(N_("; "));
    const char *parts[] = {DEEDS[hint->deed].text, SENDINGS[hint->sending], outlook_of(hint).text};
    int small = hint->diagram.sent_to ? __builtin_ctz(hint->diagram.sent_to) : 0;
    for (int i = 0; i < TTT_COUNT(parts); i++)
        if (parts[i])
            add_part(&words, joint, translate(parts[i]),
                     translate(ttt_small_board_name(small, flipped)));
    return words;
}
