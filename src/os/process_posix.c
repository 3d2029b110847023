#include "os/process.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

void os_process_start(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void os_report_fatal(const char *program, const char *reason) {
    fprintf(stderr, "%s: %s\n", program, reason);
}

void *os_library_open(const char *name) {
    return dlopen(name, RTLD_LAZY);
}

bool os_library_find(void *library, const char *name, void *function) {
    void *address = library ? dlsym(library, name) : NULL;
    memcpy(function, &address, sizeof address);
    return address != NULL;
}
