#include "remote/curl_calls.h"

#include "os/process.h"

bool curl_calls_load(Curl *curl) {
    void *library = os_library_open(OS_CURL);
    bool found = library != NULL;
#define FIND_CURL_CALL(name) found = found && os_library_find(library, "curl_" #name, &curl->name);
    CURL_CALLS(FIND_CURL_CALL)
    return found && curl->global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
}
