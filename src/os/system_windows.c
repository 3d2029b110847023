#include "os/system.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

#include "core/format.h"
#include "os/folder.h"

static bool user_folder(char out[OS_PATH_SIZE], const char *variable) {
    char base[OS_PATH_SIZE];
    DWORD length = GetEnvironmentVariableA(variable, base, sizeof base);
    if (length == 0 || length >= sizeof base) return false;
    os_path_join(out, base, "tictactoe");
    return true;
}

bool os_cache_folder(char out[OS_PATH_SIZE]) {
    return user_folder(out, "LOCALAPPDATA");
}

bool os_data_folder(char out[OS_PATH_SIZE]) {
    return user_folder(out, "APPDATA");
}

bool os_exists(const char *path) {
    return GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES;
}

int64_t os_file_size(const char *path) {
    struct _stat64 status;
    return _stat64(path, &status) == 0 ? status.st_size : -1;
}

/* This system's rename never replaces a file, but may call that a lack of permission. */
bool os_rename_new(const char *from, const char *to) {
    if (rename(from, to) == 0) return true;
    if (os_exists(to)) errno = EEXIST;
    return false;
}

/* What is made here is as private as its parent, and a user's profile is private. A failure on the
 * way, as for a drive or a server's name, matters only if the last folder cannot be made. */
bool os_make_folders(const char *path) {
    if (os_exists(path)) return true;
    char parent[OS_PATH_SIZE];
    for (const char *end = strpbrk(path, "/\\"); end; end = strpbrk(end + 1, "/\\"))
        _mkdir(ttt_format(parent, sizeof parent, "%.*s", (int)(end - path), path));
    return _mkdir(path) == 0 || errno == EEXIST;
}

bool os_create_private(const char *path) {
    int file = _open(path, _O_WRONLY | _O_CREAT | _O_EXCL, _S_IREAD | _S_IWRITE);
    return file >= 0 && _close(file) == 0;
}

/* Where nothing can be written, there is nothing to guard. */
bool os_claim(const char *path) {
    HANDLE file = CreateFileA(path, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, 0, NULL);
    return file != INVALID_HANDLE_VALUE || GetLastError() != ERROR_SHARING_VIOLATION;
}

const char *os_error_text(int code) {
    static _Thread_local char text[512];
    DWORD manner =
        FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    DWORD length = FormatMessageA(manner, NULL, code, 0, text, sizeof text, NULL);
    while (length > 0 && strchr(". ", text[length - 1])) text[--length] = '\0';
    return length > 0 ? text : strerror(EIO);
}
