"""The installed server on a free loopback port, and a client for it."""

import http.client
import json
import select
import signal
import socket
import subprocess
import tempfile
from dataclasses import dataclass
from urllib.parse import urlencode, urlsplit

from installed import PATIENCE, PREFIX, InstalledTest

API = "/api/"
APP_ENGINE = "/_ah/api/tic_tac_toe/v1/"


def events_route(key):
    return f"game/events/{key}" if key else "user/events"


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body.decode())


class Events:
    """A stream of server-sent events."""

    def __init__(self, connection, path, headers):
        self.connection = connection
        connection.request("GET", path, headers=headers)
        self.response = connection.getresponse()
        self.last_id = None

    def next(self):
        """The next event's game, or None when the stream has ended."""
        data = None
        while line := self.response.readline():
            field, _, value = line.decode().rstrip("\n").partition(":")
            if field == "id":
                self.last_id = value.strip()
            elif field == "data":
                data = value
            elif line == b"\n" and data:
                return json.loads(data)
        return None

    def until(self, condition):
        while game := self.next():
            if condition(game):
                return game
        raise AssertionError("the stream ended")

    def close(self):
        self.response.close()
        self.connection.close()


class Server:
    def __init__(self, data, *arguments, env=None, port=0):
        self.data = data
        self.errors = tempfile.TemporaryFile()  # noqa: SIM115 (stop closes it)
        self.process = subprocess.Popen(
            [PREFIX / "bin/tictactoe-server", "--port", str(port), "--data", data, *arguments],
            stdout=subprocess.PIPE,
            stderr=self.errors,
            text=True,
            env=env,
        )
        ready = select.select([self.process.stdout], [], [], PATIENCE)[0]
        line = self.process.stdout.readline() if ready else ""
        if not line.startswith("Listening on "):
            raise AssertionError(f"the server did not start: {line}{self.kill()}")
        self.url = line.split()[-1]
        self.port = urlsplit(self.url).port

    def log(self):
        """What it has written to stderr."""
        with open(f"/dev/fd/{self.errors.fileno()}", encoding="utf-8") as log:
            return log.read()

    def stop(self):
        """Sends SIGTERM, and fails unless the exit is clean: a leak's is not. Returns the log."""
        return self._end(signal.SIGTERM, 0)

    def kill(self):
        return self._end(signal.SIGKILL, None)

    def _end(self, how, expected):
        if self.errors.closed:
            return ""
        self.process.send_signal(how)
        try:
            self.process.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            self.process.kill()
        status, log = self.process.wait(), self.log()
        self.process.stdout.close()
        self.errors.close()
        if expected is not None and status != expected:
            raise AssertionError(f"the server ended with {status}:\n{log[-5000:]}")
        return log

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)

    def socket(self):
        return socket.create_connection(("127.0.0.1", self.port), PATIENCE)

    def request(self, method, path, body=None, headers=None):
        connection = self.connect()
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()

    def call(self, method, route, *, prefix=API, via=None, token=None, headers=None, **parameters):
        """Sends the parameters `via` "json", "form" or "query"; a GET's go in the query."""
        path = prefix + route
        headers = (headers or {}) | ({"Authorization": f"Bearer {token}"} if token else {})
        if not parameters:
            return self.request(method, path, None, headers)
        if via == "query" or method == "GET":
            return self.request(method, f"{path}?{urlencode(parameters)}", None, headers)
        if via == "form":
            body, kind = urlencode(parameters), "application/x-www-form-urlencoded"
        else:
            body, kind = json.dumps(parameters), "application/json"
        return self.request(method, path, body, {"Content-Type": kind} | headers)

    def ok(self, method, route, **parameters):
        """The JSON of a call that must succeed."""
        reply = self.call(method, route, **parameters)
        if reply.status != 200:
            raise AssertionError(f"{method} {route} gave {reply.status}: {reply.body}")
        return reply.json

    def add_users(self, *names):
        for name in names:
            self.ok("POST", "user", user_name=name)

    def new_game(self, first, second, **parameters):
        """Returns the game's key."""
        game = self.ok("POST", "game", user_name1=first, user_name2=second, **parameters)
        return game["urlsafe_key"]

    def play(self, key, *positions):
        """Returns the game after the last move."""
        return [self.ok("PUT", f"game/{key}", position=position) for position in positions][-1]

    def events(self, key, last_id=None, prefix=API, token=None):
        """With no key, the stream of the token's user."""
        headers = {} if last_id is None else {"Last-Event-ID": str(last_id)}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        return Events(self.connect(), prefix + events_route(key), headers)


class ServerTest(InstalledTest):
    server_class = Server

    def start_server(self, *arguments, port=0, **env):
        """Every server of one test has the same data, and must end cleanly."""
        server = self.server_class(self.home / "data", *arguments, env=self.env | env, port=port)
        self.addCleanup(server.stop)
        return server
