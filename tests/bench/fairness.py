"""What one greedy client costs another. docs/develop/figures.md has the method.

Usage: fairness.py BUILD [idle] [lists] [best] [easy] [unread]
BUILD is the bench preset's folder. With no part named, all are run.
"""

import http.client
import json
import multiprocessing
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager

from web_api import READ, Filled, filled, peak_mib, run_parts

from server import APP_ENGINE, Server

SECONDS = 20
FLOOD_CONNECTIONS, INVITATIONS, GAMES, UNREAD = 600, 105, 100, 15
LONG_LIST = """
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10000)
INSERT INTO games (key, user1, user2, board) SELECT printf('x%021d', i), 7, 8, 'gomoku' FROM n
"""


def sample(server: Server) -> tuple[float, float]:
    """Milliseconds for a move on a new connection, and from its answer to Easy's reply."""
    key = server.new_game("Rival", "Computer (Easy)")
    with closing(server.events(key)) as events:
        events.next()
        began = time.perf_counter()
        server.play(key, 4)
        answered = time.perf_counter()
        events.until(lambda game: len(game["moves"]) == 2)
        return 1000 * (answered - began), 1000 * (time.perf_counter() - answered)


def measure(name: str, store: Filled) -> None:
    samples, end = [], time.monotonic() + SECONDS
    while time.monotonic() < end:
        samples.append(sample(store.server))
        time.sleep(0.01)
    print(f"{name}: {len(samples)} samples, peak resident {peak_mib(store.server):.0f} MiB")
    for what, times in zip(("move", "Easy's reply"), zip(*samples, strict=True), strict=True):
        high = statistics.quantiles(times, n=100, method="inclusive")[-1]
        middle = statistics.median(times)
        print(f"  {what}: median {middle:.1f} ms, 99th {high:.1f} ms, most {max(times):.1f} ms")


def idle() -> None:
    with filled(100_000) as store:
        measure("idle", store)


def lists() -> None:
    with filled(100_000) as store:
        server = store.server
        token = server.ok("POST", "guest")["token"]
        for _ in range(INVITATIONS):
            server.ok("POST", "invite", token=token, board_type="gomoku")
        command = ["wrk", "-t1", f"-c{FLOOD_CONNECTIONS}", f"-d{SECONDS + 1}s", "--timeout=30s"]
        command += ["-H", f"Authorization: Bearer {token}", f"{server.url}api/user/games"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as flood:
            measure("a flood of lists", store)
            report = flood.communicate()[0]
        print(
            "  the flood:",
            *(s.strip() for s in report.splitlines() if "equests" in s or "2xx" in s),
        )


def keep_playing(port: int, level: str) -> None:
    connection = http.client.HTTPConnection("127.0.0.1", port)

    def send(method: str, route: str, **parameters: object) -> dict:
        connection.request(method, f"/api/{route}", json.dumps(parameters))
        return json.loads(connection.getresponse().read())

    while True:
        game = send("POST", "game", user_name1="u1", user_name2=level, board_type="gomoku")
        route = f"game/{game['urlsafe_key']}"
        while not game["game_over"]:
            if game["current_player"] == "PLAYER_X":
                send("PUT", route, position=game["legal"][len(game["legal"]) // 2])
            time.sleep(0.2)
            game = send("GET", route)


def play_many(port: int, level: str) -> None:
    with ThreadPoolExecutor(GAMES) as pool:
        for _ in range(GAMES):
            pool.submit(keep_playing, port, level)


@contextmanager
def playing(store: Filled, level: str) -> Iterator[None]:
    player = multiprocessing.Process(target=play_many, args=(store.server.port, level))
    before = store.sql("SELECT sum(length(moves)) FROM games WHERE board = 'gomoku'")[0][0] or 0
    player.start()
    try:
        yield
    finally:
        player.kill()
        player.join()
    after = store.sql("SELECT sum(length(moves)) FROM games WHERE board = 'gomoku'")[0][0]
    print(f"  moves made in those games: {after - before:,}")


def best() -> None:
    with filled(100_000) as store, playing(store, "Computer (Best)"):
        measure(f"{GAMES} games of gomoku against Best", store)


def easy() -> None:
    with filled(100_000) as store, playing(store, "Computer (Easy)"):
        measure(f"{GAMES} games of gomoku against Easy", store)


def unread() -> None:
    with filled(100_000) as store, ExitStack() as stack:
        store.sql(LONG_LIST)
        store.rate(READ, 3)  # fills the caches
        statuses = []
        for _ in range(UNREAD):
            connection = stack.enter_context(store.server.socket())
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            connection.sendall(f"GET {APP_ENGINE}game/user/u2 HTTP/1.0\r\n\r\n".encode())
            statuses.append(connection.recv(12)[-3:].decode())
        store.server.ok("POST", "user", user_name="Late", password="a hash takes 64 MiB")
        measure(f"{UNREAD} unread lists ({' '.join(statuses)}) and a sign-up", store)


if __name__ == "__main__":
    run_parts(__doc__, sys.argv[2:], idle, lists, best, easy, unread)
