"""Passwords, tokens, cookies, guests, and deleting an account."""

import time
import unittest
from concurrent.futures import ThreadPoolExecutor

from accounts import PASSWORD, AccountTest, cookie_in, sending
from checked import X_WINS, CheckedServer

from server import API, APP_ENGINE

DAY = 24 * 60 * 60


class Routes(AccountTest):
    def tour(self, name, **how):
        self.assertFalse(self.ok("GET", "server", **how)["password_required"])
        self.ok("POST", "user", user_name=name, password="a", **how)
        caller = self.ok("POST", "login", user_name=f" {name.upper()} ", password="a", **how)
        how["token"] = caller.pop("token")
        self.assertEqual((caller["user_name"], caller["guest"]), (name, False))
        self.assertEqual(self.ok("GET", "user/me", **how), caller)
        game = self.ok("POST", "game", user_name1=name, user_name2="Computer (Easy)", **how)
        self.assertEqual(self.ok("GET", "user/games", **how), {"items": [game]})
        self.watch(self.server, None, prefix=how["prefix"], token=how["token"])
        mailbox = self.ok("PUT", "user/mail", email="a@example.org", wanted=False, **how)
        self.assertEqual(self.ok("GET", "user/mail", **how), mailbox)
        self.ok("PUT", "user/password", password="a", new_password="b", **how)
        self.ok("DELETE", "user", password="b", **how)
        self.assertFalse(self.is_valid(how["token"]))

        how["token"] = self.ok("POST", "guest", cookie=False, **how)["token"]
        self.ok("PUT", "user/name", user_name=name, **how)
        self.ok("POST", "logout", **how)
        self.assertFalse(self.is_valid(how["token"]))

    def test_every_route_in_every_way(self):
        for prefix, via in ((API, "json"), (APP_ENGINE, "form"), (API, "query")):
            with self.subTest(prefix=prefix, via=via):
                self.server.answered.clear()
                self.tour(via, prefix=prefix, via=via)
                self.assertLess(self.server.description.tagged("Accounts"), self.server.answered)


