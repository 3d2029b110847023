"""Saved games in tictactoe-cli: resuming, listing, ranking, exporting and importing."""

import contextlib
import json
import os
import re
import resource
import select
import sqlite3
import subprocess
import unicodedata
import unittest
from datetime import datetime, timedelta, timezone

from installed import PATIENCE, PREFIX, InstalledTest

PROGRAM = PREFIX / "bin/tictactoe-cli"
PLAYERS = ["--names", "Ann,Bob", "--marks", "X,O"]
WIN, DRAW = "1 4 2 5 3", "1 2 3 5 4 6 8 7 9"
WINNING_MOVES = ["a1", "a2", "b1", "b2", "c1"]


def columns(text):
    return sum(2 if unicodedata.east_asian_width(c) == "W" else 1 for c in text)


def pick(rows, *keys):
    return [tuple(row[key] for key in keys) for row in rows]


class HistoryTest(InstalledTest):
    def setUp(self):
        super().setUp()
        self.data = self.home / ".local/share/tictactoe"

    def cli(self, *arguments, stdin="", **env):
        return self.run_program("tictactoe-cli", *arguments, stdin=stdin, **env)

    def shown(self, *arguments, **how):
        done = self.cli(*arguments, **how)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def rows(self, *arguments, **how):
        return [json.loads(line) for line in self.shown(*arguments, "--json", **how).splitlines()]

    def play(self, words, *options):
        """Types each word as a line. After a game, any word but undo or quit plays again."""
        return self.shown(*(options or PLAYERS), stdin="\n".join(words.split()) + "\n")

    def start(self, *options):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        process = subprocess.Popen([PROGRAM, *options], env=self.env, bufsize=0, **pipes)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        self.await_question(process)
        return process

    def await_question(self, process):
        shown = b""
        while not shown.endswith((b"move: ", b"quits: ")):
            self.assertTrue(select.select([process.stdout], [], [], PATIENCE)[0], shown)
            more = process.stdout.read(4096)
            self.assertTrue(more, shown)
            shown += more

    def type(self, process, words):
        for word in words.split():
            process.stdin.write(word.encode() + b"\n")
            self.await_question(process)


class Resume(HistoryTest):
    def test_a_killed_game_comes_back_with_players_tally_and_undo_stack(self):
        process = self.start("--names", "Ann,Bob", "--marks", "circle,Z")
        self.type(process, WIN + " again 5 1 9")
        process.kill()
        process.wait()
        shown = self.play("undo undo undo undo", "--resume")
        self.assertTrue(shown.startswith("Welcome back, Ann and Bob!\nWins for Ann: 1."), shown)
        moves = [line for line in shown.splitlines() if line.startswith("Last move: ")]
        self.assertEqual(
            [line.removeprefix("Last move: ") for line in moves],
            ["Ann (●) on 9.", "Bob (Z) on 1.", "Ann (●) on 5."],
        )
        self.assertEqual(shown.count("no move to take"), 1)

    def test_a_resumed_game_is_stored_once(self):
        self.play("1 4")
        self.play("2 5", "--resume")
        self.assertIn("Ann wins!", self.play("3", "--resume"))
        self.assertIn("Wins for Ann: 1.", self.play("quit", "--resume"))
        self.assertEqual(pick(self.rows("games"), "moves", "result"), [(WINNING_MOVES, "first")])

    def test_the_board_and_the_computer_come_back(self):
        self.play("h8", "--board", "gomoku", "--computer", "easy", *PLAYERS)
        self.play("resign", "--resume")
        [game] = self.rows("games")
        self.assertEqual(game["second"], {"name": None, "mark": "O", "computer": "easy"})
        self.assertEqual((game["board"], len(game["moves"])), ("gomoku", 2))

    def test_every_game_takes_a_hint_an_undo_and_a_resume_and_is_ranked(self):
        for board in [row["name"] for row in self.rows("boards")]:
            with self.subTest(board):
                shown = self.play("hint", "--board", board, *PLAYERS)
                move = re.search(r"Try (?:column )?(\w+):", shown)[1]
                self.play(f"{move} undo {move}", "--resume")
                self.assertIn("Bob resigned.", self.play("resign", "--resume"))
                (game,) = self.rows("games", "--board", board)
                self.assertEqual((game["result"], len(game["moves"])), ("first", 1))
                ranked = pick(self.rows("rankings", "--board", board), "name", "score")
                self.assertEqual(ranked, [("Ann", 1), ("Bob", -1)])

    def test_never_onto_a_running_clock(self):
        self.play("h8", "--board", "gomoku", "--competitive", *PLAYERS)
        shown = self.play("quit", "--resume")
        self.assertIn("\nAnn (X), your move:", shown)
        self.assertNotIn("Last move", shown)
        self.assertEqual(self.rows("rankings"), [])

    def test_with_nothing_to_resume_it_starts_as_usual(self):
        shown = self.play("Ann Bob X O " + WIN, "--resume")
        self.assertTrue(shown.startswith("There is no game to resume"), shown)
        self.assertIn("Ann wins!", shown)

    def test_two_terminals_lose_nothing(self):
        one, two = self.start(*PLAYERS), self.start("--names", "Cy,Di", "--marks", "X,O")
        for move in WIN.split():
            self.type(one, move)
            self.type(two, move)
        self.assertCountEqual(
            pick(self.rows("rankings"), "name", "score"),
            [("Ann", 1), ("Cy", 1), ("Bob", -1), ("Di", -1)],
        )

    def test_two_terminals_on_one_game_keep_both_endings(self):
        self.play("1 4 2 5")
        one, two = self.start("--resume"), self.start("--resume")
        self.type(one, "3")
        self.type(two, "9 6")
        self.assertCountEqual(pick(self.rows("games"), "result"), [("first",), ("second",)])


