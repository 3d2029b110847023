"""The ladder and the puzzles in tictactoe-cli."""

import json
import re
import unittest

from installed import InstalledTest

KEYS = {"id", "board", "position", "goal", "turns", "rating", "answers"}


class LearningTest(InstalledTest):
    def shown(self, *arguments, stdin="", **env):
        done = self.run_program("tictactoe-cli", *arguments, stdin=stdin, **env)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def rows(self, *arguments, **how):
        return [json.loads(line) for line in self.shown(*arguments, "--json", **how).splitlines()]

    def follow_answers(self, *arguments, **env):
        """Asks for the answer to one puzzle and plays it. Returns what is said at the end."""
        first = self.shown("puzzle", *arguments, stdin="answer\n", **env)
        line = re.search(r"^  [OX] .*", first, re.MULTILINE)[0]
        moves = [move.split()[1] for move in line.split(",")][::2]
        return self.shown("puzzle", *arguments, stdin="\n".join(moves) + "\n", **env)

    def test_the_solver_agrees_with_a_sample_of_the_list(self):
        puzzles = self.rows("puzzles")
        self.assertEqual(len({puzzle["id"] for puzzle in puzzles}), len(puzzles))
        self.assertEqual(set(puzzles[0]), KEYS)
        for board in "classic", "vanishing", "four-in-a-row", "ultimate", "gomoku", "renju":
            own = self.rows("puzzles", "--board", board)
            self.assertEqual(own, [puzzle for puzzle in puzzles if puzzle["board"] == board])
            wins = [p for p in own if p["goal"] == "win" and 1 < p["turns"] <= 3][:3]
            lines = "".join(f"{p['position']} {p['answers'][0]}\n" for p in wins)
            values = [row["value"] for row in self.rows("solve", "--board", board, stdin=lines)]
            self.assertEqual(values, ["loss"] * 3)

    def test_a_days_puzzle_is_the_same_in_every_time_zone(self):
        days = [
            self.rows("puzzles", "--daily", "2027-03-05", TZ=zone)
            for zone in ("EAST-14", "WEST+12")
        ]
        self.assertEqual(days[0], days[1])
        self.assertIn(days[0][0], self.rows("puzzles"))
        self.assertNotEqual(self.rows("puzzles", "--daily", "2027-03-06"), days[0])

    def test_wrong_usage_is_named(self):
        for arguments, status, cause in [
            (["puzzles", "--daily", "2027-02-30"], 2, "is not a date"),
            (["puzzles", "--board", "misere"], 1, "misere has no puzzles"),
            (["puzzle", "--mistakes", "--daily", "today"], 2, "only one of"),
            (["move", "--level", "11"], 2, "a rung from 1 to 10"),
            (["ladder", "--player", "Nobody"], 1, "no player is named"),
        ]:
            done = self.run_program("tictactoe-cli", *arguments)
            self.assertEqual((done.returncode, done.stdout), (status, ""))
            self.assertIn(cause, done.stderr)

    def test_a_rung_is_its_level(self):
        def moves(level):
            return self.shown(
                "move", "--board", "6,6,4", "--level", level, "--seed", "1", stdin="c3 d4\n" * 20
            )

        self.assertEqual(moves("4"), moves("Easy"))
        self.assertNotEqual(moves("4"), moves("frog"))

    def test_a_game_is_rated_and_n_takes_the_next_opponent(self):
        players = "--names", "Ann", "--marks", "O,X", "--computer", "2"
        text = self.shown(*players, stdin="5\nresign\nn\n")
        self.assertRegex(text, r"Rating \d+ \(-\d+\)\nType n to play Random next")
        self.shown("--resume", stdin="5\nresign\n")
        games = self.rows("games")
        self.assertEqual([game["second"]["computer"] for game in games], ["random", "frog"])
        [ladder] = self.rows("ladder", "--player", "ann")
        self.assertEqual(ladder["history"], sorted(ladder["history"], reverse=True))
        self.assertEqual((len(ladder["history"]), len(ladder["rungs"])), (3, 10))
        self.assertIn(f"Your rating: {ladder['rating']}", self.shown("ladder", "--player", "Ann"))
        self.assertIsNone(self.rows("ladder")[0]["rating"])

    def test_the_streak_goes_on_across_the_date_line(self):
        self.assertIn("1 day running", self.follow_answers("--daily", "today", TZ="WEST+12"))
        self.assertIn("2 days running", self.follow_answers("--daily", "today", TZ="EAST-12"))
        self.assertIn("2 days running", self.follow_answers("--daily", "today", TZ="WEST+12"))
        self.assertNotIn("running", self.follow_answers("--daily", "2001-01-01"))

    def test_asking_for_the_answer_costs_that_player_rating(self):
        text = self.shown("puzzle", "--player", "Ann", stdin="z9\nanswer\nanswer\nquit\n")
        self.assertIn("Ann is a new player.", text)
        self.assertNotIn("new player", self.shown("puzzle", "--player", "ann"))
        [rating] = re.findall(r"Rating (\d+) \(-\d+\)", text)
        self.assertIn(f"Puzzle rating: {rating}", self.shown("puzzle", "--player", "ANN"))
        self.assertIn("Puzzle rating: 500", self.shown("puzzle"))

    def test_a_mistake_is_refuted_and_comes_back(self):
        self.shown("--names", "Ann,Bob", "--marks", "O,X", stdin="1\n4\n2\n5\n9\n6\n")
        mistakes = "puzzle", "--mistakes", "--player", "Ann"
        text = self.shown(*mistakes, stdin="7\n3\n")
        self.assertRegex(text, r"(?s)played 9 here.*That loses, like this.\n  X 6\n.*Solved!")
        self.assertIn("Solved!", self.shown(*mistakes, stdin="3\n"))
        self.assertIn("Nothing to retry", self.shown(*mistakes))


if __name__ == "__main__":
    unittest.main()
