"""Random clicks, keys and resizes in the real window; fails on a fault, a hang or growing memory,
and if a page was never reached.

PROGRAM is tictactoe built with the sanitizers (the test preset), with tictactoe-server beside it.
Run this as root: random text reaches addresses and file names, so it first confines itself to
a network with only loopback, a read-only root, a private /tmp and the user nobody.
A seed fixes the choices, but not the game's timing.
"""

import argparse
import collections
import contextlib
import ctypes
import json
import os
import pwd
import random
import re
import signal
import statistics
import string
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "e2e"))
import dispatcher  # noqa: E402
import xvfb  # noqa: E402

TABLE = Path(__file__).resolve().parents[2] / "src/desktop/pages/table.c"
PAGES = set(re.findall(r'\] = \{"([\w-]+)"', TABLE.read_text()))
ROOT = Path("/tmp")
HOME = ROOT / "home"
REPORT = ROOT / "sanitizer-report"  # a file, as nobody reads the hosted server's output
SPEECH = ROOT / "speechd"  # with nothing there, libspeechd itself leaks at each try
SERVER = "tictactoe-server"
DISPLAY_SIZE = (1366, 768)
SMALLEST_WINDOW = (300, 300)  # below the game's minimum, which a window manager may ignore
PATIENCE = 60
SAMPLE_SECONDS = 10
CORE_SHARE = 0.7
ALLOWED_GROWTH = 1.10
SANITIZERS = {
    # Freed memory in quarantine would look like growth, as would ASan's store of call stacks.
    "ASAN_OPTIONS": f"quarantine_size_mb=8:malloc_context_size=2:handle_abort=1:log_path={REPORT}",
    "UBSAN_OPTIONS": f"halt_on_error=1:print_stacktrace=1:log_path={REPORT}",
}
KEYS = [
    *("Left", "Right", "Up", "Down", "Tab", "Tab", "Shift_L+Tab", "Return", "Return", "space"),
    *("Escape", "BackSpace", "Delete", "Home", "End", "Prior", "Next", "F1", "F11"),
    *"nhrm123456789",
    *("KP_1", "KP_5", "KP_9", "KP_Enter"),
    *(f"Control_L+{key}" for key in (*"acvznso", "equal", "minus", "minus")),
]
TEXTS = ["Ann", "Bob", "game", "game.ttt", "game.sgf", "game.psq", "127.0.0.1", "..", "%s%n"]


class Failure(Exception):
    pass


def confine(program: Path) -> Path:
    """Shuts this process and its children in, and gives the program's path inside."""
    images = {each.name: each.read_bytes() for each in (program, program.with_name(SERVER))}
    new_mounts, new_network = 0x20000, 0x40000000
    if ctypes.CDLL(None).unshare(new_mounts | new_network) != 0:
        sys.exit("monkey: cannot make the namespaces that confine the game; run it as root")
    subprocess.check_call(["mount", "--make-rprivate", "/"])
    subprocess.check_call(["ip", "link", "set", "lo", "up"])
    subprocess.check_call(["mount", "-o", "remount,bind,ro", "/"])
    for shared in ("/tmp", "/var/tmp", "/dev/shm", "/run"):
        subprocess.check_call(["mount", "-n", "-t", "tmpfs", "tmpfs", shared])
    nobody = pwd.getpwnam("nobody")
    os.setgroups([])
    os.setgid(nobody.pw_gid)
    os.setuid(nobody.pw_uid)
    HOME.mkdir()
    os.chdir(HOME)
    for name, image in images.items():
        (ROOT / name).write_bytes(image)
        (ROOT / name).chmod(0o500)
    return ROOT / program.name


def comes_true(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.01)
    return True


def sanitizer_reports() -> str:
    return "".join(each.read_text() for each in ROOT.glob(f"{REPORT.name}.*"))


def check_no_report() -> None:
    if reports := sanitizer_reports():
        raise Failure(f"fault:\n{reports}")


