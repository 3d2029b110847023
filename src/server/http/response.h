/* Responses, each with the headers that keep a browser safe. */
#ifndef TTT_SERVER_RESPONSE_H
#define TTT_SERVER_RESPONSE_H

#include <microhttpd.h>

#include "server/api/call.h"

/* NULL if it is absent. */
static inline const char *request_header(struct MHD_Connection *connection, const char *name) {
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

/* These give NULL without memory, and take NULL from each other. */
struct MHD_Response *response_with_headers(struct MHD_Response *response, const char *type);
struct MHD_Response *response_of_constant(const void *bytes, size_t size, const char *type);

struct MHD_Response *response_of_json(const char *text, size_t size);

/* Lets browsers cache it for good. Takes and returns NULL too. */
struct MHD_Response *response_to_keep(struct MHD_Response *response);

/* Sends a response and lets go of it. */
enum MHD_Result respond(struct MHD_Connection *connection, Status status,
                        struct MHD_Response *response);

/* The call must outlive the response, which may borrow its list. */
enum MHD_Result respond_to_call(struct MHD_Connection *connection, const Call *call);

#endif
