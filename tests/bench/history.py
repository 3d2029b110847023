"""The first frame, and the time from a click to each page's rows, on stores of several sizes.

Usage: history.py BIN FOLDER...
BIN is the bench preset's. An empty store is measured too, for comparison.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "e2e"))
os.environ.setdefault("TTT_PREFIX", "")
import xvfb  # noqa: E402
from window import Window  # noqa: E402

ROUNDS = 15
# What to click, the page that it opens, and how many times to go back from there.
TOUR = [
    ("games", "games", 1),
    ("rankings", "rankings", 0),
    ("row.0", "record", 1),
    ("players", "players", 2),
]


def first_frame(folder: Path, data: str, env: dict[str, str]) -> float:
    command = [folder / "window_probe", "--idle", "0.1", "--", folder / "tictactoe", "--data", data]
    return float(subprocess.check_output(command, env=env, text=True).split()[0].split("=")[1])


def time_page(window: Window, button: str, page: str) -> float:
    """This includes starting xdotool, so it is an upper bound."""
    x, y, width, height = window.widget(button)["rect"]
    window.xdotool(
        "mousemove", "--window", window.id, x + width // 2, y + height // 2, "mousedown", 1
    )
    began = time.perf_counter()
    window.xdotool("mouseup", 1)
    while not (window.screen["screen"] == page and window.find("row.0")):
        time.sleep(0.0005)
    return 1000 * (time.perf_counter() - began)


def time_pages(folder: Path, data: str, env: dict[str, str]) -> dict[str, float]:
    window = Window([folder / "tictactoe", "--data", data], env)
    try:
        window.wait_until_open()
        times: dict[str, list[float]] = {page: [] for _, page, _ in TOUR}
        for button, page, backs in TOUR * 5:
            times[page].append(time_page(window, button, page))
            window.key(*["Escape"] * backs, "shift")
            time.sleep(0.1)
        return {page: statistics.median(each) for page, each in times.items()}
    finally:
        window.close()


def main(folder: Path, stores: list[str]) -> None:
    with xvfb.display("1600x1000x24") as display, tempfile.TemporaryDirectory() as home:
        env = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "DISPLAY": display, "HOME": home}
        frames: dict[str, list[float]] = {data: [] for data in [f"{home}/empty", *stores]}
        for _ in range(ROUNDS):
            for data, times in frames.items():
                times.append(first_frame(folder, data, env))
        for data, times in frames.items():
            pages = time_pages(folder, data, env) if data in stores else {}
            report = "".join(f", {page} {ms:.1f}" for page, ms in pages.items())
            print(f"{Path(data).name}: first frame {statistics.median(times):.1f}{report} (ms)")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve(), sys.argv[2:])
