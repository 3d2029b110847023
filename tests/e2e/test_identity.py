"""Who someone is: names, guests, and whose games are whose."""

import time
import unittest

from accounts import PASSWORD, AccountTest
from checked import X_WINS
from installed import until

from server import APP_ENGINE

X, O = "PLAYER_X", "PLAYER_O"  # noqa: E741 (the side's name)


class IdentityTest(AccountTest):
    def keys(self, route="user/games", **parameters):
        return [
            game["urlsafe_key"] for game in self.ok("GET", route, **parameters).get("items", [])
        ]

    def names(self):
        return [user["user_name"] for user in self.ok("GET", "user/ranking")["items"]]

    def invite(self, token):
        return self.ok("POST", "invite", token=token)["urlsafe_key"]


class Names(IdentityTest):
    def register(self, name):
        return self.call("POST", "user", user_name=name)

    def test_a_name_that_only_looks_like_another_is_taken(self):
        self.server.add_users("Ann Lee", "Zoë")
        for hidden in "\u200b\u200c\u200d\u2060\u00ad\u034f\ufe0f\u200e\U000e0041\u200a\u3164":
            for name in (f"A{hidden}nn Lee", f"ann lee{hidden}", f"Zoe{hidden}\u0308"):
                self.assert_error(self.register(name), "name-taken")
        for name in ("Ann  Lee", "Ann\u00a0Lee", "Ann\u2800Lee", "Computer\u00a0(Best)"):
            self.assert_error(self.register(name), "name-taken")

    def test_blank_and_reserved_names_are_refused(self):
        for name in ("\u3164", "\u2800\u2800", "\u200d", "\uffa0 \u2060", "\ufe0f"):
            self.assert_error(self.register(name), "name-blank")
            self.assert_error(self.call("POST", "guest", user_name=name), "name-blank")
        guests = ("Guest", " gUEST", "Gu\u200dest", "\uff27uest", "Ann (guest)", "Ann(GUEST)\u2800")
        for name in (*guests, "Deleted user", "deleted\u00a0 USER"):
            self.assert_error(self.register(name), "name-reserved")
        self.assert_error(self.call("POST", "guest", user_name="Deleted user"), "name-reserved")

    def test_names_that_need_invisible_characters_are_kept_as_typed(self):
        names = ["می\u200cخواهم", "👩\u200d👧", "AnnLee", "Ann Lee", "Guest 2"]
        self.server.add_users(*names)
        self.assertCountEqual(self.names(), names)

    def test_such_a_name_is_found_as_it_looks_unless_two_look_alike(self):
        self.server.stop()
        for name in ("b\u200dob", "bo\u200db"):
            self.sql("INSERT INTO users (name, key) VALUES (?, ?1)", name)
        self.use(self.start_server())
        self.sign_up("Al\u200bice")
        self.assertTrue(self.is_valid(self.sign_in("alice")))
        self.assert_error(self.call("GET", "game/user/bob"), "no-user")

    def test_such_names_that_are_stored_already_keep_working(self):
        self.server.stop()
        for name in ("Guest", "ann", "a\u200dnn", "\u3164", "b\u200dob"):
            self.sql("INSERT INTO users (name, key) VALUES (?, lower(?1))", name)
        self.use(self.start_server())
        for pair in (("Guest", "\u3164"), ("ann", "a\u200dnn")):
            game = self.ok("GET", f"game/{self.server.new_game(*pair)}")
            self.assert_has(game, user_name1=pair[0], user_name2=pair[1], guests=[])
        self.assert_error(self.register("Bob"), "name-taken")

    def test_a_refused_start_creates_nobody(self):
        def start(second, **more):
            names = {"user_name1": "Ann", "user_name2": second}
            return self.call("POST", "game", create_users=True, **names, **more)

        self.assert_error(start("Bob", board_type="2,2,2"), "bad-board")
        self.assert_error(start("Guest"), "name-reserved", name="Guest")
        self.assert_error(start("A\u200dNN"), "same-user")
        self.assertEqual(self.names(), [])
        self.assertEqual(start("Bob").status, 200)
        self.assertEqual(self.names(), ["Ann", "Bob"])


