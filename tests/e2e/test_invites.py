"""Playing a friend: invitations, take-backs, claims, the clock and bad connections."""

import itertools
import resource
import signal
import socket
import time
import unittest
from concurrent.futures import ThreadPoolExecutor

from checked import DRAW, X_WINS, CheckedTest
from installed import until
from proxy import Proxy

from server import API, APP_ENGINE

X, O = BOTH = ["PLAYER_X", "PLAYER_O"]  # noqa: E741 (the side's name)


class Player:
    """A guest, or with a password a signed-in user, who reaches the server through `link`."""

    def __init__(self, server, name, password=None, **how):
        self.link, self.how = server, how
        if password:
            server.ok("POST", "user", user_name=name, password=password)
            session = server.ok("POST", "login", user_name=name, password=password)
        else:
            session = server.ok("POST", "guest", user_name=name)
        self.token, self.id = session["token"], session["user_id"]

    def invite(self, **parameters):
        return self.link.ok("POST", "invite", token=self.token, **self.how, **parameters)

    def attempt(self, route, key, **parameters):
        return self.link.call("PUT", path(route, key), token=self.token, **self.how, **parameters)

    def do(self, route, key, **parameters):
        return self.link.ok("PUT", path(route, key), token=self.token, **self.how, **parameters)


def path(route, key):
    return f"game/{key}" if route == "move" else f"game/{route}/{key}"


class FriendsTest(CheckedTest):
    arguments = ()

    def setUp(self):
        super().setUp()
        self.server = self.start_server(*self.arguments)
        self.meet()

    def meet(self, **how):
        self.ann, self.bob = (Player(self.server, name, **how) for name in ("Ann", "Bob"))

    def game(self, key):
        return self.server.ok("GET", f"game/{key}")

    def start(self, *positions, **settings):
        """Ann invites Bob, any clock is started, and the moves are played. Returns the key."""
        key = self.ann.invite(**settings)["urlsafe_key"]
        if self.bob.do("accept", key)["waiting_for"]:
            self.be_ready(key)
        for player, position in zip(itertools.cycle((self.ann, self.bob)), positions):
            player.do("move", key, position=position)
        return key

    def be_ready(self, key):
        self.ann.do("ready", key)
        return self.bob.do("ready", key)

    def go_through_proxy(self, round_trip=0.0):
        proxy = self.ann.link = self.bob.link = Proxy(self.server, round_trip)
        self.addCleanup(proxy.stop)
        return proxy

    def restart(self):
        self.server = self.ann.link = self.bob.link = self.start_server(*self.arguments)

    def scores(self):
        users = self.server.ok("GET", "user/ranking")["items"]
        return {user["user_name"]: (user["wins"], user["losses"]) for user in users}


