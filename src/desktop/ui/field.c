#include "desktop/ui/field.h"

#include <string.h>

#include "core/format.h"

void field_set(Field *field, const char *text) {
    *field = (Field){.kind = field->kind};
    field->caret = strlen(ttt_copy(field->text, sizeof field->text, text));
}

/* Puts `text` in place of the selection, or if there is none of the bytes from..to. */
static ttt_refusal replace(Field *field, size_t from, size_t to, const char *text) {
    if (field->selected) from = 0, to = strlen(field->text);
    char edited[sizeof field->text];
    if (from + strlen(text) + strlen(field->text + to) >= sizeof edited) return TTT_NAME_TOO_LONG;
    ttt_format(edited, sizeof edited, "%.*s%s%s", (int)from, field->text, text, field->text + to);
    if (field->kind == FIELD_NAME && ttt_text_characters(edited) > TTT_NAME_CHARACTERS)
        return TTT_NAME_TOO_LONG;
    field_set(field, edited);
    field->caret = from + strlen(text);
    return TTT_ALLOWED;
}

static ttt_refusal insert(Field *field, const char *text) {
    char cleaned[TTT_NAME_SIZE];
    field->composing[field->composing_caret = 0] = '\0';
    /* Pasted text often brings its line ending along. */
    if (ttt_text_check(text)) {
        ttt_refusal refusal = ttt_text_trim(text, cleaned, sizeof cleaned) ? ttt_text_check(cleaned)
                                                                           : TTT_NAME_TOO_LONG;
        if (refusal) return refusal;
        text = cleaned;
    }
    return replace(field, field->caret, field->caret, text);
}

/* The bytes of the first `count` code points, or of all if there are fewer. */
static size_t bytes_of(const char *text, int count) {
    size_t bytes = 0;
    for (; count > 0 && text[bytes]; count--) {
        bytes++;
        while ((text[bytes] & 0xc0) == 0x80) bytes++;
    }
    return bytes;
}

/* A selection that begins after the start cannot be as long as the whole text, but a piece is. */
static void compose(Field *field, Edit edit) {
    const char *text = ttt_text_check(edit.text) ? "" : edit.text;
    bool piece = edit.start > 0 && edit.length > 0 && !text[bytes_of(text, edit.length)];
    size_t kept = piece ? bytes_of(field->composing, edit.start) : 0;
    ttt_copy(field->composing + kept, sizeof field->composing - kept, text);
    field->composing_caret = edit.start < 0
                                 ? strlen(field->composing)
                                 : bytes_of(field->composing, edit.start + ttt_max(edit.length, 0));
}

ttt_refusal field_edit(Field *field, Edit edit) {
    size_t caret = field->caret, end = strlen(field->text);
    size_t left = ttt_text_previous(field->text, caret), right = ttt_text_next(field->text, caret);
    switch (edit.kind) {
    case EDIT_INSERT: return insert(field, edit.text);
    case EDIT_BACKSPACE: return replace(field, left, caret, "");
    case EDIT_DELETE: return replace(field, caret, right, "");
    case EDIT_COMPOSE: compose(field, edit); return TTT_ALLOWED;
    case EDIT_LEFT: field->caret = field->selected ? 0 : left; break;
    case EDIT_RIGHT: field->caret = right; break;
    case EDIT_HOME: field->caret = 0; break;
    case EDIT_END:
    case EDIT_SELECT_ALL: field->caret = end; break;
    }
    field->selected = edit.kind == EDIT_SELECT_ALL;
    return TTT_ALLOWED;
}
