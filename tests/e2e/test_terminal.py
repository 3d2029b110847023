"""The game in tictactoe-cli, through pipes and on a pseudo-terminal."""

import fcntl
import os
import re
import select
import signal
import subprocess
import termios
import unittest

from installed import PATIENCE, PREFIX, InstalledTest, until

PLAYERS = ["--names", "Ann,Bob", "--marks", "X,O"]
WIN = "1\n4\n2\n5\n3\n"


class Pipes(InstalledTest):
    def play(self, typed, *options):
        done = self.run_program("tictactoe-cli", *options, stdin=typed)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertNotIn("\x1b", done.stdout)
        return done.stdout

    def test_defaults_and_the_tally(self):
        shown = self.play("\n" * 4 + WIN + "\n" + "\n".join("123546879"))
        self.assertIn("Winning line: 1, 2, 3.\nPlayer 1 wins!", shown)
        self.assertIn("draw!\nWins for Player 1: 1. Wins for Player 2: 0. Draws: 1.", shown)

    def test_refused_names_and_marks_are_asked_again(self):
        shown = self.play("A\x1b[2J\nAnn\nANN\nBob\n7\no\nO\ncircle\n5\n")
        for text in ["Control char", "different names", "a digit", "different marks", "Bob (●),"]:
            self.assertIn(text, shown)

    def test_a_bad_line_gets_one_message_and_costs_no_turn(self):
        for line in ["x", "", "1.5", "-1", "10", "5", "9" * 2**20, "\udcff"]:
            with self.subTest(line[:5]):
                shown = self.play(f"5\r\n{line}\r\n", *PLAYERS)
                self.assertEqual(shown.split("Bob (O), your move: \n")[1].count("\n"), 1)
                self.assertTrue(shown.endswith("Bob (O), your move: \n"))

    def test_help_lists_the_commands_and_costs_no_turn(self):
        shown = self.play("help\n", *PLAYERS).split("Ann (X), your move: ")
        self.assertEqual(len(shown), 3)
        for command in ["undo", "hint", "resign", "quit"]:
            self.assertIn(f"  {command} ", shown[1])

    def test_undo_after_the_end_corrects_the_tally(self):
        shown = self.play(WIN + "UNDO\nresign\nundo\n9\nHint\n6\n", *PLAYERS)
        self.assertIn("Try 6: it wins the game.", shown)
        self.assertIn("Ann: 0. Wins for Bob: 1.", shown.split("Winning line: 4, 5, 6.")[1])

    def test_a_review_changes_nothing_in_the_games_that_follow(self):
        options = [*PLAYERS[2:], "--names", "Ann", "--computer", "easy", "--seed", "2"]
        plain, reviewed, late = (
            self.play(f"1\nresign\n{answer}\n5\n1\n9\n", *options)
            for answer in ["", "Review", "\nreview"]
        )
        self.assertNotIn("Reviewing", plain)
        for shown in (reviewed, late):
            self.assertIn("Reviewing", shown)
            self.assertEqual(re.findall("Last move.*", shown), re.findall("Last move.*", plain))

    def test_a_review_names_the_blunder_by_its_number(self):
        shown = self.play(WIN + "r\n", *PLAYERS)
        self.assertIn("Move 2 (4). Proved: this move lost the game. Better was 5:", shown)

    def test_quick_opens_every_game_in_the_centre_and_repeats(self):
        game = ("undo\nresign\n\n1\n", "--quick", "--seed", "3")
        shown = self.play(*game)
        self.assertEqual(shown.count("Random (X) on 5."), 2)
        for text in ["|   4   |   X   |   6   |", "Enter your move:", "no move to take", "I won!"]:
            self.assertIn(text, shown)
        self.assertIn("\nYou resigned.\n", shown)
        self.assertEqual(shown, self.play(*game))

    def test_ultimate_says_where_to_play(self):
        shown = self.play("D4\n", "--board", "ultimate", *PLAYERS)
        self.assertIn("Play in the top left board, a1 to c3.", shown)

    def test_a_move_in_the_wrong_board_repeats_where_to_play(self):
        shown = self.play("d4\ni9\n", "--board", "ultimate", *PLAYERS)
        answer = shown.split("Bob (O), your move: \n")[1]
        self.assertTrue(answer.endswith(".\nPlay in the top left board, a1 to c3.\n"), answer)

    def play_on(self, board, words, *options):
        return self.play("\n".join(words.split()) + "\n", "--board", board, *PLAYERS, *options)

    def test_vanishing_names_the_mark_that_goes_and_undo_brings_it_back(self):
        shown = self.play_on("vanishing", "5 1 3 7 4 6 8 undo")
        said = re.findall(r"The mark in brackets, on (\d),", shown)
        self.assertEqual(said, ["5", "1", "5"])
        self.assertEqual(shown.count(" X |(X)| O"), 2)

    def test_the_vanishing_square_says_when_it_is_free(self):
        shown = self.play_on("vanishing", "5 1 3 7 4 6 5 1")
        said = re.findall(r"That square is (.*)\.", shown)
        self.assertEqual(said, ["free only after this move", "taken"])

    def test_withdraw_is_undo(self):
        self.assertEqual(self.play_on("classic", "5 Withdraw"), self.play_on("classic", "5 undo"))

    def test_where_marks_fall_refusals_and_hints_speak_of_columns(self):
        shown = self.play_on("four-in-a-row", "a1 8 h c d c d c d hint")
        self.assertEqual(shown.count("a to g or 1 to 7"), 4)
        self.assertIn("Try column c: it wins the game.", shown)

    def test_a_resumed_game_repeats_its_rules(self):
        self.play_on("misere", "1")
        self.assertIn("in a row loses", " ".join(self.play("", "--resume").split()))

    def test_renju_names_forbidden_squares_and_says_why(self):
        shown = self.play_on("renju", "g8 a1 i8 a3 h7 a5 h9 a7 h8")
        self.assertEqual(shown.count("Forbidden now, and marked #: h8."), 1)
        self.assertTrue(shown.endswith("two open threes at once.\nAnn (X), your move: \n"))

    def test_swap2_hands_the_stones_over_and_goes_on_after_a_break(self):
        shown = self.play_on("gomoku", "swap h8 h9 k11", "--opening", "SWAP2")
        self.assertEqual(shown.count("place stone 1 of 3, which is X"), 2)
        self.assertTrue(shown.endswith("let your opponent pick.\nBob (O), your move: \n"))
        shown = self.play("a1\na3\na5\nSwap\n", "--resume")
        self.assertIn("A side must be picked first.", shown)
        self.assertIn("Ann swaps, so the stones change hands.", shown)
        self.assertRegex(shown, r"\n 1 +X ")
        self.assertTrue(shown.endswith("Ann (X), your move: \n"))

    def test_an_even_start_needs_five_in_a_row(self):
        shown = self.play_on("renju", "undo", "--opening", "even")
        board = "".join(re.findall(r"^ ?\d+ .*", shown, re.M))
        self.assertEqual((board.count("X"), board.count("O")), (2, 2))
        self.assertIn("no move to take back", shown)
        for words, cause in [(["even"], "five in a row"), (["fair"], "not an opening")]:
            done = self.run_program("tictactoe-cli", "--opening", *words)
            self.assertEqual(done.returncode, 2)
            self.assertIn(cause, done.stderr)

    def test_columns_are_typed_and_squares_are_named(self):
        shown = self.play_on("four-in-a-row", "what d 1 D a 4 1 d")
        self.assertEqual(shown.count("a to g or 1 to 7"), 2)
        self.assertIn("Ann (X) on d3.\nWinning line: d3, d4, d5, d6.\nAnn wins!", shown)

    def test_bottom_up_turns_the_words_with_the_board(self):
        shown = self.play_on("ultimate", "d4", "--bottom-up")
        self.assertIn("Play in the bottom left board, a1 to c3.", shown)
        self.assertLess(shown.index("\n 9 "), shown.index("\n 1 "))

    def test_only_the_winners_line_is_called_a_winning_line(self):
        listed = self.run_program("tictactoe-cli", "boards").stdout
        boards = re.findall(r"^(\S+) +3,3,3,", listed, re.M)
        self.assertIn("classic", boards)
        for board in boards:
            shown = self.play_on(board, WIN)
            self.assertRegex(
                shown, r"Winning line: 1, 2, 3.\nAnn wins|Losing line: 1, 2, 3.\nBob w"
            )

    def test_wrong_usage(self):
        for options in ["--names A", "--names a,A", "--marks 1,2", "--quick --names A,B"]:
            with self.subTest(options):
                self.assertEqual(self.run_program("tictactoe-cli", *options.split()).returncode, 2)


