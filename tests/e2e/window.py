"""The desktop game in a real window, read through --describe and driven with xdotool."""

import contextlib
import json
import subprocess
import threading

import xvfb
from installed import PATIENCE, PREFIX, InstalledTest, until


class Window:
    def __init__(self, command, env):
        # Xlib, D-Bus and the sound drivers keep memory to the end; the unit tests check for leaks.
        self.env = {"SDL_AUDIODRIVER": "dummy", "ASAN_OPTIONS": "detect_leaks=0"} | env
        self.process = subprocess.Popen(
            [*command, "--describe"], stdout=subprocess.PIPE, env=self.env, cwd="/"
        )
        self.screen = None
        self.reader = threading.Thread(target=self._read)
        self.reader.start()

    def _read(self):
        with self.process.stdout as lines:
            for line in lines:
                with contextlib.suppress(ValueError):  # a kill may cut the last line
                    self.screen = json.loads(line)

    def wait_until_open(self):
        until(lambda: self.screen, "the first screen")
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--pid", self.process.pid)
        self.xdotool("windowfocus", "--sync", self.id)

    def close(self):
        self.process.kill()
        self.process.wait()
        self.reader.join()

    def quit(self):
        self.key("ctrl+q")
        return self.process.wait(PATIENCE)

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=self.env, text=True, timeout=PATIENCE).strip()

    def find(self, name):
        return next((each for each in self.screen["widgets"] if each["id"] == name), {})

    def widget(self, name):
        return until(lambda: self.find(name), f"a widget {name}")

    def expect(self, name, label):
        until(lambda: self.find(name).get("label") == label, lambda: f"{label}: {self.find(name)}")

    def board(self):
        cells = (each for each in self.screen["widgets"] if each["id"].startswith("cell."))
        return "".join(cell["label"] or "." for cell in cells)

    def expect_board(self, marks):
        until(lambda: self.board() == marks, lambda: f"{marks}, not {self.board()}")

    def click(self, *names):
        for name in names:
            x, y, width, height = self.widget(name)["rect"]
            self.xdotool(
                "mousemove", "--window", self.id, x + width // 2, y + height // 2, "click", 1
            )

    def play(self, *cells):
        self.click(*(f"cell.{cell}" for cell in cells))

    def key(self, *keys):
        self.xdotool("key", *keys)

    def pixels(self):
        """The bottom of the window as the X server has it."""
        dump = subprocess.check_output(["xwd", "-silent", "-id", self.id], env=self.env)
        return dump[len(dump) // 4 :]


class WindowTest(InstalledTest):
    def setUp(self):
        super().setUp()
        stack = contextlib.ExitStack()
        self.addCleanup(stack.close)
        self.env["DISPLAY"] = stack.enter_context(xvfb.display())

    def open(self, *arguments, program=PREFIX / "bin/tictactoe", **env):
        window = Window([program, *arguments], self.env | env)
        self.addCleanup(window.close)
        window.wait_until_open()
        return window