class Folders(HistoryTest):
    def assert_plays_on(self, done, news):
        self.assertEqual(done.returncode, 0)
        self.assertIn("Ann wins!", done.stdout)
        self.assertEqual(len(done.stderr.splitlines()), 1, done.stderr)
        self.assertIn(news, done.stderr)

    def win(self, *options):
        return self.cli(*PLAYERS, *options, stdin=WIN.replace(" ", "\n"))

    def store_file(self):
        self.play(WIN)
        return min(self.data.iterdir(), key=lambda path: len(path.name))

    def test_reading_makes_nothing(self):
        self.assertEqual(self.shown("games"), "No games.\n")
        self.assertEqual(self.shown("rankings"), "No finished games.\n")
        self.assertEqual(self.rows("export", "--all"), [])
        for command in [
            "export",
            "export 1",
            "games --player Ann",
            "rankings --player A",
            "import",
        ]:
            with self.subTest(command):
                self.assertEqual(self.cli(*command.split()).returncode, 1)
        self.assertEqual(list(self.home.iterdir()), [])

    def test_data_chooses_the_folder(self):
        self.play(WIN, "--data", "mine/tictactoe", *PLAYERS)
        self.assertEqual(self.rows("games"), [])
        self.assertEqual(len(self.rows("games", XDG_DATA_HOME=str(self.home / "mine"))), 1)

    def test_a_damaged_store_is_kept_aside(self):
        damage = b"no database at all" * 500
        self.store_file().write_bytes(damage)
        done = self.win()
        [kept] = [path for path in self.data.iterdir() if path.read_bytes() == damage]
        self.assert_plays_on(done, str(kept))
        self.assertEqual(len(self.rows("games")), 1)

    def test_a_newer_store_is_left_untouched(self):
        path = self.store_file()
        with contextlib.closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA user_version = 9999")
        before = path.read_bytes()
        self.assert_plays_on(self.win(), "newer")
        for command in ["games", "rankings", "export", "import"]:
            with self.subTest(command):
                done = self.cli(command, stdin=WIN)
                self.assertEqual((done.returncode, done.stdout), (1, ""))
                self.assertEqual(done.stderr.count("newer"), 1, done.stderr)
        self.assertEqual(path.read_bytes(), before)

    def test_a_folder_that_cannot_be_made(self):
        (self.home / "file").touch()
        self.assert_plays_on(self.win("--data", "file/games"), "not being saved")
        done = self.cli("import", "--data", "file/games", stdin=WIN)
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertEqual(len(done.stderr.splitlines()), 1, done.stderr)

    @unittest.skipIf(os.geteuid() == 0, "root may write anywhere")
    def test_a_read_only_folder(self):
        self.data.mkdir(mode=0o500, parents=True)
        self.assert_plays_on(self.win(), "not being saved")

    def test_no_room_to_write(self):
        done = subprocess.run(
            [PROGRAM, *PLAYERS],
            input=WIN.replace(" ", "\n"),
            capture_output=True,
            text=True,
            env=self.env | {"GCOV_ERROR_FILE": "/dev/null"},  # coverage cannot write either
            timeout=PATIENCE,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1024, 1024)),
        )
        self.assert_plays_on(done, "not being saved")


