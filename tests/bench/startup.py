"""First frame, memory, idle wakeups and click to paint, beside other games in one run."""

import argparse
import contextlib
import os
import sqlite3
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "e2e"))
import xvfb  # noqa: E402

ROUNDS = 7
THEMES = range(1, 16)
COLUMNS = ["first_frame_ms", "pss_mb", "idle_wakeups_per_s", "click_to_paint_ms"]


def probe(tool: Path, program: Path, env: dict[str, str]) -> dict[str, float]:
    command = [tool, "--click", "50%,45%", "--idle", "1", "--", program]
    line = subprocess.check_output(command, env=env, text=True, stderr=subprocess.DEVNULL)
    return {key: float(value) for key, value in (pair.split("=") for pair in line.split())}


def choose_theme(folder: Path, theme: int, env: dict[str, str]) -> None:
    """Has the game make a store, by starting a game, and writes the theme into it."""
    command = [folder / "window_probe", "--idle", "0.1", "--", folder / "tictactoe"]
    subprocess.run([*command, "--board", "classic"], env=env, check=True, capture_output=True)
    (store,) = Path(env["XDG_DATA_HOME"]).glob("tictactoe/*.db")
    with contextlib.closing(sqlite3.connect(store)) as database, database:
        database.execute("REPLACE INTO settings VALUES ('theme', ?)", [theme - 1])


def main(folder: Path, peers: list[Path], themes: list[int]) -> None:
    entrants = [(folder / "tictactoe", theme) for theme in themes or [None]]
    runs = {each: [] for each in [*entrants, *((peer, None) for peer in peers)]}
    with xvfb.display("1600x1000x24") as display, tempfile.TemporaryDirectory() as home:
        env = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "DISPLAY": display, "HOME": home}
        # The programs take turns, so that a busy moment falls on all alike.
        for round_ in range(ROUNDS):
            for (program, theme), results in runs.items():
                env["XDG_DATA_HOME"] = f"{home}/data{round_}-{theme}"
                if theme:
                    choose_theme(folder, theme, env)
                results.append(probe(folder / "window_probe", program, env))
    print(f"{'medians of ' + str(ROUNDS):20}", *(f"{column:>20}" for column in COLUMNS))
    for (program, theme), results in runs.items():
        name = f"{program.name}, theme {theme}" if theme else program.name
        medians = (statistics.median(each[column] for each in results) for column in COLUMNS)
        print(f"{name:20}", *(f"{median:20.1f}" for median in medians))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bin", type=Path, help="the folder of tictactoe and window_probe")
    parser.add_argument("peers", type=Path, nargs="*", help="other programs")
    parser.add_argument(
        "--theme", type=int, nargs="+", choices=THEMES, metavar="N", help="as the game numbers them"
    )
    arguments = parser.parse_args()
    main(arguments.bin.resolve(), arguments.peers, arguments.theme)
