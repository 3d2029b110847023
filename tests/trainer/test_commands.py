"""One small generation, through the trainer's command line. Its path is the argument."""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TRAINER = sys.argv.pop(1)
SHIPPED = str(Path(__file__).resolve().parents[2] / "assets" / "gomoku.net")


def run(*words, stdin=""):
    return subprocess.run([TRAINER, *words], input=stdin, capture_output=True, text=True)


class Trainer(unittest.TestCase):
    def test_a_network_is_fitted_to_its_games_and_is_weaker_than_the_shipped_one(self):
        games = run("play", "--count", "8", "--nodes", "50").stdout
        self.assertEqual(len(games.splitlines()), 8)
        with tempfile.TemporaryDirectory() as folder:
            fitted = run("fit", f"{folder}/new.net", "--count", "4", stdin=games)
            unsaved = run("fit", f"{folder}/missing/new.net", stdin=games)
            self.assertEqual((unsaved.returncode, "Pass" in unsaved.stdout), (1, False))
            losses = re.findall(r"taught: score loss \S+ move loss ([\d.]+)", fitted.stdout)
            self.assertLess(float(losses[-1]), float(losses[0]))
            match = run("match", SHIPPED, f"{folder}/new.net", "--count", "6", "--nodes", "100")
        self.assertGreater(float(match.stdout.partition("%")[0]), 70)
        self.assertGreater(float(match.stdout.split()[2]), 20)  # the interval of so few games

    def test_ultimate_learns_from_nothing_and_goes_on_from_an_older_network(self):
        board = "--board", "ultimate"
        games = run("play", *board, "--count", "6", "--nodes", "8").stdout
        with tempfile.TemporaryDirectory() as folder:
            one, two = Path(folder, "one.net"), Path(folder, "two.net")
            losses = [
                float(re.findall(r"taught: \S+ \S+ \S+ move loss ([\d.]+)", fitted.stdout)[0])
                for fitted in (
                    run("fit", one, *board, "--count", "60", stdin=games),
                    run("fit", two, one, *board, "--count", "1", stdin=games),
                )
            ]
            self.assertLess(losses[1], losses[0])
            shipped = Path(SHIPPED).with_name("ultimate.net")
            match = run("match", shipped, two, *board, "--count", "10", "--nodes", "30")
        self.assertGreater(float(match.stdout.partition("%")[0]), 70)

    def test_starts_are_offsets_and_a_seed_repeats_them(self):
        words = "starts", "--count", "2", "--nodes", "50", "--seed", "7"
        starts = run(*words).stdout
        self.assertRegex(starts, r"\A(\{(\{-?[0-3], -?[0-3]\}(, )?){4}\},\n){2}\Z")
        self.assertEqual(run(*words).stdout, starts)

    def test_a_seed_repeats_a_pack_and_a_pack_only_grows(self):
        with tempfile.TemporaryDirectory() as folder:
            one, other = Path(folder, "one.pack"), Path(folder, "other.pack")
            for pack in one, other:
                run("puzzles", pack, "--count", "20")
            first = one.read_bytes()
            self.assertEqual(first, other.read_bytes())
            self.assertRegex(run("puzzles", one, "--count", "40").stdout, r"of which [1-9]\d* are")
            self.assertEqual(one.read_bytes()[: len(first)], first)
            other.write_text("no pack")
            self.assertIn("not a pack", run("puzzles", other).stderr)
            self.assertEqual(other.read_text(), "no pack")

    def test_the_ladder_is_rated_from_random_up(self):
        ratings = [
            int(row.split()[2]) for row in run("ladder", "--count", "60").stdout.splitlines()
        ]
        self.assertEqual((len(ratings), ratings[0]), (10, 400))
        self.assertGreater(ratings[-1], 700)

    def test_mistakes_are_named(self):
        for words, stdin, status, cause in [
            (["fit"], "", 2, "needs the path"),
            (["puzzles", "unwritten.pack", "--board", "misere"], "", 1, "no puzzles"),
            (["book"], "", 2, "needs the path of a book"),
            (["book", "missing/unwritten.book"], "", 1, "No such file"),
            (["play", "--board", "misere"], "", 2, "only five in a row and Ultimate"),
            (["starts", "--board", "ultimate"], "", 2, "no even start"),
            (["fit", "unwritten.net"], "ultimate e5 drawn\n", 1, "line 1: its board"),
            (["dance"], "", 2, "say play"),
            (["play", __file__], "", 1, "not a network"),
            (["fit", "unwritten.net"], "\ngomoku h8 h8 won\n", 1, "line 2: a move"),
            (["fit", "unwritten.net"], "", 1, "too few games"),
        ]:
            with self.subTest(words=words):
                result = run(*words, stdin=stdin)
                self.assertEqual(result.returncode, status)
                self.assertIn(cause, result.stderr)


if __name__ == "__main__":
    unittest.main()