class Invitations(FriendsTest):
    def test_the_first_to_accept_takes_the_seat(self):
        ann, bob, cy = self.ann, self.bob, Player(self.server, "Cy")
        game = ann.invite(player=" player_o ", board_type="ultimate")
        key = game["urlsafe_key"]
        self.assert_has(game, open_seat=X, user_id1=0, user_name1="", user_id2=ann.id, legal=[])
        self.assertEqual(self.game(key), game)
        self.assert_refused(ann.attempt("accept", key), 409, "own")
        for route in ("move", "resign", "rematch"):
            self.assert_refused(ann.attempt(route, key, position=0), 409, "other seat")
        self.assert_refused(cy.attempt("move", key, position=0), 403)

        game = bob.do("accept", key)
        self.assert_has(game, open_seat="", user_id1=bob.id, protected=BOTH, message="Bob to move")
        self.assertEqual(bob.do("accept", key), game)
        self.assert_refused(cy.attempt("accept", key), 409, "taken")
        self.assertEqual(self.game(key), game)

    def test_of_simultaneous_accepts_exactly_one_wins(self):
        guests = [Player(self.server, f"Guest {n}") for n in range(8)]
        with ThreadPoolExecutor(len(guests)) as pool:
            for _ in range(5):
                key = self.ann.invite()["urlsafe_key"]
                replies = [pool.submit(guest.attempt, "accept", key) for guest in guests]
                statuses = [reply.result().status for reply in replies]
                self.assertEqual(sorted(statuses), [200] + [409] * 7)
                self.assertEqual(self.game(key)["user_id2"], guests[statuses.index(200)].id)

    def test_a_withdrawn_invitation_seats_nobody(self):
        key = self.ann.invite()["urlsafe_key"]
        self.ann.do("cancel", key)
        self.assert_has(self.bob.do("accept", key), ending="cancelled", user_id2=0)

    def test_bad_settings_are_named(self):
        wrong = {"mode": "fast", "seconds": 3, "player": "Z", "board_type": "2,2,2"}
        for name, value in wrong.items():
            reply = self.server.call("POST", "invite", token=self.ann.token, **{name: value})
            self.assert_refused(reply, 400, name)

    def test_every_route_in_every_way(self):
        for prefix, via in itertools.product((API, APP_ENGINE), ("json", "form", "query")):
            self.meet(prefix=prefix, via=via)
            self.server.answered.clear()
            key = self.start(4, 0)
            self.ann.do("takeback", key, move_number=1)
            self.assertEqual(
                self.bob.do("takeback-answer", key, move_number=1, accept=True)["moves"], []
            )
            self.bob.do("draw", key)
            self.bob.do("react", key, reaction="hello")
            code = self.server.ok("POST", "invite", token=self.ann.token)["code"]
            self.server.ok("GET", f"join/{code}", prefix=prefix)
            game = self.ann.do("resign", key)
            self.assert_has(game, ending="resigned", winner=O, message="Bob wins: Ann resigned")
            for route in ("resign", "ready", "claim"):
                ended = game | {"message": "The game is already over"}
                self.assertEqual(self.bob.do(route, key), ended)
            self.bob.do("rematch", key)
            self.assertLessEqual(
                self.server.description.tagged("Playing a friend"), self.server.answered
            )

    def test_both_get_the_same_rematch_with_sides_swapped(self):
        key = self.start(board_type="gomoku", mode="competitive", seconds=15)
        self.assert_refused(self.ann.attempt("rematch", key), 409, "not over")
        self.bob.do("resign", key)
        game = self.ann.do("rematch", key)
        self.assert_has(game, user_id1=self.bob.id, user_id2=self.ann.id, waiting_for=BOTH)
        self.assert_has(game, board_type="gomoku", mode="competitive", seconds=15, moves=[])
        self.assertEqual(self.bob.do("rematch", key), game)
        self.assertEqual(self.game(key)["rematch"], game["urlsafe_key"])

    def test_the_old_game_says_for_whom_the_rematch_waits_and_when_it_is_over(self):
        key = self.start(*X_WINS)
        events = self.watch(self.server, key)
        rematch = self.ann.do("rematch", key)
        self.assert_has(rematch, offered_to=X, is_rematch=True)
        events.until(lambda game: game["rematch_for"] == O)
        self.ann.do("rematch", key)
        self.assert_has(self.game(key), rematch_for=O, rematch_over=False)
        self.bob.do("rematch", key)
        self.assert_has(events.next(), rematch_for="", rematch_over=False)
        self.bob.do("cancel", rematch["urlsafe_key"])
        self.assert_has(events.next(), rematch_for="", rematch_over=True)

    def test_there_is_no_rematch_with_someone_who_is_gone(self):
        key = self.start(4, 0)
        self.server.ok("DELETE", "user", token=self.bob.token)
        self.assert_refused(self.ann.attempt("rematch", key), 409, "left")

    def test_endings_on_the_board(self):
        self.assert_has(self.game(self.start(*X_WINS)), ending="line", claimable_at=0)
        self.assert_has(self.game(self.start(*DRAW)), ending="draw", winner="")


