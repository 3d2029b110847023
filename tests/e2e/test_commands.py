"""The commands of tictactoe-cli, as scripts use them."""

import json
import os
import select
import subprocess
import unittest

from installed import PATIENCE, PREFIX, InstalledTest

PROGRAM = PREFIX / "bin/tictactoe-cli"
SQUARES = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"]
FIRST_WINS, SECOND_WINS, DRAWN = "1 4 2 5 3", "1 4 2 5 9 6", "1 2 3 5 4 6 8 7 9"


def raw(data):
    return data.decode(errors="surrogateescape")


class CommandTest(InstalledTest):
    def cli(self, command, stdin=""):
        return self.run_program("tictactoe-cli", *command.split(), stdin=stdin)

    def answers(self, command, stdin, status=0):
        done = self.cli(command + " --json", stdin)
        self.assertEqual((done.returncode, done.stderr), (status, ""))
        return [json.loads(line) for line in done.stdout.splitlines()]


class Usage(CommandTest):
    def test_help_and_version(self):
        for command, start in [("--help", "Usage:"), ("perft -h", "Usage:"), ("--version", "tic")]:
            done = self.cli(command)
            self.assertEqual(done.returncode, 0)
            self.assertTrue(done.stdout.startswith(start), done.stdout)

    def test_wrong_usage_names_the_cause(self):
        for command, cause in [
            ("--json", "the game does not take --json"),
            ("dance", "unknown command 'dance'"),
            ("\x1b[2J", "unknown command '?[2J'"),
            ("analyse b2", "unexpected argument 'b2'"),
            ("analyse --board 2,2,2", "not a board"),
            ("--level easy analyse", "analyse does not take --level"),
            ("move --level expert", "not a level"),
            ("move --time 0", "time must be a whole number"),
            ("solve --threads many", "threads must be a whole number"),
            ("move --threads 0", "from 1 to 256"),
            ("move --threads 257", "from 1 to 256"),
            ("bench --nodes 0", "nodes must be a whole number"),
            ("move --portable", "move does not take --portable"),
            ("perft", "needs a depth"),
            ("perft 99999999999999999999", "from 0 to 400"),
        ]:
            with self.subTest(command):
                done = self.cli(command)
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertIn(cause, done.stderr)

    def test_options_may_come_before_the_command(self):
        self.assertEqual(self.cli("--board 4,4,4 perft 2").stdout, "240\n")


class Analyse(CommandTest):
    def test_results_and_legal_moves(self):
        games = ["", "b2", FIRST_WINS, SECOND_WINS, DRAWN]
        self.assertEqual(
            [(a["result"], a["legal"]) for a in self.answers("analyse", "\n".join(games))],
            [("ongoing", SQUARES), ("ongoing", SQUARES[:4] + SQUARES[5:])]
            + [("first", []), ("second", []), ("draw", [])],
        )

    def test_ultimate_sends_the_opponent(self):
        sent, wrong = self.answers("analyse --board ultimate", "d4\nd4 i9\n", status=1)
        self.assertEqual(sent["legal"], SQUARES)
        self.assertRegex(wrong["error"], "move 2, 'i9'.*another small board")

    def test_plain_answers_and_errors_go_apart(self):
        done = self.cli("analyse", f"1 2 3 5 4 6 8\n5 5\n{DRAWN}\n")
        self.assertEqual(done.stdout, "The second player may play: a3 c3\nThe game is drawn\n")
        self.assertEqual(done.stderr, "tictactoe-cli: line 2: move 2, '5': That square is taken\n")
        self.assertEqual(done.returncode, 1)


