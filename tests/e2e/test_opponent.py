"""The computer, bigger boards and names, in a real window."""

import subprocess
import unittest

from installed import until
from window import WindowTest


class Opponent(WindowTest):
    def test_best_punishes_a_careless_game_and_the_review_says_where(self):
        game = self.open("--computer", "best", "--seed", "1")
        while (board := game.board()) and game.find("status")["label"] == "Your move":
            game.play(board.index("."))
            until(lambda: game.board().count("X") > board.count("X"), "a reply")
        game.expect("status", "Best wins")
        game.click("review")
        until(lambda: game.find("losing-move").get("enabled"), "the analysis")
        game.click("losing-move")
        until(lambda: "lost the game" in game.find("verdict")["label"], "the verdict")

    def test_interrupting_it_on_a_large_board(self):
        game = self.open("--board", "ultimate", "--computer", "best")
        game.play(40)
        game.click("start-over")
        game.play(0)
        until(lambda: "X" in game.board(), "a reply")
        self.assertIn(game.board().index("X"), [1, 2, 9, 10, 11, 18, 19, 20])
        game.play(next(cell for cell in range(81) if game.find(f"cell.{cell}")["enabled"]))
        self.assertEqual(game.quit(), 0)

    def test_names_typed_and_pasted(self):
        game = self.open()
        clipboard = ["xclip", "-quiet", "-selection", "clipboard", self.home / "name"]
        (self.home / "name").write_text("太郎\r\n", encoding="utf-8")
        owner = subprocess.Popen(clipboard, env=self.env, stderr=subprocess.PIPE)
        self.addCleanup(owner.communicate)
        self.addCleanup(owner.kill)
        owner.stderr.readline()  # it says when it holds the clipboard
        game.click("new-game", "board.6x6", "seat.1.person", "change", "seat.0.name")
        game.xdotool("type", "Mia 2")
        game.click("seat.1.name")
        game.key("ctrl+v")
        game.expect("seat.1.name", "太郎")
        game.click("start")
        game.expect("status", "Mia 2 to move")
        game.play(35)
        game.expect("status", "太郎 to move")


if __name__ == "__main__":
    unittest.main()
