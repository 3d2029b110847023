#include "remote/remote_error.h"

#include "core/format.h"
#include "os/i18n.h"
#include "protocol/error_fill.h"
#include "remote/remote_game.h"

Error remote_error(const RemoteNews *news) {
    char key[64];
    return error_with_key(
        remote_text(json_object_get(news->body, "error"), "key", key, sizeof key));
}

const char *remote_error_text(const RemoteNews *news, char *out, size_t size) {
    const json_t *error = json_object_get(news->body, "error");
    const char *text = error_text(remote_error(news));
    if (text) return error_fill(_(text), json_object_get(error, "args"), out, size);
    return remote_text(error, "message", out, size)[0] ? out : ttt_copy(out, size, news->error);
}
