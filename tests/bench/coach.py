"""Measures hints, reviews and variations in the built programs.

Usage: coach.py CLI hints|reviews|verdicts|lines|library [ARGUMENT]
CLI is the path of tictactoe-cli. The window's program must be beside it.
"""

import argparse
import collections
import contextlib
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

os.environ.setdefault("TTT_PREFIX", "")
sys.path.insert(0, str(Path(__file__).parent.parent / "e2e"))
import xvfb
from installed import until
from window import Window


class Command:
    """One running command that answers a line at a time."""

    def __init__(self, cli, name, board, *options):
        self.process = subprocess.Popen(
            [cli, name, "--json", "--board", board, *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def ask(self, moves):
        print(*moves, file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())


def boards(cli):
    lines = subprocess.check_output([cli, "boards", "--json"], text=True).splitlines()
    return [json.loads(line)["name"] for line in lines]


def games(cli, board, levels, length=400):
    """Yields seeded games between two levels, which take turns to start."""
    players = [Command(cli, "move", board, "--level", level, "--seed", "1") for level in levels]
    while True:
        moves = []
        while len(moves) < length and "move" in (answer := players[len(moves) % 2].ask(moves)):
            moves.append(answer["move"])
        players.reverse()
        yield moves


def hints(cli, count):
    """Asks for a hint in every position of some games of each kind."""
    for board in boards(cli):
        hint = Command(cli, "hint", board, "--time", "100", "--seed", "1")
        reasons = collections.Counter()
        for moves in games(cli, board, ["hard", "hard"], 60):
            reasons.update(hint.ask(moves[:i])["reason"] for i in range(len(moves)))
            if reasons.total() >= int(count or 200):
                break
        share = reasons["best-guess"] / reasons.total()
        print(f"{board}: {share:.0%} of {reasons.total()} are guesses;", dict(reasons), flush=True)


@contextlib.contextmanager
def window_on(cli, record):
    """Starts the desktop game on a record, and gives its window and a stopwatch."""
    with xvfb.display() as display, tempfile.TemporaryDirectory() as home:
        Path(home, "record").write_text(record)
        began = time.monotonic()
        command = [Path(cli).resolve().with_name("tictactoe"), f"{home}/record"]
        window = Window(command, {"DISPLAY": display, "HOME": home, "PATH": os.environ["PATH"]})
        try:
            until(lambda: window.screen and window.find("verdict"), "the review")
            yield window, lambda: time.monotonic() - began
        finally:
            window.close()


def wakeups(window, seconds):
    def count():
        tasks = Path(f"/proc/{window.process.pid}/task").glob("*/status")
        lines = [line for task in tasks for line in task.read_text().splitlines()]
        return sum(int(line.split()[1]) for line in lines if "ctxt_switches" in line)

    before = count()
    time.sleep(seconds)
    return count() - before


def time_review(cli, moves):
    with window_on(cli, " ".join(moves) + " 1/2-1/2") as (window, elapsed):
        unjudged = (" 0%", " 1%")  # a verdict takes two positions
        until(lambda: not window.find("progress").get("label", "").endswith(unjudged), "a verdict")
        first = elapsed()
        until(lambda: window.find("legend"), "the end")
        whole = elapsed()
        until(lambda: not window.find("deepening"), "rest")
        rest = elapsed()
        time.sleep(6)  # for the notice of the import to go
        woken = wakeups(window, 3)
    return f"first {first:.2f} s, all {whole:.2f} s, rests {rest:.1f} s, wakeups {woken}"


def reviews(cli, count):
    """Times the window's review of gomoku games of 60 moves, from the program's start."""
    for levels in (["hard", "hard"], ["medium", "medium"], ["random", "random"]):
        long_games = (moves for moves in games(cli, "gomoku", levels, 61) if len(moves) == 61)
        for _, moves in zip(range(int(count or 3)), long_games, strict=False):
            print(*levels, time_review(cli, moves[:60]), flush=True)


def library(cli, _):
    """Opens a tree of about 100,000 moves in the window."""
    dice = random.Random(1)
    points = [column + row for column in "defghijkl" for row in "defghijkl"]

    def tree(used):
        free = [point for point in points if point not in used]
        chosen = dice.sample(free, 0 if len(used) == 19 else 9 if len(used) < 4 else 1)
        lines = [f";{'BW'[len(used) % 2]}[{point}]{tree([*used, point])}" for point in chosen]
        return "".join(f"({line})" for line in lines) if len(lines) > 1 else "".join(lines)

    record = f"(;GM[4]{tree([])})"
    with window_on(cli, record) as (window, elapsed):
        print(f"{len(record)} bytes opened in {elapsed():.2f} s")
        window.wait_until_open()
        before = elapsed()
        window.click("cell.0")
        until(lambda: window.find("cell.0")["label"], "the move")
        print(f"a new move shown in {elapsed() - before:.2f} s, with xdotool's own time")


def verdicts(cli, board):
    """Puts each missed win and blunder that is not proved to a longer test."""
    review, solve = Command(cli, "review", board), Command(cli, "solve", board, "--time", "3000")
    outcomes = collections.Counter()
    for _, moves in zip(range(10), games(cli, board, ["medium", "hard"]), strict=False):
        for i, move in enumerate(review.ask(moves)["moves"]):
            if move["proved"] or move["verdict"] in ("fine", "mistake"):
                outcomes[move["verdict"], "proved" if move["proved"] else "estimate"] += 1
            else:
                missed = move["verdict"] == "missed-win"
                value = solve.ask(moves[: i + missed])["value"]
                found = {"loss": "refuted", "unknown": "open"}.get(value, "confirmed")
                outcomes[move["verdict"], found] += 1
    print(board, dict(sorted(outcomes.items())))


def lines(cli, path):
    """Plays out the line of each gomoku position that is solved. `path` has a position a line."""
    solve = Command(cli, "solve", "gomoku", "--time", "1000")
    analyse = Command(cli, "analyse", "gomoku")
    outcomes, times = collections.Counter(), []
    for line in Path(path).read_text().splitlines():
        began = time.monotonic()
        answer = solve.ask([line])
        times.append(time.monotonic() - began)
        outcomes[answer["value"], analyse.ask([line, *answer.get("line", [])])["result"]] += 1
    print(dict(outcomes), f"median {statistics.median(times):.2f} s, longest {max(times):.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli")
    parser.add_argument("measure", choices=["hints", "reviews", "verdicts", "lines", "library"])
    parser.add_argument("argument", nargs="?")
    options = parser.parse_args()
    globals()[options.measure](options.cli, options.argument)
