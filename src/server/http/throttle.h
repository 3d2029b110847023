/* Which requests count against a client's rates. A public server counts every attempt but a
 * right code. A private one counts only wrong guesses, so that scripts may run at full speed. */
#ifndef TTT_SERVER_THROTTLE_H
#define TTT_SERVER_THROTTLE_H

#include "server/api/routes.h"
#include "server/http/client.h"
#include "server/http/http.h"
#include "server/http/response.h"

/* Whose request it is, also if it came through the proxy. */
Client throttle_client(const Http *http, struct MHD_Connection *connection);

/* Refuses the call and returns false if its client must wait. */
TTT_MUST_USE bool throttle_admits(Http *http, struct MHD_Connection *connection, RateKind kind,
                                  Call *call);

/* Counts a wrong guess once, whether or not its client stays for the answer. */
void throttle_note_outcome(Http *http, struct MHD_Connection *connection, RateKind kind,
                           Call *call);

#endif
