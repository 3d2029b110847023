"""A server never starts afresh on a damaged store. It mends indexes, and otherwise refuses."""

import sqlite3
import unittest
from contextlib import closing

from accounts import AccountTest
from checked import X_WINS
from installed import until

PAGE = 4096


class Damage(AccountTest):
    def setUp(self):
        super().setUp()
        self.ann = self.sign_up("Ann", email="ann@example.org")
        self.key = self.game(self.ann, self.guest(), *X_WINS)
        self.ok("PUT", "user/mail", token=self.ann, wanted=False)
        self.server.stop()
        self.file = self.server.data / "server.db"
        self.roots = dict(self.sql("SELECT name, rootpage FROM sqlite_schema WHERE rootpage"))
        self.rows = self.contents()

    def contents(self):
        tables = ("users", "games", "tokens", "mailboxes", "sqlite_sequence")
        return [sorted(self.sql(f"SELECT * FROM {table}")) for table in tables]

    def zero(self, name):
        with self.file.open("r+b") as file:
            file.seek((self.roots[name] - 1) * PAGE)
            file.write(bytes(PAGE))

    def zero_while_running(self, name):
        """Another connection's change makes the server forget the pages that it had read."""
        self.use(self.start_server())
        self.ok("GET", "server")
        with closing(sqlite3.connect(self.file, isolation_level=None)) as database:
            database.execute("UPDATE mail_switch SET is_on = NOT is_on")
            until(
                lambda: database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] == 0, ""
            )
        self.zero(name)

    def sign_up_as_ann(self):
        return self.call("POST", "user", user_name="Ann")

    def assert_nothing_was_set_aside(self):
        names = {path.name for path in self.server.data.iterdir()}
        self.assertLessEqual(names, {f"server.db{end}" for end in ("", ".lock", "-wal", "-shm")})

    def assert_mended(self):
        self.assert_error(self.sign_up_as_ann(), "name-taken")
        self.assertIn("indexes have been made again", self.server.stop())
        self.assertEqual(self.sql("PRAGMA integrity_check"), [("ok",)])
        self.assertEqual(self.contents(), self.rows)
        self.assert_nothing_was_set_aside()

    def test_any_index_is_mended_at_the_start(self):
        for (name,) in self.sql("SELECT name FROM sqlite_schema WHERE type = 'index'"):
            with self.subTest(index=name):
                self.roots = dict(self.sql("SELECT name, rootpage FROM sqlite_schema"))
                self.zero(name)
                self.use(self.start_server())
                self.assert_mended()

    def test_an_index_is_mended_while_it_runs_whichever_thread_finds_it(self):
        for name, route in (
            ("sqlite_autoindex_games_1", f"game/{self.key}"),
            ("ranking", "user/ranking"),
            ("sqlite_autoindex_users_1", None),
        ):
            with self.subTest(index=name):
                self.roots = dict(self.sql("SELECT name, rootpage FROM sqlite_schema"))
                self.zero_while_running(name)
                reply = self.call("GET", route) if route else self.sign_up_as_ann()
                self.assert_error(reply, "store-failing")
                until(lambda: "made again" in self.server.log(), self.server.log)
                self.ok("GET", route or "server")
                self.assert_mended()

    def test_it_will_not_start_on_a_file_that_has_lost_rows(self):
        whole = self.file.read_bytes()
        self.zero("users")
        zeroed = self.file.read_bytes()
        for damaged in (zeroed, whole[:-100], whole[:PAGE], b"", b"not a store" * 100):
            self.file.write_bytes(damaged)
            result = self.run_program("tictactoe-server", "--port", "0", "--data", self.server.data)
            self.assertEqual(result.returncode, 1)
            self.assertRegex(result.stderr, "server.db: .*put a backup in its place")
            self.assertEqual(self.file.read_bytes(), damaged)
            self.assert_nothing_was_set_aside()

    def test_it_stops_serving_a_file_that_loses_rows(self):
        self.zero_while_running("users")
        self.assertEqual(self.sign_up_as_ann().status, 503)
        for reply in (self.sign_up_as_ann(), self.call("GET", f"game/{self.key}")):
            self.assert_error(reply, "store-damaged")
        self.assertEqual(self.server.stop().count("put a backup in its place"), 1)
        self.assert_nothing_was_set_aside()

    def test_it_makes_no_new_file_when_its_own_is_removed(self):
        self.use(self.start_server())
        self.file.unlink()
        for reply in (self.sign_up_as_ann(), self.call("GET", "user/ranking")):
            self.assert_error(reply, "store-failing")
        self.assertFalse(self.file.exists())
        self.assertIn("No such file", self.server.log())


if __name__ == "__main__":
    unittest.main()
