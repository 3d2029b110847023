/* Requests to the server that the window is connected to. Each `path` follows /api/, and each
 * `body`, which may be NULL, is taken over. */
#ifndef TTT_ONLINE_REQUEST_H
#define TTT_ONLINE_REQUEST_H

#include "desktop/app/app.h"

/* Whether the server that the player has gone to is the one that this window hosts. */
bool online_is_own_server(const Online *online);

RemoteRequest *online_request(App *app, Purpose purpose, Manner manner, const char *method,
                              const char *path, json_t *body);

/* Asks for one pageful. `list` ends with ? or &. */
void online_ask_for_list(App *app, Purpose purpose, const char *list, int rows, int page_index);

/* A request that the player waits for, and that must not be made twice. */
void online_await(App *app, Purpose purpose, const char *method, const char *path, json_t *body);

/* `route` is that under game/, or NULL for a move. */
RemoteRequest *online_put(App *app, Purpose purpose, const RemoteGame *game, int seat,
                          const char *route, json_t *body);

/* Asks for an action in a seat of a game, until the server answers. */
RemoteRequest *online_act(App *app, Purpose purpose, const RemoteGame *game, int seat,
                          GameAction action, json_t *body);

/* Follows this stream of events and no other, as whoever the player now is. "" is none. */
void online_watch(App *app, Purpose purpose, const char *path);

/* Has the next online_watch open its stream afresh, which starts by sending the game. */
void online_rewatch(App *app);

void online_show_failure(App *app, const RemoteNews *news);

/* Says why remote_game_read refused a game. */
void online_show_unreadable(App *app, const json_t *game);

#endif