class Passwords(AccountTest):
    def login(self, name, password):
        return self.call("POST", "login", user_name=name, password=password)

    def test_a_refusal_does_not_say_what_was_wrong(self):
        self.ok("POST", "user", user_name="Ann", password=PASSWORD)
        self.server.add_users("Open")
        self.guest(user_name="Visitor")
        replies = [self.login("Ann", wrong) for wrong in (PASSWORD.title(), PASSWORD + " ")]
        replies += [self.login(n, PASSWORD) for n in ("No", "Open", "Visitor", "Computer (Easy)")]
        self.assertEqual(
            {(reply.status, reply.body) for reply in replies}, {(401, replies[0].body)}
        )
        self.assertEqual(replies[0].headers["WWW-Authenticate"], "Bearer")

    def test_the_longest_password_counts_to_its_end_however_it_is_composed(self):
        self.ok("POST", "user", user_name="Ann", password="e\u0301" * 128)
        self.assertEqual(self.login("Ann", "\u00e9" * 128).status, 200)
        self.assertEqual(self.login("Ann", "\u00e9" * 127 + "\u00e8").status, 401)

    def test_a_bad_password_makes_no_user(self):
        for password, cause in (
            ("a" * 257, "256"),
            ("a" * 9000, "256"),
            ("\0", "control"),
            (7, "text"),
        ):
            reply = self.call("POST", "user", user_name="Ann", password=password)
            self.assert_refused(reply, 400, cause)
        reply = self.call("POST", "user", via="form", user_name="Ann", password=b"\xff")
        self.assert_refused(reply, 400, "UTF-8")
        self.assert_refused(self.login("Ann", ""), 400, "password is missing")
        self.assertEqual(self.ok("GET", "user/ranking")["items"], [])

    def test_a_change_ends_the_other_tokens(self):
        first, second, guest = self.sign_up("Ann"), self.sign_in("Ann"), self.guest()
        for token, old, cause in ((first, "wrong", "wrong"), (guest, PASSWORD, "guest")):
            reply = self.call("PUT", "user/password", token=token, password=old, new_password="new")
            self.assert_refused(reply, 403, cause)
        self.assertTrue(self.is_valid(second))
        self.ok("PUT", "user/password", token=first, password=PASSWORD, new_password="new")
        self.assertEqual([self.is_valid(t) for t in (first, second, guest)], [True, False, True])
        self.assertEqual([self.login("Ann", p).status for p in (PASSWORD, "new")], [401, 200])

    def test_of_two_changes_at_once_only_one_knew_the_password(self):
        token = self.sign_up("Ann")

        def change(new):
            how = {"token": token, "password": PASSWORD, "new_password": new}
            return self.call("PUT", "user/password", **how).status

        with ThreadPoolExecutor(2) as pool:
            statuses = list(pool.map(change, "ab"))
        self.assertCountEqual(statuses, [200, 403])
        self.sign_in("Ann", "ab"[statuses.index(200)])

    def test_a_crowd_is_bounded_and_holds_up_nothing_else(self):
        connections = [self.server.connect() for _ in range(48)]
        for connection in connections:
            self.addCleanup(connection.close)
            connection.connect()
        for number, connection in enumerate(connections):
            connection.request("POST", f"{API}user?user_name={number}&password=a")
        self.server.add_users("Ann")
        made_by_then = len(self.ok("GET", "user/ranking")["items"])
        statuses = [connection.getresponse().status for connection in connections]
        self.assertEqual(set(statuses), {200, 503})
        self.assertLess(made_by_then, statuses.count(200))
        self.assertEqual(len(self.ok("GET", "user/ranking")["items"]), statuses.count(200) + 1)

    def test_the_store_holds_no_secret_and_outlasts_a_restart(self):
        token = self.sign_up("Ann")
        self.sign_up("Bob")
        hashes = self.sql("SELECT DISTINCT password FROM users WHERE password NOTNULL")
        self.assertEqual([text.split("$")[1] for (text,) in hashes], ["argon2id"] * 2)
        kept = b"".join(path.read_bytes() for path in self.server.data.iterdir())
        kept += self.server.stop().encode()
        self.assertEqual(
            [text.encode() in kept for text in ("Ann", PASSWORD, token)], [True, False, False]
        )
        self.use(self.start_server())
        self.assertTrue(self.is_valid(token))


class Tokens(AccountTest):
    def test_a_token_lasts_ninety_days(self):
        token = self.guest()
        [(expires,)] = self.sql("SELECT expires FROM tokens")
        self.assertAlmostEqual(expires / 1000, time.time() + 90 * DAY, delta=60)
        self.expire(token)
        self.assert_refused(self.call("GET", "user/me", token=token), 401, "expired")

    def test_expired_tokens_are_swept_with_the_guests_whom_no_game_names(self):
        tokens = {name: self.guest(user_name=name) for name in ("Idle", "Host", "Gone", "Here")}
        self.ok("POST", "invite", token=tokens["Host"], player="PLAYER_O")
        self.ok("POST", "logout", token=tokens["Gone"])
        for token in (self.sign_up("Ann"), tokens["Idle"], tokens["Host"]):
            self.expire(token)
        self.guest(user_name="New")
        people = self.sql("SELECT name FROM users WHERE level IS NULL ORDER BY id")
        self.assertEqual(people, [("Host",), ("Here",), ("Ann",), ("New",)])
        self.assertEqual(self.sql("SELECT count(*) FROM tokens"), [(2,)])

    def test_the_header_as_people_write_it(self):
        token = self.guest()
        for header, status in (
            (f"bearer   {token} ", 200),
            (f"Bearer {token}A", 401),
            (f"Bearer {token[:-1]}", 401),
            (f"Basic {token}", 401),
            ("Bearer \xff", 401),
            ("Bearer", 401),
        ):
            reply = self.call("GET", "user/me", headers={"Authorization": header})
            self.assertEqual(reply.status, status, header)

    def test_signing_out_ends_one_token(self):
        first, second = self.sign_up("Ann"), self.sign_in("Ann")
        self.assertNotIn("Set-Cookie", self.call("POST", "logout", token=first).headers)
        self.assertEqual([self.is_valid(first), self.is_valid(second)], [False, True])
        self.ok("POST", "logout", token=second)
        self.sign_in("Ann")

    def test_guests_share_names_and_are_not_listed(self):
        given = ({}, {"user_name": " "}, {"user_name": " Ann "}, {"user_name": "Ann"})
        guests = [self.ok("POST", "guest", **parameters) for parameters in given]
        self.assertEqual([guest["user_name"] for guest in guests], ["Guest", "Guest", "Ann", "Ann"])
        self.assertEqual(len({guest["user_id"] for guest in guests if guest["guest"]}), 4)
        self.assert_refused(self.call("GET", "game/user/Ann"), 404)
        self.assertEqual(self.ok("GET", "user/ranking")["items"], [])
        self.server.add_users("Ann")
        self.assert_refused(self.call("POST", "guest", user_name="a\nb"), 400)
        self.assert_refused(self.call("POST", "guest", cookie="maybe"), 400, "true or false")


