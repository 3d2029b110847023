#include "desktop/platform/environment.h"

#include <stdlib.h>

#include "os/folder.h"
#include "os/locate.h"

/* Windows has no configuration for fontconfig, so one travels with the program. */
void environment_prepare(void) {
    char path[OS_PATH_SIZE];
    if (!os_program_folder(path)) return;
    os_path_join(path, path, "fonts/fonts.conf");
    if (os_exists(path)) _putenv_s("FONTCONFIG_FILE", path);
}
