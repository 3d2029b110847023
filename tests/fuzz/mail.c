/* A mail server's reply. */
#include <stdlib.h>

#include "fuzz.h"
#include "server/mail/reply.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = fuzz_text(bytes, size);
    /* Only a permanent refusal may ever cost a mail. */
    REQUIRE(text[0] == '5' || reply_blame(text) == BLAMES_NOBODY);
    if (text[0] == '5' && reply_blame(text) == BLAMES_MAIL) {
        text[0] = '4';
        REQUIRE(reply_blame(text) == BLAMES_NOBODY);
    }
    free(text);
    return 0;
}
