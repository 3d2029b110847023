"""Every label goes through gettext: with a catalogue that brackets each text, none stays bare."""

import re
import shutil
import subprocess
import unittest

from installed import PREFIX, SOURCE
from window import WindowTest

# What to click to visit every screen, each with a widget that shows it has arrived.
TOUR = [
    ("help", "rules"),
    ("back", "status"),
    ("new-game", "start"),
    ("board.custom", "width"),
    ("seat.1.computer", "seat.1.easy"),
    ("back", "status"),
    ("hint", "notice"),
    *((f"cell.{cell}", "status") for cell in (0, 3, 1, 4, 2)),
    ("review", "verdict"),
    ("back", "status"),
    ("settings", "volume"),
    ("delete-history", "question"),
    ("back", "volume"),
    ("back", "status"),
    ("games", "row.0"),
    ("back", "status"),
    ("rankings", "players"),
    ("back", "status"),
    ("online", "host"),
    ("back", "status"),
    ("mode", "timer"),
]


class Translation(WindowTest):
    def install_bracketed_copy(self):
        messages = self.home / "share/locale/en/LC_MESSAGES"
        messages.mkdir(parents=True)
        shutil.copytree(PREFIX / "bin", self.home / "bin")
        script = """
            xgettext -k_ -kN_ --from-code=UTF-8 -o - "$@" | msgen - |
                sed 's/CHARSET/UTF-8/; s/INTEGER/2/; s/EXPRESSION/n != 1/' |
                msgfilter --keep-header sed -e '1s/^/[/' -e '$s/$/]/' |
                msgfmt -o tictactoe.mo -
        """
        command = ["bash", "-eo", "pipefail", "-c", script, "-", *SOURCE.glob("src/**/*.c")]
        subprocess.run(command, cwd=messages, env=self.env, check=True, capture_output=True)
        return self.home / "bin/tictactoe"

    def test_no_label_is_left_untranslated(self):
        program = self.install_bracketed_copy()
        game = self.open(program=program)
        game.expect("status", "[O to move]")
        for button, arrival in TOUR:
            game.click(button)
            game.widget(arrival)
            for widget in game.screen["widgets"]:
                if game.screen["screen"] == "rankings" and widget["id"].startswith("row."):
                    continue  # players' names
                for text in (widget["label"], widget.get("reason", "")):
                    self.assertNotRegex(re.sub(r"(?s)\[.*\]", "", text), r"[a-z]{2}", widget)


if __name__ == "__main__":
    unittest.main()
