/* Which requests count against a client's rates. A public server counts every attempt, and a
 * private one only wrong passwords, so that scripts may run at full speed. */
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

/* For a request that has ended, whether or not its client stayed for the answer. */
void throttle_note_outcome(Http *http, struct MHD_Connection *connection, const Call *call);

#endif
