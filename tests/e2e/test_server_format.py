"""A server.db of each format opens whole."""

import re
import sqlite3
import time
import unittest
from contextlib import closing

from accounts import AccountTest
from installed import SOURCE

FIELDS = ("user_name1", "user_name2", "board_type", "moves", "ending", "winner")
GAMES = (
    ("Zoë", "Gus", "classic", [0, 3, 1, 4, 2], "line", "PLAYER_X"),
    ("Gus", "Zoë", "classic", [4], "", ""),
    ("Deleted user", "Zoë", "gomoku", [112, 113], "resigned", "PLAYER_O"),
    ("Gus", "Zoë", "ultimate", [40], "", ""),
    ("", "Zoë", "4,5,4", [], "", ""),
    ("Open", "Computer (Easy)", "classic", [], "cancelled", ""),
)


class FirstFormat(AccountTest):
    sample = (SOURCE / "tests/server/version_1.sql").read_text(encoding="utf-8")
    games = GAMES
    ranked = (("Zoë", 2), ("Open", 0))
    as_if_recent = "UPDATE tokens SET expires = 1 << 62;"

    def schema(self):
        rows = self.sql("SELECT name, sql FROM sqlite_master WHERE sql NOTNULL")
        return {name: sql.split() for name, sql in rows}

    def setUp(self):
        super().setUp()
        self.fresh_schema = self.schema()
        self.server.stop()
        for path in self.server.data.iterdir():
            path.unlink()
        with closing(sqlite3.connect(self.server.data / "server.db")) as database:
            database.executescript(self.sample + self.as_if_recent)
        self.use(self.start_server())

    def test_it_ends_up_with_the_tables_of_a_new_one(self):
        self.assertEqual(self.schema(), self.fresh_schema)
        self.assertEqual(self.sql("PRAGMA foreign_key_check"), [])

    def test_an_upgrade_is_told_as_it_begins_and_not_again(self):
        older = f"user_version = {self.sql('PRAGMA user_version')[0][0]};" not in self.sample
        self.assertEqual("server.db: step 1 of" in self.server.stop(), older)
        self.assertNotIn("Upgrading", self.start_server().log())

    def test_its_games_and_scores_are_there(self):
        keys = [key for (key,) in self.sql("SELECT key FROM games ORDER BY id")]
        games = [self.ok("GET", f"game/{key}") for key in keys]
        self.assertEqual(tuple(tuple(game[key] for key in FIELDS) for game in games), self.games)
        self.assertEqual(games[0]["rematch"], keys[1])
        self.assertEqual(games[1]["takeback"], {"player": "PLAYER_X", "move_number": 1})
        self.assertEqual((games[3]["seconds"], len(games[3]["waiting_for"])), (60, 2))
        ranking = self.ok("GET", "user/ranking")["items"]
        self.assertEqual(tuple((u["user_name"], u["score"]) for u in ranking), self.ranked)

    def test_its_people_get_in_and_play_on(self):
        guest = re.search("token: (.+)", self.sample)[1]
        rematch = self.ok("GET", "user/games", token=guest)["items"][-1]["urlsafe_key"]
        game = self.ok("PUT", f"game/{rematch}", token=self.sign_in("Zoë"), position=0)
        self.assertEqual(game["moves"], [4, 0])
        reply = self.call("POST", "user", user_name="Cy", email="zoe@example.org")
        self.assert_refused(reply, 409, "e-mail")

    def test_its_open_invitation_is_found_by_a_code(self):
        [(code,)] = self.sql("SELECT code FROM games WHERE code NOT NULL")
        self.assertEqual(self.ok("GET", f"join/{code}")["board_type"], "4,5,4")

    def test_what_the_second_format_adds_is_there(self):
        keys = [key for (key,) in self.sql("SELECT key FROM games ORDER BY id")]
        games = [self.ok("GET", f"game/{key}") for key in keys]
        self.assertEqual([game["is_rematch"] for game in games[:6]], [False, True] + [False] * 4)
        self.assertEqual((games[1]["guests"], games[2]["deleted"]), (["PLAYER_X"], ["PLAYER_X"]))
        self.assertNotIn("rematch", games[2]["actions"]["PLAYER_O"])
        self.assertGreater(games[4]["expires_at"], time.time())
        reply = self.call("POST", "user", user_name="Zo\u200bë")
        self.assertEqual(reply.json["error"]["key"], "name-taken")


class SecondFormat(FirstFormat):
    sample = (SOURCE / "tests/server/version_2.sql").read_text(encoding="utf-8")
    as_if_recent = (
        FirstFormat.as_if_recent
        + "UPDATE games SET invited_at = 1000 * strftime('%s') WHERE invited_at NOT NULL;"
    )


class ThirdFormat(SecondFormat):
    sample = (SOURCE / "tests/server/version_3.sql").read_text(encoding="utf-8")
    games = (
        *GAMES,
        ("Ann", "Bob", "20,20,5,exact", [300, 44, 399], "", ""),
        ("Ann", "Bob", "vanishing", [0, 3, 1, 4, 8, 6, 2, 0], "", ""),
        ("Ann", "Bob", "four-in-a-row", [38, 31], "", ""),
    )
    ranked = (("Zoë", 2), ("Ann", 0), ("Bob", 0), ("Open", 0))


class FourthFormat(ThirdFormat):
    sample = (SOURCE / "tests/server/version_4.sql").read_text(encoding="utf-8")
    games = (
        *ThirdFormat.games,
        ("Di", "Ed", "classic", [0, 3, 1, 4, 2], "line", "PLAYER_X"),
        ("Ed", "Di", "classic", [4], "", ""),
    )
    ranked = (("Zoë", 2), ("Di", 1), ("Ann", 0), ("Bob", 0), ("Open", 0), ("Ed", -1))

    def test_its_series_offer_reaction_and_ratings_are_there(self):
        [game] = self.ok("GET", "game/user/Di")["items"]
        self.assertEqual(list(game["series"].values()), [3, 0, 1, 0, ""])
        self.assertEqual(
            (game["draw_offer"], game["reactions"][0]["reaction"]), ("PLAYER_O", "oops")
        )
        ratings = [user["rating"] for user in self.ok("GET", "user/ranking")["items"]]
        self.assertEqual(ratings, [None, 1662, None, None, None, 1338])


class FifthFormat(FourthFormat):
    sample = (SOURCE / "tests/server/version_5.sql").read_text(encoding="utf-8")
    games = (*FourthFormat.games, ("Ann", "Bob", "gomoku", [96], "", ""))

    def test_its_even_start_is_there(self):
        game = self.ok("GET", "game/Ev3nSt4rtVdehe82Jq5gAw")
        self.assertEqual((game["opening"], game["start"]), ("even", [112, 113, 160, 128]))


if __name__ == "__main__":
    unittest.main()
