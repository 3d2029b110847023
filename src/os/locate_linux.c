#include "os/locate.h"

#include <linux/magic.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "os/folder.h"

const char *const OS_LIBRARY_FILES[OS_LIBRARIES][OS_LIBRARY_NAMES] = {
    [OS_CURL] = {"libcurl.so.4", "libcurl-gnutls.so.4"},
    [OS_MIXER] = {"libSDL2_mixer-2.0.so.0"},
    [OS_ALSA] = {"libasound.so.2"},
    [OS_SPEECH] = {"libspeechd.so.2"},
};

/* linux/magic.h lacks these. */
enum { ZFS_MAGIC = 0x2fc12fc1 };
static const uint32_t BCACHEFS_MAGIC = 0xca451a4e;

bool os_program_folder(char out[OS_PATH_SIZE]) {
    ssize_t length = readlink("/proc/self/exe", out, OS_PATH_SIZE);
    if (length <= 0 || length >= OS_PATH_SIZE) return false;
    out[length] = '\0';
    return os_path_up(out);
}

/* Network file systems are too many to list, and FUSE may be either kind. */
bool os_is_local_folder(const char *path) {
    const uint32_t local[] = {
        EXT4_SUPER_MAGIC, BTRFS_SUPER_MAGIC, XFS_SUPER_MAGIC, F2FS_SUPER_MAGIC,
        ZFS_MAGIC,        BCACHEFS_MAGIC,    TMPFS_MAGIC,     OVERLAYFS_SUPER_MAGIC};
    struct statfs disk;
    if (statfs(path, &disk) != 0) return false;
    for (int i = 0; i < TTT_COUNT(local); i++)
        if ((uint32_t)disk.f_type == local[i]) return true;
    return false;
}
