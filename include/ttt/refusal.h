/* Why an action is not allowed. */
#ifndef TTT_REFUSAL_H
#define TTT_REFUSAL_H

#ifdef __cplusplus
extern "C" {
#endif

/** The answer to a request to act. Later releases may add reasons, at the end. */
typedef enum {
    TTT_ALLOWED = 0,
    TTT_OFF_BOARD,
    TTT_TAKEN,
    TTT_GAME_OVER,
    TTT_GAME_UNDER_WAY,
    TTT_BOARD_NOT_EMPTY,
    TTT_NO_MOVES,
    TTT_PEACEFUL_ONLY,
    TTT_STARTER_IS_RANDOM,
    TTT_OUT_OF_TIME,
    TTT_TIME_REMAINS,
    TTT_WRONG_BOARD,
    TTT_BOARD_CLOSED,
    TTT_NOT_YOUR_TURN,
    TTT_GAME_NOT_OVER,
    TTT_NOTHING_PLAYED,
    TTT_NOT_UTF8,
    TTT_CONTROL_CHARACTER,
    TTT_NAME_TOO_LONG,
    TTT_SAME_NAME,
    TTT_SAME_MARK,
    TTT_NOT_ONE_CHARACTER,
    TTT_MARK_IN_USE,
    TTT_NOT_A_SQUARE,
    TTT_NO_SUCH_BOARD,
    TTT_NO_MEMORY,
    TTT_COLUMN_FULL,
    TTT_NOT_LOWEST,
    TTT_OVERLINE,
    TTT_DOUBLE_FOUR,
    TTT_DOUBLE_THREE,
    TTT_SIDES_NOT_TAKEN,
} ttt_refusal;

/** The reason as a short English sentence with no full stop; empty for TTT_ALLOWED. Never NULL. */
const char *ttt_refusal_text(ttt_refusal refusal);

#ifdef __cplusplus
}
#endif

#endif