class Game:
    def __init__(self, program: Path, display: str, seed: int) -> None:
        self.env = SANITIZERS | {"DISPLAY": display, "HOME": str(HOME), "SDL_AUDIODRIVER": "dummy"}
        self.env |= dispatcher.environment(SPEECH)
        options = ["--data", str(HOME / "data"), "--listen", "127.0.0.1", "--seed", str(seed)]
        self.process = subprocess.Popen(
            [program, *options, "--describe"], stdout=subprocess.PIPE, env=self.env
        )
        self.screen: dict[str, Any] = {}
        self.visits: collections.Counter[str] = collections.Counter()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        for line in self.process.stdout:
            with contextlib.suppress(ValueError):  # a fault may cut the last line
                screen = json.loads(line)
                if screen["screen"] != self.screen.get("screen"):
                    self.visits[screen["screen"]] += 1
                self.screen = screen

    def has_ended(self) -> bool:
        return self.process.poll() is not None

    def check_alive(self) -> None:
        if self.has_ended():
            check_no_report()
            raise Failure(f"fault: the game ended with status {self.process.returncode}")

    def window(self) -> int:
        if not comes_true(lambda: self.check_alive() or self.screen, PATIENCE):
            raise Failure("hang: no first screen")
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--pid", str(self.process.pid)]
        return int(subprocess.check_output(search, env=self.env, timeout=PATIENCE))

    def _stat(self, field: int) -> int:
        """A field of /proc/PID/stat, numbered as in proc(5)."""
        text = Path(f"/proc/{self.process.pid}/stat").read_text()
        return int(text.rpartition(")")[2].split()[field - 3])

    def cpu_seconds(self) -> float:
        return (self._stat(14) + self._stat(15)) / os.sysconf("SC_CLK_TCK")

    def resident_mb(self) -> float:
        return self._stat(24) * os.sysconf("SC_PAGE_SIZE") / 2**20


class Hands:
    """Real input through XTest. The window stays at the display's origin."""

    def __init__(self, display: str, window: int) -> None:
        self.xlib = ctypes.CDLL("libX11.so.6")
        self.xtest = ctypes.CDLL("libXtst.so.6")
        self.xlib.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.xlib.XOpenDisplay(display.encode()))
        self.window = ctypes.c_ulong(window)
        self.resize(800, 600)

    def resize(self, width: int, height: int) -> None:
        self.size = (width, height)
        self.xlib.XMoveResizeWindow(self.display, self.window, 0, 0, width, height)
        self.xlib.XSetInputFocus(self.display, self.window, 1, 0)
        self.xlib.XFlush(self.display)

    def move(self, x: int, y: int) -> None:
        self.xtest.XTestFakeMotionEvent(self.display, -1, x, y, 0)
        self.xlib.XFlush(self.display)

    def button(self, number: int, down: bool) -> None:
        self.xtest.XTestFakeButtonEvent(self.display, number, down, 0)
        self.xlib.XFlush(self.display)

    def click(self, number: int = 1, times: int = 1) -> None:
        for down in (True, False) * times:
            self.button(number, down)

    def _chord(self, symbols: list[int]) -> None:
        codes = [self.xlib.XKeysymToKeycode(self.display, each) & 0xFF for each in symbols]
        for down, order in ((True, codes), (False, codes[::-1])):
            for code in order:
                self.xtest.XTestFakeKeyEvent(self.display, code, down, 0)
        self.xlib.XFlush(self.display)

    def key(self, names: str) -> None:
        self._chord([self.xlib.XStringToKeysym(name.encode()) for name in names.split("+")])

    def type(self, text: str) -> None:
        shift = self.xlib.XStringToKeysym(b"Shift_L")
        for letter in text:
            shifted = letter.isupper() or letter in '~!@#$%^&*()_+{}|:"<>?'
            self._chord([shift] * shifted + [ord(letter)])