class Boards(CommandTest):
    def test_each_listed_game_is_known_by_its_name_and_by_its_numbers(self):
        games = self.answers("boards", "")
        names = [game["name"] for game in games]
        self.assertLessEqual({"classic", "vanishing", "four-in-a-row", "renju"}, set(names))
        listed = [line.split()[:2] for line in self.cli("boards").stdout.splitlines()[1:]]
        self.assertEqual([name for name, _ in listed], names)
        refusal = self.cli("analyse --board 21,21,5").stderr
        self.assertIn(", ".join(names), refusal)
        self.assertIn("from 3 to 20", refusal)
        for name, numbers in listed:
            self.assertEqual(
                self.answers(f"analyse --board {name}", "\n"),
                self.answers(f"analyse --board {numbers}", "\n"),
            )

    def test_a_line_may_begin_with_a_position(self):
        self.assertEqual(self.cli("move", "oo./.x./... o\n").stdout, "c1\n")
        self.assertEqual(self.answers("solve", "xx./x../... o\n")[0]["value"], "loss")
        (answer,) = self.answers("analyse --board vanishing", "x../.../... o\n", status=1)
        self.assertIn("give its moves", answer["error"])

    def test_columns_go_in_and_squares_come_out(self):
        done = self.cli("move --board four-in-a-row", "414141\nd a d a d a\n")
        self.assertEqual(done.stdout, "d3\nd3\n")

    def test_black_loses_when_its_only_block_is_forbidden(self):
        moves = "g8 d4 i8 e5 h7 f6 h9 a15 c3 g7\n"
        self.assertNotIn("h8", self.answers("analyse --board renju", moves)[0]["legal"])
        self.assertEqual(self.answers("solve --board renju", moves)[0]["value"], "loss")


class Input(CommandTest):
    def test_text_as_people_save_it(self):
        clean = "b2 a1\n\nc3\n"
        expected = self.answers("analyse", clean)
        for text in [
            "B2,A1\n \t\n9",
            "\ufeffb2, a1\r\n\r\n\ufeffc3\r\n",
            "b2\u00a0a1\r\rc3\r",
            '"b2";"a1"\n;\n"c3";\n',
            raw(("\ufeff" + clean).encode("utf-16-le")),
            raw(("\ufeff" + clean).encode("utf-16-be")),
        ]:
            with self.subTest(ascii(text)):
                self.assertEqual(self.answers("analyse", text), expected)

    def test_no_input_has_no_answer(self):
        self.assertEqual(self.answers("analyse", "") + self.answers("analyse", "\ufeff"), [])

    def test_a_bad_line_gets_one_error_and_the_rest_go_on(self):
        for line, cause in [
            ("b2 d1", "move 2, 'd1': That square is not on the board"),
            ("b2 a1 \\x", "move 3, '\\x': That is not a square"),
            (FIRST_WINS + " 9", "move 6, '9': The game is over"),
            ("\x1b[2J\x7f\x9b\u202e", "move 1, '?[2J???'"),
            ("\U0001f600" * 99, "'" + "\U0001f600" * 20 + "...'"),
            ("b2 " * 350_000, "longer than 65536 bytes"),
            (raw(b"b2 \xff"), "not valid UTF-8 at byte 4"),
            (raw(b"b2 \xe2\x82"), "not valid UTF-8 at byte 4"),
            ("b2\0a1", "NUL at byte 3"),
        ]:
            with self.subTest(cause):
                bad, good = self.answers("analyse", f"{line}\n{DRAWN}\n", status=1)
                self.assertIn(cause, bad["error"])
                self.assertEqual(good["result"], "draw")

    def test_the_longest_line_is_read_whole(self):
        self.assertEqual(self.answers("analyse", DRAWN.rjust(65536))[0]["result"], "draw")

    def test_utf16_pairs_and_broken_utf16(self):
        text = "\ufeff\U0001f600\n\ud83d\n".encode("utf-16-le", "surrogatepass") + b"5"
        pair, half_pair, half_unit = self.answers("analyse", raw(text), status=1)
        self.assertIn("'\U0001f600'", pair["error"])
        self.assertIn("not valid", half_pair["error"])
        self.assertIn("not valid", half_unit["error"])


