"""Every route against every kind of caller, under both prefixes."""

import itertools
import unittest

from accounts import PASSWORD, AccountTest
from checked import X_WINS

from server import API, APP_ENGINE, Events

UNKNOWN = ("none", "bad token", "expired")  # an open user has no token, and so is "none"
KNOWN = ("owner", "cookie", "opponent", "stranger", "guest")


def statuses(unknown, known, **exceptions):
    """What each kind of caller gets. The cookie is the owner's."""
    each = dict.fromkeys(UNKNOWN, unknown) | dict.fromkeys(KNOWN, known) | exceptions
    return each | {"cookie": each["owner"]}


ANYONE = statuses(200, 200)
SIGNED_IN = statuses(401, 200)
OWNER = statuses(401, 403, owner=200)
PLAYERS = statuses(401, 403, owner=200, opponent=200)


class Callers(AccountTest):
    def setUp(self):
        super().setUp()
        self.tokens = {"none": None, "bad token": "A" * 43, "guest": self.guest()}
        self.tokens |= {"owner": self.sign_up("Ann"), "opponent": self.sign_up("Bob")}
        self.tokens |= {"stranger": self.sign_up("Cy"), "expired": self.sign_in("Ann")}
        self.sql("UPDATE tokens SET expires = 0 WHERE expires = (SELECT max(expires) FROM tokens)")
        self.server.add_users("Open", "Ajar")
        self.owner, self.opponent = self.tokens["owner"], self.tokens["opponent"]
        # Each new token sweeps the expired one away, so it is put back for every request.
        [self.expired_row] = self.sql("SELECT * FROM tokens WHERE expires = 0")
        self.cookie = self.call("POST", "guest", cookie=True).headers["Set-Cookie"].split("=")[0]
        self.tried = set()

    def credentials(self, kind):
        if kind == "cookie":
            return {"headers": {"Cookie": f"{self.cookie}={self.owner}"}}
        if kind == "expired":
            self.sql("INSERT OR IGNORE INTO tokens VALUES (?, ?, ?)", *self.expired_row)
        return {"token": self.tokens[kind]}

    def expect(self, expected, method, route, prepare=None, **parameters):
        """`prepare` gives the key of a game, which a refusal must leave as it was."""
        key = None
        for prefix, (kind, status) in itertools.product((API, APP_ENGINE), expected.items()):
            key = key or (prepare and prepare())
            before = key and self.ok("GET", f"game/{key}")["revision"]
            path = f"{route}/{key}" if key else route
            self.tried.add(self.server.description.find(method, f"/{path}"))
            with self.subTest(method=method, route=route, prefix=prefix, caller=kind):
                reply = self.call(
                    method, path, prefix=prefix, **self.credentials(kind), **parameters
                )
                self.assertEqual(reply.status, status, reply.body)
                if key and status != 200:
                    self.assertEqual(self.ok("GET", f"game/{key}")["revision"], before)
            if status == 200 and method != "GET":
                key = None

    def between(self, *positions, **parameters):
        return lambda: self.game(self.owner, self.opponent, *positions, **parameters)

    def named(self, first, second):
        return lambda: self.server.new_game(first, second, token=self.owner)

    def invitation(self, **parameters):
        return self.ok("POST", "invite", token=self.owner, **parameters)["urlsafe_key"]

    def unready(self):
        key = self.invitation(mode="competitive")
        return self.ok("PUT", f"game/accept/{key}", token=self.opponent)["urlsafe_key"]

    def asked(self):
        key = self.game(self.opponent, self.owner, 0)
        self.ok("PUT", f"game/takeback/{key}", token=self.opponent, move_number=1)
        return key

    def abandoned(self):
        key = self.between(0)()
        self.sql("UPDATE games SET turn_since = 0 WHERE key = ?", key)
        self.sql("UPDATE service SET since = 0")
        return key

    def try_reading(self):
        for route in ("server", "boards", "user/ranking", "game/user/Ann"):
            self.expect(ANYONE, "GET", route)
        self.expect(ANYONE, "GET", "game/user", user_name="Ann")
        for route in ("game", "game/history"):
            self.expect(ANYONE, "GET", route, self.between(0))
        for route in ("user/me", "user/games"):
            self.expect(SIGNED_IN, "GET", route)
        self.expect(statuses(401, 200, guest=403), "GET", "user/mail")
        self.expect(dict.fromkeys(UNKNOWN, 401), "GET", "user/events")
        key = self.between()()
        for prefix, kind in itertools.product((API, APP_ENGINE), ANYONE):
            how = self.credentials(kind)
            headers = how.get("headers") or (
                {"Authorization": f"Bearer {how['token']}"} if how["token"] else {}
            )
            events = Events(self.server.connect(), f"{prefix}game/events/{key}", headers)
            self.addCleanup(events.close)
            self.assertEqual(events.next()["urlsafe_key"], key)
        self.tried.add(self.server.description.find("GET", f"/game/events/{key}"))

    def try_starting(self):
        for expected, first, second in (
            (OWNER, "Ann", "Bob"),
            (OWNER, "Ann", "Open"),
            (OWNER, "Computer (Easy)", "Ann"),
            (ANYONE, "Open", "Ann"),
        ):
            self.expect(expected, "POST", "game", user_name1=first, user_name2=second)
        names = {"user_name1": "Bob", "user_name2": "Ann"}
        self.expect(OWNER, "POST", "game", player="PLAYER_O", **names)
        self.expect(statuses(401, 200, none=400), "POST", "game", user_name2="Computer (Easy)")
        self.expect(SIGNED_IN, "POST", "invite")
        self.expect(ANYONE, "GET", "join/" + self.ok("POST", "invite", token=self.owner)["code"])
        self.expect(statuses(401, 200, owner=409), "PUT", "game/accept", self.invitation)
        self.expect(PLAYERS, "PUT", "game/rematch", self.between(*X_WINS))

    def try_playing(self):
        self.expect(OWNER, "PUT", "game", self.between(), position=0)
        self.expect(OWNER, "PUT", "game", self.between(0), position=0, move_number=1)
        self.expect(OWNER, "PUT", "game", self.named("Ann", "Open"), position=0)
        self.expect(ANYONE, "PUT", "game", self.named("Open", "Ajar"), position=0)
        self.expect(PLAYERS, "PUT", "game/ready", self.unready)
        self.expect(OWNER, "PUT", "game/ready", self.unready, player="PLAYER_X")
        self.expect(
            OWNER | {"opponent": 409}, "PUT", "game/takeback", self.between(0), move_number=1
        )
        answer = {"move_number": 1, "accept": True}
        self.expect(OWNER | {"opponent": 409}, "PUT", "game/takeback-answer", self.asked, **answer)
        self.expect(OWNER, "PUT", "game/takeback-answer", self.asked, player="PLAYER_O", **answer)

    def try_ending(self):
        self.expect(PLAYERS, "PUT", "game/cancel", self.between())
        self.expect(OWNER, "PUT", "game/cancel", self.invitation)
        self.expect(OWNER, "PUT", "game/cancel", self.named("Ann", "Computer (Easy)"))
        self.expect(ANYONE, "PUT", "game/cancel", self.named("Open", "Ajar"))
        self.expect(PLAYERS, "PUT", "game/resign", self.between())
        self.expect(PLAYERS, "PUT", "game/draw", self.between())
        self.expect(OWNER, "PUT", "game/draw", self.between(), player="PLAYER_X")
        self.expect(OWNER, "PUT", "game/react", self.between(), player="PLAYER_X", reaction="oops")
        self.expect(OWNER, "PUT", "game/resign", self.named("Ann", "Open"), player="PLAYER_X")
        self.expect(OWNER | {"opponent": 409}, "PUT", "game/claim", self.abandoned)

    def try_accounts(self):
        """Requests that stop short of hashing; test_accounts.py has those that go on."""
        self.expect(ANYONE, "POST", "guest")
        self.expect(statuses(401, 403, guest=200), "PUT", "user/name", user_name="Di")
        self.expect(statuses(401, 200, guest=403), "PUT", "user/mail", wanted=False)
        self.expect(statuses(409, 409), "POST", "user", user_name="Ann")
        self.expect(statuses(400, 400), "POST", "login", user_name="Ann")
        self.expect(statuses(401, 400, guest=403), "PUT", "user/password", new_password=PASSWORD)
        self.expect_once(statuses(401, 400, guest=200), "DELETE", "user")
        self.expect_once(SIGNED_IN, "POST", "logout")

    def expect_once(self, expected, method, route):
        """For a request that ends its token, and perhaps its user: both are put back."""
        rows = {table: self.sql(f"SELECT * FROM {table}") for table in ("users", "tokens")}
        self.tried.add((method, f"/{route}"))
        for prefix, (kind, status) in itertools.product((API, APP_ENGINE), expected.items()):
            reply = self.call(method, route, prefix=prefix, **self.credentials(kind))
            self.assertEqual(reply.status, status, (route, prefix, kind))
            for table, saved in rows.items():
                for row in set(saved) - set(self.sql(f"SELECT * FROM {table}")):
                    marks = ", ".join("?" * len(row))
                    self.sql(f"INSERT OR REPLACE INTO {table} VALUES ({marks})", *row)

    def test_every_route_against_every_caller(self):
        self.try_reading()
        self.try_starting()
        self.try_playing()
        self.try_ending()
        self.try_accounts()
        self.assertEqual(self.tried, set(self.server.description.operations))


if __name__ == "__main__":
    unittest.main()
