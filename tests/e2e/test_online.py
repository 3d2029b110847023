"""The desktop game against a real server: hosting, a browser, bad connections and TLS."""

import contextlib
import http.server
import os
import select
import signal
import socket
import subprocess
import threading
import time
import unittest
from pathlib import Path

from certificate import make_certificate
from installed import PATIENCE, SOURCE, until
from proxy import Proxy
from window import WindowTest

from server import Events, ServerTest


def sockets(window):
    """The window's sockets on the network, as opposed to those to the X server."""
    process = Path(f"/proc/{window.process.pid}")
    own = {file.readlink().name for file in (process / "fd").iterdir()}
    rows = [
        row.split()
        for table in process.glob("net/[tu][cd]p*")
        for row in table.read_text().splitlines()
    ]
    return [row for row in rows if len(row) > 9 and f"socket:[{row[9]}]" in own]


def children(window):
    tasks = Path(f"/proc/{window.process.pid}/task").iterdir()
    return [child for task in tasks for child in (task / "children").read_text().split()]


def is_running(process):
    try:
        return ") Z " not in Path(f"/proc/{process}/stat").read_text()
    except OSError:
        return False


class OnlineTest(WindowTest, ServerTest):
    def go_to(self, window, address):
        window.click("online")
        window.widget("address")
        window.xdotool("type", "--delay", 1, address)
        window.key("Return")

    def invite_from(self, server, **parameters):
        """A friend's invitation: their token and the game's key. They are X."""
        token = server.ok("POST", "guest", user_name="Ann")["token"]
        return token, server.ok("POST", "invite", token=token, **parameters)["urlsafe_key"]

    def send_credentials(self, window, button, name, password="correct horse"):
        window.click("name")
        window.key("ctrl+a")
        window.xdotool("type", "--delay", 1, f"{name}\t{password}")
        window.click(button)

    def join(self, port, key):
        window = self.open()
        self.go_to(window, f"127.0.0.1:{port}/game/{key}")
        window.expect("status", "Ann (guest) invites you")
        window.key("Return")
        window.widget("cell.0")
        return window


class Hosting(OnlineTest):
    def play_last_free_squares(self, window):
        """The friend plays the first ones, so the game is short. Returns the status at the end."""
        while not window.find("rematch"):
            until(
                lambda: window.find("rematch") or window.find("status")["label"] == "Your move",
                "a turn",
            )
            free = [
                each["id"]
                for each in window.screen["widgets"]
                if each["id"].startswith("cell.") and each["enabled"]
            ]
            if free:
                before = window.board()
                window.click(free[-1])
                until(lambda before=before: window.board() != before, "the mark")
        return window.find("status")["label"]

    def test_a_browser_joins_on_every_board(self):
        window = self.open("--listen", "127.0.0.1", "--board", "5,3,4")
        window.click("online")
        played, board = [], window.widget("board")["label"]
        window.click("host")
        while board not in played:
            command = ["node", SOURCE / "tests/web/friend.js", window.widget("link")["label"]]
            with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as friend:
                self.addCleanup(friend.kill)
                here = self.play_last_free_squares(window)
                there = friend.communicate(timeout=PATIENCE)[0].strip()
            self.assertIn(here, ["You win", "Guest wins", "Draw"])
            self.assertEqual(here == "Draw", there == "Draw")
            self.assertEqual(here == "Guest wins", there.startswith("You win"))
            played.append(board)
            window.click("back", "board.next")
            until(lambda: window.find("board")["label"] != played[-1], "the next board")
            board = window.find("board")["label"]
            window.click("invite")
        self.assertLessEqual({"Classic", "Vanishing", "Four in a Row", "Renju"}, set(played))

    def test_there_is_no_socket_until_asked_and_no_server_after_the_end(self):
        for end in ("quit", "close"):
            window = self.open("--listen", "127.0.0.1")
            window.click("start-over", "cell.4", "online")
            self.assertEqual((sockets(window), children(window)), ([], []))
            window.click("host")
            window.widget("qr")
            until(lambda window=window: sockets(window), "a connection")
            [server] = children(window)
            getattr(window, end)()
            until(lambda server=server: not is_running(server), "the server to end")

    def test_a_proxy_is_used_for_far_servers_and_not_for_hosting(self):
        with socket.create_server(("127.0.0.1", 0)) as proxy:
            address = f"http://127.0.0.1:{proxy.getsockname()[1]}"
            window = self.open("--listen", "127.0.0.1", http_proxy=address, all_proxy=address)
            window.click("online", "host")
            window.widget("qr")
            self.assertEqual(select.select([proxy], [], [], 0)[0], [])
            self.assertEqual(window.quit(), 0)
            self.go_to(self.open(http_proxy=address), "http://games.invalid")
            proxy.settimeout(PATIENCE)
            with proxy.accept()[0] as client:
                self.assertIn(b" http://games.invalid/api/", client.recv(4096))

    def stop_hosting(self, window):
        [server] = children(window)
        window.click("stop-hosting")
        until(lambda: not is_running(server), "the server to end")
        until(lambda: window.find("host") and not window.find("stop-hosting"), "the offer")

    def test_hosting_stops_on_request_and_its_invitation_comes_back(self):
        window = self.open("--listen", "127.0.0.1")
        window.click("online")
        keys = set()
        for escapes, title in enumerate(["Your server", "Online"], start=1):
            window.click("host")
            keys.add(window.widget("link")["label"].rpartition("/")[2])
            window.key(*["Escape"] * escapes)
            window.expect("title", title)
            self.stop_hosting(window)
        self.assertEqual(len(keys), 1)
        window.click("name")
        window.xdotool("type", "Zed")
        window.click("host")
        self.assertIn(window.widget("link")["label"].rpartition("/")[2], keys)
        window.key("Escape")
        window.expect("me", "Playing as Zed (guest)")
        self.assertEqual(window.quit(), 0)

    def test_a_game_under_way_is_warned_of_and_offered_again(self):
        window = self.open("--listen", "127.0.0.1")
        window.click("online", "host")
        friend = self.open("--data", self.home / "friend")
        self.go_to(friend, window.widget("link")["label"])
        friend.click("join")
        window.widget("cell.0")
        friend.close()
        window.click("back", "stop-hosting")
        window.expect("notice", "Your friend would be cut off in mid-game. Press again to go on")
        time.sleep(0.5)  # or it would be a double click
        self.stop_hosting(window)
        window.xdotool("windowfocus", "--sync", window.id)
        self.assertEqual(window.quit(), 0)
        window = self.open("--listen", "127.0.0.1")
        self.assertIn("still under way", window.widget("notice")["label"])
        window.click("online")
        window.expect("host", "Continue")
        window.click("host")
        window.expect("row.0", "Against Guest")
        self.assertEqual(window.find("row.1"), {})
        window.xdotool("windowfocus", "--sync", window.id)
        self.assertEqual(window.quit(), 0)

    def test_hosting_again_replaces_a_server_that_died(self):
        window = self.open("--listen", "127.0.0.1")
        window.click("online", "host")
        window.widget("qr")
        os.kill(int(children(window)[0]), signal.SIGKILL)
        window.expect("status", "Connection lost")
        window.key("Escape", "Escape")
        window.click("host")
        window.expect("status", "Waiting for a friend")