class Streams(CommandTest):
    def start(self, command, **streams):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE) | streams
        process = subprocess.Popen([PROGRAM, *command.split()], env=self.env, bufsize=0, **pipes)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def test_each_line_is_answered_before_the_next_is_sent(self):
        process = self.start("analyse --json")
        for line, count in [(b"\n", 9), (b"b2\r\n", 8), (b"b2 a1\n", 7)]:
            process.stdin.write(line)
            self.assertTrue(select.select([process.stdout], [], [], PATIENCE)[0])
            self.assertEqual(len(json.loads(process.stdout.readline())["legal"]), count)

    def test_a_closed_pipe_ends_the_program_quietly(self):
        process = self.start("analyse")
        process.stdout.close()
        process.stdin.write(b"b2\n")
        self.assertEqual((process.wait(PATIENCE), process.stderr.read()), (0, b""))

    def test_a_full_disk_is_a_failure(self):
        for command in ["analyse", "analyse --json", "perft 1", "--help"]:
            with self.subTest(command), open("/dev/full", "w") as full:
                process = self.start(command, stdout=full)
                self.assertIn(b"No space left", process.communicate(b"b2\n", PATIENCE)[1])
                self.assertEqual(process.returncode, 1)

    def test_unreadable_input_is_a_failure(self):
        folder = os.open(self.home, os.O_RDONLY)
        self.addCleanup(os.close, folder)
        process = self.start("analyse", stdin=folder)
        self.assertIn(b"cannot read the input", process.communicate(timeout=PATIENCE)[1])
        self.assertEqual(process.returncode, 1)


class Coach(CommandTest):
    def test_a_solved_line_ends_the_game_with_that_result(self):
        for board, moves, value, result in [
            ("classic", "5 2", "win", "first"),
            ("misere", "1 5 2", "win", "second"),
            ("four-in-a-row", "d d c c b", "loss", "first"),
            ("gomoku", "h8 a1 i8 a3 j8 a5", "win", "first"),
        ]:
            with self.subTest(board):
                [solved] = self.answers(f"solve --board {board}", moves)
                self.assertEqual((solved["value"], solved["line"][0]), (value, solved["move"]))
                whole = " ".join([moves, *solved["line"]])
                self.assertEqual(
                    self.answers(f"analyse --board {board}", whole)[0]["result"], result
                )
        self.assertNotIn("line", self.answers("solve", "5")[0])

    def test_a_hint_in_a_lost_game_says_so_and_blocks(self):
        hint, over = self.answers("hint", "5 2 1 9 7\n1 4 2 5 3\n", status=1)
        self.assertEqual((hint["value"], hint["reason"]), ("loss", "lost"))
        self.assertIn(hint["move"], ["c1", "a2"])
        self.assertIn("the game is lost", hint["text"])
        self.assertIn("over", over["error"])

    def test_a_review_has_a_verdict_for_each_move(self):
        game, empty = self.answers("review", "1 2 9\n\n")
        self.assertEqual(
            [move["verdict"] for move in game["moves"]], ["fine", "blunder", "missed-win"]
        )
        self.assertEqual(
            game["moves"][0], {"move": "a1", "verdict": "fine", "proved": True, "better": None}
        )
        self.assertEqual(game["moves"][1]["better"], "b2")
        self.assertEqual(empty, {"moves": []})

    def test_variations_come_back_out_of_the_store(self):
        sgf = "(;GM[4];B[hh]C[Centre](;W[ih])(;W[ii]))"
        self.assertTrue(self.answers("import", sgf)[0]["new"])
        self.assertIn(";B[hh]C[Centre]\n(;W[ih])\n(;W[ii]))", self.cli("export --sgf").stdout)
        self.assertIn("\nAnalysis: (;;B[hh]C[Centre](;W[ih])(;W[ii]))", self.cli("export").stdout)