class Guests(IdentityTest):
    def test_a_game_tells_guests_from_users_and_from_the_deleted(self):
        ann = self.sign_up("Ann")
        key = self.game(ann, self.guest(user_name="Ann"))
        self.assert_has(self.ok("GET", f"game/{key}"), guests=[O], deleted=[])
        self.ok("DELETE", "user", token=ann, password=PASSWORD)
        self.assert_has(self.ok("GET", f"game/{key}"), guests=[O], deleted=[X])

    def test_a_name_given_later_shows_in_games_at_once(self):
        guest = self.guest()
        events = self.watch(self.server, self.invite(guest))
        self.assertEqual(events.next()["user_name1"], "Guest")
        self.ok("PUT", "user/name", token=guest, user_name=" Gus ")
        self.assertEqual(events.next()["user_name1"], "Gus")

    def test_a_guest_plays_the_computer_on_a_public_server(self):
        self.server.stop()
        self.use(self.start_server("--public-url", "https://games.example"))
        guest = self.guest()
        for seat in ("user_name1", "user_name2"):
            key = self.ok("POST", "game", token=guest, **{seat: "Computer (Easy)"})["urlsafe_key"]
            self.assertEqual(self.keys(token=guest)[0], key)
            self.assert_error(self.call("PUT", f"game/resign/{key}"), "sign-in-first")
        names = {"user_name2": "Newcomer", "create_users": True}
        self.assert_error(self.call("POST", "game", token=guest, **names), "password-required")

    def test_games_follow_a_guest_who_signs_up(self):
        guest, other = self.guest(), self.guest()
        won, going = self.game(guest, other, *X_WINS), self.game(guest, other)
        self.ok("POST", "user", token=guest, user_name="Open")
        self.assertTrue(self.ok("GET", "user/me", token=guest)["guest"])
        self.ok("POST", "user", token=guest, user_name="Ann", password=PASSWORD, email="a@b.c")
        for token in (guest, self.sign_in("Ann")):
            self.assertEqual(self.keys(token=token, state="all"), [going, won])
        self.assert_has(self.ok("GET", f"game/{won}"), user_name1="Ann", guests=[O])
        self.assert_has(self.ok("GET", "user/mail", token=guest), email="a@b.c", wanted=True)
        self.assert_sound(self.server)

    def test_games_follow_a_guest_who_signs_in_except_those_against_that_account(self):
        ann, guest, other = self.sign_up("Ann"), self.guest(), self.guest()
        own, lost = self.game(ann, guest, 4), self.game(other, guest, *X_WINS)
        invitation = self.invite(guest)
        self.call("POST", "login", token=guest, user_name="Ann", password="wrong")
        self.assertEqual(self.keys(token=ann, state="all"), [own])
        self.ok("POST", "login", token=guest, user_name="Ann", password=PASSWORD)
        self.assertEqual(self.keys(token=ann, state="all"), [invitation, lost, own])
        self.assertEqual(self.keys(token=guest, state="all"), [own])
        self.assertTrue(self.ok("GET", f"game/{own}")["cancelled"])
        self.assert_sound(self.server)

    def test_unused_invitations_expire_and_so_do_guests_with_nothing_else(self):
        self.server.stop()
        self.use(self.start_server("--expire-after", "2"))
        ann, player, host, idle = self.sign_up("Ann"), self.guest(), self.guest(), self.guest()
        played = self.game(ann, player)
        unused = [self.invite(token) for token in (ann, player, host)]
        expiry = self.ok("GET", f"game/{unused[0]}")["expires_at"]
        self.assertAlmostEqual(expiry, time.time() + 2, delta=1.5)
        until(lambda: not self.is_valid(host), "the host to go")
        self.assertGreaterEqual(time.time(), expiry)
        self.assertEqual([self.is_valid(token) for token in (ann, player, idle)], [1, 1, 0])
        for key in unused:
            self.assert_error(self.call("GET", f"game/{key}"), "no-game")
        self.assert_has(self.ok("GET", f"game/{played}"), expires_at=0)
        self.assertEqual(self.sql("SELECT count(*) FROM users WHERE key IS NULL"), [(1,)])


class Lists(IdentityTest):
    def test_an_open_invitation_is_listed_only_to_its_maker(self):
        ann, bob = self.sign_up("Ann"), self.guest()
        withdrawn, waiting = self.invite(ann), self.invite(ann)
        self.ok("PUT", f"game/cancel/{withdrawn}", token=ann)
        for state in ("active", "all"):
            self.assertEqual(self.keys("game/user/Ann", token=ann, state=state), [waiting])
            for how in ({}, {"token": bob}, {"prefix": APP_ENGINE}):
                self.assertEqual(self.keys("game/user/Ann", state=state, **how), [])
        self.ok("PUT", f"game/accept/{waiting}", token=bob)
        self.assertEqual(self.keys("game/user/Ann"), [waiting])

    def test_state_chooses_the_games(self):
        ann, bob = self.sign_up("Ann"), self.guest()
        first, second = self.game(ann, bob, *X_WINS), self.game(bob, ann)
        third = self.game(bob, ann, *X_WINS)
        wanted = {"": [second], " Finished": [third, first], "all": [third, second, first]}
        for state, keys in wanted.items():
            self.assertEqual(self.keys(token=ann, state=state), keys)
            self.assertEqual(self.keys("game/user/Ann", state=state), keys)
        self.assert_error(self.call("GET", "game/user/Ann", state="won"), "not-a-choice")

    def test_a_strangers_games_come_last_until_they_are_answered(self):
        ann, bob = self.sign_up("Ann"), self.guest()
        finished, active = self.game(ann, bob, *X_WINS), self.game(ann, bob)
        self.server.add_users("Pest")
        cancelled = self.server.new_game("Pest", "Ann")
        self.ok("PUT", f"game/cancel/{cancelled}")
        chained = self.ok("PUT", f"game/rematch/{cancelled}")["urlsafe_key"]
        waiting = self.server.new_game("Ann", "Pest", player=O)
        rematch = self.ok("PUT", f"game/rematch/{finished}", token=bob)["urlsafe_key"]
        self.assertEqual(self.keys(token=ann, state="finished"), [finished, cancelled])
        self.assertEqual(self.keys(token=ann), [rematch, active, waiting, chained])
        self.ok("PUT", f"game/{waiting}", token=ann, position=4)
        self.assertEqual(self.keys(token=ann), [rematch, waiting, active, chained])

    def test_a_users_stream_tells_of_a_rematch_and_ends_with_its_token(self):
        ann, bob = self.guest(), self.guest()
        key = self.game(ann, bob, *X_WINS)
        events = self.watch(self.server, None, token=ann)
        self.assertEqual(events.next(), {})
        self.ok("PUT", f"game/rematch/{key}", token=bob)
        self.assertEqual(events.next(), {})
        self.ok("POST", "logout", token=ann)
        self.assertIsNone(events.next())
        self.assert_error(self.call("GET", "user/events", token=ann), "sign-in-ended")


if __name__ == "__main__":
    unittest.main()
