"""Nothing is lost when a real window is closed, killed or short of a disk."""

import json
import sqlite3
import subprocess
import unittest

from installed import until
from window import WindowTest


class Resume(WindowTest):
    def stored(self):
        result = self.run_program("tictactoe-cli", "export", "--all")
        return result.stdout

    def test_a_killed_window_comes_back_as_it_was(self):
        game = self.open()
        game.xdotool("windowsize", game.id, 600, 560)
        until(lambda: game.widget("help")["rect"][1] < 560, "the new layout")
        game.click("theme.next")
        game.play(4, 0)
        until(lambda: "b2 a1" in self.stored(), "the save")
        game.close()
        game = self.open()
        game.expect_board("X...O....")
        game.click("withdraw")
        game.expect_board("....O....")

    def test_quitting_keeps_the_size_and_theme_and_a_board_option_starts_anew(self):
        game = self.open()
        game.play(4)
        game.click("theme.next")
        game.xdotool("windowsize", game.id, 600, 560)
        until(lambda: game.widget("help")["rect"][1] < 560, "the new layout")
        self.assertEqual(game.quit(), 0)
        game = self.open("--board", "4,4,4")
        game.expect_board("." * 16)
        game.expect("theme", "Theme 2/15")
        self.assertIn("600x560", game.xdotool("getwindowgeometry", game.id))

    def test_two_windows_and_a_terminal_all_keep_their_games(self):
        first = self.open()
        first.key("5")
        until(lambda: "b2" in self.stored(), "the save")
        second = self.open()
        for window, keys in [(first, "1 2 3 8"), (second, "9 4 7 6")]:
            window.xdotool("windowfocus", "--sync", window.id)
            window.key(*keys.split())
            window.expect("status", "O wins")
            self.run_program("tictactoe-cli", "--quick", stdin="resign\n")
        until(lambda: self.stored().count("Tic-Tac-Toe record") == 4, "four games")
        for moves in ("b2 a1 b1 c1 b3", "b2 c3 a2 a3 c2"):
            until(lambda moves=moves: moves in self.stored(), moves)

    def test_a_record_from_the_command_line_and_the_clipboard(self):
        record = self.home / "game.psq"
        record.write_bytes(b"Piskvorky 15x15, 11:11, 0\r\n1,1,0\r\n2,1,0\r\n")
        game = self.open(record)
        until(lambda: len(game.board()) == 225 and "." not in game.board()[:2], "the record")
        game.key("ctrl+c")
        game.widget("notice")
        copied = subprocess.check_output(["xclip", "-o", "-selection", "clipboard"], env=self.env)
        self.assertIn(b"a1 b1", copied)
        game.key("ctrl+n")
        game.expect_board("." * 225)
        game.key("ctrl+v")
        until(lambda: "." not in game.board()[:2], "the pasted game")

    def expect_news(self, game, words):
        until(
            lambda: words in game.find("notice").get("label", ""),
            lambda: json.dumps(game.find("notice")),
        )
        game.play(0, 3, 1, 4, 2)
        game.expect("status", "O wins")
        self.assertEqual(game.quit(), 0)

    def test_a_damaged_store_is_kept_aside(self):
        (self.home / "games.db").write_bytes(b"not a database" * 100)
        self.expect_news(self.open("--data", self.home), str(self.home))
        kept = [path.read_bytes() for path in self.home.glob("games.db?*") if path.is_file()]
        self.assertIn(b"not a database" * 100, kept)

    def test_a_newer_store_is_left_alone(self):
        self.run_program("tictactoe-cli", "--quick", "--data", self.home)
        database = sqlite3.connect(self.home / "games.db")
        database.execute("PRAGMA user_version = 99")
        database.close()
        before = (self.home / "games.db").read_bytes()
        self.expect_news(self.open("--data", self.home), "newer")
        self.assertEqual((self.home / "games.db").read_bytes(), before)

    def test_it_plays_on_where_it_cannot_save(self):
        (self.home / "file").touch()
        game = self.open("--data", self.home / "file/folder")
        game.click("theme.prev")
        self.expect_news(game, "sav")


if __name__ == "__main__":
    unittest.main()