class Permissions(FriendsTest):
    def test_only_its_players_may_act_in_a_game(self):
        going, over, cy = self.start(4), self.start(*X_WINS), Player(self.server, "Cy")
        routes = ["move", "cancel", "ready", "resign", "claim", "rematch"]
        routes += ["takeback", "takeback-answer"]
        callers = ((None, 401), ("a" * 43, 401), (cy.token, 403))
        before = self.game(going), self.game(over)
        for key, route, (token, status), prefix in itertools.product(
            (going, over), routes, callers, (API, APP_ENGINE)
        ):
            reply = self.server.call("PUT", path(route, key), token=token, prefix=prefix)
            self.assert_refused(reply, status)
        self.assert_refused(self.ann.attempt("move", going, position=0), 403)
        self.assert_refused(self.bob.attempt("move", going, position=4, move_number=1), 403)
        self.assert_refused(self.ann.attempt("resign", going, player=O), 403)
        self.assertEqual((self.game(going), self.game(over)), before)

    def test_open_users_say_which_side_acts(self):
        self.server.add_users("Cy", "Di")
        route = "game/resign/" + self.server.new_game("Cy", "Di")
        self.assert_refused(self.server.call("PUT", route), 400, "player")
        for _ in range(2):
            self.assertEqual(self.server.ok("PUT", route, player=O)["winner"], X)
        self.assertEqual(self.scores(), {"Cy": (1, 0), "Di": (0, 1)})

    def test_nobody_resigns_for_the_computer_or_takes_back_against_it(self):
        self.server.add_users("Cy")
        key = self.server.new_game("Cy", "Computer (Random)")
        self.server.play(key, 4)
        reply = self.server.call("PUT", f"game/resign/{key}", player=O)
        self.assert_refused(reply, 409, "no person")
        reply = self.server.call("PUT", f"game/takeback/{key}", move_number=1)
        self.assert_refused(reply, 409, "computer")
        self.assertEqual(self.server.ok("PUT", f"game/resign/{key}")["winner"], O)

    def test_a_protected_players_game_counts_once_both_have_moved(self):
        server, di = self.server, Player(self.server, "Di", password="a long password")
        server.add_users("Cy")
        self.assert_refused(server.call("POST", "game", user_name1="Di", user_name2="Cy"), 401)
        unanswered, played = (server.new_game("Cy", "Di") for _ in range(2))
        server.play(unanswered, 4)
        self.assertEqual(di.do("resign", unanswered)["winner"], X)
        self.assertEqual(self.scores(), {"Cy": (0, 0), "Di": (0, 0)})

        server.play(played, 4)
        self.assert_refused(server.call("PUT", f"game/{played}", position=0), 401)
        di.do("move", played, position=0)
        self.assert_refused(di.attempt("cancel", played), 409, "resigned")
        self.assert_refused(server.call("PUT", f"game/resign/{played}", token="a" * 43), 401)
        di.do("resign", played)
        di.do("rematch", played)
        self.assertEqual(self.scores(), {"Cy": (1, 0), "Di": (0, 1)})


class Takebacks(FriendsTest):
    def test_it_names_the_latest_move_and_needs_consent(self):
        ann, bob, key = self.ann, self.bob, self.start(4, 0, 8, 2)
        for number in (1, 2, 4, 5):
            self.assert_refused(ann.attempt("takeback", key, move_number=number), 409, "latest")
        answer = {"move_number": 3, "accept": True}
        self.assert_refused(bob.attempt("takeback-answer", key, **answer), 409)
        game = ann.do("takeback", key, move_number=3)
        self.assert_has(game, takeback={"player": X, "move_number": 3}, moves=[4, 0, 8, 2])
        self.assertEqual(ann.do("takeback", key, move_number=3), game)
        self.assert_refused(ann.attempt("takeback-answer", key, **answer), 409)
        self.assert_refused(bob.attempt("takeback", key, move_number=4), 409, "answer")
        self.assert_refused(bob.attempt("takeback-answer", key, move_number=3), 400, "accept")
        game = bob.do("takeback-answer", key, **answer)
        self.assert_has(game, takeback=None, takebacks=1, moves=[4, 0], current_player=X)
        self.assert_refused(bob.attempt("takeback-answer", key, **answer), 409)

    def test_a_refusal_or_a_move_ends_the_request(self):
        key = self.start(4)
        self.ann.do("takeback", key, move_number=1)
        game = self.bob.do("takeback-answer", key, move_number=1, accept=False)
        self.assert_has(game, takeback=None, takebacks=0, moves=[4])
        self.ann.do("takeback", key, move_number=1)
        self.assert_has(self.bob.do("move", key, position=0), takeback=None, moves=[4, 0])

    def test_there_is_none_in_competitive(self):
        key = self.start(4, mode="competitive", seconds=60)
        self.assert_refused(self.ann.attempt("takeback", key, move_number=1), 409, "peaceful")


