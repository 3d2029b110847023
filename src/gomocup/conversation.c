#include "gomocup/conversation.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "gomocup/dialogue.h"
#include "os/line_reader.h"
#include "os/system.h"
#include "os/worker.h"

enum { MOST_WAITING_BYTES = 1 << 17 }; /* beyond that, reading waits for the answers */

typedef struct Line {
    struct Line *next;
    size_t size;
    const char *damage; /* after the text, or NULL */
    char text[];
} Line;

typedef struct {
    Worker worker;
    Dialogue dialogue;
    atomic_bool ending;
    atomic_int error;
    /* The worker's lock guards the rest. */
    Line *first, *last;
    size_t waiting_bytes;
} Conversation;

static int answer_line(void *data) {
    Conversation *conversation = data;
    Line *line = conversation->first;
    if (!line) return WORKER_IDLE;
    conversation->first = line->next;
    conversation->waiting_bytes -= line->size;
    worker_unlock(&conversation->worker);
    if (!conversation->error) {
        dialogue_hear(&conversation->dialogue, line->text, line->damage);
        if (fflush(stdout) != 0) conversation->error = errno;
    }
    free(line);
    worker_lock(&conversation->worker);
    return WORKER_AGAIN;
}

static Line *copy_line(const char *text, const char *damage) {
    size_t text_size = strlen(text) + 1, damage_size = damage ? strlen(damage) + 1 : 0;
    Line *line = malloc(sizeof *line + text_size + damage_size);
    if (!line) return NULL;
    *line = (Line){.size = sizeof *line + text_size + damage_size};
    memcpy(line->text, text, text_size);
    if (damage) line->damage = memcpy(line->text + text_size, damage, damage_size);
    return line;
}

static bool hand_over(Conversation *conversation, Line *line) {
    if (!line) return false;
    worker_lock(&conversation->worker);
    *(conversation->first ? &conversation->last->next : &conversation->first) = line;
    conversation->last = line;
    bool has_room = (conversation->waiting_bytes += line->size) < MOST_WAITING_BYTES;
    worker_signal(&conversation->worker);
    worker_unlock(&conversation->worker);
    if (has_room) return true;
    worker_stop(&conversation->worker);
    return worker_start(&conversation->worker, answer_line, conversation);
}

static bool read_lines(Conversation *conversation) {
    LineReader reader = {.descriptor = fileno(stdin)};
    while (!conversation->ending && !conversation->error) {
        LineStatus status = line_reader_next(&reader);
        if (status != LINE_READ && status != LINE_BAD) return status == LINE_END;
        conversation->ending = dialogue_is_end(reader.text);
        if (!hand_over(conversation,
                       copy_line(reader.text, status == LINE_BAD ? reader.problem : NULL)))
            return false;
    }
    return true;
}

bool converse(void) {
    Conversation conversation = {
        .dialogue = {.out = stdout, .brain = {.random = {os_fresh_seed()}}}};
    conversation.dialogue.brain.cancel = &conversation.ending;
    bool read =
        worker_start(&conversation.worker, answer_line, &conversation) && read_lines(&conversation);
    int error = read ? 0 : errno;
    worker_stop(&conversation.worker);
    free(conversation.dialogue.brain.kept);
    errno = error ? error : conversation.error;
    return errno == 0;
}
