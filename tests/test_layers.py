"""A module may include only those below it, and only the libraries that are its job."""

import functools
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

PAGES = [f"desktop/pages/{page.name}" for page in (ROOT / "src/desktop/pages").glob("*/")]

BELOW = {
    "core": [],
    "core/variants": ["core"],
    "engine": ["core"],
    "engine/rows": ["engine"],
    "engine/rows/five": ["engine/rows"],
    "engine/rows/rows.c": ["engine/rows/five"],
    "engine/rows/fouls.c": ["engine/rows", "core/variants"],
    "engine/rows/exact.h": ["engine/generic"],
    "engine/ultimate/exact.h": ["engine/generic"],
    "engine/within.c": ["engine/gravity", "engine/rows", "engine/ultimate"],
    "engine/ultimate": ["engine"],
    "engine/generic": ["engine"],
    "engine/gravity": ["engine/generic"],
    "engine/engine.c": ["engine/gravity", "engine/rows/five", "engine/ultimate"],
    "engine/random_games.c": ["engine/ultimate"],
    "table": ["engine"],
    "library": ["table"],
    "coach": ["engine"],
    "coach/puzzles": ["coach"],
    "store": ["coach/puzzles", "table", "os"],
    "record": ["coach", "table", "os"],
    "words": ["coach/puzzles", "os"],
    "theme": ["core"],
    "os": ["core"],
    "protocol": ["core"],
    "wasm": ["protocol", "record", "words"],
    "wasm/host": ["wasm"],
    "wasm/host/include": [],
    "site": ["protocol", "theme", "os"],
    "remote": ["protocol", "os"],
    "cli": ["store", "record"],
    "gomocup": ["engine", "os"],
    "trainer": ["engine/gravity", "coach/puzzles", "os"],
    "trainer/five": ["trainer", "engine/rows/five"],
    "trainer/ultimate": ["trainer", "engine/ultimate"],
    "trainer/main.c": ["trainer/five"],
    "server/db": ["store", "protocol"],
    "server/play": ["server/db"],
    "server/mail": ["server/db"],
    "server/api": ["server/play", "server/mail"],
    "server/http": ["server/api"],
    "server": ["server/http"],
    "desktop/ui": ["theme"],
    "desktop/view": ["desktop/ui"],
    "desktop/tasks": ["theme", "store", "record", "remote"],
    "desktop/app": ["desktop/ui", "desktop/tasks"],
    "desktop/online": ["desktop/app"],
    "desktop/widgets": ["desktop/online", "words"],
    **{page: ["desktop/widgets"] for page in PAGES},  # so no page knows another
    "desktop/pages": PAGES,
    "desktop/input": ["desktop/pages"],
    "desktop/platform": ["desktop/input", "desktop/view"],
    "desktop": ["desktop/platform"],
}

LIBRARIES = {
    "SDL": ["desktop/view", "desktop/platform"],
    "cairo": ["desktop/view"],
    "fontconfig": ["desktop/view"],
    "fribidi": ["desktop/view"],
    "expat": ["record"],
    "curl": ["server/mail", "remote"],
    "microhttpd": ["server/http"],
    "jansson": ["cli", "protocol", "remote", "server/api", "desktop/input", "site"],
    "sqlite3": ["store"],
    "unistd": ["cli", "remote", "server/http", "os"],
    "time.h": ["os", "server/mail", "engine", "cli"],
}

LINUX_ONLY = re.compile(
    r"<linux/|<sys/(prctl|epoll|eventfd|signalfd|vfs)|\"/proc/|\.so(\.\d+)*\"|_GNU_SOURCE"
)


@functools.cache
def reachable(module):
    return {module}.union(*(reachable(lower) for lower in BELOW[module]))


def includes(folder):
    for path in sorted(folder.rglob("*.[ch]")):
        for bracket, name in re.findall(r'^#include ([<"])(.+)[>"]', path.read_text(), re.M):
            yield path, bracket == "<", name


class Layers(unittest.TestCase):
    def test_sources_include_only_what_is_below_them(self):
        found = list(includes(ROOT / "src"))
        self.assertGreater(len(found), 100)
        for path, system, name in found:
            file = path.relative_to(ROOT / "src")
            module = (file if file.as_posix() in BELOW else file.parent).as_posix()
            with self.subTest(file=path.name, includes=name):
                if system:
                    for prefix, users in LIBRARIES.items():
                        self.assertTrue(module in users or not name.startswith(prefix))
                elif not name.startswith("ttt/"):
                    self.assertIn(Path(name).parent.as_posix(), reachable(module))

    def test_only_the_server_and_files_named_for_linux_need_it(self):
        needy = {
            path.relative_to(ROOT / "src").as_posix()
            for path in (ROOT / "src").rglob("*.[ch]")
            if LINUX_ONLY.search(path.read_text())
        }
        self.assertIn("os/locate_linux.c", needy)
        for file in needy:
            if not file.startswith("server/"):
                self.assertRegex(file, r"_linux\.c$")
                self.assertTrue((ROOT / "src" / file.replace("_linux", "_posix")).exists(), file)

    def test_public_headers_stand_alone(self):
        for path, _, name in includes(ROOT / "include"):
            with self.subTest(file=path.name):
                self.assertRegex(name, r"^(ttt/|std(bool|def|int)\.h)")


if __name__ == "__main__":
    unittest.main()
