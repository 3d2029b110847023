#include "core/format.h"
#include "os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The XDG specification says to ignore a variable that is not an absolute path. */
static bool user_folder(char out[OS_PATH_SIZE], const char *variable, const char *under_home) {
    const char *base = getenv(variable), *home = getenv("HOME");
    if (base && base[0] == '/')
        ttt_format(out, OS_PATH_SIZE, "%s/tictactoe", base);
    else if (home && home[0])
        ttt_format(out, OS_PATH_SIZE, "%s/%s/tictactoe", home, under_home);
    else
        return false;
    return true;
}

bool os_cache_folder(char out[OS_PATH_SIZE]) {
    return user_folder(out, "XDG_CACHE_HOME", ".cache");
}

bool os_data_folder(char out[OS_PATH_SIZE]) {
    return user_folder(out, "XDG_DATA_HOME", ".local/share");
}

bool os_exists(const char *path) {
    return access(path, F_OK) == 0;
}

int64_t os_file_size(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : -1;
}

/* Where the file system has no link(), the name is first claimed with an empty file. */
bool os_rename_new(const char *from, const char *to) {
    if (link(from, to) == 0) return unlink(from) == 0;
    int claim = open(to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (claim < 0) return false;
    close(claim);
    if (rename(from, to) == 0) return true;
    int cause = errno;
    unlink(to);
    errno = cause;
    return false;
}

static bool make_folder(const char *path) {
    return os_exists(path) || mkdir(path, S_IRWXU) == 0 || errno == EEXIST;
}

bool os_make_folders(const char *path) {
    if (os_exists(path)) return true;
    char parent[OS_PATH_SIZE];
    ttt_copy(parent, sizeof parent, path);
    for (char *slash = strchr(parent, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (parent[0] && !make_folder(parent)) return false;
        *slash = '/';
    }
    return make_folder(path);
}

bool os_create_private(const char *path) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    return file >= 0 && close(file) == 0;
}

bool os_claim(const char *path) {
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) return true; /* where nothing can be written, there is nothing to guard */
    if (fcntl(file, F_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0) return true;
    bool held = errno == EACCES || errno == EAGAIN;
    close(file);
    return !held;
}

const char *os_error_text(int code) {
    return strerror(code);
}
