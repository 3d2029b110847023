#include "protocol/actions.h"

static const char *const NAMES[ACTION_COUNT] = {
    "move", "cancel", "resign", "takeback", "takeback-answer", "claim", "rematch", "ready"};

const char *action_name(GameAction action) {
    return NAMES[action];
}
