/* One request, from its headers to its answer. These are libmicrohttpd's callbacks. */
#ifndef TTT_SERVER_EXCHANGE_H
#define TTT_SERVER_EXCHANGE_H

#include "server/http/http.h"
#include "server/http/response.h"

/* The request line counts too. */
enum { MOST_HEADER_BYTES = 16384 };

enum MHD_Result exchange_handle(void *server, struct MHD_Connection *connection, const char *path,
                                const char *method, const char *version, const char *upload,
                                size_t *upload_size, void **context);
void exchange_end(void *server, struct MHD_Connection *connection, void **context,
                  enum MHD_RequestTerminationCode why);

#endif
