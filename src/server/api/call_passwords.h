/* The passwords of a call. A handler that reads asks for the work and names `Call.then`, which
 * looks at the outcome. Those that return a bool refuse the call when it is false, except
 * call_password_matched. */
#ifndef TTT_SERVER_CALL_PASSWORDS_H
#define TTT_SERVER_CALL_PASSWORDS_H

#include "server/api/call.h"

/* Asks for the parameter `password` to be checked against that of `user`, who may be 0. */
TTT_MUST_USE bool call_check_password(Call *call, int64_t user);

/* Whether it was right, and has not been changed since. */
bool call_password_matched(Call *call, int64_t user);

/* Asks for the parameter `name` to be hashed into `Call.passwords.made`. */
TTT_MUST_USE bool call_hash_password(Call *call, const char *name);
TTT_MUST_USE bool call_password_was_hashed(Call *call);

#endif
