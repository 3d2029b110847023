#include "words/sentence.h"

#include "core/format.h"

Sentence sentence(const char *format, ...) {
    Sentence made;
    va_list values;
    va_start(values, format);
    ttt_vformat(made.text, sizeof made.text, format, values);
    va_end(values);
    return made;
}
