"""Codes, series, draws, presence, reactions and ratings."""

import time
import unittest

from accounts import PASSWORD, AccountTest
from checked import DRAW, O_WINS, X_WINS

from server import API, Events

X, O = "PLAYER_X", "PLAYER_O"  # noqa: E741


class Friends(AccountTest):
    def setUp(self):
        super().setUp()
        self.ann, self.bob = self.guest(user_name="Ann"), self.guest(user_name="Bob")

    def do(self, token, action, key, **parameters):
        return self.ok("PUT", f"game/{action}/{key}", token=token, **parameters)


class EvenStarts(Friends):
    def test_a_rematch_has_the_same_stones_and_the_next_draws_its_own(self):
        game = self.ok("POST", "invite", token=self.ann, board_type="renju", opening="Even")
        self.do(self.bob, "accept", game["urlsafe_key"])
        self.restart()
        starts = []
        for _ in range(6):
            key = game["urlsafe_key"]
            self.assertEqual(
                (game["opening"], game["moves"], game["current_player"]), ("even", [], X)
            )
            self.assertEqual([game["board"][cell] for cell in game["start"]], [X, O, X, O])
            self.assertEqual(game["board"].count(""), 221)
            starts.append(game["start"])
            self.do(self.bob, "resign", key)
            self.do(self.ann, "rematch", key)
            game = self.do(self.bob, "rematch", key)
        self.assertEqual(starts[::2], starts[1::2])
        self.assertNotEqual(starts[::2], [starts[0]] * 3)

    def test_a_game_by_names_may_have_one_and_only_five_in_a_row_has_any(self):
        terms = {"user_name1": "Computer (Easy)", "board_type": "gomoku", "token": self.ann}
        game = self.ok("POST", "game", opening="even", **terms)
        self.assertEqual(len(game["start"]), 4)
        self.assertNotIn("start", self.ok("POST", "game", **terms))
        self.assert_refused(
            self.call("POST", "game", opening="swap2", **terms), 400, "empty or even"
        )
        self.assert_refused(
            self.call("POST", "invite", token=self.ann, opening="even"), 400, "must be empty"
        )


class Codes(Friends):
    def test_a_code_finds_the_game_as_people_type_it_until_the_seat_is_taken(self):
        game = self.ok("POST", "invite", token=self.ann)
        key, code = game["urlsafe_key"], game["code"]
        self.restart()
        for typed in (code, code.lower(), f"{code[:3]}-{code[3:]}", f"%20{code[:3]}%20{code[3:]}"):
            self.assertEqual(self.ok("GET", f"join/{typed}")["urlsafe_key"], key)
        self.assertNotIn("code", self.do(self.bob, "accept", key))
        self.assert_error(self.call("GET", f"join/{code}"), "no-code")

    def test_a_cancelled_invitation_has_no_code(self):
        game = self.ok("POST", "invite", token=self.ann)
        self.assertNotIn("code", self.do(self.ann, "cancel", game["urlsafe_key"]))
        self.assert_refused(self.call("GET", f"join/{game['code']}"), 404)

    def test_only_wrong_guesses_are_limited_on_a_private_and_a_public_server(self):
        for options in ((), ("--public-url", "https://games.example")):
            self.restart(*options)
            code = self.ok("POST", "invite", token=self.ann)["code"]
            for _ in range(15):
                self.ok("GET", f"join/{code}")
            guesses = ["CCCCCC" if code != "CCCCCC" else "DDDDDD"] * 8 + ["x", "0OIl1Z", code]
            replies = [self.call("GET", f"join/{guess}") for guess in guesses]
            self.assertEqual([reply.status for reply in replies], [404] * 10 + [429])
            self.assert_error(replies[-1], "too-many-codes")

    def test_only_a_server_that_is_told_to_shows_its_waiting_game(self):
        old, new = (self.ok("POST", "invite", token=self.ann)["urlsafe_key"] for _ in range(2))
        self.assertEqual(self.ok("GET", "server")["invitation"], "")
        self.restart("--show-invitation")
        self.assertEqual(self.ok("GET", "server")["invitation"], new)
        self.do(self.ann, "cancel", new)
        self.assertEqual(self.ok("GET", "server")["invitation"], old)
        self.do(self.bob, "accept", old)
        self.assertEqual(self.ok("GET", "server")["invitation"], "")