class Terminal(InstalledTest):
    def start(self, *options, **env):
        self.keys, self.tty = os.openpty()
        self.addCleanup(os.close, self.keys)
        self.addCleanup(os.close, self.tty)
        self.usual, self.shown = termios.tcgetattr(self.tty), b""
        self.process = subprocess.Popen(
            [PREFIX / "bin" / "tictactoe-cli", *options],
            stdin=self.tty,
            stdout=self.tty,
            env=self.env | {"TERM": "xterm"} | env,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)

    def expect(self, text):
        """Returns what was shown before the text."""
        while text not in self.shown:
            self.assertTrue(select.select([self.keys], [], [], PATIENCE)[0], self.shown)
            self.shown += os.read(self.keys, 4096)
        before, _, self.shown = self.shown.partition(text)
        return before

    def await_key_mode(self):
        until(lambda: termios.tcgetattr(self.tty) != self.usual, "single keys")

    def press(self, key):
        self.await_key_mode()
        os.write(self.keys, key)

    def assert_leaves(self, status):
        self.assertEqual(self.process.wait(PATIENCE), status)
        self.assertEqual(termios.tcgetattr(self.tty), self.usual)

    def test_an_arrow_key_stays_out_of_the_name(self):
        self.start()
        self.press(b"\x1b[A")
        self.expect(b"[Player 1]:")
        os.write(self.keys, b"Ann\n\n\n\n" + WIN.encode())
        self.expect(b"\nAnn wins!")
        self.press(b"Q")
        self.assert_leaves(0)

    def test_leaving_restores_the_terminal(self):
        for key, status in [(b"\x03", -signal.SIGINT), (b"\x04", 0)]:
            self.start()
            self.press(key)
            self.assert_leaves(status)
        for number in [signal.SIGTERM, signal.SIGHUP]:
            self.start()
            self.await_key_mode()
            self.process.send_signal(number)
            self.assert_leaves(-number)

    def test_colour(self):
        for env, coloured in [({}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "dumb"}, False)]:
            self.start("--quick", **env)
            self.assertEqual(b"\x1b[" in self.expect(b"Enter your move:"), coloured)

    def test_the_clock_drops_a_half_typed_line(self):
        self.start("--quick", "--competitive")
        self.expect(b"s] Enter your move:")
        os.write(self.keys, b"q")
        self.expect(b"ran out of time")
        self.press(b" ")
        self.expect(b"Enter your move:")


if __name__ == "__main__":
    unittest.main()
