/* RIF is XML, and Debian has no build of Expat for WebAssembly. */
#include "os/i18n.h"
#include "record/formats.h"

bool rif_read(Records *records, Span *text) {
    return record_fail(
        records, text->line,
        _("A RIF file opens only in the desktop game, which can save it for the browser"));
}
