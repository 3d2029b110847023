"""The server's speed, memory and durability. docs/develop/figures.md has the method.

Usage: web_api.py BUILD [rates] [streams] [sizes] [kills]
BUILD is the bench preset's folder. With no part named, all are run.
"""

import os
import random
import re
import resource
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

if len(sys.argv) < 2:
    sys.exit(sys.modules["__main__"].__doc__)
HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "e2e"))
os.environ["TTT_PREFIX"] = sys.argv[1]
from load import Load  # noqa: E402

from server import Server  # noqa: E402

ROUNDS = 5
RATE_SECONDS = 10
CONNECTIONS = 64
STREAMS = 5000
KILLS = 100
# Even games have just begun, and the first player has won the odd ones. u1 is in every hundredth.
FILL = """
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {users})
INSERT INTO users (id, name, key, wins, losses)
SELECT i + 5, 'u' || i, 'u' || i, i % 7, i % 5 FROM n;
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {games})
INSERT INTO games (key, user1, user2, board, moves, over, revision)
SELECT printf('%011d%011d', i * 48271 % 2147483647, i), iif(i % 100, 6 + i / 2 % {users}, 6),
       6 + (i / 2 + 7) % {users}, 'classic', iif(i % 2, x'00010203040506', x''), i % 2, i % 2 * 7
FROM n;
UPDATE games SET turn_user = user1 WHERE over = 0;
"""
READ = "GET game/<game>"
MOVE = "PUT game/<active>?position=<round>"
ROUTES = [
    READ,
    "GET game/history/<game>",
    "GET game/user/<user>",
    "GET game/user/u1",
    "GET user/ranking",
    MOVE,
    "PUT game/cancel/<active>",
    "POST user?user_name=new<n>",
    "POST game?user_name1=<user>&user_name2=Rival",
]


def key_of(game: int) -> str:
    return f"{game * 48271 % 2147483647:011}{game:011}"


def wrk(seconds: int, *arguments: object) -> tuple[float, int]:
    """Requests a second, and how many were answered. Every answer must be 200."""
    command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", *map(str, arguments)]
    report = subprocess.check_output(command, text=True)
    found = re.search(r"(\d+) requests in.*Requests/sec: *([\d.]+)", report, re.S)
    if not found or "Non-2xx" in report or "Socket errors" in report:
        raise RuntimeError(f"{command}:\n{report}")
    return float(found[2]), int(found[1])


