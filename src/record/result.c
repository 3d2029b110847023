#include "record/result.h"

static const struct {
    const char *text;
    Winner winner;
} SCORES[] = {
    {"1 - 0", RESULT_FIRST},    {"1 – 0", RESULT_FIRST},    {"1 : 0", RESULT_FIRST},
    {"0 - 1", RESULT_SECOND},   {"0 – 1", RESULT_SECOND},   {"0 : 1", RESULT_SECOND},
    {"1/2 - 1/2", RESULT_DRAW}, {"0.5 - 0.5", RESULT_DRAW}, {"½ - ½", RESULT_DRAW},
    {"½ – ½", RESULT_DRAW},     {"1/2", RESULT_DRAW},       {"½", RESULT_DRAW},
    {"draw", RESULT_DRAW},      {"drawn", RESULT_DRAW},     {"tie", RESULT_DRAW},
    {"*", RESULT_OPEN},
};

/* A phrase that is whole words, on the line where the text is. */
static bool take_words(Span *text, const char *phrase) {
    Span rest = *text;
    if (!span_take_phrase(&rest, phrase) || rest.line != text->line || span_at_letter(rest) ||
        span_at_digit(rest))
        return false;
    *text = rest;
    return true;
}

static bool take_score(Span *text, Result *result) {
    for (int i = 0; i < TTT_COUNT(SCORES); i++)
        if (take_words(text, SCORES[i].text)) {
            *result = (Result){.winner = SCORES[i].winner, .is_score = true};
            return true;
        }
    return false;
}

/* SGF's form: "B+R", "W+Time", "B+1.5" or just "B+". */
static bool take_margin(Span *text, Result *result) {
    bool black = span_take_phrase(text, "b +");
    if (!black && !span_take_phrase(text, "w +")) return false;
    *result = (Result){black ? RESULT_FIRST : RESULT_SECOND, .on_time = span_peek(*text) == 't'};
    while (span_at_letter(*text)) text->at++;
    while (span_take_one_of(text, "0123456789.")) continue;
    return true;
}

static Winner take_subject(Span *text) {
    if (take_words(text, "black") || take_words(text, "first")) return RESULT_FIRST;
    if (take_words(text, "white") || take_words(text, "second")) return RESULT_SECOND;
    Span start = *text;
    while (span_at_letter(*text) || (span_peek(*text) >= 0x80 && !span_at_blank(*text)))
        span_take_code(text);
    return text->at > start.at ? RESULT_SOMEONE : RESULT_OPEN;
}

static bool take_sentence(Span *text, Result *result) {
    *result = (Result){.winner = take_subject(text)};
    if (result->winner == RESULT_OPEN) return false;
    take_words(text, "player");
    if (take_words(text, "resigns") || take_words(text, "resigned"))
        *result = result_reversed(*result);
    else if (!take_words(text, "wins") && !take_words(text, "won"))
        return false;
    result->on_time = take_words(text, "on time");
    take_words(text, "by resignation");
    return true;
}

bool result_take(Span *text, Result *result) {
    Span rest = *text;
    span_take_one_of(&rest, "({");
    span_take_phrase(&rest, "result : ");
    span_skip_blanks(&rest);
    if (!take_score(&rest, result) && !take_margin(&rest, result) && !take_sentence(&rest, result))
        return false;
    while (span_take_one_of(&rest, ".!)}")) continue;
    *text = rest;
    return true;
}

Result result_reversed(Result result) {
    if (result.winner == RESULT_FIRST)
        result.winner = RESULT_SECOND;
    else if (result.winner == RESULT_SECOND)
        result.winner = RESULT_FIRST;
    return result;
}

bool result_apply(Result result, ttt_match *match) {
    if (result.winner == RESULT_OPEN) return true;
    Winner played = (Winner)ttt_match_result(match);
    if (played != RESULT_OPEN)
        return result.winner == RESULT_SOMEONE ? played != RESULT_DRAW : result.winner == played;
    if (result.winner == RESULT_SOMEONE) return false;
    if (result.winner == RESULT_DRAW)
        result_forfeit(match, TTT_AGREED_DRAW, 0);
    else
        result_forfeit(match, result.on_time ? TTT_LOST_ON_TIME : TTT_RESIGNED,
                       result.winner == RESULT_FIRST ? 1 - match->starter : match->starter);
    return true;
}

void result_forfeit(ttt_match *match, ttt_forfeit how, int loser) {
    match->forfeit = how;
    match->forfeiter = loser;
    if (how == TTT_LOST_ON_TIME) match->ended = match->turn_began + match->move_ms;
}
