/* Choosing a language, plural forms, dates and damaged catalogues. No locale need be generated. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "os/catalogue.h"
#include "os/i18n.h"
#include "os/system.h"
#include "support/scratch.h"
#include "support/test.h"

enum { SPANISH = 2, FRENCH, GERMAN, PORTUGUESE, RUSSIAN, JAPANESE };

static const char *help_under(const char *all, const char *lang, const char *wishes) {
    setenv("LC_ALL", all, true);
    unsetenv("LC_MESSAGES");
    setenv("LANG", lang, true);
    setenv("LANGUAGE", wishes, true);
    i18n_start();
    return _("Help");
}

TEST(the_locale_picks_the_language) {
    assert_string_equal(help_under("", "de_AT.UTF-8", ""), "Hilfe");
    assert_string_equal(help_under("fr", "de_AT.UTF-8", ""), "Aide");
    assert_string_equal(help_under("", "de_DE", "nl::pt_BR:fr"), "Ajuda");
    assert_string_equal(help_under("", "de_DE", "en_GB:de"), "Help");
    assert_string_equal(help_under("", "de_DE", "nl:"), "Hilfe");
    assert_string_equal(help_under("C", "de_DE", "de"), "Help");
    assert_string_equal(help_under("", "frr_DE", ""), "Help");
    assert_string_equal(help_under("", "", ""), "Help");
}

TEST(a_choice_overrides_any_locale_until_it_is_withdrawn) {
    help_under("C", "C", "");
    i18n_choose(JAPANESE);
    assert_string_equal(_("Help"), "ヘルプ");
    assert_string_equal(_("in no catalogue"), "in no catalogue");
    assert_string_equal(_(""), "");
    help_under("", "es_MX.UTF-8", "");
    i18n_choose(LANGUAGE_ENGLISH);
    assert_string_equal(_("Help"), "Help");
    i18n_choose(LANGUAGE_OF_LOCALE);
    assert_string_equal(_("Help"), "Ayuda");
    i18n_choose(LANGUAGES);
    assert_string_equal(_("Help"), "Ayuda");
}

TEST(counts_take_their_plural_forms) {
    static const struct {
        int language;
        const char *text;
    } CASES[] = {{LANGUAGE_ENGLISH, "0 moves"},
                 {LANGUAGE_ENGLISH, "1 move"},
                 {SPANISH, "0 jugadas"},
                 {SPANISH, "1 jugada"},
                 {FRENCH, "0 coup"},
                 {FRENCH, "1 coup"},
                 {FRENCH, "2 coups"},
                 {GERMAN, "1 Zug"},
                 {GERMAN, "21 Züge"},
                 {PORTUGUESE, "0 jogadas"},
                 {PORTUGUESE, "1 jogada"},
                 {RUSSIAN, "0 ходов"},
                 {RUSSIAN, "1 ход"},
                 {RUSSIAN, "4 хода"},
                 {RUSSIAN, "5 ходов"},
                 {RUSSIAN, "11 ходов"},
                 {RUSSIAN, "21 ход"},
                 {RUSSIAN, "112 ходов"},
                 {RUSSIAN, "122 хода"},
                 {JAPANESE, "1手"},
                 {JAPANESE, "2手"}};
    for (int i = 0; i < TTT_COUNT(CASES); i++) {
        char text[64];
        int count = (int)strtol(CASES[i].text, NULL, 10);
        i18n_choose(CASES[i].language);
        ttt_format(text, sizeof text, ngettext("%d move", "%d moves", count), count);
        assert_string_equal(text, CASES[i].text);
    }
}

TEST(dates_suit_the_language) {
    static const char *const DATES[LANGUAGES] = {
        NULL,           "5 Mar 2026",        "5 mar 2026",   "5 mars 2026",
        "5. März 2026", "5 de mar. de 2026", "5 марта 2026", "2026年3月5日"};
    for (int language = LANGUAGE_ENGLISH; language < LANGUAGES; language++) {
        char text[64];
        i18n_choose(language);
        i18n_date(text, sizeof text, &(struct tm){.tm_mday = 5, .tm_mon = 2, .tm_year = 126});
        assert_string_equal(text, DATES[language]);
    }
}

static void *read_texts(void *strays) {
    for (int i = 0; i < 2000; i++)
        *(int *)strays += !strstr("Help Ayuda Aide Hilfe Ajuda Справка ヘルプ", _("Help"));
    return NULL;
}

TEST(a_thread_may_read_while_the_language_changes) {
    pthread_t reader;
    int strays = 0;
    assert_int_equal(pthread_create(&reader, NULL, read_texts, &strays), 0);
    for (int i = 0; i < 2000; i++) i18n_choose(i % LANGUAGES);
    pthread_join(reader, NULL);
    assert_int_equal(strays, 0);
}

static Catalogue *load_words(const char *path, const uint32_t *words, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    for (size_t i = 0; i < size; i++) fputc((int)(words[i / 4] >> i % 4 * 8 & 0xff), file);
    fclose(file);
    return catalogue_load(path);
}

TEST(a_damaged_catalogue_is_refused) {
    /* One message, "a", which becomes "b". */
    uint32_t words[] = {0x950412de, 0, 1, 20, 28, 1, 36, 1, 38, 'a' | 'b' << 16};
    char path[OS_PATH_SIZE];
    ttt_format(path, sizeof path, "%s/test.mo", scratch_folder());
    Catalogue *whole = load_words(path, words, sizeof words);
    assert_string_equal(catalogue_find(whole, "a", 0), "b");
    assert_null(catalogue_find(whole, "a", 1));
    free(whole);
    for (size_t size = 0; size < sizeof words; size++) assert_null(load_words(path, words, size));
    for (int i = 2; i < TTT_COUNT(words); i++) {
        words[i] = ~words[i];
        assert_null(load_words(path, words, sizeof words));
        words[i] = ~words[i];
    }
}

/* The threads come first, while catalogues are still to be loaded. */
RUN_TESTS(CASE(a_thread_may_read_while_the_language_changes), CASE(the_locale_picks_the_language),
          CASE(a_choice_overrides_any_locale_until_it_is_withdrawn),
          CASE(counts_take_their_plural_forms), CASE(dates_suit_the_language),
          CASE(a_damaged_catalogue_is_refused))
