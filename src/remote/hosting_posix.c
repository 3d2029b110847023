/* The server is built on epoll, so only Linux has one to run. */
#include "remote/hosting.h"

#include "core/format.h"
#include "os/i18n.h"

const char *hosting_refusal(void) {
    return _("Hosting needs Linux");
}

bool hosting_start(Hosting *hosting, const char *data_folder, const char *address, char *error,
                   size_t error_size) {
    (void)hosting, (void)data_folder, (void)address;
    ttt_copy(error, error_size, hosting_refusal());
    return false;
}

void hosting_stop(Hosting *hosting) {
    hosting->process = 0;
}
