"""What the scripts install and say, on a system made of stand-ins for apt and the tools."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# Like Ubuntu 22.04: chromium is a name with no version, and Node.js is 12.
STAND_INS = {
    "dpkg-query": "",
    "sudo": 'exec "$@"',
    "systemctl": "",
    "apt-get": 'case $1 in indextargets) echo x_Packages;; install) echo "$*" >>"$HOME/apt";; esac',
    "apt-cache": "case $2 in chromium*) v='(none)';; nodejs) v=12.22.9~dfsg;; *) v=1;; esac\n"
    'echo "  Candidate: $v"',
    "node": "echo v12.22.9",
    "npm": "exit 9",
    "chromium": "exit 127",
    "chromium-headless-shell": "exit 127",
    "chromium-browser": "echo 'requires the chromium snap' >&2; exit 1",
    "google-chrome": "exit 127",
    "cmake": 'echo "$*" >"$HOME/cmake"; exit 7',
}


class Scripts(unittest.TestCase):
    def run_script(self, *command, **stand_ins):
        """Returns the finished script, the words given to apt-get install, and those to cmake."""
        with tempfile.TemporaryDirectory() as folder:
            home = Path(folder)
            (home / "bin").mkdir()
            for name, text in (STAND_INS | stand_ins).items():
                (home / "bin" / name).write_text(f"#!/bin/sh\n{text}\n")
                (home / "bin" / name).chmod(0o755)
            logs = [home / "apt", home / "cmake"]
            for log in logs:
                log.touch()
            env = {"HOME": folder, "PATH": f"{folder}/bin:{os.environ['PATH']}"}
            done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
            return done, *(log.read_text().split() for log in logs)

    def test_each_program_installs_and_builds_only_what_it_needs(self):
        libraries = {"libsqlite3-dev", "libmicrohttpd-dev", "libcurl4-openssl-dev", "libsdl2-dev"}
        libraries.add("wasi-libc")
        for arguments, preset, wanted in (
            (["cli"], "cli", {"libsqlite3-dev"}),
            (["server"], "server", libraries - {"libsdl2-dev"}),
            ([], "release", libraries - {"wasi-libc"}),
        ):
            _, installed, cmake = self.run_script("scripts/run", *arguments)
            self.assertEqual(libraries.intersection(installed), wanted)
            self.assertEqual(cmake[:2], ["--preset", preset])

    def test_the_tests_say_what_to_install_where_apt_cannot(self):
        done, installed, cmake = self.run_script("scripts/test")
        self.assertEqual((done.returncode, cmake), (1, []))
        self.assertIn("xvfb", installed)
        self.assertFalse({"chromium-headless-shell", "nodejs", "npm"}.intersection(installed))
        package = json.loads((ROOT / "tests/package.json").read_text())
        least = package["engines"]["node"].lstrip(">=")
        self.assertIn(f"Node.js {least} or later, with npm; found: v12.22.9", done.stderr)
        self.assertIn("snap install chromium", done.stderr)

    def test_a_recent_node_and_any_chrome_will_do(self):
        tools = {"node": "echo v100.1.0", "npm": "", "google-chrome": ""}
        _, _, cmake = self.run_script("scripts/test", **tools)
        self.assertEqual(cmake[:2], ["--preset", "test"])


if __name__ == "__main__":
    unittest.main()
