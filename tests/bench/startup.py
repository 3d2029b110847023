"""First frame, memory, idle wakeups and click to paint, beside other games in one run.

Usage: startup.py BIN [PEER]...
BIN holds tictactoe and window_probe (the bench preset). Each PEER is a program's path.
"""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "e2e"))
import xvfb  # noqa: E402

ROUNDS = 7
COLUMNS = ["first_frame_ms", "pss_mb", "idle_wakeups_per_s", "click_to_paint_ms"]


def probe(tool: Path, program: Path, env: dict[str, str]) -> dict[str, float]:
    command = [tool, "--click", "50%,45%", "--idle", "1", "--", program]
    line = subprocess.check_output(command, env=env, text=True, stderr=subprocess.DEVNULL)
    return {key: float(value) for key, value in (pair.split("=") for pair in line.split())}


def main(folder: Path, peers: list[Path]) -> None:
    runs: dict[Path, list[dict[str, float]]] = {each: [] for each in [folder / "tictactoe", *peers]}
    with xvfb.display("1600x1000x24") as display, tempfile.TemporaryDirectory() as home:
        env = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "DISPLAY": display, "HOME": home}
        # The programs take turns, so that a busy moment falls on all alike.
        for round_ in range(ROUNDS):
            env["XDG_DATA_HOME"] = f"{home}/data{round_}"
            for program, results in runs.items():
                results.append(probe(folder / "window_probe", program, env))
    print(f"{'medians of ' + str(ROUNDS):16}", *(f"{column:>20}" for column in COLUMNS))
    for program, results in runs.items():
        medians = (statistics.median(each[column] for each in results) for column in COLUMNS)
        print(f"{program.name:16}", *(f"{median:20.1f}" for median in medians))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve(), [Path(peer) for peer in sys.argv[2:]])
