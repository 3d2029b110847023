#include "remote/curl_calls.h"

#include <dlfcn.h>
#include <string.h>

static bool find(void *library, const char *name, void *function) {
    void *address = dlsym(library, name);
    memcpy(function, &address, sizeof address);
    return address != NULL;
}

bool curl_calls_load(Curl *curl) {
    void *library = dlopen("libcurl.so.4", RTLD_LAZY);
    if (!library) library = dlopen("libcurl-gnutls.so.4", RTLD_LAZY);
    bool found = library != NULL;
#define FIND_CURL_CALL(name) found = found && find(library, "curl_" #name, &curl->name);
    CURL_CALLS(FIND_CURL_CALL)
    return found && curl->global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
}