class Claims(FriendsTest):
    def test_the_usual_wait_is_three_days(self):
        key = self.start(4)
        self.assertAlmostEqual(self.game(key)["claimable_at"], time.time() + 3 * 86400, delta=30)
        self.assert_refused(self.ann.attempt("claim", key), 409, "too early")

    def test_only_the_side_that_is_kept_waiting_may_claim(self):
        key = self.start(4, 0)
        self.server.stop()
        self.arguments = ("--claim-after", "1")
        self.restart()
        time.sleep(max(0, self.game(key)["claimable_at"] - time.time()) + 0.05)
        self.assert_refused(self.ann.attempt("claim", key), 409, "walked away")
        self.assert_has(self.bob.do("claim", key), ending="claimed", winner=O, claimable_at=0)


class Clock(FriendsTest):
    def test_it_starts_once_both_are_present(self):
        key = self.ann.invite(mode="Competitive", seconds="60")["urlsafe_key"]
        self.ann.do("ready", key)
        self.assert_has(self.bob.do("accept", key), waiting_for=BOTH, time_left_ms=None)
        self.assert_has(self.bob.do("ready", key), waiting_for=[X], legal=[])
        self.assert_refused(self.ann.attempt("move", key, position=4), 409, "ready")
        self.assertGreater(self.ann.do("ready", key)["time_left_ms"], 55000)
        first = self.game(key)["time_left_ms"]
        time.sleep(0.2)
        later = [self.game(key), self.watch(self.server, key).next(), self.ann.do("ready", key)]
        for game in later:
            self.assertLessEqual(game["time_left_ms"], first - 100)  # a stall is not counted

    def test_it_warns_for_three_seconds_in_which_a_move_counts(self):
        key = self.start(mode="competitive")
        game = self.ann.do("move", key, position=4)
        self.assertEqual(game["moves"], [4])
        self.assertIn(game["starts_in_ms"], range(1, 3001))
        self.assertEqual(game["time_left_ms"], game["starts_in_ms"] + 2000)

    def look(self, player, key):
        events = self.watch(self.server, key, token=player.token)
        events.next()
        return events

    def test_it_waits_for_whoever_closes_their_stream_before_it_runs(self):
        key = self.ann.invite(mode="competitive")["urlsafe_key"]
        self.bob.do("accept", key)
        anns, bobs = self.look(self.ann, key), self.look(self.bob, key)
        revision = self.bob.do("ready", key)["revision"]
        bobs.close()
        anns.until(lambda game: game["revision"] > revision)
        self.assert_has(self.ann.do("ready", key), waiting_for=[O], time_left_ms=None)

        self.watch(self.server, key).close()  # someone who only watches stops nothing
        self.assertIn("starts_in_ms", self.bob.do("ready", key))
        anns.close()
        until(lambda: self.game(key)["waiting_for"] == [X], "the warning to stop")

    def test_a_move_that_waits_on_its_socket_through_a_pause_counts(self):
        key = self.start(mode="competitive")
        until(lambda: self.game(key)["time_left_ms"] < 1000, "the clock to run down")
        self.server.process.send_signal(signal.SIGSTOP)
        with ThreadPoolExecutor() as pool:
            move = pool.submit(self.ann.do, "move", key, position=4)
            time.sleep(2.5)
            self.server.process.send_signal(signal.SIGCONT)
        self.assert_has(move.result(), moves=[4], game_over=False)
        until(lambda: self.game(key)["waiting_for"], "the clock to stop")
        self.assert_turn_starts_afresh(key)

    def test_a_timeout_is_declared_in_silence(self):
        key = self.start(4, mode="competitive")
        began = time.monotonic()
        game = self.watch(self.server, key).until(lambda game: game["game_over"])
        self.assertGreater(time.monotonic() - began, 4)
        self.assert_has(game, ending="time", winner=X, time_left_ms=None)
        self.assert_has(self.bob.do("move", key, position=0), ending="time", moves=[4])

    def test_all_of_two_seconds_can_be_used_with_a_round_trip_of_200_ms(self):
        key = self.ann.invite(mode="competitive", seconds=2)["urlsafe_key"]
        self.bob.do("accept", key)
        proxy = self.go_through_proxy(round_trip=0.2)
        events = self.watch(proxy, key)
        thinking = (0, 1, 0, 0, 0)  # how much of the time that is shown each move takes
        with ThreadPoolExecutor() as pool:
            sent = [pool.submit(self.be_ready, key)]
            for count, player in zip(range(len(X_WINS)), itertools.cycle((self.ann, self.bob))):
                game = events.until(lambda game, n=count: game["legal"] and len(game["moves"]) == n)
                time.sleep(thinking[count] * game["time_left_ms"] / 1000)
                move = {"position": X_WINS[count], "move_number": count + 1}
                sent.append(pool.submit(player.do, "move", key, **move))
        self.assert_has(sent[-1].result(), ending="line", winner=X)

    def assert_turn_starts_afresh(self, key):
        self.assert_has(self.game(key), game_over=False, waiting_for=BOTH, time_left_ms=None)
        self.assertGreater(self.be_ready(key)["starts_in_ms"], 2000)
        self.assertEqual(self.bob.do("move", key, position=0)["moves"], [4, 0])

    def test_nobody_loses_for_a_crash(self):
        key = self.start(4, mode="competitive")
        self.server.kill()
        self.restart()
        self.assert_turn_starts_afresh(key)

    def test_nobody_loses_while_the_server_is_stopping(self):
        with self.server.socket() as slow:
            slow.sendall(b"POST /api/user HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n")
            key = self.start(4, mode="competitive")
            until(lambda: self.game(key)["time_left_ms"] < 1000, "the clock to run down")
            self.server.process.terminate()
            time.sleep(1.7)
            slow.shutdown(socket.SHUT_RDWR)
        self.server.stop()
        self.restart()
        self.assert_turn_starts_afresh(key)

    def test_nobody_loses_for_a_full_disk(self):
        key, process = self.start(4, mode="competitive"), self.server.process.pid
        limits = resource.prlimit(process, resource.RLIMIT_FSIZE)
        resource.prlimit(process, resource.RLIMIT_FSIZE, (4096, limits[1]))
        self.assert_refused(self.bob.attempt("move", key, position=0), 503)
        resource.prlimit(process, resource.RLIMIT_FSIZE, limits)
        until(lambda: "time_left_ms" not in self.game(key), "the clock to stop")
        self.assert_turn_starts_afresh(key)


