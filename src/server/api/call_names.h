/* The names and addresses that someone asks to have. The checks refuse the call and return false.
 */
#ifndef TTT_SERVER_CALL_NAMES_H
#define TTT_SERVER_CALL_NAMES_H

#include "server/api/call.h"

/* Whether a new user may have this clean name. */
TTT_MUST_USE bool call_name_is_free(Call *call, const char *name);

/* A guest's `user_name`, which need not be free, or be given at all. */
TTT_MUST_USE bool call_guest_name(Call *call, char name[TTT_NAME_SIZE]);

/* The parameter `email`, if nobody but `user` has it. It is empty if none was given. */
TTT_MUST_USE bool call_free_email(Call *call, int64_t user, char email[TTT_NAME_SIZE]);

#endif
