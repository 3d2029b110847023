#include "os/system.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

bool os_program_folder(char out[OS_PATH_SIZE]) {
    ssize_t length = readlink("/proc/self/exe", out, OS_PATH_SIZE);
    if (length <= 0 || length >= OS_PATH_SIZE) return false;
    out[length] = '\0';
    char *slash = strrchr(out, '/');
    if (slash) *slash = '\0';
    return slash != NULL;
}

uint64_t os_fresh_seed(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_sec << 30) ^ (uint64_t)now.tv_nsec ^ ((uint64_t)getpid() << 48);
}
