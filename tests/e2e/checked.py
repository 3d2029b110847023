"""A server whose every reply is checked against the OpenAPI file that it serves."""

import sqlite3
from collections import Counter
from contextlib import closing

from openapi import Description

from server import API, APP_ENGINE, Server, ServerTest, events_route

REASONS = {
    400: "badRequest",
    401: "unauthorized",
    403: "forbidden",
    404: "notFound",
    405: "methodNotAllowed",
    409: "conflict",
    413: "tooLarge",
    429: "rateLimitExceeded",
    503: "unavailable",
}
X_WINS = (0, 3, 1, 4, 2)
O_WINS = (0, 3, 1, 4, 8, 5)
DRAW = (0, 1, 2, 4, 3, 5, 7, 6, 8)


def from_app_engine(reply):
    """A list in the App Engine dialect, which is checked, as /api/ would have sent it."""
    assert reply.get("items") != [] and "next_offset" not in reply, reply
    for item in reply.setdefault("items", []):
        for name in item.keys() & {"score", "position"}:
            assert isinstance(item[name], str), item
            item[name] = int(item[name])
    return reply


class CheckedServer(Server):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.description = Description(super().request("GET", "/api/openapi.json").json)
        self.answered = set()  # the operations that have succeeded

    def request(self, method, path, body=None, headers=None):
        reply = super().request(method, path, body, headers)
        for prefix in (API, APP_ENGINE):
            if path.startswith(prefix):
                self.check(method, prefix, path.partition("?")[0][len(prefix) - 1 :], reply)
        return reply

    def check(self, method, prefix, path, reply):
        operation, value = self.description.find(method, path), reply.json
        if reply.status != 200:
            error = value["error"]
            assert error["code"] == reply.status and error["message"], error
            assert error["errors"][0]["reason"] == REASONS[reply.status], error
        elif prefix == APP_ENGINE and (not value or "items" in value):
            value = from_app_engine(value)
        if not operation:
            self.description.check_as("Error", value)
            return
        self.description.check_reply(
            operation, reply.status, reply.headers.get_content_type(), value
        )
        if reply.status == 200:
            self.answered.add(operation)

    def events(self, key, last_id=None, prefix=API, token=None):
        events = super().events(key, last_id, prefix, token)
        operation = self.description.find("GET", f"/{events_route(key)}")
        kind = events.response.headers.get_content_type()
        self.description.check_reply(operation, events.response.status, kind, "")
        self.answered.add(operation)
        return events


class CheckedTest(ServerTest):
    server_class = CheckedServer

    def start_with_users(self, *arguments):
        server = self.start_server(*arguments)
        server.add_users("Ann", "Bob")
        return server

    def watch(self, server, key, **options):
        events = server.events(key, **options)
        self.addCleanup(events.close)
        return events

    def assert_refused(self, reply, status, cause=""):
        self.assertEqual(reply.status, status, reply.body)
        self.assertRegex(reply.json["error"]["message"], f"(?i){cause}")

    def assert_error(self, reply, key, **args):
        error = reply.json.get("error", {})
        self.assertEqual(error.get("key"), key, reply.body)
        self.assertEqual(error["args"], error["args"] | args)

    def assert_has(self, game, **expected):
        self.assertEqual({name: game.get(name) for name in expected}, expected)

    def assert_sound(self, server):
        """The file is whole, and the ranking is what the games in it add up to."""
        with closing(sqlite3.connect(server.data / "server.db")) as database:
            self.assertEqual(database.execute("PRAGMA integrity_check").fetchall(), [("ok",)])
            keys = [key for (key,) in database.execute("SELECT key FROM games")]
        totals = Counter()
        for game in (server.ok("GET", f"game/{key}") for key in keys):
            if game["game_over"] and not game["cancelled"]:
                for side, name in (("PLAYER_X", "user_name1"), ("PLAYER_O", "user_name2")):
                    result = {side: "wins", "": "draws"}.get(game["winner"], "losses")
                    totals[game[name], result] += 1
        for user in server.ok("GET", "user/ranking", limit=1000)["items"]:
            for result in ("wins", "losses", "draws"):
                self.assertEqual(user[result], totals[user["user_name"], result], user)
            self.assertEqual(user["score"], user["wins"] - user["losses"])