class BadConnections(FriendsTest):
    def test_cut_and_repeated_moves_are_applied_once(self):
        key, proxy = self.start(), self.go_through_proxy()
        faults = ("cut reply", "repeat", "cut request", "repeat", "cut reply")
        for count, player in zip(range(len(X_WINS)), itertools.cycle((self.ann, self.bob))):
            move = {"position": X_WINS[count], "move_number": count + 1}
            proxy.faults.append(faults[count])
            if faults[count] != "repeat":
                self.assertRaises(ConnectionError, player.do, "move", key, **move)
                played = count + (faults[count] == "cut reply")
                self.assertEqual(len(self.game(key)["moves"]), played)
            self.assertEqual(player.do("move", key, **move)["moves"], list(X_WINS[: count + 1]))

    def test_a_stream_that_was_cut_catches_up(self):
        key, proxy = self.start(4), self.go_through_proxy()
        events = self.watch(proxy, key)
        events.next()
        proxy.cut()
        game = self.server.ok("PUT", f"game/{key}", token=self.bob.token, position=0)
        self.assertEqual(self.watch(proxy, key, last_id=events.last_id).next(), game)

    def hold(self, proxy, key, **move):
        proxy.faults.append("hold")
        self.assertRaises(ConnectionError, self.ann.do, "move", key, **move)

    def test_a_late_move_is_not_played_in_the_next_turn(self):
        key, proxy = self.start(), self.go_through_proxy()
        self.hold(proxy, key, position=8, move_number=1)
        self.ann.do("move", key, position=4, move_number=1)
        game = self.bob.do("move", key, position=0, move_number=2)
        self.assertEqual((proxy.release(), self.game(key)), (409, game))

    def test_a_late_move_is_not_played_after_a_takeback(self):
        key, proxy = self.start(), self.go_through_proxy()
        move = {"position": 4, "move_number": 1, "takebacks": 0}
        self.hold(proxy, key, **move)
        self.ann.do("move", key, **move)
        self.ann.do("takeback", key, move_number=1)
        game = self.bob.do("takeback-answer", key, move_number=1, accept=True)
        self.assertEqual((proxy.release(), self.game(key)), (409, game))
        self.assertEqual(self.ann.do("move", key, **move | {"takebacks": 1})["moves"], [4])


if __name__ == "__main__":
    unittest.main()
