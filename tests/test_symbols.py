"""What the compiled files of src/ need from each other. The argument is the build folder."""

import graphlib
import subprocess
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(sys.argv.pop(1))


def compiled(part):
    """Source files and their objects, oldest first, as an earlier build may have left some."""
    for path in sorted((BUILD / part).rglob("*.c.o"), key=lambda each: each.stat().st_mtime):
        names = path.relative_to(BUILD).parts
        at = names.index("CMakeFiles")
        steps = [".." if name == "__" else name for name in names[:at] + names[at + 2 :]]
        source = ROOT.joinpath(*steps).resolve().with_suffix("")
        if source.exists():
            yield source.relative_to(ROOT).as_posix(), path


def symbols(part, kinds):
    objects = {str(path): source for source, path in dict(compiled(part)).items()}
    found = {source: set() for source in objects.values()}
    for line in subprocess.check_output(["nm", "-APg", *objects], text=True).splitlines():
        path, _, rest = line.partition(": ")
        name, kind = rest.split()[:2]
        if kind in kinds and name != "main" and not name.startswith("__"):
            found[objects[path]].add(name)
    return found


class Symbols(unittest.TestCase):
    needed = symbols("src", "U")

    def test_no_files_need_each_other_in_a_circle(self):
        given = symbols("src", "TDRB")
        self.assertGreater(len(given), 100)
        order = graphlib.TopologicalSorter()
        for file, names in self.needed.items():
            order.add(file, *(other for other in given if names & given[other]))
        order.prepare()  # it raises CycleError, and names the files

    def test_each_shared_function_is_used_by_another_file(self):
        used = set().union(*self.needed.values(), *symbols("tests", "U").values())
        unused = {
            f"{file}: {name}"
            for file, names in symbols("src", "T").items()
            for name in names - used
            if not file.startswith(("src/library/", "src/wasm/"))  # their callers are elsewhere
        }
        self.assertEqual(unused, set())


if __name__ == "__main__":
    unittest.main()
