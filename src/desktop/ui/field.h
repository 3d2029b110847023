/* Editing one line of text. */
#ifndef TTT_UI_FIELD_H
#define TTT_UI_FIELD_H

#include "core/unicode.h"

typedef enum { FIELD_NAME, FIELD_LONG, FIELD_SECRET } FieldKind;

typedef struct {
    FieldKind kind;
    char text[TTT_NAME_SIZE];
    size_t caret;                  /* in bytes */
    bool selected;                 /* all of it: the next edit replaces it */
    char composing[TTT_NAME_SIZE]; /* what an input method has not yet committed */
    size_t composing_caret;        /* in that, in bytes */
} Field;

typedef enum {
    EDIT_INSERT,
    EDIT_COMPOSE,
    EDIT_BACKSPACE,
    EDIT_DELETE,
    EDIT_LEFT,
    EDIT_RIGHT,
    EDIT_HOME,
    EDIT_END,
    EDIT_SELECT_ALL,
} EditKind;

typedef struct {
    EditKind kind;
    const char *text; /* to insert or compose */
    /* For composing, in code points, as SDL gives them: either the input method's selection, or
     * where this piece belongs in a composition that is too long for one event. */
    int start, length;
} Edit;

void field_set(Field *field, const char *text);

/* A refused edit changes nothing. */
TTT_MUST_USE ttt_refusal field_edit(Field *field, Edit edit);

#endif
