#include "ttt/refusal.h"

#include "core/base.h"

const char *ttt_refusal_text(ttt_refusal refusal) {
    switch (refusal) {
    case TTT_ALLOWED: break;
    case TTT_OFF_BOARD: return N_("That square is not on the board");
    case TTT_TAKEN: return N_("That square is taken");
    case TTT_GAME_OVER: return N_("The game is over");
    case TTT_GAME_UNDER_WAY: return N_("Finish the game or start over first");
    case TTT_BOARD_NOT_EMPTY: return N_("Only before the first move");
    case TTT_NO_MOVES: return N_("There is no move to take back");
    case TTT_PEACEFUL_ONLY: return N_("Only in Peaceful mode");
    case TTT_STARTER_IS_RANDOM: return N_("Turn Randomize off first");
    case TTT_OUT_OF_TIME: return N_("Time has run out");
    case TTT_TIME_REMAINS: return N_("Time has not run out");
    case TTT_WRONG_BOARD: return N_("The last move sent you to another small board");
    case TTT_BOARD_CLOSED: return N_("That small board is closed");
    case TTT_COLUMN_FULL: return N_("That column is full");
    case TTT_NOT_LOWEST: return N_("A mark falls to the lowest free square of its column");
    case TTT_OVERLINE: return N_("Forbidden: it would make more than five in a row");
    case TTT_DOUBLE_FOUR: return N_("Forbidden: it would make two fours at once");
    case TTT_DOUBLE_THREE: return N_("Forbidden: it would make two open threes at once");
    case TTT_SIDES_NOT_TAKEN: return N_("A side must be picked first");
    case TTT_NOT_YOUR_TURN: return N_("It is not your turn");
    case TTT_GAME_NOT_OVER: return N_("Only after the game");
    case TTT_NOTHING_PLAYED: return N_("No move has been made");
    case TTT_NOT_UTF8: return N_("That is not valid UTF-8 text");
    case TTT_CONTROL_CHARACTER: return N_("Control characters and line breaks are not allowed");
    case TTT_NAME_TOO_LONG: return N_("A name has at most 32 characters");
    case TTT_SAME_NAME: return N_("The players need different names");
    case TTT_SAME_MARK: return N_("The players need different marks");
    case TTT_NOT_A_SQUARE: return N_("That is not the name of a square");
    case TTT_NO_SUCH_BOARD: return N_("There is no such board");
    case TTT_NO_MEMORY: return N_("There is not enough memory");
    case TTT_NOT_ONE_CHARACTER: return N_("A mark is one visible character");
    case TTT_MARK_IN_USE:
        return N_("A mark cannot be a sign that the board uses: a digit on the numbered board, or "
                  "a dot or # on the others");
    }
    return "";
}