class Monkey:
    def __init__(self, game: Game, hands: Hands, seed: int) -> None:
        self.game, self.hands, self.random = game, hands, random.Random(seed)
        self.sent: collections.Counter[str] = collections.Counter()
        self.aimed: collections.Counter[tuple[str, str]] = collections.Counter()
        self.weights = {
            self.click_widget: 60,
            self.click_anywhere: 4,
            self.double_click: 3,
            self.drag: 3,
            self.wheel: 3,
            self.key: 18,
            self.text: 6,
            self.resize: 3,
        }

    def act(self) -> None:
        [action] = self.random.choices(list(self.weights), list(self.weights.values()))
        action()
        self.sent[action.__name__] += 1

    def _aim(self) -> None:
        """Prefers the kinds of widget least tried, which leads to the deep screens."""
        screen = self.game.screen
        kinds = collections.defaultdict(list)
        for each in [each for each in screen["widgets"] if each["enabled"]] or screen["widgets"]:
            kinds[screen["screen"], re.sub(r"\d+", "", each["id"])].append(each)
        weights = [len(members) ** 0.5 / (1 + self.aimed[kind]) for kind, members in kinds.items()]
        [kind] = self.random.choices(list(kinds), weights)
        self.aimed[kind] += 1
        widget = self.random.choice(kinds[kind])
        x, y, width, height = widget["rect"]
        self.hands.move(x + self.random.randint(0, width), y + self.random.randint(0, height))

    def _wander(self) -> None:
        self.hands.move(*map(self.random.randrange, self.hands.size))

    def click_widget(self) -> None:
        self._aim()
        self.hands.click()

    def click_anywhere(self) -> None:
        self._wander()
        self.hands.click(self.random.choice([1, 1, 2, 3]))

    def double_click(self) -> None:
        self._aim()
        self.hands.click(times=2)

    def drag(self) -> None:
        self._aim()
        self.hands.button(1, True)
        self._wander()
        self.hands.button(1, False)

    def wheel(self) -> None:
        self._wander()
        self.hands.click(self.random.choice([4, 5]), times=self.random.randint(1, 5))

    def key(self) -> None:
        self.hands.key(self.random.choice(KEYS))

    def text(self) -> None:
        letters = string.ascii_letters + string.digits + string.punctuation + " "
        noise = "".join(self.random.choices(letters, k=self.random.choice([1, 3, 8, 70])))
        self.hands.type(self.random.choice([noise, self.random.choice(TEXTS)]))

    def resize(self) -> None:
        self.hands.resize(*map(self.random.randint, SMALLEST_WINDOW, DISPLAY_SIZE))

    def _press_until(self, key: str, answered: Callable[[], object]) -> None:
        """One press may not show: a game that lags takes two F1 in a frame, and they cancel."""
        for attempt in range(PATIENCE):
            self.hands.key(key)
            if comes_true(answered, seconds=1):
                return
            print(f"no answer to {key} on {self.game.screen['screen']}, try {attempt + 1}")
        self.game.check_alive()
        self.game.process.send_signal(signal.SIGABRT)  # for the stack
        comes_true(self.game.has_ended, seconds=10)
        raise Failure(f"hang:\n{sanitizer_reports()}")

    def check_answers(self) -> None:
        """F1 changes every screen, and a second F1 comes back."""
        for _ in range(2):
            self._press_until("F1", lambda old=self.game.screen: self.game.screen is not old)

    def quit(self) -> None:
        self._press_until("Control_L+q", self.game.has_ended)


def play(monkey: Monkey, minutes: float) -> list[float]:
    """Gives the resident memory at each sample."""
    game, start, memory = monkey.game, time.monotonic(), []
    while (elapsed := time.monotonic() - start) < minutes * 60:
        game.check_alive()
        if elapsed >= (len(memory) + 1) * SAMPLE_SECONDS:
            monkey.check_answers()
            check_no_report()
            memory.append(game.resident_mb())
            print(
                f"{elapsed:5.0f} s {monkey.sent.total():6} actions {len(game.visits):2} screens "
                f"{memory[-1]:6.1f} MB {game.cpu_seconds():5.0f} s CPU  {game.screen['screen']}"
            )
        if game.cpu_seconds() < CORE_SHARE * elapsed:
            monkey.act()
        time.sleep(0.05)
    return memory


def check_flat(memory: list[float]) -> None:
    """Medians, as memory follows the window's size. The first quarter fills the caches."""
    size = len(memory) // 4
    if size == 0:
        raise Failure("too short a run to judge memory")
    quarters = [statistics.median(memory[i * size : (i + 1) * size]) for i in range(4)]
    print("median MB by quarter:", *(f"{each:.1f}" for each in quarters))
    if quarters[3] > quarters[1] * ALLOWED_GROWTH:
        raise Failure("memory grows")


def run(game: Game, display: str, minutes: float, seed: int) -> None:
    monkey = Monkey(game, Hands(display, game.window()), seed)
    try:
        memory = play(monkey, minutes)
    finally:
        print("actions:", dict(monkey.sent.most_common()))
        print("screens:", dict(game.visits.most_common()))
    monkey.quit()
    check_no_report()
    if game.process.returncode != 0:
        raise Failure(f"fault: the game quit with status {game.process.returncode}")
    check_flat(memory)
    if missed := PAGES - set(game.visits):
        raise Failure(f"these pages were never reached: {sorted(missed)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    program = confine(arguments.program)
    size = "{}x{}x24".format(*DISPLAY_SIZE)
    with xvfb.display(size) as display, dispatcher.listening(SPEECH) as heard:
        game = Game(program, display, arguments.seed)
        try:
            run(game, display, arguments.minutes, arguments.seed)
        except Failure as failure:
            sys.exit(f"FAILED: {failure}")
        finally:
            game.process.kill()
            game.process.wait()
    print(len(heard), "words spoken")
    print("PASSED: no fault, no leak, flat memory, every page")


if __name__ == "__main__":
    main()
