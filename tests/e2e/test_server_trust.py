"""The server's limits, its guards against other web sites, and its care for what it has stored."""

import http.client
import json
import resource
import signal
import socket
import sqlite3
import threading
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from checked import X_WINS, CheckedServer, CheckedTest
from installed import until
from load import Load

from server import APP_ENGINE, Server

BODY_LIMIT = 16 * 1024
JSON = {"Content-Type": "application/json"}
MANY_GAMES = """
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5001)
INSERT INTO games (key, user1, user2, board) SELECT printf('%022d', i), 6, 7, 'gomoku' FROM n
"""


def read_status(connection):
    with http.client.HTTPResponse(connection) as response:
        response.begin()
        response.read()
        return response.status


def head(server, method, path, *headers):
    lines = [f"{method} {path} HTTP/1.1", f"Host: 127.0.0.1:{server.port}", *headers, "", ""]
    return "\r\n".join(lines).encode()


class Usage(CheckedTest):
    def test_wrong_usage(self):
        for arguments, cause in (
            (("--listen", "nowhere"), "IP address"),
            (("--port", "65536"), "port"),
            (("--max-connections", "0"), "max-connections"),
            (("backup",), "FILE|file"),
        ):
            result = self.run_program("tictactoe-server", *arguments)
            self.assertEqual((result.returncode, result.stdout), (2, ""), arguments)
            self.assertRegex(result.stderr, cause)

    def test_a_port_that_is_in_use(self):
        port = str(self.start_server().port)
        result = self.run_program("tictactoe-server", "--port", port)
        self.assertEqual(result.returncode, 1)
        self.assertIn(port, result.stderr)

    def test_a_store_that_is_in_use(self):
        data = self.start_server().data
        result = self.run_program("tictactoe-server", "--port", "0", "--data", data)
        self.assertEqual(result.returncode, 1)
        self.assertIn("another server", result.stderr)

    def test_a_store_that_is_in_use_is_left_alone_whatever_it_holds(self):
        data = self.start_server().data
        (data / "foreign").write_bytes(b"not a store")
        (data / "foreign").replace(data / "server.db")
        result = self.run_program("tictactoe-server", "--port", "0", "--data", data)
        self.assertIn("another server", result.stderr)
        self.assertEqual((data / "server.db").read_bytes(), b"not a store")

    def test_a_restart_can_have_the_same_port(self):
        server = self.start_with_users()
        self.watch(server, server.new_game("Ann", "Bob"))
        server.stop()
        self.assertEqual(self.start_server(port=server.port).url, server.url)


