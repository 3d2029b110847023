"""The catalogues are whole, the terminal game speaks them, and scripts still read English."""

import gettext
import io
import re
import sqlite3
import subprocess
import unicodedata
import unittest
from contextlib import closing

from installed import PREFIX, SOURCE, InstalledTest

LANGUAGES = ["es", "fr", "de", "pt", "ru", "ja"]
TYPED = r"--[a-z]+|\b(?:undo|plain|compact|classic|circle|perft)\b"
BROWSERS_OWN = {"Install", "Add to Home Screen"}


def messages(data):
    """The translated texts of a .mo file, by their English; of a plural, its first form."""
    catalogue = gettext.GNUTranslations(io.BytesIO(data))._catalog
    return {key if isinstance(key, str) else key[0]: text for key, text in catalogue.items() if key}


def columns(text):
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text)


class Catalogues(unittest.TestCase):
    def test_each_has_exactly_the_texts_of_the_source(self):
        script = """
            scripts/translations template | msgen - |
                sed 's/CHARSET/UTF-8/; s/INTEGER/2/; s/EXPRESSION/n != 1/' | msgfmt -o - -
        """
        command = ["bash", "-o", "pipefail", "-c", script]
        wanted = messages(subprocess.check_output(command, cwd=SOURCE))
        for language in LANGUAGES:
            path = PREFIX / "share/locale" / language / "LC_MESSAGES/tictactoe.mo"
            found = messages(path.read_bytes())
            self.assertEqual(set(found), set(wanted), f"{language}: see translating.md in docs")
            for english, text in found.items():
                self.assertNotRegex(text, r"%\d+\$", "Windows cannot reorder arguments")
                for word in re.findall(TYPED, english):
                    self.assertIn(word, text)


class Names(unittest.TestCase):
    """One thing has one name, in the window, the terminal, the page and the manual."""

    catalogue = PREFIX / "share/locale/de/LC_MESSAGES/tictactoe.mo"
    texts = {text.split("\x04")[-1] for text in messages(catalogue.read_bytes())}

    def test_no_two_texts_differ_only_in_their_later_capitals(self):
        spellings = {}
        for text in sorted(self.texts):
            self.assertEqual(spellings.setdefault(text[0] + text[1:].lower(), text), text)

    def test_each_control_that_the_players_manual_names_is_on_a_screen(self):
        shapes = [re.sub(r"%\w|\\{\w+\\}", r".+", re.escape(text)) for text in self.texts]
        worded = re.compile("|".join(shape for shape in shapes if re.match(r"\w", shape)))
        parts = {part for text in self.texts for part in re.split(r": | %| \{", text)}
        unknown = {
            f"{page.name}: {name}"
            for page in (SOURCE / "docs/play").glob("*.md")
            for bold in page.read_text().split("**")[1::2]
            if re.fullmatch(r"[A-Z][^.]*", bold)
            and (name := " ".join(bold.split())) not in parts | BROWSERS_OWN
            and not worded.fullmatch(name)
        }
        self.assertEqual(unknown, set())


class Terminal(InstalledTest):
    def play(self, *arguments, moves="1 4 2 5 3 q", **env):
        names = ("--names", "Ann,Bob", "--marks", "X,O")
        stdin = "\n".join(moves.split()) + "\n"
        return self.run_program("tictactoe-cli", *names, *arguments, stdin=stdin, **env).stdout

    def store_language(self, number):
        (path,) = self.home.glob(".local/share/tictactoe/*.db")
        with closing(sqlite3.connect(path)) as store, store:
            store.execute("INSERT OR REPLACE INTO settings VALUES ('language', ?)", (number,))

    def test_it_follows_the_locale_and_takes_english_commands(self):
        output = self.play(moves="1 undo resign quit", LANG="de_DE.UTF-8")
        self.assertIn("Ann hat aufgegeben.\nBob gewinnt!", output)

    def test_the_stored_language_comes_before_the_locale(self):
        self.play()
        self.store_language(6)
        self.assertIn("Побеждает Ann!", self.play(LANG="C"))
        self.store_language(0)
        self.assertIn("Ann gagne", self.play(LANG="fr_FR.UTF-8"))

    def test_what_scripts_read_is_the_same_in_any_language(self):
        self.play()
        runs = [
            ("tictactoe-cli analyse --json", "a1 b2\na1 a1\n\0\n"),
            ("tictactoe-cli solve --json", "1 4 2 5 3\n"),
            ("tictactoe-cli games --json", ""),
            ("tictactoe-cli rankings --json --player Ann", ""),
            ("tictactoe-cli export", ""),
            ("pbrain-tictactoe", "START 15\nTURN 99,99\n\0\nEND\n"),
        ]

        def outputs(**env):
            return [self.run_program(*run.split(), stdin=text, **env).stdout for run, text in runs]

        english = outputs()
        self.assertTrue(all(english))
        self.store_language(4)
        self.assertEqual(outputs(LANG="ru_RU.UTF-8"), english)

    def test_the_server_stays_english(self):
        if not (PREFIX / "bin/tictactoe-server").exists():
            self.skipTest("the server is not built")
        refusal = self.run_program("tictactoe-server", "--nothing", LANG="de_DE.UTF-8").stderr
        self.assertIn("unknown option", refusal)

    def test_columns_line_up_and_lines_fit(self):
        for language in LANGUAGES:
            lines = self.play(LANG=language).splitlines()
            lines += self.run_program("tictactoe-cli", "--help", LANG=language).stdout.splitlines()
            self.assertLessEqual(max(map(columns, lines)), 80, language)
            self.assertFalse([line for line in lines if line.startswith(("、", "。"))])
            table = self.run_program("tictactoe-cli", "rankings", LANG=language).stdout
            self.assertNotIn("Wins", table)
            self.assertEqual(len(set(map(columns, table.splitlines()))), 1, table)


if __name__ == "__main__":
    unittest.main()
