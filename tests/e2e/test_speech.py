"""The window speaks through the real libspeechd, to a stand-in for its server."""

import socket
import socketserver
import threading
import unittest

from installed import PATIENCE, until
from window import WindowTest


class Dispatcher(socketserver.StreamRequestHandler):
    def handle(self):
        for line in self.rfile:
            if line.lower().startswith(b"speak"):
                self.wfile.write(b"230 OK RECEIVING DATA\r\n")
                text = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.heard += text.decode().split()
                self.wfile.write(b"225-1\r\n225 OK MESSAGE QUEUED\r\n")
            else:
                self.wfile.write(b"200 OK\r\n")


class Speech(WindowTest):
    def open_with_dispatcher_at(self, path):
        address = f"unix_socket:{path}"
        return self.open(SPEECHD_ADDRESS=address, SPEECHD_CMD="/bin/false")

    def test_a_game_is_spoken_once_the_setting_is_on(self):
        server = socketserver.ThreadingUnixStreamServer(str(self.home / "speechd"), Dispatcher)
        server.heard = []
        self.addCleanup(server.server_close)
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        game = self.open_with_dispatcher_at(self.home / "speechd")
        game.play(0, 3, 1, 4)
        game.expect_board("OO.XX....")
        self.assertEqual(server.heard, [])
        game.key("F2")
        until(lambda: server.heard, "the first words")
        game.play(2)
        words = "X on b2 O to move O on c1 O wins"
        until(lambda: " ".join(server.heard) == words, lambda: server.heard)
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