class Limits(CheckedTest):
    def test_body_size(self):
        server = self.start_server()
        body = b'{"user_name": "Cy"}'.ljust(BODY_LIMIT)
        self.assert_refused(server.request("POST", "/api/user", body + b" ", JSON), 413, "16")
        self.assert_refused(server.request("POST", "/api/user", iter([body, b" "]), JSON), 413)
        in_chunks = iter([body[:5], body[5:]])
        self.assertEqual(server.request("POST", "/api/user", in_chunks, JSON).status, 200)

    def test_a_huge_body_is_refused_before_it_comes(self):
        server = self.start_server()
        with server.socket() as connection:
            connection.sendall(head(server, "POST", "/api/user", f"Content-Length: {10**12}"))
            self.assertEqual(read_status(connection), 413)

    def test_header_size(self):
        server, filler = self.start_server(), "x" * BODY_LIMIT
        self.assertEqual(server.request("GET", f"/{filler}").status, 414)
        self.assertEqual(server.request("GET", "/", None, {"Cookie": filler}).status, 431)
        many = "; ".join(f"c{number:03}={'x' * 82}" for number in range(180))  # a browser's most
        for cookies in (filler[:16000], many):
            self.assertEqual(server.request("GET", "/", None, {"Cookie": cookies}).status, 200)

    def test_nesting(self):
        server = self.start_server()
        for depth, status in ((8000, 400), (5, 400), (4, 200)):
            body = '{"user_name": "[[[[[\\"{{{{{", "x": ' + "[" * (depth - 1) + "]" * (depth - 1)
            reply = server.request("POST", "/api/user", body + "}", JSON)
            self.assertEqual(reply.status, status, reply.body)

    def test_bodies_that_cannot_be_read(self):
        server = self.start_server()
        for body in (b"{", b"[]", b"7", b'{"user_name": "\xff"}', b'{"user_name": "a"}\0x'):
            self.assert_refused(server.request("POST", "/api/user", body, JSON), 400)

    def test_requests_that_are_cut_short_leave_nothing_behind(self):
        server = self.start_with_users()
        whole = head(server, "POST", "/api/user", "Content-Length: 12") + b"user_name=Cy"
        for data in (b"\xff\0 nonsense\r\n\r\n", *(whole[:end] for end in range(0, len(whole), 4))):
            with server.socket() as connection:
                connection.sendall(data)
        self.assertEqual(len(server.ok("GET", "user/ranking")["items"]), 2)

    def test_connections(self):
        server = self.start_with_users("--max-connections", "8")
        key, held = server.new_game("Ann", "Bob"), []
        for _ in range(8):
            held.append(self.watch(server, key))
        self.assert_refused(server.call("GET", f"game/{key}"), 503, "connections")
        held.pop().close()
        until(lambda: server.call("GET", f"game/{key}").status == 200, "a free connection")
        self.assertEqual(held[0].next()["urlsafe_key"], key)

    def test_idle_connections_are_closed_but_not_streams(self):
        server = self.start_with_users("--idle-timeout", "1")
        key = server.new_game("Ann", "Bob")
        events = self.watch(server, key)
        events.next()
        with server.socket() as silent, server.socket() as stalled:
            stalled.sendall(head(server, "POST", "/api/user", "Content-Length: 5"))
            self.assertEqual((silent.recv(1), stalled.recv(1)), (b"", b""))
        self.assertEqual(server.play(key, 4), events.next())

    def test_a_request_that_comes_byte_by_byte_does_not_outlast_the_idle_timeout(self):
        server = self.start_server("--idle-timeout", "1")
        whole = head(server, "POST", "/api/user", "Content-Length: 999")
        for start in (whole[:-2] + b"X-Slow: ", whole, head(server, "GET", "/api/server") + b"G"):
            with server.socket() as connection, self.assertRaises(ConnectionError):
                connection.sendall(start)
                for _ in range(100):
                    connection.sendall(b"E")
                    time.sleep(0.1)

    def test_connections_of_one_address(self):
        server = self.start_with_users("--max-per-address", "8")
        key = server.new_game("Ann", "Bob")
        held = [self.watch(server, key) for _ in range(8)]
        self.assert_error(server.call("GET", "server"), "too-much-open")
        with socket.create_connection(("127.0.0.1", server.port), 20, ("127.0.0.2", 0)) as other:
            other.sendall(head(server, "GET", "/api/server"))
            self.assertEqual(read_status(other), 200)
        held.pop().close()
        until(lambda: server.call("GET", "server").status == 200, "a free connection")

    def test_lists_are_capped_and_so_is_what_one_address_leaves_unread(self):
        server = self.start_with_users()
        with closing(sqlite3.connect(server.data / "server.db")) as database:
            database.executescript(MANY_GAMES)
        path, unread, statuses = f"{APP_ENGINE}game/user/Ann", [], []
        for _ in range(3):
            unread.append(server.connect())
            unread[-1].request("GET", path)
            unread[-1].sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            statuses.append(unread[-1].getresponse())
        self.assertEqual([response.status for response in statuses], [200, 200, 429])
        self.assertEqual(len(server.ok("GET", "game/user/Ann")["items"]), 100)
        for each in unread + statuses:
            each.close()

        def read(query):
            reply = Server.request(server, "GET", path + query)
            return reply.status == 200 and reply.json

        first = until(lambda: read(""), "room")
        self.assertEqual((len(first["items"]), first["next_offset"]), (5000, 5000))
        self.assertEqual(len(read("?offset=5000")["items"]), 1)

    def test_the_longest_page_of_games_on_the_largest_board_can_be_read(self):
        server = self.start_with_users()
        key = server.new_game("Ann", "Bob", board_type="20,20,6")
        # Each row is XXOO over and over, shifted by two from the last, so there is no line.
        sides = [[c for c in range(400) if (c // 2 + c // 20) % 2 == side] for side in (0, 1)]
        server.play(key, *[cell for pair in zip(*sides, strict=True) for cell in pair][:-1])
        with closing(sqlite3.connect(server.data / "server.db")) as database:
            database.executescript(
                f"{MANY_GAMES}; UPDATE games SET (board, moves) ="
                f" (SELECT board, moves FROM games WHERE key = '{key}')"
            )
        reply = Server.request(server, "GET", f"{APP_ENGINE}game/user/Ann")
        self.assertEqual(reply.status, 200)
        self.assertGreater(len(reply.body), 24 << 20)

    def test_a_browser_gets_the_page_for_an_unknown_address(self):
        server = self.start_server()
        reply = server.request("GET", "/rankngs", None, {"Accept": "text/html,*/*"})
        self.assertEqual((reply.status, reply.body), (404, server.request("GET", "/").body))
        self.assert_error(server.request("GET", "/rankngs"), "no-page")


class OtherSites(CheckedTest):
    def test_origin_and_host(self):
        server = self.start_server()
        port = server.port
        for number, (status, headers) in enumerate(
            (
                (200, {"Origin": f"http://127.0.0.1:{port}"}),
                (200, {"Host": f"LocalHost:{port}", "Origin": f"http://localhost:{port}"}),
                (403, {"Origin": "http://example.org"}),
                (403, {"Origin": "null"}),
                (403, {"Origin": f"http://127.0.0.1:{port + 1}"}),
                (403, {"Origin": f"http://127.0.0.1:{port}.example.org"}),
                (403, {"Host": f"example.org:{port}", "Origin": f"http://example.org:{port}"}),
                (403, {"Host": f"localhost.example.org:{port}"}),
                (403, {"Host": f"127.0.0.1.example.org:{port}"}),
            )
        ):
            with self.subTest(headers=headers):
                reply = server.request("POST", f"/api/user?user_name=u{number}", None, headers)
                self.assertEqual(reply.status, status)
                self.assertNotIn("Access-Control-Allow-Origin", reply.headers)
                self.assertEqual(server.request("GET", "/", None, headers).status, status)
        self.assertEqual(len(server.ok("GET", "user/ranking")["items"]), 2)

    def test_content_security_policy(self):
        server = self.start_server()
        for path in ("/", "/api/user/ranking", "/nothing"):
            headers = server.request("GET", path).headers
            policy = headers["Content-Security-Policy"]
            self.assertRegex(policy, "default-src '(none|self)'")
            self.assertIn("frame-ancestors 'none'", policy)
            self.assertNotRegex(policy.replace("'wasm-unsafe-eval'", ""), r"unsafe|\*|http")
            self.assertEqual(headers["X-Content-Type-Options"], "nosniff")


class Data(CheckedTest):
    def test_of_simultaneous_moves_on_one_square_one_succeeds(self):
        server = self.start_with_users()
        key, together = server.new_game("Ann", "Bob"), threading.Barrier(12)

        def move(position):
            together.wait()
            return server.call("PUT", f"game/{key}", position=position).status

        with ThreadPoolExecutor(12) as pool:
            for position in X_WINS[:-1]:
                self.assertEqual(sorted(pool.map(move, [position] * 12)), [200] + [409] * 11)
            self.assertEqual(set(pool.map(move, [X_WINS[-1]] * 12)), {200})
        self.assertEqual(server.ok("GET", f"game/{key}")["moves"], list(X_WINS))
        self.assert_sound(server)

    def test_sigterm_finishes_a_request_that_is_arriving(self):
        server = self.start_with_users()
        key, body = server.new_game("Ann", "Bob"), json.dumps({"position": 4}).encode()
        events = self.watch(server, key)
        events.next()
        with server.socket() as connection:
            headers = (f"Content-Length: {len(body)}", "Expect: 100-continue")
            connection.sendall(head(server, "PUT", f"/api/game/{key}", *headers))
            self.assertIn(b"100 Continue", connection.recv(100))
            server.process.send_signal(signal.SIGTERM)
            self.assertIsNone(events.next())
            connection.sendall(body)
            self.assertEqual(read_status(connection), 200)
        server.process.wait()
        server.stop()
        self.assertEqual(self.start_server().ok("GET", f"game/{key}")["moves"], [4])

    def test_sigterm_under_load_answers_every_move_that_it_stores(self):
        server = self.start_with_users()
        load = Load(server, 16)
        load.wait_for(200)
        server.stop()
        load.finish()
        self.assertEqual(set(load.differences(self.start_server())), {0})

    def test_kills_under_load_lose_no_move(self):
        server = self.start_with_users()
        for answers in (20, 70, 150, 300):
            load = Load(server, 16)
            load.wait_for(answers)
            server.kill()
            load.finish()
            server = self.start_server()
            self.assertLessEqual(set(load.differences(server)), {0, 1})
        self.assert_sound(server)

    def test_a_read_shows_every_move_that_was_answered(self):
        server = self.start_with_users()
        load = Load(server, 4)
        for _ in range(20):
            key = server.new_game("Ann", "Bob")
            for position in X_WINS:
                self.assertEqual(server.play(key, position), server.ok("GET", f"game/{key}"))
        server.stop()
        load.finish()

    def test_a_full_disk(self):
        server = self.start_with_users()
        key = server.new_game("Ann", "Bob")
        game, events = server.play(key, *X_WINS[:-1]), self.watch(server, key)
        self.assertEqual(events.next(), game)
        limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, limits[1]))
        self.assert_refused(server.call("PUT", f"game/{key}", position=X_WINS[-1]), 503)
        self.assert_refused(server.call("PUT", f"game/cancel/{key}"), 503)
        self.assert_refused(server.call("POST", "user", user_name="Cy"), 503)
        self.assertEqual(server.ok("GET", f"game/{key}"), game)

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
        server.add_users("Cy")
        self.assertEqual(server.play(key, X_WINS[-1]), events.next())
        self.assert_sound(server)

    def test_backup_under_load(self):
        server, copy = self.start_with_users(), self.home / "copy/server.db"
        copy.parent.mkdir()
        load = Load(server, 2)
        load.wait_for(50)
        with load.lock:
            before = dict(load.promised)
        command = ("tictactoe-server", "backup", copy, "--data", server.data)
        result = self.run_program(*command)
        server.stop()
        load.finish()
        self.assertEqual(result.returncode, 0, result.stderr)

        saved, again = copy.read_bytes(), self.run_program(*command)
        self.assertEqual((again.returncode, copy.read_bytes()), (1, saved))
        self.assertIn(str(copy), again.stderr)

        restored = CheckedServer(copy.parent, env=self.env)
        self.addCleanup(restored.stop)
        for key, moves in before.items():
            self.assertGreaterEqual(len(restored.ok("GET", f"game/{key}")["moves"]), moves)
        self.assert_sound(restored)

    def test_backup_of_nothing_fails(self):
        result = self.run_program("tictactoe-server", "backup", "copy.db", "--data", "missing")
        self.assertEqual(result.returncode, 1)
        self.assertEqual(list(self.home.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