class Playing(OnlineTest):
    def test_a_refusal_comes_in_the_players_language(self):
        server = self.start_server()
        window = self.open(LC_ALL="de_DE.UTF-8")
        self.go_to(window, f"127.0.0.1:{server.port}")
        window.widget("sign-in")
        for field in ("name", "password"):
            window.click(field)
            window.xdotool("type", "Ann")
        window.click("sign-in")
        window.expect("notice", "Name oder Passwort ist falsch")

    def test_through_a_connection_that_delays_cuts_and_repeats(self):
        server = self.start_server()
        proxy = Proxy(server, round_trip=0.2)
        self.addCleanup(proxy.stop)
        token, key = self.invite_from(server)
        window = self.join(proxy.port, key)
        for theirs, mine, fault in [(0, 4, "cut reply"), (8, 1, "repeat"), (7, 6, "cut request")]:
            server.ok("PUT", f"game/{key}", token=token, position=theirs)
            window.expect("status", "Your move")
            proxy.faults.append(fault)
            window.play(mine)
            until(
                lambda mine=mine: server.ok("GET", f"game/{key}")["moves"][-1] == mine, "the move"
            )
            window.expect("status", "Ann to move")
        proxy.cut()
        server.ok("PUT", f"game/{key}", token=token, position=2)
        window.expect_board("XOX.O.OXX")

    def test_a_restart_of_either_end_loses_nothing(self):
        server = self.start_server()
        token, key = self.invite_from(server)
        window = self.join(server.port, key)
        server.ok("PUT", f"game/{key}", token=token, position=0)
        window.expect("status", "Your move")
        server.kill()
        window.expect("status", "Connection lost")
        window.play(4)
        server = self.start_server(port=server.port)
        until(lambda: server.ok("GET", f"game/{key}")["moves"] == [0, 4], "the move")
        self.assertEqual(window.quit(), 0)
        window = self.open()
        window.click("online")
        window.expect("address", f"http://127.0.0.1:{server.port}")
        window.click("connect", "row.0")
        window.expect_board("X...O....")
        window.click("take-back")
        window.expect("question", "You asked to take back move 2, b2.")
        server.ok("PUT", f"game/takeback-answer/{key}", token=token, move_number=2, accept=True)
        window.expect_board("X........")
        window.expect("notice", "Your move was taken back")
        # Resign is now where Withdraw Move was, and a second click there would be a double click.
        window.click("mute", "resign", "resign.yes")
        window.expect("status", "Ann wins")
        window.click("rematch")
        window.expect("status", "Your move")

    def test_the_computer_gives_no_take_backs(self):
        server = self.start_server()
        server.add_users("Ann")
        key = server.new_game("Ann", "Computer (Easy)")
        window = self.open()
        self.go_to(window, f"127.0.0.1:{server.port}/game/{key}")
        window.expect("status", "Your move")
        window.play(4)
        until(lambda: window.board().count(".") == 7, "the reply")
        self.assertTrue(window.find("resign"))
        self.assertFalse(window.find("take-back"))

    def test_the_lobby_hears_of_the_end_and_of_a_rematch(self):
        server = self.start_server()
        token, key = self.invite_from(server)
        window = self.join(server.port, key)
        server.ok("PUT", f"game/{key}", token=token, position=4)
        window.click("back")
        window.expect("row.0.result", "Your move")
        server.ok("PUT", f"game/resign/{key}", token=token)
        window.widget("empty")
        rematch = server.ok("PUT", f"game/rematch/{key}", token=token)["urlsafe_key"]
        window.expect("join-rematch", "Rematch with Ann")
        server.ok("PUT", f"game/cancel/{rematch}", token=token)
        until(lambda: not window.find("join-rematch"), "the offer to go")
        window.click("finished")
        window.expect("row.0.details", "Ann resigned")
        window.click("row.0", "review", "first")
        window.expect_board(".........")


