"""Checks tictactoe-cli against public data. Exits 1 if any answer is wrong.

DATA holds endgames.csv (the final 3x3 boards), forced-wins.tsv (gomoku positions that the side
to move wins) and openings.txt (Gomocup openings). docs/develop/testing.md gives their columns.
"""

import argparse
import csv
import json
import subprocess
import sys
from collections.abc import Iterator
from itertools import permutations, zip_longest
from pathlib import Path
from typing import Any

GOMOKU_CENTRE = 7
GOMOKU_SQUARES = 225
CLASSIC_LINES = [set(line) for line in ["123", "456", "789", "147", "258", "369", "159", "357"]]


def ask(program: Path, command: str, games: list[list[str]]) -> list[dict[str, Any]]:
    lines = "".join(" ".join(game) + "\n" for game in games)
    done = subprocess.run(
        [program, *command.split(), "--json"], input=lines, stdout=subprocess.PIPE, text=True
    )
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    if len(answers) != len(games):
        sys.exit(f"{command}: {len(answers)} answers to {len(games)} games")
    return answers


def read_table(path: Path, delimiter: str) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter))


def squares(pairs: str, origin: int = 0) -> list[str]:
    numbers = [int(number) + origin for number in pairs.replace(",", " ").split()]
    return [f"{chr(ord('a') + x)}{y + 1}" for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def has_line(cells: tuple[str, ...]) -> bool:
    return any(line <= set(cells) for line in CLASSIC_LINES)


def game_ending_in(marks: list[str]) -> list[str]:
    """An order of moves that reaches a final board, with no line made before a side's last move."""
    sides = [[str(i + 1) for i in range(9) if marks[i] == side] for side in "xo"]
    orders = [next(o for o in permutations(cells) if not has_line(o[:-1])) for cells in sides]
    return [cell for pair in zip_longest(*orders) for cell in pair if cell]


def check_endgames(program: Path, path: Path) -> Iterator[str]:
    rows = read_table(path, ",")
    games = [game_ending_in(list(row.values())) for row in rows]
    results = [answer.get("result") for answer in ask(program, "analyse", games)]
    for row, game, result in zip(rows, games, results, strict=True):
        if result not in (["first"] if row["class"] == "true" else ["second", "draw"]):
            yield f"{' '.join(game)}: {result}"
    tally = ", ".join(f"{results.count(each)} {each}" for each in ["first", "second", "draw"])
    print(f"{path.name}: {len(rows)} boards; {tally}")


def check_openings(program: Path, path: Path, time_ms: int) -> Iterator[str]:
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    games = [squares(line, GOMOKU_CENTRE) for line in lines if line.strip()]
    positions = ask(program, "analyse --board gomoku", games)
    replies = ask(program, f"move --board gomoku --time {time_ms}", games)
    for game, position, reply in zip(games, positions, replies, strict=True):
        legal = position.get("legal", [])
        if len(legal) != GOMOKU_SQUARES - len(game) or reply.get("move") not in legal:
            yield f"{' '.join(game)}: {len(legal)} legal moves, and the reply {reply}"
    slowest = max(reply.get("ms", 0) for reply in replies)
    print(f"{path.name}: {len(games)} openings; the slowest reply took {slowest} ms")


def check_forced_wins(program: Path, path: Path, time_ms: int) -> Iterator[str]:
    rows = read_table(path, "\t")
    games = [squares(row["moves_xy0_black_first"]) for row in rows]
    answers = ask(program, f"solve --board gomoku --time {time_ms}", games)
    for row, answer in zip(rows, answers, strict=True):
        if answer.get("value") not in ("win", "unknown"):
            yield f"{row['id']}: {answer}"
    proved = sum(answer.get("value") == "win" for answer in answers)
    print(f"{path.name}: {proved} of {len(rows)} ({proved / len(rows):.1%}) proved in {time_ms} ms")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, metavar="PROGRAM", help="the path of tictactoe-cli")
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--time", type=int, default=1000, metavar="MS", help="for each position")
    given = parser.parse_args()
    program = given.program.resolve()
    try:
        wrong = [
            *check_endgames(program, given.data / "endgames.csv"),
            *check_openings(program, given.data / "openings.txt", given.time),
            *check_forced_wins(program, given.data / "forced-wins.tsv", given.time),
        ]
    except OSError as error:
        sys.exit(str(error))
    print(*wrong, f"{len(wrong)} wrong", sep="\n")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
