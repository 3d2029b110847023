#include "trainer/files.h"

#include <errno.h>
#include <string.h>

bool file_can_save(const char *path) {
    FILE *file = fopen(path, "ab");
    return (file && fclose(file) == 0) || fail(path, strerror(errno));
}

bool file_save(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file) return fail(path, strerror(errno));
    bool written = fwrite(bytes, 1, size, file) == size;
    return (fclose(file) == 0 && written) || fail(path, strerror(errno));
}