class Clock(OnlineTest):
    def stay_ready(self, server, token, key):
        """The friend keeps the game open, and answers every request for `ready`."""
        headers = {"Authorization": f"Bearer {token}"}
        events = Events(server.connect(), f"/api/game/events/{key}", headers)

        def answer():
            with contextlib.suppress(OSError), contextlib.closing(events):
                while game := events.next():
                    if "ready" in game["actions"]["PLAYER_X"]:
                        server.call("PUT", f"game/ready/{key}", token=token)

        threading.Thread(target=answer, daemon=True).start()

    def test_it_waits_for_a_player_who_looks_away_and_then_warns(self):
        server = self.start_server()
        token, key = self.invite_from(server, mode="competitive", seconds=2)
        window = self.join(server.port, key)
        self.stay_ready(server, token, key)
        for leave, come_back in [
            (("key", "F1"), ("key", "F1")),
            (("windowunmap", window.id), ("windowmap", window.id)),
        ]:
            window.expect("countdown", "3")
            window.xdotool(*leave)
            until(
                lambda: "PLAYER_O" in server.ok("GET", f"game/{key}")["waiting_for"],
                "the clock to wait",
            )
            window.xdotool(*come_back)
        for second in "21":
            window.expect("countdown", second)
        window.expect("status", "You win on time")

    def test_a_move_made_during_a_restart_counts(self):
        server = self.start_server()
        token, key = self.invite_from(server, mode="competitive", seconds=15)
        window = self.join(server.port, key)
        self.stay_ready(server, token, key)
        window.widget("countdown")
        server.ok("PUT", f"game/{key}", token=token, position=0)
        window.expect_board("X........")
        server.kill()
        window.expect("status", "Connection lost")
        window.play(4)
        server = self.start_server(port=server.port)
        window.expect("question", "Your move is kept until you are both here.")
        self.stay_ready(server, token, key)
        until(lambda: server.ok("GET", f"game/{key}")["moves"] == [0, 4], "the move")


class Identity(OnlineTest):
    def test_a_guest_signs_up_and_their_game_follows(self):
        server = self.start_server()
        window = self.join(server.port, self.invite_from(server)[1])
        window.click("back", "account")
        self.send_credentials(window, "sign-up", "Bea")
        window.expect("me", "Signed in as Bea")
        window.expect("row.0", "Against Ann (guest)")
        window.click("rankings")
        window.expect("row.0", "Bea")

    def test_a_signed_out_player_signs_in_and_learns_when_that_ends(self):
        server = self.start_server()
        account = {"user_name": "Bea", "password": "correct horse"}
        server.ok("POST", "user", **account)
        server.add_users("Ann")
        token = server.ok("POST", "login", **account)["token"]
        key = server.new_game("Bea", "Ann", token=token)
        window = self.open()
        self.go_to(window, f"127.0.0.1:{server.port}/game/{key}")
        window.expect("play-as", "Play as Ann")
        self.assertFalse(window.find("resign"))
        window.click("sign-in")
        self.send_credentials(window, "sign-in", "Bea")
        window.expect("status", "Your move")
        change = {"password": "correct horse", "new_password": "battery staple"}
        server.ok("PUT", "user/password", token=token, **change)
        window.play(4)
        window.expect("question", "Your sign-in has ended. Sign in again")


class Certificates(OnlineTest):
    def test_only_a_trusted_certificate_is_accepted(self):
        class Greeter(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Length: 2\r\n\r\n{}")

        certificate, context = make_certificate(self.home)
        site = http.server.HTTPServer(("127.0.0.1", 0), Greeter)
        site.socket = context.wrap_socket(site.socket, server_side=True)
        threading.Thread(target=site.serve_forever).start()
        self.addCleanup(site.server_close)
        self.addCleanup(site.shutdown)
        for trusted in (False, True):
            window = self.open(SSL_CERT_FILE=certificate if trusted else "")
            self.go_to(window, f"https://127.0.0.1:{site.server_port}")
            if trusted:
                window.widget("guest")
            else:
                self.assertIn("certificate", window.widget("notice")["label"])
            window.close()


if __name__ == "__main__":
    unittest.main()
