"""A public server: passwords, its name, rate limits, and life behind nginx. All on loopback."""

import http.client
import json
import re
import shutil
import subprocess
import unittest
from contextlib import closing

from checked import CheckedTest
from installed import PATIENCE, PREFIX
from nginx import NAME, Nginx, documented

from server import API, APP_ENGINE, Events, Reply

SITE = f"https://{NAME}"
PUBLIC = ("--public-url", SITE)
PASSWORD = "correct horse"
SIGN_INS, SIGN_UPS, NEW_GAMES = 30, 30, 120


def send(connection, method, path, headers=None, **parameters):
    with closing(connection):
        body = json.dumps(parameters) if parameters else None
        headers = {"Content-Type": "application/json"} | (headers or {})
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())


def connect(port, source="127.0.0.1"):
    return http.client.HTTPConnection("127.0.0.1", port, PATIENCE, (source, 0))


class PublicTest(CheckedTest):
    def assert_limit(self, tries, attempt, status=200):
        """`attempt(number)` gets `status` so often, and then 429. A slow run earns a few more."""
        for number in range(tries + 5):
            reply = attempt(number)
            if reply.status != status:
                break
        self.assertEqual(reply.status, 429, reply.body)
        self.assertGreaterEqual(number, tries)
        self.assertIn(int(reply.headers["Retry-After"]), range(1, 121))


class Rules(PublicTest):
    def test_wrong_usage(self):
        for arguments, cause in (
            (("--public-url", f"{SITE}/game"), "without a path"),
            (("--public-url", NAME), "http"),
            (("--trusted-proxy", "127.0.0.1"), "needs --public-url"),
            ((*PUBLIC, "--trusted-proxy", "proxy"), "'proxy' is not an IP address"),
        ):
            result = self.run_program("tictactoe-server", "--port", "0", *arguments)
            self.assertEqual((result.returncode, result.stdout), (2, ""), arguments)
            self.assertIn(cause, result.stderr)

    def test_new_users_need_a_password_unless_it_is_open(self):
        server = self.start_server(*PUBLIC)
        self.assertTrue(server.ok("GET", "server")["password_required"])
        for prefix in API, APP_ENGINE:
            reply = server.call("POST", "user", prefix=prefix, user_name="Ann")
            self.assert_refused(reply, 400, "password")
        server.ok("POST", "user", user_name="Ann", password=PASSWORD)
        server.ok("POST", "guest")
        server.stop()
        server = self.start_server(*PUBLIC, "--open")
        self.assertFalse(server.ok("GET", "server")["password_required"])
        server.add_users("Bob")

    def test_host_and_origin(self):
        server = self.start_server("--public-url", "HTTPS://Games.Example.org:443/")
        for status, headers in (
            (200, {"Host": NAME, "Origin": SITE}),
            (200, {"Host": f"{NAME.upper()}:443"}),
            (200, {"Origin": server.url.rstrip("/")}),
            (403, {"Host": NAME, "Origin": f"http://{NAME}"}),
            (403, {"Host": NAME, "Origin": f"{SITE}:8443"}),
            (403, {"Host": NAME, "Origin": f"{SITE}.example.net"}),
            (403, {"Host": f"{NAME}.example.net", "Origin": SITE}),
            (403, {"Host": "example.net", "X-Forwarded-Host": NAME}),
        ):
            self.assertEqual(server.request("GET", "/", None, headers).status, status, headers)

    def test_a_405_names_the_methods_that_would_do(self):
        server = self.start_server()
        for method, path, allowed in (
            ("POST", "/", "GET, HEAD"),
            ("DELETE", f"{API}game/{'A' * 22}", "GET, HEAD, PUT"),
            ("GET", f"{APP_ENGINE}game/cancel/{'A' * 22}", "PUT"),
            ("PUT", "/mail/confirm/token", "GET, HEAD, POST"),
        ):
            reply = server.request(method, path)
            self.assertEqual((reply.status, reply.headers["Allow"]), (405, allowed))


