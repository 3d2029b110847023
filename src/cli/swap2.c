#include "cli/swap2.h"

#include "cli/players.h"
#include "os/i18n.h"

void swap2_narrate_turn(const Game *game) {
    const ttt_match *match = &game->table.match;
    const ttt_seat *seats = game->table.seats;
    const char *next = seats[ttt_match_seat_of(match, match->position.turn)].mark;
    int stones = match->position.count, turn = ttt_match_turn(match);
    if (stones != TTT_SWAP2_FIRST && stones != TTT_SWAP2_MORE) {
        say(_("Swap2: place stone %d of %d, which is %s."), stones + 1,
            stones < TTT_SWAP2_FIRST ? TTT_SWAP2_FIRST : TTT_SWAP2_MORE, next);
        return;
    }
    say(_("Swap2: %s moves next. Pick a side:"), next);
    say(_("  keep    play on with the %s stones"), seats[turn].mark);
    say(_("  swap    take the %s stones, which then show your mark"), seats[1 - turn].mark);
    if (stones == TTT_SWAP2_FIRST) say(_("Or place two more stones, and let your opponent pick."));
}

void swap2_narrate_choice(const Game *game, const ttt_match *before) {
    const ttt_match *match = &game->table.match;
    if (!before->swapping || match->swapping) return;
    say(!match->swapped ? _("%s keeps their side.") : _("%s swaps, so the stones change hands."),
        player_name(game->table.seats, ttt_match_turn(before)));
}

ttt_side swap2_side_meant(const ttt_match *match, const char *text) {
    if (!match->swapping) return TTT_NOBODY;
    ttt_side own = ttt_match_turn(match) == match->starter ? TTT_FIRST : TTT_SECOND;
    if (ttt_is_word(text, "keep")) return own;
    if (ttt_is_word(text, "swap")) return ttt_other_side(own);
    return ttt_is_word(text, "black")   ? TTT_FIRST
           : ttt_is_word(text, "white") ? TTT_SECOND
                                        : TTT_NOBODY;
}
