"""The window speaks through the real libspeechd, to a stand-in for its server."""

import contextlib
import socket
import unittest

import dispatcher
from installed import PATIENCE, until
from window import WindowTest


class Speech(WindowTest):
    def open_with_dispatcher_at(self, path):
        return self.open(**dispatcher.environment(path))

    def test_a_game_is_spoken_once_the_setting_is_on(self):
        stack = contextlib.ExitStack()
        self.addCleanup(stack.close)
        heard = stack.enter_context(dispatcher.listening(self.home / "speechd"))
        game = self.open_with_dispatcher_at(self.home / "speechd")
        game.play(0, 3, 1, 4)
        game.expect_board("OO.XX....")
        self.assertEqual(heard, [])
        game.key("F2")
        until(lambda: heard, "the first words")
        game.play(2)
        words = "X on b2 O to move O on c1 O wins 3 in a row, on move 5"
        until(lambda: " ".join(heard) == words, lambda: heard)
        self.assertEqual(game.quit(), 0)

    def test_a_dispatcher_that_never_answers_holds_nothing_up(self):
        listener = socket.socket(socket.AF_UNIX)
        self.addCleanup(listener.close)
        listener.bind(str(self.home / "stuck"))
        listener.listen()
        listener.settimeout(PATIENCE)
        game = self.open_with_dispatcher_at(self.home / "stuck")
        game.key("F2")
        self.addCleanup(listener.accept()[0].close)
        game.key("F2")
        game.play(4)
        game.expect_board("....O....")
        self.assertEqual(game.quit(), 0)

    def test_without_a_dispatcher_it_says_so_and_plays_on(self):
        game = self.open_with_dispatcher_at(self.home / "missing")
        game.key("F2")
        self.assertIn("speech-dispatcher", game.widget("notice")["label"])
        game.play(4)
        game.expect_board("....O....")
        self.assertEqual(game.quit(), 0)


if __name__ == "__main__":
    unittest.main()
