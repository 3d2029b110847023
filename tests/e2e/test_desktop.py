"""Games played on the installed program with a real pointer and keyboard."""

import unittest
from pathlib import Path

from installed import InstalledTest, until
from window import WindowTest


class Playing(WindowTest):
    def test_the_window_follows_the_language_and_the_size_of_text(self):
        game = self.open()
        game.click("settings", "language.prev")
        until(lambda: not game.xdotool("getwindowname", game.id).isascii(), "a Japanese title")
        before = game.xdotool("getwindowgeometry", game.id).split()[-1]
        game.click("text.200")
        until(lambda: game.xdotool("getwindowgeometry", game.id).split()[-1] != before, "a resize")
        self.assertEqual(game.quit(), 0)

    def test_a_game_with_the_mouse(self):
        game = self.open()
        game.expect("status", "O to move")
        game.play(0, 3, 1, 4, 2)
        game.expect("status", "O wins")
        game.expect("tally.0", "1")
        game.click("withdraw", "mode", "theme.prev")
        game.expect("theme", "Theme 15/15")
        game.expect("tally.0", "0")
        game.expect("mode", "Mode: Peaceful")
        self.assertEqual(game.widget("mode")["reason"], "Finish the game or start over first")
        game.click("start-over", "switch-starter")
        game.expect("status", "X to move")
        self.assertEqual(game.quit(), 0)

    def test_a_game_with_the_keyboard(self):
        game = self.open()
        game.key("1", "KP_1", "Up", "Return", "3", "ctrl+z")
        game.expect_board("O...O.X..")
        game.key("F1")
        game.widget("rules")
        game.key("Escape", "ctrl+n")
        game.expect_board(".........")

    def test_marks_fall_vanish_and_are_forbidden(self):
        game = self.open("--board", "four-in-a-row")
        game.play(0, 0, 1, 1, 2, 2)
        game.key("4")
        game.expect("status", "O wins")
        game.expect_board("." * 28 + "XXX....OOOO...")
        game.click("new-game", "board.vanishing", "start")
        game.key(*"5137462")
        game.expect_board("XOOO.XX..")
        game.click("withdraw")
        game.expect_board("X.OOOXX..")
        game.click("new-game", "board.renju", "start")
        game.play(110, 126, 111, 98, 82, 129, 97, 81, 112)
        game.expect("notice", "Forbidden: it would make two open threes at once")

    def test_the_clock_runs_out(self):
        game = self.open()
        game.click("mode")
        game.expect("status", "X wins on time")
        game.expect("timer", "0.0")
        self.assertFalse(game.widget("cell.4")["enabled"])

    def test_it_fits_a_laptop_and_plays_when_small(self):
        game = self.open()
        _, y, _, height = game.widget("mute")["rect"]
        self.assertLess(y + height, 700)
        game.xdotool("windowsize", game.id, 400, 480)
        until(lambda: game.widget("mute")["rect"][1] < 480, "the new layout")
        game.play(8)
        game.expect_board("........O")

    def test_it_repaints_after_being_hidden(self):
        game = self.open()
        game.xdotool("mousemove", 0, 0)
        before = until(lambda: len(set(dump := game.pixels())) > 50 and dump, "a picture")
        game.xdotool("windowunmap", "--sync", game.id, "windowmap", "--sync", game.id)
        until(lambda: game.pixels() == before, "the same picture")


class Sound(WindowTest):
    def test_the_device_opens_for_a_move_and_closes_after_it(self):
        recording = self.home / "sound.raw"
        game = self.open(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(recording))

        def device_is_open():
            files = Path(f"/proc/{game.process.pid}/fd").iterdir()
            return recording in (file.resolve() for file in files)

        self.assertFalse(recording.exists())
        game.play(4)
        until(lambda: recording.exists() and any(recording.read_bytes()), "a sound")
        until(lambda: not device_is_open(), "the device to close")

    def test_it_plays_on_without_a_device(self):
        game = self.open(SDL_AUDIODRIVER="missing")
        game.play(0, 3, 1, 4, 2)
        game.expect("status", "O wins")
        self.assertEqual(game.quit(), 0)


class Starting(InstalledTest):
    def test_no_display(self):
        result = self.run_program("tictactoe", ASAN_OPTIONS="detect_leaks=0")
        self.assertEqual(result.returncode, 1)
        self.assertIn("no display", result.stderr)

    def test_help_and_version(self):
        self.assertIn("--describe", self.run_program("tictactoe", "--help").stdout)
        self.assertRegex(self.run_program("tictactoe", "--version").stdout, r"^tictactoe \d")

    def test_wrong_usage_names_the_cause(self):
        for argument, cause in [
            ("--colour", "unknown option '--colour'"),
            ("-x", "unknown option '-x'"),
            ("--seed", "'--seed' needs a value"),
            ("--seed=-1", "not '-1'"),
            ("--seed=1\x1b[2J", "not '1?[2J'"),
            ("--describe=yes", "takes no value"),
        ]:
            result = self.run_program("tictactoe", argument)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn(cause, result.stderr)


if __name__ == "__main__":
    unittest.main()
