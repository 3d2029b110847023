/* Looking through the user's folders. */
#ifndef TTT_OS_FOLDER_H
#define TTT_OS_FOLDER_H

#include "os/system.h"

typedef struct {
    char name[256];
    bool is_folder;
} FolderEntry;

/* Lists the folders and the files that `wanted` accepts, hidden ones apart: folders first, then by
 * name. Returns how many were written after the first `skip`, or -1 with errno set. */
int os_list_folder(const char *path, bool (*wanted)(const char *name), int skip,
                   FolderEntry *entries, int most);

void os_home_folder(char out[OS_PATH_SIZE]);

/* `out` may be `folder`. */
void os_path_join(char out[OS_PATH_SIZE], const char *folder, const char *name);

/* Cuts the last name off a path. False if it is the root already. */
bool os_path_up(char *path);

/* The last name in a path. */
const char *os_path_name(const char *path);

#endif
