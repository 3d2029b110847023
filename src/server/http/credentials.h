/* How a token travels: in the Authorization header, or in a cookie that scripts cannot read. */
#ifndef TTT_SERVER_CREDENTIALS_H
#define TTT_SERVER_CREDENTIALS_H

#include "server/http/response.h"

/* Sets the call's token and cookie. `url` is the address by which people know the server. */
void credentials_read(Call *call, struct MHD_Connection *connection, const char *url);

/* Adds the headers that the call's answer needs. Takes NULL too, and returns `response`. */
struct MHD_Response *credentials_write(const Call *call, struct MHD_Response *response);

#endif
