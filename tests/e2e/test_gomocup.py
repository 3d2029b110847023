"""pbrain-tictactoe, as a tournament manager uses it."""

import random
import select
import subprocess
import unittest

from installed import PATIENCE, PREFIX, InstalledTest

NAME = "pbrain-tictactoe"
MOVE = r"\d+,\d+"
HOURS = 10**7  # ms; a brain that took its share of this would outlast the test


def board(own=(), theirs=()):
    stones = [f"{x},{y},1" for x, y in own] + [f"{x},{y},2" for x, y in theirs]
    random.Random(1).shuffle(stones)
    return ["BOARD", *stones, "DONE"]


def row(y, length):
    return [(x, y) for x in range(length)]


def drawn_board(without=None):
    """A full 5x5 board with no five on it."""
    squares = [(x, y) for x in range(5) for y in range(5) if (x, y) != without]
    own = [(x, y) for x, y in squares if (x // 2 + y) % 2]
    return board(own, [square for square in squares if square not in own])


class BrainTest(InstalledTest):
    def talk(self, lines, *expected, end="\n"):
        """Sends all the lines at once. Each reply must match its pattern."""
        done = self.run_program(NAME, stdin=end.join(["INFO timeout_turn 0", *lines, ""]))
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        replies = done.stdout.splitlines()
        self.assertEqual(len(replies), len(expected), replies)
        for reply, pattern in zip(replies, expected, strict=True):
            self.assertRegex(reply, f"^{pattern}$")

    def launch(self):
        brain = subprocess.Popen(
            [PREFIX / "bin" / NAME],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            env=self.env,
        )
        self.addCleanup(brain.__exit__, None, None, None)
        self.addCleanup(brain.kill)
        return brain

    def ask(self, brain, *lines):
        brain.stdin.write("".join(line + "\r\n" for line in lines).encode())
        self.assertTrue(select.select([brain.stdout], [], [], PATIENCE)[0], "no reply")
        return brain.stdout.readline().decode().removesuffix("\n")


class Commands(BrainTest):
    def test_command_line(self):
        self.assertIn("RECTSTART", self.run_program(NAME, "--help").stdout)
        self.assertRegex(self.run_program(NAME, "--version").stdout, NAME + r" \d+\.\d+")
        for word in ["--fast", "extra"]:
            done = self.run_program(NAME, word)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(word, done.stderr)

    def test_two_brains_play_whole_games_over_pipes(self):
        brains = [self.launch(), self.launch()]
        for _ in range(2):
            for brain in brains:
                self.assertRegex(self.ask(brain, "ABOUT"), f'^name="{NAME}", version="[0-9.]+"$')
                self.assertEqual(self.ask(brain, "RECTSTART 7,5", "INFO timeout_turn 0"), "OK")
            free = {f"{x},{y}" for x in range(7) for y in range(5)}
            reply = self.ask(brains[0], "BEGIN")
            while reply in free:
                free.remove(reply)
                reply = self.ask(brains[len(free) % 2 - 1], "TURN " + reply)
            self.assertRegex(reply, "^ERROR the game is over")
        for brain in brains:
            brain.stdin.write(b"END\r\n")
            self.assertEqual(brain.wait(PATIENCE), 0)
            self.assertEqual(brain.stdout.read(), b"")

    def test_sizes(self):
        for command, reply in [
            ("START 5", "OK"),
            ("START 20", "OK"),
            ("RECTSTART 3,5", "OK"),
            ("START 21", "ERROR .*20x20"),
            ("RECTSTART 5,21", "ERROR .*20x20"),
            (f"START {2**64 + 15}", "ERROR .*20x20"),
            ("START 4", "ERROR .*five.*"),
            ("START -15", "ERROR .*five.*"),
            ("RECTSTART 4,3", "ERROR .*five.*"),
            ("RECTSTART 15,2", "ERROR .*at least 3"),
        ]:
            with self.subTest(command):
                self.talk([command], reply)

    def test_x_runs_along_the_width(self):
        self.talk(["RECTSTART 5,3", *board(row(2, 4)), "TURN 2,4"], "OK", "4,2", "ERROR .*off.*")

    def test_case_blanks_and_line_ends_do_not_matter(self):
        lines = ["", " start\t15 ", "info RULE 0", "Board"]
        lines += [f" {x} , 3 , 2 " for x in range(4)] + ["", "done", "restart", "end", "ABOUT"]
        for end in ["\n", "\r\n", "\r"]:
            self.talk(lines, "OK", "4,3", "OK", end=end)

    def test_nothing_is_played_before_start(self):
        lines = ["BEGIN", "TURN 1,1", "RESTART", "TAKEBACK 1,1", *board(row(0, 2))]
        self.talk(lines, *["ERROR .*START.*"] * 5)

    def test_other_commands_are_unknown(self):
        lines = ["PLAY 1,1", "STARTS 15", "7,7", "DONE", "START 15"]
        self.talk(lines, *["UNKNOWN .*"] * 4, "OK")

    def test_swap2_places_three_stones_and_takes_the_side_that_leads(self):
        for stones, reply in [
            ([], " ".join([MOVE] * 3)),
            (["7,7", "0,0", "8,7"], "SWAP"),
            (["0,0", "7,7", "14,14"], MOVE),
            (["7,7", "0,0", "8,7", "0,14", "7,8"], "SWAP"),
            (["0,0", "7,7", "14,14", "8,7", "0,14"], MOVE),
        ]:
            with self.subTest(stones=stones):
                self.talk(
                    ["START 15", "SWAP2BOARD", *stones, "DONE", "TURN 14,0"], "OK", reply, MOVE
                )

    def test_a_swap2_that_cannot_be_played_says_why(self):
        for size, stones, cause in [
            (15, ["7,7"], "three or five"),
            (15, ["7,7", "7,7", "1,1"], "stone 2: .*taken"),
            (15, ["7,7,1"], "stone 1: expected X,Y"),
            (8, [], "at least 9x9"),
        ]:
            self.talk([f"START {size}", "SWAP2BOARD", *stones, "DONE"], "OK", f"ERROR .*{cause}.*")

    def test_end_stops_a_search_that_would_take_hours(self):
        for request in ["TURN 7,7", "SWAP2BOARD\r\nDONE"]:
            brain = self.launch()
            self.assertEqual(
                self.ask(brain, f"INFO timeout_turn {HOURS}", "START 15", request), "OK"
            )
            brain.stdin.write(b"INFO time_left 99999999\r\nEND\r\n")
            self.assertEqual(brain.wait(PATIENCE), 0)

    def test_more_lines_than_may_wait_are_all_answered(self):
        self.talk(["START 15", *["RESTART"] * 9000], *["OK"] * 9001)

    def test_restart_and_start_clear_the_board(self):
        lines = ["START 9", "TURN 0,0", "RESTART", "TURN 0,0", "START 9", "BEGIN"]
        self.talk(lines, *["OK", MOVE] * 3)

    def test_takeback_removes_either_side_and_reopens_a_won_game(self):
        lines = ["START 15", *board(row(0, 4), row(5, 3)), "TURN 9,9", "TAKEBACK 4,0"]
        lines += ["TAKEBACK 4,0", "TAKEBACK 2,5", "TURN 2,5"]
        self.talk(lines, "OK", "4,0", "ERROR .*over.*", "OK", "ERROR .*empty", "OK", "4,0")

    def test_bad_input_loses_nothing(self):
        for lines, cause in [
            (["TURN 0,0"], "taken"),
            (["TURN 15,0"], "off the board"),
            (["TURN 0,-1"], "off the board"),
            ([f"TURN {2**32 + 7},7"], "off the board"),
            (["TURN 7"], "two whole numbers"),
            (["TURN 7,7,7"], "two whole numbers"),
            (["TURN 7,7\0"], "NUL"),
            (["TURN 7,7" + " " * 70000], "longer"),
            (["\udcff"], "UTF-8"),
            (["TAKEBACK 0,15"], "off the board"),
            (["START 21"], "20x20"),
            (["RESTART 15"], "nothing after"),
            (["BEGIN"], "empty board"),
            (["BOARD", "1,1,1", "1,1,2", "2,2,1", "DONE"], "stone 2: .*taken"),
            (["BOARD", "1,1,3", "DONE"], "1 or 2"),
            (["BOARD", "1,1", "DONE"], "X,Y,OWNER"),
            (["BOARD", "1,1,1\0", "DONE"], "not text"),
            (["BOARD", "1,1,1"], "DONE"),
            (board(row(3, 5)), "five in a row"),
            (board([(9, 9)], row(3, 6)), "five in a row"),
        ]:
            with self.subTest(cause):
                before = ["START 15", *board(row(0, 4)), "TAKEBACK 4,0"]
                replies = ["OK", "4,0", "OK", f"ERROR .*{cause}.*", "4,0"]
                self.talk([*before, *lines, "TURN 7,7"], *replies)


class Boards(BrainTest):
    def test_it_wins_or_blocks_whatever_the_counts(self):
        lines, replies = ["START 15"], ["OK"]
        for count in range(5):
            strays = [(3 * i, 14) for i in range(count)]
            lines += board(row(2, 4), row(6, 4) + strays) + board(strays, row(6, 4))
            replies += ["4,2", "4,6"]
        self.talk(lines, *replies)

    def test_empty_and_lone_stones(self):
        lines = ["START 15", *board(), *board([(7, 7)]), *board([], [(7, 7)])]
        self.talk(lines, "OK", "[678],[678]", *["(?!7,7)[678],[678]"] * 2)

    def test_the_last_square_and_the_full_board(self):
        self.talk(["START 5", *drawn_board((3, 1)), *drawn_board()], "OK", "3,1", "ERROR .*full")


class Rules(BrainTest):
    def test_the_far_corner_of_20x20_is_played(self):
        self.talk(["START 20", *board([(x, 19) for x in range(15, 19)], [(14, 19)])], "OK", "19,19")

    def test_an_overline_wins_only_where_the_rule_says_so(self):
        gapped, four = [(x, 0) for x in (0, 1, 2, 4, 5)], row(9, 4)
        for rule, others, reply in [(0, 1, "3,0"), (1, 1, "4,9"), (4, 1, "4,9"), (4, 2, "3,0")]:
            with self.subTest(rule=rule, as_white=others == 2):
                theirs = four + [(14, 14), (14, 0)][:others]
                self.talk(["START 15", f"INFO rule {rule}", *board(gapped, theirs)], "OK", reply)

    def test_renju_needs_its_board(self):
        self.talk(["START 20", "INFO rule 4", "BEGIN"], "OK", "ERROR .*15x15")


class Info(BrainTest):
    def test_a_problem_is_told_at_each_move_until_it_is_put_right(self):
        for key, value in [
            *[("rule", rule) for rule in [2, 5, 8, "renju"]],
            ("max_memory", 4999999),
            ("timeout_turn", -1),
            ("thread_num", "many"),
            ("timeout_match", ""),
            ("time_left", "soon"),
        ]:
            with self.subTest(key=key, value=value):
                lines = [f"INFO {key} {value}", "START 15", "BEGIN", "TURN 7,7"]
                lines += [f"INFO {key} 0", "BEGIN"]
                self.talk(lines, "OK", *[f"ERROR .*{key}.*"] * 2, MOVE)

    def test_other_keys_get_no_reply_in_any_encoding(self):
        lines = ["INFO", "INFO folder C:\\Ren\udce9", "INFO game_type 2", "START 15", "BEGIN"]
        self.talk(lines, "OK", MOVE)

    def test_the_tightest_limit_ends_the_thinking(self):
        for turn, match, left in [
            (30, 0, 2**31 - 1),
            (30, HOURS, HOURS),
            (HOURS, HOURS, 500),
            (HOURS, HOURS, 0),
            (HOURS, HOURS, -20),
            (HOURS, 500, None),
        ]:
            with self.subTest(turn=turn, match=match, left=left):
                lines = [f"INFO timeout_turn {turn}", f"INFO timeout_match {match}"]
                lines += [] if left is None else [f"INFO time_left {left}"]
                self.talk([*lines, "START 15", "TURN 7,7"], "OK", MOVE)

    def test_it_plays_on_as_many_threads_as_it_can(self):
        for memory in [0, 5000000]:
            lines = ["INFO thread_num 9999999999", f"INFO max_memory {memory}"]
            self.talk([*lines, "INFO timeout_turn 50", "START 15", "TURN 7,7"], "OK", MOVE)

    def test_it_plays_in_the_least_memory(self):
        self.talk(["INFO max_memory 5000000", "START 15", *board([], row(1, 4))], "OK", "4,1")


if __name__ == "__main__":
    unittest.main()