class Series(Friends):
    def score(self, game):
        return tuple(game["series"][key] for key in ("wins1", "wins2", "draws", "winner"))

    def play(self, key, first, second, positions):
        for index, position in enumerate(positions):
            game = self.ok(
                "PUT", f"game/{key}", token=(first, second)[index % 2], position=position
            )
        return game

    def test_the_score_follows_the_players_across_rematches_and_a_decision_ends_it(self):
        first = key = self.game(self.ann, self.bob, best_of=3)
        sides = [self.ann, self.bob]
        for positions, after in (
            (X_WINS, (1, 0, 0, "")),
            (DRAW, (0, 1, 1, "")),
            (O_WINS, (1, 1, 1, "")),
            (O_WINS, (1, 2, 1, O)),
        ):
            self.assertEqual(self.score(self.play(key, *sides, positions)), after)
            rematch = self.do(self.bob, "rematch", key)
            key = rematch["urlsafe_key"]
            sides.reverse()
        self.assertEqual((self.score(rematch), rematch["series"]["best_of"]), ((0, 0, 0, ""), 3))
        self.assertEqual(self.score(self.ok("GET", f"game/{first}")), (1, 0, 0, ""))

    def test_with_no_end_it_runs_on_and_a_cancelled_game_counts_for_nothing(self):
        key = self.game(self.ann, self.bob, *X_WINS)
        key = self.do(self.ann, "rematch", key)["urlsafe_key"]
        self.do(self.bob, "cancel", key)
        self.restart()
        key = self.do(self.ann, "rematch", key)["urlsafe_key"]
        self.assertEqual(self.score(self.do(self.bob, "resign", key)), (2, 0, 0, ""))

    def test_other_lengths_are_refused(self):
        for length in (1, 2, 4, 9, -3, "three"):
            reply = self.call("POST", "invite", token=self.ann, best_of=length)
            self.assert_error(reply, "not-a-choice", parameter="best_of")


class Draws(Friends):
    def test_an_offer_lasts_through_a_restart_and_the_other_side_accepts_it(self):
        key = self.game(self.ann, self.bob, 4, 0)
        offered = self.do(self.ann, "draw", key)
        self.assertEqual(self.do(self.ann, "draw", key), offered)
        self.assertEqual((offered["draw_offer"], "draw" in offered["actions"][X]), (X, False))
        self.restart()
        self.do(self.bob, "draw", key)
        self.restart()
        game = self.ok("GET", f"game/{key}")
        self.assert_has(game, ending="draw", draw_agreed=True, winner="", draw_offer="", legal=[])
        self.assertEqual(game["series"]["draws"], 1)

    def test_a_move_or_a_refusal_ends_it_and_a_late_answer_is_no_offer(self):
        key = self.game(self.ann, self.bob, 4, 0)
        self.do(self.bob, "draw", key)
        self.assert_has(self.ok("PUT", f"game/{key}", token=self.ann, position=8), draw_offer="")
        reply = self.call("PUT", f"game/draw/{key}", token=self.ann, accept=True)
        self.assert_error(reply, "no-draw-offer")
        self.do(self.ann, "draw", key)
        self.assert_has(
            self.do(self.bob, "draw", key, accept=False), draw_offer="", game_over=False
        )


