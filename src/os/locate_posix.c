#define _XOPEN_SOURCE 700 /* for realpath */
#include "os/locate.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/format.h"
#include "os/folder.h"
#include "os/process.h"

/* Names and folders of libraries differ from system to system, so the build finds them. */
const char *const OS_LIBRARY_FILES[OS_LIBRARIES][OS_LIBRARY_NAMES] = {
    [OS_CURL] = {TTT_CURL_FILE},
    [OS_MIXER] = {TTT_MIXER_FILE},
    [OS_SPEECH] = {TTT_SPEECH_FILE},
};

static bool folder_of(const char *program, char out[OS_PATH_SIZE]) {
    char *real = access(program, X_OK) == 0 ? realpath(program, NULL) : NULL;
    bool found = real && os_path_up(ttt_copy(out, OS_PATH_SIZE, real));
    free(real);
    return found;
}

/* POSIX does not say where a program is, so it is looked for as the shell looked for it. */
bool os_program_folder(char out[OS_PATH_SIZE]) {
    const char *name = os_process_name();
    if (!name) return false;
    if (strchr(name, '/')) return folder_of(name, out);
    for (const char *rest = getenv("PATH"); rest && *rest; rest += *rest == ':') {
        char program[OS_PATH_SIZE];
        int length = (int)strcspn(rest, ":");
        ttt_format(program, sizeof program, "%.*s%s%s", length, rest, length ? "/" : "", name);
        if (folder_of(program, out)) return true;
        rest += length;
    }
    return false;
}

/* Nor does it say what kind of disk a folder is on. */
bool os_is_local_folder(const char *path) {
    (void)path;
    return false;
}
