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
    field->composing[0] = '\0';
    /* Pasted text often brings its line ending along. */
    if (ttt_text_check(text)) {
        ttt_refusal refusal = ttt_text_trim(text, cleaned, sizeof cleaned) ? ttt_text_check(cleaned)
                                                                           : TTT_NAME_TOO_LONG;
        if (refusal) return refusal;
        text = cleaned;
    }
    return replace(field, field->caret, field->caret, text);
}

ttt_refusal field_edit(Field *field, Edit edit) {
    size_t caret = field->caret, end = strlen(field->text);
    size_t left = ttt_text_previous(field->text, caret), right = ttt_text_next(field->text, caret);
    switch (edit.kind) {
    case EDIT_INSERT: return insert(field, edit.text);
    case EDIT_BACKSPACE: return replace(field, left, caret, "");
    case EDIT_DELETE: return replace(field, caret, right, "");
    case EDIT_COMPOSE:
        ttt_copy(field->composing, sizeof field->composing,
                 ttt_text_check(edit.text) ? "" : edit.text);
        return TTT_ALLOWED;
    case EDIT_LEFT: field->caret = field->selected ? 0 : left; break;
    case EDIT_RIGHT: field->caret = right; break;
    case EDIT_HOME: field->caret = 0; break;
    case EDIT_END:
    case EDIT_SELECT_ALL: field->caret = end; break;
    }
    field->selected = edit.kind == EDIT_SELECT_ALL;
    return TTT_ALLOWED;
}
