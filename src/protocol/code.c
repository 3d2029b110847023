#include "protocol/code.h"

#include <string.h>

bool code_parse(const char *text, JoinCode *code) {
    JoinCode read = {""};
    int length = 0;
    for (; *text; text++) {
        int upper = *text >= 'a' && *text <= 'z' ? *text - 'a' + 'A' : *text;
        if (strchr(" -\t\r\n", upper)) continue;
        if (length == CODE_LENGTH || !strchr(CODE_ALPHABET, upper)) return false;
        read.text[length++] = (char)upper;
    }
    if (length == CODE_LENGTH) *code = read;
    return length == CODE_LENGTH;
}
