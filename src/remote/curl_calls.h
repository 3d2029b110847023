/* libcurl, loaded when the player first goes online. Linking it would slow every start. */
#ifndef TTT_REMOTE_CURL_CALLS_H
#define TTT_REMOTE_CURL_CALLS_H

#define CURL_DISABLE_TYPECHECK /* its macros would stand in the way of calling through pointers */
#include <curl/curl.h>

#include "core/base.h"

// clang-format off
#define CURL_CALLS(X) \
    X(global_init) X(easy_init) X(easy_cleanup) X(easy_setopt) X(easy_getinfo) X(easy_strerror) \
    X(slist_append) X(slist_free_all) X(multi_init) X(multi_cleanup) X(multi_add_handle) \
    X(multi_remove_handle) X(multi_perform) X(multi_poll) X(multi_wakeup) X(multi_info_read)
// clang-format on

/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a member */
#define DECLARE_CURL_CALL(name) __typeof__(curl_##name) *name;

typedef struct {
    CURL_CALLS(DECLARE_CURL_CALL)
} Curl;

/* False if the library is not installed. Once loaded, it stays. */
TTT_MUST_USE bool curl_calls_load(Curl *curl);

#endif
