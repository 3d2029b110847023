#include "remote/event_stream.h"

#include <string.h>

static const char FIELD[] = "data:";

static bool end_line(EventStream *stream, EventListener *listener, void *context) {
    size_t length = stream->line_length, start = sizeof FIELD - 1;
    stream->line_length = 0;
    if (length == 0 && stream->data_length > 0)
        listener(context, stream->data, stream->data_length - 1);
    if (length == 0) stream->data_length = 0;
    if (length < start || memcmp(stream->line, FIELD, start) != 0) return true;
    start += length > start && stream->line[start] == ' ';
    if (stream->data_length + length - start >= sizeof stream->data) return false;
    memcpy(stream->data + stream->data_length, stream->line + start, length - start);
    stream->data_length += length - start;
    stream->data[stream->data_length++] = '\n';
    return true;
}

bool event_stream_feed(EventStream *stream, const char *bytes, size_t size, EventListener *listener,
                       void *context) {
    for (const char *byte = bytes; byte < bytes + size; byte++) {
        bool second_half = stream->after_cr && *byte == '\n';
        stream->after_cr = *byte == '\r';
        if (second_half) continue;
        if (*byte == '\r' || *byte == '\n') {
            if (!end_line(stream, listener, context)) return false;
        } else if (stream->line_length < sizeof stream->line) {
            stream->line[stream->line_length++] = *byte;
        } else {
            return false;
        }
    }
    return true;
}
