#include "os/i18n.h"

#include <locale.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "os/catalogue.h"
#include "os/locate.h"

/* Which plural form a count takes. Each agrees with Plural-Forms in the language's catalogue. */

static int one_is_singular(int64_t count) {
    return count != 1;
}

static int zero_is_singular_too(int64_t count) {
    return count > 1;
}

static int by_last_digits(int64_t count) {
    int64_t units = count % 10, tens = count / 10 % 10;
    if (tens == 1 || units == 0 || units > 4) return 2;
    return units != 1;
}

static int no_plural(int64_t count) {
    (void)count;
    return 0;
}

static const struct {
    const char *code, *name;
    int (*form)(int64_t count);
} KNOWN[LANGUAGES] = {
    [LANGUAGE_ENGLISH] = {"en", "English", one_is_singular},
    {"es", "Español", one_is_singular},
    {"fr", "Français", zero_is_singular_too},
    {"de", "Deutsch", one_is_singular},
    {"pt", "Português", one_is_singular},
    {"ru", "Русский", by_last_digits},
    {"ja", "日本語", no_plural},
};

/* A catalogue is loaded before its language is first current, and never freed. */
static Catalogue *_Atomic catalogues[LANGUAGES];
static atomic_int current = LANGUAGE_ENGLISH;

static const char *translated(int language, const char *text, int form, const char *otherwise) {
    const Catalogue *catalogue = catalogues[language];
    /* The empty text is the key of a catalogue's header. */
    const char *found = catalogue && *text ? catalogue_find(catalogue, text, form) : NULL;
    return found ? found : otherwise;
}

const char *i18n_text(const char *text) {
    return translated(current, text, 0, text);
}

const char *i18n_plural(const char *one, const char *many, int64_t count) {
    int language = current;
    return translated(language, one, KNOWN[language].form(count), count == 1 ? one : many);
}

/* The language of a name such as "de" or "pt_BR.UTF-8", or 0. */
static int language_named(const char *name) {
    for (int language = LANGUAGE_ENGLISH; language < LANGUAGES; language++)
        if (strncmp(name, KNOWN[language].code, 2) == 0 && strchr("_-.@:", name[2]))
            return language;
    return 0;
}

static const char *locale_name(void) {
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < TTT_COUNT(VARIABLES); i++) {
        const char *name = getenv(VARIABLES[i]);
        if (name && *name) return name;
    }
    return "";
}

/* As gettext has it: the list in LANGUAGE comes first, unless the locale is plain C. */
static int language_of_locale(void) {
    const char *locale = locale_name(), *wishes = getenv("LANGUAGE");
    if (strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0) return LANGUAGE_ENGLISH;
    for (; wishes && *wishes; wishes += strspn(wishes, ":")) {
        if (language_named(wishes)) return language_named(wishes);
        wishes += strcspn(wishes, ":");
    }
    return ttt_max(language_named(locale), LANGUAGE_ENGLISH);
}

static Catalogue *load(int language) {
    char folder[OS_PATH_SIZE], path[OS_PATH_SIZE];
    if (!os_program_folder(folder)) return NULL;
    return catalogue_load(ttt_format(path, sizeof path, "%s/%s/%s/LC_MESSAGES/tictactoe.mo", folder,
                                     TTT_LOCALE_FROM_BIN, KNOWN[language].code));
}

void i18n_choose(int language) {
    if (language < LANGUAGE_ENGLISH || language >= LANGUAGES) language = language_of_locale();
    if (!catalogues[language]) catalogues[language] = load(language);
    current = language;
}

void i18n_start(void) {
    setlocale(LC_ALL, "");
    setlocale(LC_NUMERIC, "C"); /* numbers in JSON and records keep their form */
    i18n_choose(LANGUAGE_OF_LOCALE);
}

const char *i18n_language_name(int language) {
    return KNOWN[language].name;
}

const char *i18n_code(void) {
    return KNOWN[current].code;
}

void i18n_date(char *out, size_t size, const struct tm *date) {
    static const char *const MONTHS[] = {N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"),
                                         N_("May"), N_("Jun"), N_("Jul"), N_("Aug"),
                                         N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec")};
    out[0] = '\0';
    /* TRANSLATORS: D, M and Y stand for the day, the month's name and the year. */
    const char *part = _("D M Y");
    for (size_t length; *part; part += length) {
        size_t used = strlen(out);
        length = strchr("DMY", *part) ? 1 : strcspn(part, "DMY");
        if (*part == 'D' || *part == 'Y')
            ttt_format(out + used, size - used, "%d",
                       *part == 'D' ? date->tm_mday : 1900 + date->tm_year);
        else if (*part == 'M')
            ttt_copy(out + used, size - used, _(MONTHS[date->tm_mon]));
        else
            ttt_format(out + used, size - used, "%.*s", (int)length, part);
    }
}