class Company(Friends):
    def follow(self, key, token=None, query="?presence=true"):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        events = Events(self.server.connect(), f"{API}game/events/{key}{query}", headers)
        self.addCleanup(events.close)
        events.connection.sock.settimeout(10)  # less than the heartbeat, which would hide a delay
        return events

    def test_a_side_is_present_while_any_stream_has_its_token(self):
        key = self.game(self.ann, self.bob)
        watcher, plain = self.follow(key, self.guest()), self.follow(key, query="")
        self.assertEqual(watcher.next()["present"], [])
        self.assertNotIn("present", plain.next())
        one = self.follow(key, self.bob, "")
        self.assertEqual(watcher.next()["present"], [O])
        two, own = self.follow(key, self.bob), self.follow(key, self.ann)
        self.assertEqual((own.next()["present"], watcher.next()["present"]), ([X, O], [X, O]))
        one.close()
        self.ok("PUT", f"game/{key}", token=self.ann, position=4)
        self.assert_has(watcher.next(), present=[X, O], moves=[4])
        two.close()
        self.assertEqual(watcher.next()["present"], [X])
        self.assertEqual(plain.next()["moves"], [4])

    def test_reactions_are_fixed_spaced_out_and_only_for_the_players(self):
        key = self.game(self.ann, self.bob, *X_WINS)
        route = f"game/react/{key}"
        self.do(self.ann, "react", key, reaction="good-game")
        began = time.monotonic()
        game = self.do(self.bob, "react", key, reaction="Thanks")
        said = [(each["player"], each["reaction"]) for each in game["reactions"]]
        self.assertEqual(said, [(X, "good-game"), (O, "thanks")])
        burst = [self.do(self.bob, "react", key, reaction="oops")["revision"] for _ in range(20)]
        self.assertLessEqual(burst[-1] - game["revision"], time.monotonic() - began + 0.01)
        self.assert_error(self.call("PUT", route, token=self.ann, reaction="<b>"), "not-a-choice")
        self.assert_refused(self.call("PUT", route, token=self.guest(), reaction="oops"), 403)
        alone = self.ok("POST", "invite", token=self.ann)
        self.assertFalse(alone["may_react"])
        reply = self.call(
            "PUT", f"game/react/{alone['urlsafe_key']}", token=self.ann, reaction="oops"
        )
        self.assert_error(reply, "nobody-hears")


class Ratings(AccountTest):
    def setUp(self):
        super().setUp()
        self.ann, self.bob = self.sign_up("Ann"), self.sign_up("Bob")

    def ratings(self, **parameters):
        items = self.ok("GET", "user/ranking", **parameters)["items"]
        return [(each["user_name"], each["rating"], each["provisional"]) for each in items]

    def test_a_first_win_moves_both_by_glicko_2_and_only_on_that_board(self):
        self.game(self.ann, self.bob, *X_WINS)
        self.assertEqual(self.ratings(), [("Ann", 1662, True), ("Bob", 1338, True)])
        self.assertEqual(self.ratings(board_type="3,3,3"), self.ratings())
        self.assertEqual(self.ratings(board_type="gomoku")[0], ("Ann", None, True))
        self.assertEqual(self.ratings(by="rating"), [])

    def test_guests_open_users_the_computer_and_unplayed_games_move_nothing(self):
        guest = self.guest()
        self.ok("PUT", f"game/resign/{self.game(self.ann, guest, 4, 0)}", token=guest)
        self.ok("POST", "user", token=guest, user_name="Cy", password=PASSWORD)
        self.ok("PUT", f"game/resign/{self.game(self.ann, self.bob, 4)}", token=self.bob)
        self.server.add_users("Open")
        for other in ("Open", "Computer (Easy)"):
            key = self.server.new_game("Ann", other, token=self.ann)
            events = self.watch(self.server, key)
            self.ok("PUT", f"game/{key}", token=self.ann, position=4)
            if other == "Open":
                self.ok("PUT", f"game/{key}", position=0)
            events.until(lambda game: len(game["moves"]) == 2)
            self.ok("PUT", f"game/resign/{key}", token=self.ann)
        self.assertEqual({rating for _, rating, _ in self.ratings()}, {None})

    def test_a_settled_rating_is_ranked_until_its_user_is_deleted(self):
        for number in range(16):
            self.game(self.ann, self.bob, *(X_WINS if number % 3 == 1 else O_WINS))
        ranked = self.ratings(by="rating")
        self.assertEqual(
            [(name, open) for name, _, open in ranked], [("Bob", False), ("Ann", False)]
        )
        self.assertEqual(ranked[0][1] + ranked[1][1], 3000)
        self.ok("DELETE", "user", token=self.bob, password=PASSWORD)
        self.assertEqual(self.ratings(by="rating"), ranked[1:])


if __name__ == "__main__":
    unittest.main()
