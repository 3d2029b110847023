#include "os/process.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

static const char *process_name;

const char *os_process_name(void) {
    return process_name;
}

void os_process_start(const char *name) {
    process_name = name;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void os_report_fatal(const char *program, const char *reason) {
    fprintf(stderr, "%s: %s\n", program, reason);
}

void *os_library_open(OsLibrary library) {
    const char *const *files = OS_LIBRARY_FILES[library];
    void *opened = NULL;
    for (int i = 0; !opened && i < OS_LIBRARY_NAMES && files[i]; i++)
        opened = dlopen(files[i], RTLD_LAZY);
    return opened;
}

bool os_library_find(void *library, const char *name, void *function) {
    void *address = library ? dlsym(library, name) : NULL;
    memcpy(function, &address, sizeof address);
    return address != NULL;
}