class Rates(PublicTest):
    def test_users_and_guests_share_a_limit_under_both_prefixes(self):
        server = self.start_server(*PUBLIC, "--open")

        def sign_up(number):
            route, prefix = ("user", "guest")[number % 2], (API, APP_ENGINE)[number // 2 % 2]
            return server.call("POST", route, prefix=prefix, user_name=f"p{number}")

        self.assert_limit(SIGN_UPS, sign_up)
        self.assert_refused(sign_up(1), 429, "sign-ups")
        self.assertEqual(send(connect(server.port, "127.0.0.2"), "POST", API + "guest").status, 200)
        server.play(server.new_game("p0", "p2"), 4)

    def test_every_way_to_start_a_game_is_limited_but_play_is_not(self):
        server = self.start_with_users(*PUBLIC, "--open")
        key = server.new_game("Ann", "Bob")
        players = {"user_name1": "Ann", "user_name2": "Bob"}
        self.assert_limit(NEW_GAMES - 1, lambda _: server.call("POST", "game", **players))
        self.assert_limit(0, lambda _: server.call("POST", "invite"), 401)
        self.assert_limit(0, lambda _: server.call("PUT", f"game/rematch/{key}"), 409)
        server.play(key, 4)

    def test_a_public_server_counts_every_sign_in(self):
        server = self.start_server(*PUBLIC)
        self.assert_limit(SIGN_INS, lambda _: server.call("POST", "login"), 400)
        self.assert_limit(0, lambda _: server.call("PUT", "user/password"), 401)
        self.assert_limit(0, lambda _: server.call("DELETE", "user"), 401)

    def test_a_private_server_counts_only_wrong_passwords(self):
        server = self.start_with_users()
        for _ in range(NEW_GAMES + 5):
            server.new_game("Ann", "Bob")
        for _ in range(SIGN_UPS + 5):
            server.ok("POST", "guest")
            self.assert_refused(server.call("POST", "login"), 400)
        server.ok("POST", "user", user_name="Cy", password=PASSWORD)
        token = server.ok("POST", "login", user_name="Cy", password=PASSWORD)["token"]
        wrong = {"password": "a wrong guess", "new_password": PASSWORD}
        for method, route in 5 * [("PUT", "user/password"), ("DELETE", "user")]:
            self.assert_refused(server.call(method, route, token=token, **wrong), 403)
        guess = {"user_name": "Cy", "password": "a wrong guess"}
        self.assert_limit(SIGN_INS - 10, lambda _: server.call("POST", "login", **guess), 401)

    def test_only_the_named_proxy_may_say_who_the_client_is(self):
        server = self.start_server(*PUBLIC, "--trusted-proxy", "127.0.0.2")

        def guest(source, *hops):
            with closing(connect(server.port, source)) as connection:
                connection.putrequest("POST", API + "guest")
                for hop in hops:
                    connection.putheader("x-forwarded-for", hop)
                connection.endheaders()
                response = connection.getresponse()
                return Reply(response.status, response.headers, response.read())

        self.assert_limit(SIGN_UPS, lambda n: guest("127.0.0.1", f"192.0.2.{n}"))
        self.assert_limit(SIGN_UPS, lambda n: guest("127.0.0.2", f"192.0.2.{n}", f"2001:db8::{n}"))
        self.assertEqual(guest("127.0.0.2", "2001:db8:1::").status, 200)


class Hosting(PublicTest):
    def start_behind_nginx(self):
        command = re.search(r"ExecStart=(.*)", documented("ini").replace("\\\n", ""))[1].split()
        self.assertEqual(command[1], "--data")
        server = self.start_server(*command[3:])
        nginx = Nginx(server.port)
        self.addCleanup(nginx.stop)
        nginx.wait_until_ready()
        return nginx

    def test_a_browser_signs_in_and_plays_with_an_event_stream(self):
        nginx = self.start_behind_nginx()
        headers = {"Origin": SITE}

        def ok(method, route, **parameters):
            reply = send(nginx.connect(), method, API + route, headers, **parameters)
            self.assertEqual(reply.status, 200, reply.body)
            return reply

        moved = send(connect(nginx.plain_port), "GET", "/rankings", {"Host": NAME})
        self.assertEqual(moved.headers["Location"], f"{SITE}/rankings")
        page = send(nginx.connect(), "GET", "/")
        self.assertIn(b"<html", page.body)
        self.assertIn("Strict-Transport-Security", page.headers)
        ann = {"user_name": "Ann", "password": PASSWORD}
        ok("POST", "user", **ann)
        cookie = ok("POST", "login", cookie=True, **ann).headers["Set-Cookie"]
        self.assertIn("; Secure", cookie)
        headers["Cookie"] = cookie.partition(";")[0]
        game = ok("POST", "game", user_name1="Ann", user_name2="Computer (Easy)").json
        key = game["urlsafe_key"]
        with closing(Events(nginx.connect(), f"{API}game/events/{key}", headers)) as events:
            self.assertEqual(events.next()["moves"], [])
            while not game["game_over"]:
                ok("PUT", f"game/{key}", position=game["legal"][0])
                game = events.until(
                    lambda new, old=game: (
                        new["game_over"] or len(new["moves"]) == len(old["moves"]) + 2
                    )
                )
        foreign = {"Origin": "https://example.net"}
        self.assert_refused(send(nginx.connect(), "POST", API + "guest", foreign), 403)

    def test_clients_have_their_own_limits_whatever_they_claim(self):
        nginx = self.start_behind_nginx()

        def guest(source, claim):
            return send(nginx.connect(source), "POST", API + "guest", {"X-Forwarded-For": claim})

        self.assert_limit(SIGN_UPS, lambda n: guest("127.0.0.2", f"192.0.2.{n}"))
        self.assertEqual(guest("127.0.0.3", "127.0.0.2").status, 200)

    @unittest.skipUnless(shutil.which("systemd-analyze"), "systemd is not installed")
    def test_systemd_understands_the_unit(self):
        unit = self.home / "tictactoe.service"
        unit.write_text(documented("ini").replace("/usr/local", str(PREFIX)))
        result = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertNotIn(unit.name, result.stderr)  # a misspelt setting is only a warning


if __name__ == "__main__":
    unittest.main()
