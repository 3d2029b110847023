#include "os/i18n.h"

#include <locale.h>

#include "core/format.h"
#include "os/system.h"

static const char DOMAIN[] = "tictactoe";

void i18n_start(void) {
    setlocale(LC_ALL, "");
    setlocale(LC_NUMERIC, "C"); /* numbers in JSON and records keep their form */
    char folder[OS_PATH_SIZE], path[OS_PATH_SIZE];
    if (os_program_folder(folder))
        bindtextdomain(DOMAIN, ttt_format(path, sizeof path, "%s/%s", folder, TTT_LOCALE_FROM_BIN));
    bind_textdomain_codeset(DOMAIN, "UTF-8");
    textdomain(DOMAIN);
}
