/* Text that people type: names, and the characters that they see in it. */
#ifndef TTT_CORE_UNICODE_H
#define TTT_CORE_UNICODE_H

#include "core/base.h"
#include "ttt/refusal.h"

/* A character here is what a reader takes for one, such as a letter with its accents. */
enum { TTT_NAME_CHARACTERS = 32, TTT_NAME_SIZE = 512, TTT_NAME_KEY_SIZE = 3 * TTT_NAME_SIZE };

/* Refuses what is not UTF-8, or would act on a terminal or reorder the text around it. */
TTT_MUST_USE ttt_refusal ttt_text_check(const char *text);

/* Turns into '?' every byte that ttt_text_check would refuse, except a newline. */
void ttt_text_make_safe(char *text);

typedef struct {
    char text[96];
} ttt_quote;

/* The start of the text from `at` to `end`, made safe to show in a message. */
ttt_quote ttt_text_quote(const char *at, const char *end);

/* These take text that passed ttt_text_check. Offsets are in bytes, at the edge of a character. */
size_t ttt_text_next(const char *text, size_t offset);
size_t ttt_text_previous(const char *text, size_t offset);
int ttt_text_characters(const char *text);
bool ttt_text_is_one_visible_character(const char *text);

/* How wide text is in a terminal, and how many of its bytes fit in some columns. */
int ttt_text_columns(const char *text);
size_t ttt_text_fit(const char *text, int columns);

/* The first place after `offset` where a line may end: at a space, a newline or the end, or between
 * characters of a script that has no spaces. */
size_t ttt_text_next_break(const char *text, size_t offset);

/* Copies text without the spaces of any kind around it. False if that does not fit. */
TTT_MUST_USE bool ttt_text_trim(const char *text, char *out, size_t size);

/* Writes a name as it is kept: trimmed and in NFC. It may be empty. `out` changes only on success.
 */
TTT_MUST_USE ttt_refusal ttt_name_clean(const char *text, char out[TTT_NAME_SIZE]);

/* A clean name with its case folded: names with one key are one name. */
void ttt_name_key(const char *name, char out[TTT_NAME_KEY_SIZE]);
bool ttt_name_equal(const char *a, const char *b);

#endif
