"""Every thread of the server at work at once. ThreadSanitizer fails the server's exit."""

import socket
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from accounts import AccountTest
from installed import until
from load import Load


class AllAtOnce(AccountTest):
    def setUp(self):
        super().setUp()
        self.server.stop()
        nobody = socket.socket()  # bound and not listening, so every mail fails at once
        self.addCleanup(nobody.close)
        nobody.bind(("127.0.0.1", 0))
        smtp = f"smtp://127.0.0.1:{nobody.getsockname()[1]}"
        self.use(self.start_server("--smtp", smtp, "--remind-after", "1", "--expire-after", "1"))
        self.server.add_users("Ann", "Bob")

    def play_computer(self, level, board):
        key = self.server.new_game("Ann", f"Computer ({level})", board_type=board)
        with closing(self.server.events(key)) as events:
            self.server.play(key, 4)
            events.until(lambda game: len(game["moves"]) == 2)

    def lose_on_time(self):
        tokens = {"PLAYER_X": self.guest(), "PLAYER_O": self.guest()}
        key = self.game(*tokens.values(), mode="competitive")
        with closing(self.server.events(key)) as events:
            while not (game := events.next())["game_over"]:
                for side in game["waiting_for"]:  # a busy machine may cause an outage
                    self.ok("PUT", f"game/ready/{key}", token=tokens[side])
        self.assertEqual(game["ending"], "time")

    def fail_to_mail(self):
        token = self.sign_up("Cy", email="cy@example.org")
        self.server.new_game("Cy", "Bob", token=token)
        until(lambda: self.sql("SELECT 1 FROM mailboxes WHERE token NOTNULL"), "a try to mail")

    def let_an_invitation_expire(self):
        key = self.ok("POST", "invite", token=self.guest())["urlsafe_key"]
        until(lambda: self.call("GET", f"game/{key}").status == 404, "the invitation to expire")

    def read_lists(self):
        for _ in range(20):
            self.assertTrue(self.ok("GET", "user/ranking")["items"])
            self.ok("GET", "game/user/Ann", state="all")

    def test_each_job_ends_and_no_promised_move_is_lost(self):
        load = Load(self.server, 2)
        with ThreadPoolExecutor(6) as pool:
            jobs = [
                pool.submit(self.play_computer, "Easy", "classic"),
                pool.submit(self.play_computer, "Best", "gomoku"),
                pool.submit(self.lose_on_time),
                pool.submit(self.fail_to_mail),
                pool.submit(self.let_an_invitation_expire),
                pool.submit(self.read_lists),
            ]
        self.server.stop()
        load.finish()
        for job in jobs:
            job.result()
        self.assertEqual(min(load.differences(self.start_server())), 0)


if __name__ == "__main__":
    unittest.main()
