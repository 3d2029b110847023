/* Reading server-sent events, however their bytes are split. Only an event's data is kept. */
#ifndef TTT_REMOTE_EVENT_STREAM_H
#define TTT_REMOTE_EVENT_STREAM_H

#include "core/base.h"

enum { EVENT_MAX_BYTES = 32768 };

/* Starts as zero. */
typedef struct {
    char line[EVENT_MAX_BYTES], data[EVENT_MAX_BYTES];
    size_t line_length, data_length;
    bool after_cr;
} EventStream;

typedef void EventListener(void *context, const char *data, size_t size);

/* False if a line or an event is past the limit. */
TTT_MUST_USE bool event_stream_feed(EventStream *stream, const char *bytes, size_t size,
                                    EventListener *listener, void *context);

#endif
