/* A server's side of a conversation with the game in player.h. Write JSON with single quotes. */
#ifndef TTT_TESTS_FAR_SIDE_H
#define TTT_TESTS_FAR_SIDE_H

#include "support/player.h"

#define GUEST_ANN "{'token':'secret','user_id':1,'user_name':'Ann','guest':true}"
#define USER_ANN "{'token':'secret','user_id':1,'user_name':'Ann'}"

/* The member of a game that lists these actions for X. */
#define X_MAY(actions) "'actions':{'PLAYER_X':[" actions "]}"

/* Answers the latest request. */
void answer(int status, const char *json);
void answer_to(const RemoteRequest *request, int status, const char *json);

/* Refuses a request with an error's key. */
void refuse(const RemoteRequest *request, const char *key);

/* Opens the game on a fresh store, and connects it to a server as nobody. */
void connect_to(const char *address);

/* Goes on to the lobby of example.test as the guest Ann, and then to her invitation. */
void enter_lobby(void);
void sit_down(void);

/* The game "k": user 1, Ann, is X against Bob, and may move or resign. `members` add to that or
 * replace it. It is valid until the next call. */
const char *game_json(int revision, const char *members);

/* Sends that game as an event on its stream, which must be open. */
void tell_game(int revision, const char *members);

/* Answers a request for a list with that game alone. */
void list_game(const RemoteRequest *request, const char *members);

#endif