class Filled:
    """A server with many games, and a user for every ten of them."""

    def __init__(self, server: Server, games: int) -> None:
        self.server, self.games, self.sent = server, games, 0

    def rate(self, route: str, seconds: int = 1) -> float:
        script = ("-s", HERE / "web_api.lua", self.server.url, "--", *route.split())
        rate, answered = wrk(seconds, *script, self.games, self.games // 10, self.sent)
        if not route.startswith("GET"):
            self.sent += answered + 2 * CONNECTIONS
        if "cancel" in route:  # or the next run would find nothing left to cancel
            self.sql("UPDATE games SET over = 0, cancelled = 0 WHERE cancelled")
        return rate

    def stream_rate(self) -> float:
        """wrk cannot leave a stream, so this opens them one at a time, up to the first event."""
        began = time.perf_counter()
        for game in random.sample(range(1, self.games), 500):
            with closing(self.server.events(key_of(game))) as events:
                assert events.next()
        return 500 / (time.perf_counter() - began)

    def sql(self, statement: str) -> list[tuple[int]]:
        with closing(sqlite3.connect(self.server.data / "server.db")) as database, database:
            return database.execute(statement).fetchall()

    def moves_stored(self) -> int:
        return self.sql("SELECT sum(length(moves)) FROM games")[0][0]


@contextmanager
def filled(games: int) -> Iterator[Filled]:
    with tempfile.TemporaryDirectory() as folder:
        Server(folder).stop()
        with closing(sqlite3.connect(f"{folder}/server.db")) as database:
            database.execute("PRAGMA cache_size = -200000")
            database.executescript(FILL.format(games=games, users=games // 10))
        server = Server(Path(folder))
        try:
            server.add_users("Rival")
            yield Filled(server, games)
        finally:
            server.stop()


@contextmanager
def bare_server(file: Path) -> Iterator[str]:
    command = [Path(sys.argv[1]) / "bin/bench_bare_server", file]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout
        yield process.stdout.readline().decode().strip()


def one_round() -> dict[str, float]:
    """Each round has a new store, or the moves would finish all its games."""
    with filled(100_000) as store, bare_server(store.server.data / "bare.db") as bare:
        before = store.moves_stored()
        measured = {
            "bare, empty reply": wrk(RATE_SECONDS, bare)[0],
            "read one game": wrk(RATE_SECONDS, f"{store.server.url}api/game/{key_of(1)}")[0],
            "read random games": store.rate(READ, RATE_SECONDS),
            "bare, one commit each": wrk(RATE_SECONDS, f"{bare}commit")[0],
            "durable moves": store.rate(MOVE, RATE_SECONDS),
        }
        assert store.moves_stored() - before >= store.sent - 2 * CONNECTIONS
        return measured


def spread(values: list[float], form: str) -> str:
    return f"{statistics.median(values):{form}} ({min(values):{form}} to {max(values):{form}})"


def rates() -> None:
    rounds = [one_round() for _ in range(ROUNDS)]
    for name in rounds[0]:
        if name.startswith("bare"):
            base = name
        each, ratios = [one[name] for one in rounds], [one[name] / one[base] for one in rounds]
        print(f"{name}: {spread(each, ',.0f')} a second, {spread(ratios, '.2f')} times bare")


def peak_mib(server: Server) -> float:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def streams() -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with filled(100_000) as store:
        server = store.server
        watched = {key: server.events(key) for key in map(key_of, range(2, 2 * STREAMS + 1, 2))}
        for key, events in watched.items():
            assert events.next()["moves"] == []
            assert server.play(key, 4) == events.next()
        peak = peak_mib(server)
        print(f"{len(watched)} streams, each told of a move: peak resident {peak:.0f} MiB")
        for events in watched.values():
            events.close()


def sizes() -> None:
    with filled(100_000) as small, filled(1_000_000) as large:
        print("route: requests/s at 100,000 games, at 1,000,000, and the ratio of their times")
        for route in [*ROUTES, "GET game/events/<game>"]:
            rounds = [
                [s.stream_rate() if "events" in route else s.rate(route) for s in (small, large)]
                for _ in range(ROUNDS)
            ]
            few, many = map(statistics.median, zip(*rounds, strict=True))
            print(f"{route}: {few:,.0f}, {many:,.0f}, {few / many:.2f}")


def kills() -> None:
    chance, promised, lost = random.Random(1), 0, 0
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder)
        try:
            server.add_users("Ann", "Bob")
            for _ in range(KILLS):
                load = Load(server, CONNECTIONS)
                load.wait_for(chance.randrange(100, 1000))
                server.kill()
                load.finish()
                server = Server(folder)
                promised += sum(load.promised.values())
                lost -= sum(min(0, difference) for difference in load.differences(server))
        finally:
            server.stop()
        with closing(sqlite3.connect(f"{folder}/server.db")) as database:
            [verdict] = database.execute("PRAGMA integrity_check").fetchone()
    print(f"{KILLS} kills: {promised:,} moves answered 200, {lost} lost; integrity {verdict}")


def run_parts(usage: str, names: list[str], *known: Callable[[], None]) -> None:
    parts = {part.__name__: part for part in known}
    if not set(names) <= set(parts):
        sys.exit(usage)
    for name in names or parts:
        parts[name]()


if __name__ == "__main__":
    run_parts(__doc__, sys.argv[2:], rates, streams, sizes, kills)
