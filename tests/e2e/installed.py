"""The installed programs, and a clean home to run them in."""

import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

PREFIX = Path(os.environ["TTT_PREFIX"]).absolute()
SOURCE = Path(__file__).resolve().parents[2]
PATIENCE = 20  # seconds; only a failing test waits this long


def until(condition, what):
    """Polls until `condition` gives something true, and returns that."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.01)
    return result


class InstalledTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.env = {"HOME": str(self.home), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}

    def run_program(self, name, *arguments, stdin="", **env):
        return subprocess.run(
            [PREFIX / "bin" / name, *arguments],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",
            env=self.env | env,
            cwd=self.home,
            timeout=6 * PATIENCE,
        )