class Lists(HistoryTest):
    def test_games_are_newest_first_with_their_notes(self):
        self.play(f"{DRAW} again hint {WIN} again 5 resign undo 1 resign")
        self.assertEqual(
            pick(self.rows("games"), "result", "forfeit", "hints", "withdrawals", "imported"),
            [
                ("second", "resigned", False, True, False),
                ("first", None, True, False, False),
                ("draw", None, False, False, False),
            ],
        )
        self.assertRegex(
            self.shown("games"), r"Ann +Bob +second won by resignation +2  withdrawals"
        )

    def test_a_hint_is_saved_at_once(self):
        self.play("1 4 2 5 hint")
        self.play("3", "--resume")
        self.assertEqual(pick(self.rows("rankings"), "name", "aided"), [("Ann", 1), ("Bob", 1)])

    def test_first_is_whoever_opened(self):
        self.play("resign", "--quick")
        [game] = self.rows("games")
        self.assertEqual((game["first"]["computer"], game["result"]), ("random", "first"))

    def test_dates_are_utc_in_json_and_local_for_people(self):
        self.play(WIN)
        date = datetime.strptime(self.rows("games", TZ="JST-9")[0]["date"], "%Y-%m-%dT%H:%M:%S%z")
        self.assertLess(abs(datetime.now(timezone.utc) - date), timedelta(minutes=5))
        self.assertIn(
            f"{date + timedelta(hours=9):%Y-%m-%d %H:%M}", self.shown("games", TZ="JST-9")
        )

    def test_filters_and_wide_names(self):
        self.play(WIN)
        self.play("a1 resign", "--board", "4,4,3", "--names", "山田太郎,Ann", "--marks", "X,O")
        self.assertEqual(pick(self.rows("games", "--player", " BOB "), "board"), [("classic",)])
        self.assertEqual(pick(self.rows("games", "--board", "4,4,3"), "board"), [("4,4,3",)])
        self.assertEqual(
            pick(self.rows("rankings"), "name", "wins", "losses", "draws", "score"),
            [("山田太郎", 1, 0, 0, 1), ("Ann", 1, 1, 0, 0), ("Bob", 0, 1, 0, -1)],
        )
        self.assertEqual(
            pick(self.rows("rankings", "--board", "classic"), "name"), [("Ann",), ("Bob",)]
        )
        self.assertEqual(len({columns(line) for line in self.shown("rankings").splitlines()}), 1)

    def test_undoing_the_end_takes_the_result_back(self):
        self.play(WIN + " undo")
        self.assertEqual(self.rows("rankings"), [])

    def test_a_player_against_each_level(self):
        self.play(WIN)
        self.play("5 resign again 5 resign", "--computer", "hard", *PLAYERS)
        [ann] = self.rows("rankings", "--player", "ann")
        self.assertEqual(pick([ann], "name", "wins", "losses"), [("Ann", 1, 2)])
        self.assertEqual(
            pick(ann["levels"][2:4], "level", "losses", "streak"),
            [("medium", 0, None), ("hard", 2, {"result": "loss", "games": 2})],
        )
        self.assertRegex(self.shown("rankings", "--player", "ann"), r"Hard +0 +2 +0 +-2 +0  2 lost")

    def test_wrong_usage(self):
        for command, cause in [
            ("--resume --board gomoku", "--resume does not take --board"),
            ("--resume --quick", "--resume does not take --quick"),
            ("--resume --competitive", "--resume does not take --competitive"),
            ("--resume --names A,B", "--resume does not take --names"),
            ("games --limit 0", "limit must be a whole number"),
            ("games --player=", "needs a name"),
            ("games --data=", "needs a folder"),
            ("export 1 last", "ID must be a whole number"),
            ("export 1 --all", "either IDs or --all"),
        ]:
            with self.subTest(command):
                done = self.cli(*command.split())
                self.assertEqual(done.returncode, 2)
                self.assertIn(cause, done.stderr)


