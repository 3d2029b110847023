"""Times tictactoe-cli and a peer at solving positions of Four in a Row, and checks both.

A set has a position a line: its columns from 1, a space, and a score whose sign is its value. The
peer reads the columns, and prints them with such a score. The two take turns, and a time is the
median of the runs, from the program's start to its end.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

SIGNS = {"A win": 1, "A draw": 0, "A loss": -1}


def sign(score: str) -> int:
    return (int(score) > 0) - (int(score) < 0)


def own_value(answer: str) -> int | None:
    return next((value for words, value in SIGNS.items() if answer.startswith(words)), None)


def timed(command: list[str], positions: str) -> tuple[float, list[str]]:
    began = time.perf_counter()
    env = {**os.environ, "LC_ALL": "C"}
    done = subprocess.run(
        command, input=positions, capture_output=True, text=True, env=env, check=True
    )
    return time.perf_counter() - began, done.stdout.splitlines()


def measure(path: Path, own: list[str], peer: list[str], runs: int) -> bool:
    rows = [line.split() for line in path.read_text(encoding="utf-8-sig").splitlines() if line]
    positions = "".join(columns + "\n" for columns, _ in rows)
    programs = {"ours": (own, own_value), "peer": (peer, lambda line: sign(line.split()[1]))}
    times: dict[str, list[float]] = {name: [] for name in programs}
    right = {}
    for name, (command, value_of) in list(programs.items()) * runs:
        seconds, answers = timed(command, positions)
        times[name].append(seconds)
        pairs = zip(answers, rows, strict=True)
        right[name] = sum(value_of(answer) == sign(score) for answer, (_, score) in pairs)
    for name in programs:
        each = 1000 * statistics.median(times[name]) / len(rows)
        print(f"{path.name}, {name}: {right[name]} of {len(rows)} right, {each:.3f} ms a position")
    return right["ours"] == len(rows)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of tictactoe-cli")
    parser.add_argument("peer", help="the path of a solver, which is given the option -w")
    parser.add_argument("sets", type=Path, nargs="+")
    parser.add_argument("--runs", type=int, default=1)
    args = parser.parse_args()
    own = [args.program, "solve", "--board", "four-in-a-row"]
    results = [measure(path, own, [args.peer, "-w"], args.runs) for path in args.sets]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