class Move(CommandTest):
    def test_best_is_the_default(self):
        for answer in self.answers("move", "a1\n" * 20):
            self.assertEqual(answer["move"], "b2")  # every other reply loses
            self.assertEqual(set(answer), {"move", "nodes", "ms"})

    def test_plain_output_is_the_square(self):
        self.assertEqual(self.cli("move --level easy", "1 4 2 5").stdout, "c1\n")

    def test_every_level_moves_legally_on_every_board(self):
        for board in ["classic", "7,3,4", "gomoku", "ultimate"]:
            legal = self.answers(f"analyse --board {board}", "b2")[0]["legal"]
            for level in ["random", "easy", "medium", "hard", "best"]:
                with self.subTest(board=board, level=level):
                    command = f"move --board {board} --level {level} --time 30 --threads 2"
                    self.assertIn(self.answers(command, "b2")[0]["move"], legal)

    def test_a_seed_is_used_once_for_the_run(self):
        first, again, other = (
            self.cli(f"move --level random --seed {seed}", "\n" * 200).stdout for seed in [1, 1, 2]
        )
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)
        self.assertEqual(set(first.split()), set(SQUARES))

    def test_a_finished_game_has_no_move(self):
        over, going = self.answers("move", f"{FIRST_WINS}\n1 4 2\n", status=1)
        self.assertEqual(over, {"error": "after move 5: The game is over"})
        self.assertEqual(going["move"], "c1")


class Solve(CommandTest):
    def test_published_values(self):
        values = {"3,3,3": "draw", "4,4,4": "draw", "4,3,3": "win", "4,4,3": "win"}
        for board, value in values.items():
            with self.subTest(board):
                (answer,) = self.answers(f"solve --board {board} --time 100000", "\n")
                self.assertEqual(answer["value"], value)

    def test_the_winning_move_leaves_a_loss(self):
        (win,) = self.answers("solve", "b2 b1")
        (loss,) = self.answers("solve", f"b2 b1 {win['move']}")
        self.assertEqual((win["value"], loss["value"]), ("win", "loss"))

    def test_a_finished_game_has_a_value_and_no_move(self):
        self.assertEqual(
            self.answers("solve", "\n".join([FIRST_WINS, SECOND_WINS, DRAWN])),
            [{"value": "loss", "move": None, "line": []}] * 2 + [{"value": "draw", "move": None}],
        )

    def test_it_never_guesses(self):
        for board in ["gomoku", "ultimate"]:
            (answer,) = self.answers(f"solve --board {board} --time 20", "\n")
            self.assertEqual(answer["value"], "unknown")

    def test_plain_output(self):
        self.assertEqual(
            self.cli("solve", f"a1\n{DRAWN}\n").stdout,
            "A draw; play b2\nA draw; the game is over\n",
        )


class Perft(CommandTest):
    def counts(self, board, depths):
        return [int(self.cli(f"perft --board {board} {depth}").stdout) for depth in depths]

    def test_classic(self):
        expected = [1, 9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872, 0]
        self.assertEqual(self.counts("classic", range(11)), expected)

    def test_ultimate(self):
        expected = [81, 720, 6336, 55080, 473256, 4020960, 33782544]
        self.assertEqual(self.counts("ultimate", range(1, 8)), expected)

    def test_no_game_is_longer_than_the_board(self):
        self.assertEqual(self.counts("ultimate", [82]), [0])

    def test_a_hopeless_depth_is_refused(self):
        done = self.cli("perft --board gomoku 225")
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("the limit on this board is 5", done.stderr)


class Bench(CommandTest):
    def bench(self, options):
        (answer,) = self.answers(f"bench {options}", "")
        return answer

    def test_both_paths_count_the_same(self):
        usual, portable = self.bench("--nodes 2000"), self.bench("--nodes 2000 --portable")
        self.assertEqual(portable["path"], "portable")
        self.assertEqual(usual["nodes"], usual["gomoku"]["nodes"] + usual["ultimate"]["nodes"])
        self.assertEqual(usual["uniform"]["nodes"], 2000)
        for key in ["nodes", "signature"]:
            self.assertEqual(usual[key], portable[key])

    def test_plain_output_with_threads(self):
        done = self.cli("bench --nodes 3000 --threads 2")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertRegex(done.stdout, r"Threads: 2\n(.*: \d+ .* a second\n){3}Nodes: \d+\n")


if __name__ == "__main__":
    unittest.main()
