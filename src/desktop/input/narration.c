#include "desktop/input/narration.h"

#include <string.h>

#include "core/format.h"
#include "core/notation.h"
#include "os/i18n.h"

/* A line break makes a voice pause, in any language. */
static void add(char *text, size_t size, const char *words) {
    size_t used = strlen(text);
    if (words && *words) ttt_format(text + used, size - used, "%s%s", used ? "\n" : "", words);
}

static void add_if_new(char *speech, char said[SENTENCE_SIZE], const char *sentence) {
    if (strncmp(said, sentence, SENTENCE_SIZE - 1) != 0) add(speech, SPEECH_SIZE, sentence);
    ttt_copy(said, SENTENCE_SIZE, sentence);
}

static const char *label_of(const Screen *screen, const char *id) {
    const Widget *widget = screen_find(screen, id);
    return widget ? widget->label : "";
}

static ttt_name square_of(const Screen *screen, const Widget *cell) {
    return ttt_square_name(screen->board, (int)(cell - screen_find(screen, "cell.0")));
}

static void tell_cell(const Screen *screen, const Widget *cell, char sentence[SENTENCE_SIZE]) {
    ttt_name square = square_of(screen, cell);
    char words[SENTENCE_SIZE];
    if (cell->look.flags & LOOK_FORBIDDEN)
        ttt_format(words, sizeof words, "%s\n%s", square.text, cell->tip);
    else if (cell->look.flags & LOOK_FADING)
        ttt_format(words, sizeof words, _("%s on %s goes next"), cell->label, square.text);
    else if (*cell->label)
        ttt_format(words, sizeof words, _("%s on %s"), cell->label, square.text);
    else
        ttt_format(words, sizeof words, _("%s, free"), square.text);
    add(sentence, SENTENCE_SIZE, words);
}

/* Its top cell stands for a column, and sends the cell where a mark would land. */
static void tell_column(const Screen *screen, const Widget *top, char sentence[SENTENCE_SIZE]) {
    ttt_name landing = ttt_square_name(screen->board, top->message.value);
    if (*top->label)
        ttt_format(sentence, SENTENCE_SIZE, _("Column %c, full"), landing.text[0]);
    else
        ttt_format(sentence, SENTENCE_SIZE, _("Column %c, lands on %s"), landing.text[0],
                   landing.text);
}

static void tell_gone_mark(const Screen *screen, char sentence[SENTENCE_SIZE]) {
    const Widget *gone = screen_find(screen, "gone");
    char words[SENTENCE_SIZE];
    if (!gone) return;
    add(sentence, SENTENCE_SIZE,
        ttt_format(words, sizeof words, _("%s on %s has gone"), gone->label,
                   ttt_square_name(screen->board, gone->look.level).text));
}

static void tell_threat(const Screen *screen, const Widget *sign, char sentence[SENTENCE_SIZE]) {
    char words[SENTENCE_SIZE];
    add(sentence, SENTENCE_SIZE,
        ttt_format(words, sizeof words, _("Threat on %s"),
                   ttt_square_name(screen->board, sign->look.cell).text));
}

/* The mark that goes next, each forbidden square with its reason, and each threat that is marked.
 */
static void tell_signs(const Screen *screen, char sentence[SENTENCE_SIZE]) {
    for (const Widget *widget = screen->widgets; widget < screen->widgets + screen->count; widget++)
        if (widget->look.flags & (LOOK_FADING | LOOK_FORBIDDEN))
            tell_cell(screen, widget, sentence);
        else if (widget->kind == WIDGET_SIGN && widget->look.level == SIGN_THREAT)
            tell_threat(screen, widget, sentence);
}

/* In Ultimate, the corners of the one small board that is open. */
static void tell_where_to_play(const Screen *screen, char sentence[SENTENCE_SIZE]) {
    const Widget *cells = screen_find(screen, "cell.0");
    int open = 0, small = 0;
    for (int i = 0; i < TTT_SMALL_BOARDS; i++) {
        if (cells[ttt_cell_at(i, 0)].look.flags & LOOK_DIM) continue;
        open++;
        small = i;
    }
    char words[SENTENCE_SIZE];
    if (open != 1) return;
    add(sentence, SENTENCE_SIZE,
        ttt_format(words, sizeof words, _("Next, from %s to %s"),
                   ttt_square_name(screen->board, ttt_cell_at(small, 0)).text,
                   ttt_square_name(screen->board, ttt_cell_at(small, 8)).text));
}

