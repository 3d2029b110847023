/* Keeps other web sites from using this server through a visitor's browser. */
#ifndef TTT_SERVER_GUARD_H
#define TTT_SERVER_GUARD_H

#include "server/http/http.h"
#include "server/http/response.h"

/* Refuses the call and returns false for an unexpected Host or a foreign Origin. */
TTT_MUST_USE bool guard_admits(const HttpOptions *options, struct MHD_Connection *connection,
                               Call *call);

#endif
