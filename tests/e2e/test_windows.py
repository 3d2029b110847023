"""The Windows programs under Wine, beside the Linux ones. See docs/develop/windows.md."""

import fcntl
import json
import os
import re
import select
import shutil
import subprocess
import termios
import unittest
from pathlib import Path

from installed import PATIENCE, InstalledTest, until
from window import Window, WindowTest

from server import ServerTest

UNPACKED = Path(os.environ["TTT_WINDOWS"])
WINE_HOME = Path(os.environ["WINEPREFIX"])
PLAYERS = ["--names", "Žofie,太郎", "--marks", "X,O"]


def wine(program):
    return ["wine", UNPACKED / f"{program}.exe"]


class WineTest(InstalledTest):
    def setUp(self):
        super().setUp()
        self.env |= {name: value for name, value in os.environ.items() if name.startswith("WINE")}
        # Wine lingers after a program ends, and would keep the last test's display, or its lack.
        subprocess.run(["wineserver", "--wait"], env=self.env, check=True, timeout=PATIENCE)
        self.folder = self.home / "Игры ☺"
        self.data = ["--data", "Z:" + str(self.folder / "new").replace("/", "\\")]

    def run_wine(self, program, *arguments, typed=""):
        command = [*wine(program), *arguments]
        return subprocess.run(
            command, input=typed.encode(), capture_output=True, env=self.env, cwd=self.home
        )

    def cli(self, *arguments, typed=""):
        done = self.run_wine("tictactoe-cli", *arguments, typed=typed)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout.decode()


class Pipes(WineTest):
    def test_a_game_reads_as_on_linux_and_is_kept(self):
        typed = "1\r\n4\r\n2\r\n5\r\n3\r\n"
        shown = self.cli(*PLAYERS, *self.data, typed=typed)
        self.assertIn("Žofie wins!", shown)
        self.assertEqual(shown, self.run_program("tictactoe-cli", *PLAYERS, stdin=typed).stdout)
        record = self.folder / "партия.ttt"
        record.write_text(self.cli("export", *self.data))
        self.cli("import", f"Z:{record}", "--data", "other")
        self.assertIn("太郎", self.cli("games", "--data", "other"))

    def test_a_damaged_store_is_set_aside(self):
        store = self.folder / "new/games.db"
        store.parent.mkdir(parents=True)
        store.write_text("not a database" * 99)
        self.cli(*PLAYERS, *self.data, typed="1\n4\n2\n5\n3\n")
        self.assertEqual(store.with_suffix(".db.damaged-1").read_text(), "not a database" * 99)
        self.assertIn("Žofie", self.cli("games", *self.data))

    def test_the_engine_finds_what_it_finds_on_linux(self):
        for path in [[], ["--portable"]]:
            command = ["bench", "--json", "--nodes", "2000", *path]
            linux = json.loads(self.run_program("tictactoe-cli", *command).stdout)
            self.assertEqual(json.loads(self.cli(*command))["signature"], linux["signature"])

    def test_the_catalogues_are_found(self):
        english = self.cli("--help")
        self.env["LANGUAGE"] = "de"
        german = self.run_program("tictactoe-cli", "--help").stdout
        self.assertNotEqual(german, english)
        self.assertEqual(self.cli("--help"), german)

    def test_the_brain_completes_a_five(self):
        stones = "".join(f"{x},0,1\r\n{2 * x},9,2\r\n" for x in range(4))
        done = self.run_wine("pbrain-tictactoe", typed=f"START 15\r\nBOARD\r\n{stones}DONE\r\n")
        self.assertEqual(done.stdout.split()[-1], b"4,0")


class Console(WineTest):
    def start(self, *options):
        self.keys, tty = os.openpty()
        self.addCleanup(os.close, self.keys)
        termios.tcsetwinsize(tty, (50, 100))
        self.shown = b""
        process = subprocess.Popen(
            [*wine("tictactoe-cli"), *self.data, *options],
            stdin=tty,
            stdout=tty,
            stderr=tty,
            env=self.env,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(tty)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)

    def answer(self, question, typed):
        """Wine's console draws spaces with escapes, so both are ignored."""
        wanted = question.replace(" ", "").encode()
        while wanted not in (plain := re.sub(rb"\x1b\[[?0-9;]*[A-Za-z]|\s", b"", self.shown)):
            self.assertTrue(select.select([self.keys], [], [], PATIENCE)[0], plain.decode())
            self.shown += os.read(self.keys, 4096)
        self.shown = plain.split(wanted, 1)[1]
        os.write(self.keys, typed.encode())

    def test_typed_names_and_the_clock(self):
        self.start("--marks", "X,O", "--competitive")
        self.answer("Press any key", "x")
        self.answer("Name of player 1", "Žofie\r")
        self.answer("Name of player 2", "Юля\r")
        self.answer("Žofie (X)", "5\r")
        self.answer("Юля (O)", "")
        self.answer("Žofie wins", "")


class WineWindow(Window):
    def wait_until_open(self):
        until(lambda: self.screen, "the first screen")
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--name", "Tic-Tac-Toe")
        self.xdotool("windowfocus", "--sync", self.id)


class Desktop(WineTest, WindowTest, ServerTest):
    def open(self, *arguments):
        window = WineWindow([*wine("tictactoe"), *arguments], self.env)
        self.addCleanup(window.close)
        window.wait_until_open()
        return window

    def test_a_game_resumes_from_appdata(self):
        (roaming,) = WINE_HOME.glob("drive_c/users/*/AppData/Roaming")
        self.assertFalse((roaming / "tictactoe").exists(), "use a Wine prefix of its own")
        self.addCleanup(shutil.rmtree, roaming / "tictactoe")
        window = self.open()
        window.play(0, 3, 1)
        window.expect_board("OO.X.....")
        self.assertEqual(window.quit(), 0)
        self.assertTrue((roaming / "tictactoe/games.db").exists())
        window = self.open()
        window.expect_board("OO.X.....")
        window.play(4, 2)
        window.expect("status", "O wins")
        self.assertEqual(window.quit(), 0)

    def test_it_joins_a_game_but_cannot_host(self):
        server = self.start_server()
        token = server.ok("POST", "guest", user_name="Ann")["token"]
        key = server.ok("POST", "invite", token=token)["urlsafe_key"]
        window = self.open(*self.data)
        window.click("online")
        self.assertFalse(window.widget("host")["enabled"])
        window.xdotool("type", f"127.0.0.1:{server.port}/game/{key}")
        window.key("Return")
        window.expect("status", "Ann (guest) invites you")
        window.key("Return")
        window.widget("cell.0")
        server.ok("PUT", f"game/{key}", token=token, position=4)
        window.expect_board("....X....")
        window.play(0)
        window.expect_board("O...X....")
        self.assertEqual(window.quit(), 0)


if __name__ == "__main__":
    unittest.main()