static void tell_last_move(const Screen *screen, char sentence[SENTENCE_SIZE]) {
    for (const Widget *widget = screen->widgets; widget < screen->widgets + screen->count;
         widget++) {
        if (widget->kind != WIDGET_CELL || !(widget->look.flags & LOOK_LAST)) continue;
        tell_cell(screen, widget, sentence);
        if (ttt_board_has_small_boards(screen->board)) tell_where_to_play(screen, sentence);
    }
    tell_gone_mark(screen, sentence);
    tell_signs(screen, sentence);
}

static void tell_control(const Screen *screen, const Widget *control,
                         char sentence[SENTENCE_SIZE]) {
    if (control->kind == WIDGET_CELL) {
        (control->look.flags & LOOK_FALLS ? tell_column : tell_cell)(screen, control, sentence);
        return;
    }
    add(sentence, SENTENCE_SIZE, control->kind == WIDGET_FIELD ? control->ghost : control->topic);
    add(sentence, SENTENCE_SIZE, control->label);
    if (control->tip != control->label) add(sentence, SENTENCE_SIZE, control->tip);
    if (control->kind == WIDGET_BUTTON && control->look.flags & LOOK_CHOSEN)
        add(sentence, SENTENCE_SIZE, _("Chosen"));
    add(sentence, SENTENCE_SIZE, control->refusal);
}

static void tell_page(const Screen *screen, char *speech) {
    add(speech, SPEECH_SIZE, label_of(screen, "title"));
    if (!screen_find(screen, "title") || screen_find(screen, "cell.0"))
        return; /* a game's words are news */
    for (const Widget *widget = screen->widgets; widget < screen->widgets + screen->count; widget++)
        if (widget->kind == WIDGET_PARAGRAPH) add(speech, SPEECH_SIZE, widget->label);
}

/* What a page asks the player. On a page with a title and no board, it is told with the page. */
static const char *question_of(const Screen *screen) {
    const Widget *question = screen_find(screen, "question");
    return question && (!screen_find(screen, "title") || screen_find(screen, "cell.0"))
               ? question->label
               : label_of(screen, "join-rematch");
}

void narration_follow(Narration *said, const Screen *screen, const Interaction *interaction,
                      Speech *speech) {
    speech->news[0] = speech->sight[0] = '\0';
    if (said->page != screen->name) {
        *said = (Narration){.page = screen->name};
        tell_page(screen, speech->sight);
    }
    char move[SENTENCE_SIZE] = "", status[SENTENCE_SIZE] = "", focus[SENTENCE_SIZE] = "";
    const Widget *focused = interaction_focused(interaction, screen);
    tell_last_move(screen, move);
    add(status, sizeof status, label_of(screen, "status"));
    add(status, sizeof status, label_of(screen, "how"));
    if (screen_find(screen, "how")) add(status, sizeof status, label_of(screen, "rating"));
    add(status, sizeof status, label_of(screen, "verdict"));
    add(status, sizeof status, label_of(screen, "reason"));
    if (focused) tell_control(screen, focused, focus);
    add_if_new(speech->news, said->move, move);
    /* What a move did to the square or column that has the focus has just been told. */
    int told = LOOK_LAST | LOOK_FALLS | LOOK_FADING | LOOK_FORBIDDEN;
    if (*speech->news && focused && focused->look.flags & told)
        ttt_copy(said->focus, SENTENCE_SIZE, focus);
    add_if_new(speech->news, said->status, status);
    add_if_new(speech->news, said->countdown, label_of(screen, "countdown"));
    add_if_new(speech->news, said->question, question_of(screen));
    add_if_new(speech->news, said->notice, label_of(screen, "notice"));
    add_if_new(speech->sight, said->focus, focus);
}
