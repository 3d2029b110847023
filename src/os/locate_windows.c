#include "os/locate.h"

#include <windows.h>

#include "os/folder.h"

const char *const OS_LIBRARY_FILES[OS_LIBRARIES][OS_LIBRARY_NAMES] = {
    [OS_CURL] = {"libcurl.dll", "libcurl-4.dll"},
    [OS_MIXER] = {"SDL2_mixer.dll"},
};

bool os_program_folder(char out[OS_PATH_SIZE]) {
    DWORD length = GetModuleFileNameA(NULL, out, OS_PATH_SIZE);
    return length > 0 && length < OS_PATH_SIZE && os_path_up(out);
}

bool os_is_local_folder(const char *path) {
    char volume[OS_PATH_SIZE];
    return GetVolumePathNameA(path, volume, sizeof volume) && GetDriveTypeA(volume) == DRIVE_FIXED;
}
