"""Measures hints and reviews through the terminal program.

Usage: coach.py CLI hints|reviews|verdicts|lines [ARGUMENT]
"""

import argparse
import collections
import json
import subprocess
import time
from pathlib import Path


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


def reviews(cli, count):
    """Times the review of gomoku games of 60 moves."""
    review = Command(cli, "review", "gomoku")
    for levels in (["hard", "hard"], ["medium", "medium"], ["easy", "random"]):
        long_games = (moves for moves in games(cli, "gomoku", levels, 60) if len(moves) == 60)
        for _, moves in zip(range(int(count or 3)), long_games, strict=False):
            began = time.monotonic()
            verdicts = collections.Counter(move["verdict"] for move in review.ask(moves)["moves"])
            print(*levels, f"{time.monotonic() - began:.2f} s", dict(verdicts), flush=True)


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
    outcomes, longest = collections.Counter(), 0
    for line in Path(path).read_text().splitlines():
        began = time.monotonic()
        answer = solve.ask([line])
        longest = max(longest, time.monotonic() - began)
        outcomes[answer["value"], analyse.ask([line, *answer.get("line", [])])["result"]] += 1
    print(dict(outcomes), f"longest {longest:.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli")
    parser.add_argument("measure", choices=["hints", "reviews", "verdicts", "lines"])
    parser.add_argument("argument", nargs="?")
    options = parser.parse_args()
    globals()[options.measure](options.cli, options.argument)
