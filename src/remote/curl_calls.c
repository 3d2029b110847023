#include "remote/curl_calls.h"

#include "os/process.h"

#ifdef _WIN32
static const char *const NAMES[] = {"libcurl.dll", "libcurl-4.dll"};
#else
static const char *const NAMES[] = {"libcurl.so.4", "libcurl-gnutls.so.4"};
#endif

bool curl_calls_load(Curl *curl) {
    void *library = NULL;
    for (int i = 0; !library && i < TTT_COUNT(NAMES); i++) library = os_library_open(NAMES[i]);
    bool found = library != NULL;
#define FIND_CURL_CALL(name) found = found && os_library_find(library, "curl_" #name, &curl->name);
    CURL_CALLS(FIND_CURL_CALL)
    return found && curl->global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
}
