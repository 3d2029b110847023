"""A server on which a test signs users up and in."""

import sqlite3
import time
from contextlib import closing
from http.cookies import SimpleCookie

from checked import CheckedTest

PASSWORD = "correct horse"


def cookie_in(reply):
    [cookie] = SimpleCookie(reply.headers["Set-Cookie"]).values()
    return cookie


def sending(*cookies):
    return {"Cookie": "; ".join(f"{cookie.key}={cookie.value}" for cookie in cookies)}


class AccountTest(CheckedTest):
    def setUp(self):
        super().setUp()
        self.use(self.start_server())

    def use(self, server):
        self.server, self.call, self.ok = server, server.call, server.ok

    def restart(self, *arguments):
        self.server.stop()
        self.use(self.start_server(*arguments))

    def sign_in(self, name, password=PASSWORD):
        return self.ok("POST", "login", user_name=name, password=password)["token"]

    def sign_up(self, name, **more):
        self.ok("POST", "user", user_name=name, password=PASSWORD, **more)
        return self.sign_in(name)

    def guest(self, **parameters):
        return self.ok("POST", "guest", **parameters)["token"]

    def game(self, first, second, *positions, **parameters):
        """The key of a game between the holders of two tokens."""
        key = self.ok("POST", "invite", token=first, **parameters)["urlsafe_key"]
        if self.ok("PUT", f"game/accept/{key}", token=second)["waiting_for"]:
            for token in (first, second):
                self.ok("PUT", f"game/ready/{key}", token=token)
        for index, position in enumerate(positions):
            self.ok("PUT", f"game/{key}", token=(first, second)[index % 2], position=position)
        return key

    def is_valid(self, token):
        return {200: True, 401: False}[self.call("GET", "user/me", token=token).status]

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.server.data / "server.db")) as database, database:
            return database.execute(statement, values).fetchall()

    def expire(self, token):
        """Ends every token of this one's user."""
        user = self.ok("GET", "user/me", token=token)["user_id"]
        self.sql("UPDATE tokens SET expires = ? WHERE user = ?", int(time.time() * 1000), user)