class Records(HistoryTest):
    def test_export_then_import_elsewhere(self):
        self.play(f"{WIN} again hint {DRAW}")
        self.play("e5 resign", "--board", "ultimate", "--names", "山田,Zoë", "--marks", "circle,O")
        records = self.shown("export", "--all")
        for new in [True, False]:
            added = self.rows("import", "--data", "other", stdin=records)
            self.assertEqual(pick(added, "id", "new"), [(1, new), (2, new), (3, new)])
        kept = ["board", "first", "second", "result", "forfeit", "moves"]
        copies = self.rows("games", "--data", "other")
        self.assertEqual(pick(copies, *kept), pick(self.rows("games"), *kept))
        self.assertEqual(pick(copies, "imported"), [(True,)] * 3)
        self.assertEqual(self.rows("rankings", "--data", "other"), [])

    def test_import_says_which_rule_it_took(self):
        for text, options, board, source, words in [
            ("(;GM[5];B[hh])", [], "renju", "file", "(Renju 15×15, named by the record)"),
            ("h7 i8", ["--board", "standard"], "standard", "option", "named by --board"),
            ("h8 t20", [], "20,20,5", "moves", "(Freestyle 20×20, judged by the moves)"),
            ("h8 i9", [], "gomoku", "assumed", "(Freestyle 15×15, assumed)"),
        ]:
            rows = self.rows("import", *options, stdin=text)
            self.assertEqual(pick(rows, "board", "rule_from"), [(board, source)])
            self.assertIn(words, self.shown("import", *options, stdin=text))

    def test_a_game_that_was_set_up_keeps_its_sides(self):
        self.shown("import", stdin="(;GM[4]SZ[5:3]PB[Ann]PW[Bob]AW[aa:da];W[ea])")
        (game,) = self.rows("games")
        self.assertEqual((game["start"], game["moves"]), ("oooo./...../..... o", ["e1"]))
        self.assertEqual((game["result"], game["second"]["name"]), ("second", "Bob"))
        self.assertIn("imported, set up", self.shown("games"))
        for options in [], ["--sgf"]:
            again = self.rows("import", stdin=self.shown("export", *options))
            self.assertEqual(pick(again, "id", "new"), [(1, False)])

    def test_sgf_export_writes_what_it_can_and_names_the_rest(self):
        self.shown("import", stdin="1. h8 i9\n1. b2 a1\n1. h8 t20")
        done = self.cli("export", "--all", "--sgf")
        self.assertEqual(re.findall(r"SZ\[(\d+)", done.stdout), ["15", "20"])
        self.assertEqual(done.returncode, 1)
        self.assertIn("game 2 is classic, and SGF holds only five in a row", done.stderr)

    def test_export_chooses_games(self):
        self.play(f"{WIN} again {DRAW}")
        first, second = self.rows("export", "--all")
        self.assertEqual(self.shown("export"), second["record"])
        done = self.cli("export", str(second["id"]), "99", str(first["id"]))
        self.assertEqual((done.returncode, done.stdout), (1, second["record"] + first["record"]))
        self.assertIn("no game 99", done.stderr)

    def test_new_and_known_games_in_one_file(self):
        self.play(f"{WIN} again {DRAW} again 5 resign")
        a, b, c = (row["record"] for row in self.rows("export", "--all"))
        self.shown("import", "--data", "other", stdin=b)
        self.assertEqual(
            pick(self.rows("import", "--data", "other", stdin=a + b + a + c), "id", "new"),
            [(2, True), (1, False), (2, False), (3, True)],
        )

    def test_a_bad_file_does_not_stop_the_rest(self):
        (self.home / "bad\x1b.txt").write_text("b2 a1\nc3 b2\n")
        (self.home / "good.txt").write_text("b2 a1\n")
        files = ["bad\x1b.txt", "missing", "good.txt", "-", "--board", "4,4,3"]
        done = self.cli("import", *files, stdin="a1")
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, r"(?i)bad\?\.txt: line 2\b.*move 4\b.*\n.*: missing: ")
        self.assertEqual(
            done.stdout,
            "good.txt: added as game 1 (4,4,3, named by --board)\n"
            "standard input: added as game 2 (4,4,3, named by --board)\n",
        )
        self.assertEqual(pick(self.rows("games"), "board"), [("4,4,3",)] * 2)
        answers = map(json.loads, self.cli("import", "--json", *files).stdout.splitlines())
        self.assertEqual(["error" in answer for answer in answers], [True, True, False, True])

    def test_what_is_left_out_is_named(self):
        done = self.cli("import", "--json", stdin="1. h8 i9\nand then j7, I think")
        self.assertEqual((done.returncode, json.loads(done.stdout)["new"]), (0, True))
        self.assertIn("Line 2: 'and then j7", done.stderr)

    def test_an_agreed_draw_is_stored_and_exported_as_a_draw(self):
        self.shown("import", stdin="(;GM[4]RE[0];B[hh];W[ih])")
        self.shown("import", "--data", "other", stdin=self.shown("export"))
        games = self.rows("games", "--data", "other")
        self.assertEqual(pick(games, "result", "forfeit"), [("draw", None)])

    def test_a_name_that_is_only_in_imported_games_is_found(self):
        self.shown("import", stdin="(;GM[4]PB[Zoë];B[hh])(;GM[4]PB[Al];B[aa])(;GM[4]PW[zoë];B[bb])")
        self.assertEqual(pick(self.rows("games", "--player", "ZOË"), "id"), [(3,), (1,)])
        self.assertEqual(self.rows("games", "--player", "Zoë", "--board", "classic"), [])
        self.assertEqual(pick(self.rows("rankings", "--player", "Zoë"), "wins"), [(0,)])
        self.assertIn("no player is named", self.cli("games", "--player", "Zo").stderr)

    def test_input_past_the_limit_is_refused(self):
        done = self.cli("import", stdin="b2" + " " * 2**20)
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("MiB", done.stderr)

    def test_an_export_past_the_limits_is_read_in_batches(self):
        def export(games, padding):
            record = "Tic-Tac-Toe record 1\r\nBoard: classic\r\nPlayer 1: P{}\r\nMoves: b2{}\r\n"
            return "\ufeff" + "".join(record.format(n, " " * padding) for n in range(games))

        done = self.cli("import", stdin=export(1001, 0) + "Moves: a1 a1\r\n")
        self.assertEqual((done.returncode, done.stdout.count("added")), (1, 1000))
        self.assertIn("Line 4005", done.stderr)
        shown = self.shown("import", stdin=export(1100, 2000))
        self.assertEqual((shown.count("already"), shown.count("added")), (1000, 100))

    def test_long_lists_come_whole_and_in_order(self):
        squares = [f"{column}{row}" for column in "abcdefghijklmno" for row in range(1, 15)]
        for square in squares:
            (self.home / square).write_text(square)
        self.shown("import", "--board", "gomoku", *squares)
        games = self.rows("games", "--limit", "205")
        self.assertEqual([game["moves"][0] for game in games], squares[:4:-1])
        self.assertEqual([row["id"] for row in self.rows("export", "--all")], [*range(1, 211)])
        self.assertEqual(len(self.shown("games", "--limit", "999").splitlines()), 1 + 210)
        self.assertEqual(len(self.rows("games")), 20)
        self.assertIn("the newest 20", self.shown("games"))

    def test_titles_come_again_when_a_later_page_is_wider(self):
        record = "Tic-Tac-Toe record 1\nBoard: classic\nPlayer 1: {}\nMoves: b2\n"
        self.shown("import", stdin="".join(map(record.format, ["Bartholomew", *range(100)])))
        lines = self.shown("games", "--limit", "101").splitlines()
        self.assertEqual([n for n, line in enumerate(lines) if "Second" in line], [0, 101])
        self.assertEqual(lines[101].index("Second"), lines[102].index("Player 2"))


if __name__ == "__main__":
    unittest.main()