class Cookies(AccountTest):
    def test_a_cookie_from_signing_in_to_signing_out(self):
        self.ok("POST", "user", user_name="Ann", password=PASSWORD)
        wrong = self.call("POST", "login", user_name="Ann", password="wrong", cookie=True)
        self.assertNotIn("Set-Cookie", wrong.headers)
        reply = self.call("POST", "login", user_name="Ann", password=PASSWORD, cookie="True")
        self.assertNotIn("token", reply.json)
        cookie = cookie_in(reply)
        self.assertEqual(
            {name: value for name, value in cookie.items() if value},
            {"httponly": True, "samesite": "Strict", "path": "/", "max-age": str(90 * DAY)},
        )
        headers = sending(cookie)
        self.assertEqual(self.ok("GET", "user/me", headers=headers), reply.json)
        self.assertTrue(self.ok("GET", "user/me", headers=headers, token=self.guest())["guest"])
        foreign = headers | {"Origin": "http://127.0.0.1:1"}
        self.assert_refused(self.call("POST", "logout", headers=foreign), 403)
        removed = cookie_in(self.call("POST", "logout", headers=headers))
        self.assertEqual((removed.key, removed.value, removed["max-age"]), (cookie.key, "", "0"))
        self.assert_refused(self.call("GET", "user/me", headers=headers), 401)

    def test_it_is_found_among_the_loose_cookies_of_other_programs(self):
        cookie = cookie_in(self.call("POST", "guest", user_name="Ann", cookie=True))
        ours = f"{cookie.key}={cookie.value}"
        alike = f"x{cookie.key}=1; {cookie.key}x=2"
        for other in (
            "prefs=a b",
            'g={"i":0}',
            "bare",
            "=",
            'q="open',
            alike,
            "big=" + "x" * 15000,
        ):
            for header in (f"{other}; {ours}", f"{ours};{other}"):
                with self.subTest(header[:40]):
                    caller = self.ok("GET", "user/me", headers={"Cookie": header})
                    self.assertEqual(caller["user_name"], "Ann")
        self.assert_refused(self.call("GET", "user/me", headers={"Cookie": f"{ours}x"}), 401)

    def test_two_servers_of_one_host_keep_a_cookie_each(self):
        other = CheckedServer(self.home / "other", env=self.env)
        self.addCleanup(other.stop)
        servers = {"One": self.server, "Two": other}
        cookies = [
            cookie_in(server.call("POST", "guest", user_name=name, cookie=True))
            for name, server in servers.items()
        ]
        self.assertNotEqual(cookies[0].key, cookies[1].key)
        for name, server in servers.items():
            caller = server.ok("GET", "user/me", headers=sending(*cookies))
            self.assertEqual(caller["user_name"], name)


