/* Translation of what people read. Until a language is chosen, everything is in English. */
#ifndef TTT_OS_I18N_H
#define TTT_OS_I18N_H

#include <time.h>

#include "core/base.h"

/* From 1: English, Spanish, French, German, Portuguese, Russian, Japanese. These numbers are
 * stored, so a new language goes last. */
enum { LANGUAGE_OF_LOCALE, LANGUAGE_ENGLISH, LANGUAGES = 8 };

#define _(text) i18n_text(text)
#define ngettext(one, many, count) i18n_plural(one, many, count)

/* Any thread may ask for a text. It stays valid whatever language is chosen later. */
const char *i18n_text(const char *text) __attribute__((format_arg(1)));
const char *i18n_plural(const char *one, const char *many, int64_t count)
    __attribute__((format_arg(1), format_arg(2)));

/* Follows the user's locale. Catalogues are found beside the program, wherever it is unpacked. */
void i18n_start(void);

/* Switches at once. An unknown number means the locale's. Only one thread may choose. */
void i18n_choose(int language);

/* A language's name for itself, such as "Deutsch". Not for LANGUAGE_OF_LOCALE. */
const char *i18n_language_name(int language);

/* The language in use, such as "de". */
const char *i18n_code(void);

/* Writes a date such as "5 Mar 2026", whatever locales the system has. */
void i18n_date(char *out, size_t size, const struct tm *date);

#endif
