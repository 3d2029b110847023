#include "os/folder.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "core/format.h"

void os_home_folder(char out[OS_PATH_SIZE]) {
    const char *home = getenv("HOME");
    ttt_copy(out, OS_PATH_SIZE, home && home[0] == '/' ? home : "/");
}

void os_path_join(char out[OS_PATH_SIZE], const char *folder, const char *name) {
    char joined[OS_PATH_SIZE];
    bool has_slash = folder[0] && folder[strlen(folder) - 1] == '/';
    ttt_format(joined, sizeof joined, "%s%s%s", folder, has_slash ? "" : "/", name);
    ttt_copy(out, OS_PATH_SIZE, joined);
}

bool os_path_up(char *path) {
    char *slash = strrchr(path, '/');
    if (!slash || !path[1]) return false;
    slash[slash == path] = '\0';
    return true;
}

const char *os_path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

/* Anything but a folder or a plain file could block whoever opens it, so it is neither. */
static bool is_of_kind(const char *parent, const char *name, bool folder) {
    char path[OS_PATH_SIZE];
    struct stat about;
    os_path_join(path, parent, name);
    return stat(path, &about) == 0 && (folder ? S_ISDIR(about.st_mode) : S_ISREG(about.st_mode));
}

int os_list_folder(const char *path, bool (*wanted)(const char *name), int skip,
                   FolderEntry *entries, int most) {
    struct dirent **names = NULL;
    int total = scandir(path, &names, is_visible, alphasort), count = 0;
    if (total < 0) return -1;
    for (int folders = 1; folders >= 0; folders--)
        for (int i = 0; i < total && count < most; i++) {
            const char *name = names[i]->d_name;
            if ((!folders && !wanted(name)) || !is_of_kind(path, name, folders) || skip-- > 0)
                continue;
            entries[count].is_folder = folders;
            ttt_copy(entries[count++].name, sizeof entries->name, name);
        }
    for (int i = 0; i < total; i++) free(names[i]);
    free(names);
    return count;
}
