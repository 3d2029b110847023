/* A gettext catalogue, in which the input's own stretches of text are looked up. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/format.h"
#include "fuzz.h"
#include "os/catalogue.h"

enum { FORMS = 4 };

static Catalogue *load(const uint8_t *bytes, size_t size) {
    static FILE *file;
    if (!file) file = tmpfile();
    REQUIRE(file && ftruncate(fileno(file), 0) == 0);
    REQUIRE(pwrite(fileno(file), bytes, size, 0) == (ssize_t)size);
    char path[32];
    return catalogue_load(ttt_format(path, sizeof path, "/dev/fd/%d", fileno(file)));
}

/* What is found ends inside the file, and a text has no later form without the earlier ones. */
static void check_forms(const Catalogue *catalogue, const char *text, size_t size) {
    bool ended = false;
    for (int form = 0; form < FORMS; form++) {
        const char *found = catalogue_find(catalogue, text, form);
        REQUIRE(!found || (!ended && strlen(found) < size));
        ended = !found;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Catalogue *catalogue = load(bytes, size);
    char *texts = fuzz_text(bytes, size);
    for (size_t at = 0; catalogue && at < size; at += strlen(texts + at) + 1)
        check_forms(catalogue, texts + at, size);
    free(texts);
    free(catalogue);
    return 0;
}