class PublicServer(AccountTest):
    def test_it_asks_for_passwords_unless_it_is_open(self):
        self.restart("--public-url", "http://games.example")
        self.assertTrue(self.ok("GET", "server")["password_required"])
        for prefix, parameters in ((API, {}), (APP_ENGINE, {"password": ""})):
            reply = self.call("POST", "user", prefix=prefix, user_name="Ann", **parameters)
            self.assert_refused(reply, 400, "needs a password")
        self.sign_up("Ann")
        self.assertFalse(cookie_in(self.call("POST", "guest", cookie=True))["secure"])
        self.restart("--public-url", "http://games.example", "--open")
        self.assertFalse(self.ok("GET", "server")["password_required"])
        self.server.add_users("Bob")

    def test_under_https_the_cookie_is_secure_and_outlasts_a_change_of_port(self):
        self.restart("--public-url", "https://games.example")
        cookie = cookie_in(self.call("POST", "guest", cookie=True))
        self.assertTrue(cookie["secure"] and cookie.key.startswith("__Host-"), cookie)
        self.restart("--public-url", "https://games.example")
        self.assertTrue(self.ok("GET", "user/me", headers=sending(cookie))["guest"])


class Deletion(AccountTest):
    def test_games_end_and_stay_without_the_name(self):
        ann, bob = self.sign_up("Ann", email="ann@example.org"), self.sign_up("Bob")
        won, begun = self.game(bob, ann, *X_WINS), self.game(ann, bob, 0, 1)
        unanswered = self.game(bob, ann, 0)
        timed = self.game(bob, ann, 0, 1, mode="competitive", seconds=60)
        invitation = self.ok("POST", "invite", token=ann)["urlsafe_key"]
        self.server.stop()  # which leaves the timed game waiting for both sides
        self.use(self.start_server())
        events = self.watch(self.server, won)
        self.assertEqual(events.next()["user_name2"], "Ann")

        self.ok("DELETE", "user", token=ann, password=PASSWORD)
        self.assertEqual(events.next()["user_name2"], "Deleted user")
        for key, *expected in (
            (won, "line", "PLAYER_X"),
            (begun, "resigned", "PLAYER_O"),
            (timed, "resigned", "PLAYER_X"),
            (unanswered, "cancelled", ""),
            (invitation, "cancelled", ""),
        ):
            game = self.ok("GET", f"game/{key}")
            self.assertEqual([game["ending"], game["winner"]], expected)
            self.assertIn("Deleted user", (game["user_name1"], game["user_name2"]))
        ranking = self.ok("GET", "user/ranking")["items"]
        self.assertEqual([(user["user_name"], user["score"]) for user in ranking], [("Bob", 3)])
        self.assertEqual(self.sql("SELECT user FROM mailboxes UNION SELECT user FROM notices"), [])
        self.assert_refused(self.call("GET", "game/user/Deleted%20user"), 404)

        namesake = self.sign_up("Ann", email="ann@example.org")
        self.assertFalse(self.is_valid(ann))
        self.assert_refused(self.call("PUT", f"game/rematch/{won}", token=namesake), 403)

    def test_it_needs_the_password_and_leaves_nothing_in_the_file(self):
        first, second = self.sign_up("Annabel", email="belle@example.org"), self.sign_in("Annabel")
        self.assert_refused(self.call("DELETE", "user", token=first), 400, "password is missing")
        self.assert_refused(self.call("DELETE", "user", token=first, password="no"), 403, "wrong")
        self.ok("DELETE", "user", token=first, password=PASSWORD)
        self.assertFalse(self.is_valid(second))
        self.assertEqual(self.sql("SELECT name FROM users WHERE level IS NULL"), [])
        self.server.stop()
        self.assertNotRegex(
            (self.server.data / "server.db").read_bytes(), b"(?i)annabel|belle|argon2"
        )

    def test_a_guest_needs_no_password_and_loses_the_cookie(self):
        headers = sending(cookie_in(self.call("POST", "guest", cookie=True)))
        self.assertEqual(cookie_in(self.call("DELETE", "user", headers=headers))["max-age"], "0")
        self.assert_refused(self.call("GET", "user/me", headers=headers), 401)


if __name__ == "__main__":
    unittest.main()
