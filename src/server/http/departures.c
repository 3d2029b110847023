#include "server/http/departures.h"

#include <stdlib.h>

#include "server/http/state.h"
#include "server/play/referee.h"

typedef struct {
    Task task;
    GameKey key;
    Token token;
} Departure;

static void leave(Transaction *transaction, void *data) {
    const Departure *departure = data;
    User user;
    Game game;
    if (!tokens_find(transaction->database, departure->token.text, transaction->now, &user) ||
        !games_find(transaction->database, departure->key, &game))
        return;
    int seat = game_seat_of(&game, user.id);
    if (seat != TTT_NO_SEAT) referee_leave(transaction, &game, seat);
}

void departure_report(void *server, GameKey key, const Token *token) {
    Http *http = server;
    Departure *departure = malloc(sizeof *departure);
    if (!departure) return;
    *departure = (Departure){
        {.work = leave, .done = free, .data = departure, .arrived = http->now.clock}, key, *token};
    writer_submit(http->backing.writer, &departure->task);
}
