"""Clients that play as fast as they can until the server goes, and remember what it promised."""

import http.client
import json
import threading
from concurrent.futures import ThreadPoolExecutor

from installed import until

MOVES = range(7)  # the first player wins with the last


class Load:
    """The server must have the users Ann and Bob."""

    def __init__(self, server, clients):
        self.promised = {}  # each game's key, and how many of its moves were answered 200
        self.answers = 0
        self.lock = threading.Lock()
        self.pool = ThreadPoolExecutor(clients)
        self.clients = [self.pool.submit(self.play, server.connect()) for _ in range(clients)]

    def send(self, connection, method, route, **parameters):
        connection.request(method, f"/api/{route}", json.dumps(parameters).encode())
        response = connection.getresponse()
        reply = json.loads(response.read())
        if response.status == 503:
            raise ConnectionError(reply)
        assert response.status == 200, reply
        with self.lock:
            self.promised[reply["urlsafe_key"]] = len(reply["moves"])
            self.answers += 1
        return reply

    def play(self, connection):
        try:
            while True:
                game = self.send(connection, "POST", "game", user_name1="Ann", user_name2="Bob")
                for position in MOVES:
                    self.send(connection, "PUT", f"game/{game['urlsafe_key']}", position=position)
        except (ConnectionError, http.client.HTTPException):
            connection.close()

    def wait_for(self, answers):
        until(lambda: self.answers >= answers, f"{answers} answers")

    def finish(self):
        """For when the server has gone."""
        self.pool.shutdown()
        for client in self.clients:
            client.result()

    def differences(self, server):
        """For each game, how many more moves it has than were promised. Below 0, some are lost."""
        games = [server.ok("GET", f"game/{key}") for key in self.promised]
        return [len(game["moves"]) - self.promised[game["urlsafe_key"]] for game in games]
