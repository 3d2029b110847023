"""The example in docs/develop/library.md, built as the page says against the installed library."""

import os
import re
import subprocess
import unittest

from installed import PREFIX, SOURCE, InstalledTest

PAGE = (SOURCE / "docs/develop/library.md").read_text(encoding="utf-8")
ARCHIVE = next(PREFIX.glob("lib*/**/libttt.a"))
SANITIZE = os.environ.get("TTT_SANITIZE")
FLAGS = f"-std=c11 -Wall -Wextra -Wpedantic -Werror {os.environ.get('TTT_C_FLAGS', '')}" + (
    f" -fsanitize={SANITIZE}" if SANITIZE else ""
)


def block(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE, re.S)[1]


class Library(InstalledTest):
    def shell(self, command, stdin=""):
        env = self.env | {"PKG_CONFIG_PATH": str(ARCHIVE.parent / "pkgconfig"), "CFLAGS": FLAGS}
        return subprocess.check_output(
            ["bash", "-ec", command], cwd=self.home, env=env, input=stdin, text=True
        )

    def check_example(self, build, program):
        (self.home / "play.c").write_text(block("c"))
        self.shell(build)
        output = self.shell(program, "1\nhello\n1\n2\n4\n")
        self.assertIn("Ada (X), your move: That is not the name of a square.", output)
        self.assertIn("That square is taken.", output)
        self.assertTrue(output.endswith("Computer wins!\n"), output)

    def test_with_pkg_config(self):
        self.assertLessEqual(block("c").count("\n"), 30)
        self.check_example(f"{block('sh').strip()} $CFLAGS", "./play")

    def test_with_cmake(self):
        (self.home / "CMakeLists.txt").write_text(block("cmake"))
        build = f"cmake -G Ninja -B out -DCMAKE_PREFIX_PATH='{PREFIX}'; cmake --build out"
        self.check_example(build, "out/play")

    def symbols(self, option):
        lines = self.shell(f"nm --extern-only {option} '{ARCHIVE}'").splitlines()
        return {line.split()[-1] for line in lines if " " in line}

    def test_it_keeps_to_its_own_names_and_does_no_input_or_output(self):
        defined = self.symbols("--defined-only")
        self.assertIn("ttt_game_new", defined)
        self.assertEqual([name for name in defined if not name.startswith(("ttt_", "__"))], [])
        io = re.compile(r"_*(v?f?printf|f?puts|f?open|f?read|f?write|exit|std(in|out|err))(_chk)?")
        self.assertEqual([name for name in self.symbols("-u") if io.fullmatch(name)], [])

    def test_every_public_function_has_a_doc_comment(self):
        headers = "".join(path.read_text() for path in (PREFIX / "include/ttt").iterdir())
        functions = set(re.findall(r"^\w.*\b(ttt_\w+)\(", headers, re.M))
        documented = set(
            re.findall(r"/\*\*(?:(?!\*/).)*\*/\n\w[^\n(]*\b(ttt_\w+)\(", headers, re.S)
        )
        self.assertGreater(len(functions), 20)
        self.assertEqual(functions, documented)


if __name__ == "__main__":
    unittest.main()
