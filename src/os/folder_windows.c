/* Paths may come with either slash, and leave with the forward one. Above the roots of the drives
 * stands "/", which lists them. */
#include "os/folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "core/format.h"

static const char DRIVES[] = "/";

typedef struct {
    FolderEntry *entries;
    int count, room;
} Found;

static void turn_slashes(char *path) {
    for (char *slash; (slash = strchr(path, '\\'));) *slash = '/';
}

void os_home_folder(char out[OS_PATH_SIZE]) {
    DWORD length = GetEnvironmentVariableA("USERPROFILE", out, OS_PATH_SIZE);
    if (length == 0 || length >= OS_PATH_SIZE) ttt_copy(out, OS_PATH_SIZE, DRIVES);
    turn_slashes(out);
}

void os_path_join(char out[OS_PATH_SIZE], const char *folder, const char *name) {
    char joined[OS_PATH_SIZE];
    if (strcmp(folder, DRIVES) == 0)
        ttt_format(joined, sizeof joined, "%s/", name);
    else
        ttt_format(joined, sizeof joined, "%s%s%s", folder, *os_path_name(folder) ? "/" : "", name);
    turn_slashes(ttt_copy(out, OS_PATH_SIZE, joined));
}

bool os_path_up(char *path) {
    turn_slashes(path);
    char *slash = strrchr(path, '/');
    if (!slash || strcmp(path, DRIVES) == 0) return false;
    bool on_drive = slash == path + 2 && path[1] == ':';
    if (slash == path || (on_drive && !slash[1]))
        memcpy(path, DRIVES, sizeof DRIVES);
    else
        slash[on_drive] = '\0';
    return true;
}

const char *os_path_name(const char *path) {
    for (const char *slash; (slash = strpbrk(path, "/\\"));) path = slash + 1;
    return path;
}

static bool add(Found *found, const char *name, bool is_folder) {
    if (found->count == found->room) {
        found->room = 2 * found->room + 32;
        FolderEntry *grown = realloc(found->entries, found->room * sizeof *grown);
        if (!grown) return false;
        found->entries = grown;
    }
    FolderEntry *entry = &found->entries[found->count++];
    entry->is_folder = is_folder;
    ttt_copy(entry->name, sizeof entry->name, name);
    return true;
}

static bool find_drives(Found *found) {
    DWORD drives = GetLogicalDrives();
    for (char letter = 'A'; letter <= 'Z'; letter++, drives >>= 1)
        if (drives & 1 && !add(found, (char[]){letter, ':', '\0'}, true)) return false;
    return true;
}

/* A name too long for an entry is left out, because a part of it would open nothing. */
static bool consider(Found *found, const WIN32_FIND_DATAW *file, bool (*wanted)(const char *)) {
    char name[sizeof found->entries->name];
    bool is_folder = file->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    bool shown =
        !(file->dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) && file->cFileName[0] != L'.' &&
        WideCharToMultiByte(CP_UTF8, 0, file->cFileName, -1, name, sizeof name, NULL, NULL);
    return !shown || !(is_folder || wanted(name)) || add(found, name, is_folder);
}

static bool find_files(Found *found, const char *path, bool (*wanted)(const char *name)) {
    char pattern[OS_PATH_SIZE];
    wchar_t wide[OS_PATH_SIZE] = L"";
    os_path_join(pattern, path, "*");
    MultiByteToWideChar(CP_UTF8, 0, pattern, -1, wide, OS_PATH_SIZE);
    WIN32_FIND_DATAW file;
    HANDLE search = FindFirstFileW(wide, &file);
    if (search == INVALID_HANDLE_VALUE) {
        DWORD cause = GetLastError();
        errno = cause == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
        return cause == ERROR_FILE_NOT_FOUND; /* an empty drive has not even "." */
    }
    bool fine = consider(found, &file, wanted);
    while (fine && FindNextFileW(search, &file)) fine = consider(found, &file, wanted);
    FindClose(search);
    return fine;
}

static int compare_entries(const void *first, const void *second) {
    const FolderEntry *a = first, *b = second;
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder : lstrcmpiA(a->name, b->name);
}

int os_list_folder(const char *path, bool (*wanted)(const char *name), int skip,
                   FolderEntry *entries, int most) {
    Found found = {0};
    bool listed =
        strcmp(path, DRIVES) == 0 ? find_drives(&found) : find_files(&found, path, wanted);
    int count = listed ? ttt_clamp(found.count - skip, 0, most) : -1;
    if (count > 0 && found.entries) {
        qsort(found.entries, found.count, sizeof *entries, compare_entries);
        memcpy(entries, found.entries + skip, count * sizeof *entries);
    }
    free(found.entries);
    return count;
}
