/* A request's parameters, from its query and then its body, as one JSON object. */
#ifndef TTT_SERVER_PARAMETERS_H
#define TTT_SERVER_PARAMETERS_H

#include "server/http/response.h"

enum { MOST_BODY_BYTES = 16384, MOST_JSON_DEPTH = 4 };

/* Refuses the call and returns false if the body cannot be read. Strings from a query or a form
 * are not yet known to be UTF-8. */
TTT_MUST_USE bool parameters_read(Call *call, struct MHD_Connection *connection, const char *body,
                                  size_t size);

#endif
