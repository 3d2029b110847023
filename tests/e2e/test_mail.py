"""The server's mail, as a real mail server receives it."""

import re
import sqlite3
import time
import unittest
from contextlib import closing
from urllib.parse import urlsplit

from certificate import make_certificate
from installed import until
from smtp_server import SmtpServer

from server import ServerTest

LOGIN = {"TTT_SMTP_USER": "game", "TTT_SMTP_PASSWORD": "secret"}


class MailTest(ServerTest):
    def setUp(self):
        super().setUp()
        self.smtp = SmtpServer()
        self.addCleanup(self.smtp.close)

    def start(self, *arguments, scheme="smtp", after="0", **env):
        url = f"{scheme}://127.0.0.1:{self.smtp.port}"
        options = ["--smtp", url, "--mail-from", "game@example.org", "--remind-after", after]
        self.server = self.start_server(*options, *arguments, **env)

    def add_user(self, name, address):
        self.server.ok("POST", "user", user_name=name, email=address)

    def waiting_game(self, name="Ann", address="ann@example.org"):
        self.add_user(name, address)
        return self.server.new_game(name, "Computer (Easy)")

    def mails(self, count):
        until(lambda: len(self.smtp.mails) >= count, self.server.log)
        self.assertEqual(len(self.smtp.mails), count)
        return self.smtp.mails

    def reminded(self, key):
        return self.server.ok("GET", f"game/{key}")["email_reminder_sent"]

    def logged(self, text):
        until(lambda: text in self.server.log(), self.server.log)


class Letters(MailTest):
    def setUp(self):
        super().setUp()
        self.smtp.listen()

    def test_a_reminder_links_to_its_game(self):
        self.start()
        key = self.waiting_game()
        [mail] = self.mails(1)
        self.assertEqual(mail.envelope.mail_from, "game@example.org")
        self.assertEqual(mail.envelope.rcpt_tos, ["ann@example.org"])
        self.assertEqual(mail["To"], "ann@example.org")
        self.assertEqual(mail["Subject"], "Your turn against Computer (Easy)")
        self.assertAlmostEqual(mail["Date"].datetime.timestamp(), time.time(), delta=60)
        self.assertRegex(mail["Message-ID"], r"^<[\w-]{22}@example\.org>$")
        self.assertIn(f"{self.server.url}game/{key}\r\n", mail.get_content())
        until(lambda: self.reminded(key), "the flag")

    def test_names_stay_text(self):
        names = ["=?UTF-8?Q?Bcc:_x?=", '"Zoë" <b> %s =41', "井" * 32, "." * 32, "👩‍👩‍👧‍👦" * 16]
        self.start(after="10")
        for number, name in enumerate(names):
            self.add_user(f"p{number}", f"p{number}@example.org")
            self.server.add_users(name)
            self.server.ok("PUT", f"game/cancel/{self.server.new_game(name, f'p{number}')}")
        mails = sorted(self.mails(len(names)), key=lambda mail: mail["To"])
        for name, mail in zip(names, mails, strict=True):
            with self.subTest(name):
                self.assertEqual(mail["Subject"], f"Your game against {name} was cancelled")
                self.assertIn(f"against {name} was cancelled:\r\n", mail.get_content())
                for line in mail.envelope.content.decode("ascii").split("\r\n"):
                    self.assertTrue(len(line) <= 76 or line.startswith("List-Unsub"), line)

    def test_a_dot_may_begin_a_line(self):
        name = "井" * 5 + "." * 27
        self.start()
        self.add_user("Ann", "ann@example.org")
        self.server.add_users(name)
        self.server.new_game("Ann", name)
        [mail] = self.mails(1)
        self.assertIn(b"\r\n.", mail.envelope.content)
        self.assertIn(f"against {name}:", mail.get_content())

    def test_both_players_hear_of_a_cancellation(self):
        self.start(after="10")
        self.add_user("Ann", "ann@example.org")
        self.add_user("Bob", "bob@example.org")
        self.server.ok("PUT", f"game/cancel/{self.server.new_game('Ann', 'Bob')}")
        self.assertEqual(
            {mail["To"]: mail["Subject"] for mail in self.mails(2)},
            {
                "ann@example.org": "Your game against Bob was cancelled",
                "bob@example.org": "Your game against Ann was cancelled",
            },
        )

    def test_switching_mail_on_gathers_waiting_games_but_no_old_cancellation(self):
        self.start()
        self.assertNotIn("Mail is off", self.server.stop())
        self.server = self.start_server()
        keys = [self.waiting_game(), self.server.new_game("Ann", "Computer (Best)")]
        self.server.ok("PUT", f"game/cancel/{self.server.new_game('Ann', 'Computer (Easy)')}")
        self.assertEqual(self.server.stop().count("Mail is off"), 1)
        self.start()
        self.assertEqual(re.findall(r"/game/(\S+)", self.mails(1)[0].get_content()), keys)

    def test_the_stop_link_asks_first(self):
        self.start()
        self.waiting_game()
        [mail] = self.mails(1)
        link = mail["List-Unsubscribe"].strip("<>")
        self.assertIn(link, mail.get_content())
        path = urlsplit(link).path
        page = self.server.request("GET", path)
        self.assertIn(b'<form method="post">', page.body)
        self.assertNotIn(b"ann@", page.body)
        self.assertEqual(self.stopped(), [])
        self.assertNotIn("List-Unsubscribe-Post", mail)  # the link is not https
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        for _ in range(2):
            done = self.server.request("POST", path, "List-Unsubscribe=One-Click", form)
            self.assertEqual(done.status, 200)
        self.assertEqual(self.stopped(), [("Ann",)])
        for method in "GET", "POST":
            for token in "A" * 22, "short":
                self.assertEqual(self.server.request(method, f"/mail/stop/{token}").status, 404)

    def stopped(self):
        with closing(sqlite3.connect(self.server.data / "server.db")) as database:
            query = "SELECT name FROM users JOIN mailboxes ON user = id WHERE stopped"
            return database.execute(query).fetchall()

    def sign_up(self, name, address):
        self.server.ok("POST", "user", user_name=name, email=address, password="a")
        return self.server.ok("POST", "login", user_name=name, password="a")["token"]

    def follow(self, mail, kind):
        path = re.search(f"/mail/{kind}/[\\w-]+", mail.get_content())[0]
        return self.server.request("POST", path).status

    def mailbox(self, token, **change):
        return self.server.call("PUT" if change else "GET", "user/mail", token=token, **change)

    def test_a_stop_holds_for_the_address_under_any_account(self):
        self.start()
        ann = self.sign_up("Ann", "ann@example.org")
        self.server.new_game("Ann", "Computer (Easy)", token=ann)
        self.follow(self.mails(1)[0], "stop")
        self.server.ok("DELETE", "user", token=ann, password="a")
        again = self.sign_up("Again", "Ann+2@example.org")
        self.server.new_game("Again", "Computer (Easy)", token=again)
        self.assertTrue(self.mailbox(again).json["stopped"])
        self.assertEqual(self.mailbox(again, wanted=True).json["error"]["key"], "address-stopped")
        self.waiting_game("Bob", "bob@example.org")
        self.assertEqual(self.mails(2)[1]["To"], "bob@example.org")
        self.assertTrue(self.mailbox(again, email="new@example.org").json["wanted"])
        self.assertEqual(self.mails(3)[2]["To"], "new@example.org")

    def test_mail_that_is_switched_off_waits_until_it_is_switched_on(self):
        self.start()
        ann = self.sign_up("Ann", None)
        self.mailbox(ann, email="old@example.org", wanted=False)
        self.server.new_game("Ann", "Computer (Easy)", token=ann)
        self.assertFalse(self.mailbox(ann, email=" ann@example.org ").json["wanted"])
        self.waiting_game("Bob", "bob@example.org")
        self.assertEqual(self.mails(1)[0]["To"], "bob@example.org")
        self.assertEqual(self.mailbox(ann, email="BOB@example.org").status, 409)
        self.mailbox(ann, wanted=True)
        self.assertEqual(self.mails(2)[1]["To"], "ann@example.org")
        self.assertEqual(self.mailbox(ann, email="").json["email"], "")

    def test_a_new_address_is_confirmed_anew_and_its_owner_may_lift_a_stop(self):
        self.start("--public-url", "https://games.example")
        ann = self.sign_up("Ann", "ann@example.org")
        self.follow(self.mails(1)[0], "confirm")
        self.assertTrue(self.mailbox(ann, email="new@example.org").json["needs_confirming"])
        old, new = self.mails(2)
        self.assertEqual([self.follow(old, "confirm"), self.follow(new, "confirm")], [404, 200])
        self.follow(new, "stop")
        mailbox = self.mailbox(ann, wanted=True).json
        self.assertEqual((mailbox["wanted"], mailbox["stopped"]), (True, False))

    def test_a_public_server_asks_before_it_mails(self):
        site = "https://games.example.org"
        self.start("--public-url", site, "--open")
        key = self.waiting_game("Buy my pills")
        [question] = self.mails(1)
        self.assertNotRegex(question.as_string(), "pills|/game/")
        [path] = re.findall(rf"{site}(/mail/confirm/[\w-]{{22}})\r", question.get_content())
        self.assertIn(b'<form method="post">', self.server.request("GET", path).body)
        for method in "GET", "POST":
            self.assertEqual(self.server.request(method, "/mail/confirm/" + "A" * 22).status, 404)
        self.add_user("Bob", "bob@example.org")
        self.assertEqual(self.mails(2)[1]["To"], "bob@example.org")  # so a round has passed
        self.assertFalse(self.reminded(key))
        self.assertIn(b"confirmed", self.server.request("POST", path, None, {"Origin": site}).body)
        reminder = self.mails(3)[2]
        self.assertIn(f"{site}/game/{key}\r\n", reminder.get_content())
        self.assertEqual(reminder["List-Unsubscribe-Post"], "List-Unsubscribe=One-Click")
        self.server.request("POST", reminder["List-Unsubscribe"].strip("<>").removeprefix(site))
        self.assertIn(b"Mail stopped", self.server.request("POST", path).body)


class Failures(MailTest):
    def test_mail_waits_for_the_mail_server(self):
        self.start()
        key = self.waiting_game()
        self.logged("will be tried again")
        self.assertFalse(self.reminded(key))
        self.smtp.listen()
        self.mails(1)

    def check_retried(self, command, reply):
        self.smtp.answers[command] = [reply]
        self.smtp.listen()
        self.start()
        self.waiting_game()
        self.mails(1)
        self.assertEqual(self.smtp.commands.count(command), 2)

    def test_a_deferred_recipient_is_retried(self):
        self.check_retried("RCPT", "450 Greylisted")

    def test_a_deferred_message_is_retried(self):
        self.check_retried("DATA", "451 Busy")

    def test_a_refused_sender_loses_no_mail(self):
        self.check_retried("MAIL", "550 Unknown sender")

    def test_a_sender_refused_at_the_recipient_loses_no_confirmation(self):
        self.smtp.answers["RCPT"] = [
            "504 5.5.2 <game@example.org>: Sender address rejected: need fully-qualified address",
            "550-Verification failed for <game@example.org>\r\n550 Sender verify failed",
            "554 5.7.1 <ann@example.org>: Relay access denied",
        ]
        self.smtp.listen()
        self.start("--public-url", "https://games.example.org", "--open")
        self.add_user("Ann", "ann@example.org")
        self.assertIn("/mail/confirm/", self.mails(1)[0].get_content())
        self.assertEqual(self.server.log().count("check --mail-from"), 2)
        self.assertEqual(self.server.log().count("lets this machine send"), 1)

    def test_a_demand_for_a_login_loses_no_mail(self):
        self.check_retried("RCPT", "530 Log in first")

    def test_permanent_refusals_are_final(self):
        self.smtp.answers = {"RCPT": ["550 No ann@example.org here"], "DATA": ["554 Spam"]}
        self.smtp.listen()
        self.start()
        keys = [self.waiting_game(), self.waiting_game("Bob", "bob@example.org")]
        until(lambda: self.server.log().count("refused for good") == 2, self.server.log)
        self.waiting_game("Cy", "cy@example.org")
        self.assertEqual(self.mails(1)[0]["To"], "cy@example.org")
        self.assertEqual([self.reminded(key) for key in keys], [False, False])
        self.assertNotIn("ann@", self.server.log())

    def check_stall(self, command):
        """The stall outlasts the patience of every request, and of the stop."""
        self.smtp.delays[command] = 600
        self.smtp.listen()
        self.start()
        key = self.waiting_game()
        until(lambda: command in self.smtp.commands, command)
        self.server.play(self.server.new_game("Ann", "Computer (Easy)"), 4)
        self.server.stop()
        self.smtp.delays.clear()
        self.start()
        until(lambda: self.reminded(key), self.server.log)
        self.mails(1)

    def test_a_stall_at_the_recipient_holds_up_nothing(self):
        self.check_stall("RCPT")

    def test_a_stall_after_the_message_holds_up_nothing(self):
        self.check_stall("DATA")

    def test_a_stall_at_parting_holds_up_nothing(self):
        self.check_stall("QUIT")


class Security(MailTest):
    def setUp(self):
        super().setUp()
        self.authority, self.context = make_certificate(self.home)

    def check_nothing_sent(self, cause):
        self.waiting_game()
        self.logged(cause)
        self.assertEqual(self.smtp.commands, [])

    def test_starttls_is_used_and_verified(self):
        self.smtp.listen(tls_context=self.context)
        self.start()
        self.check_nothing_sent("certificate")
        self.server.stop()
        self.start(TTT_SMTP_CA_FILE=self.authority)
        self.assertTrue(self.mails(1)[0].encrypted)

    def test_another_hosts_certificate_is_refused(self):
        authority, context = make_certificate(self.home, "DNS:other.example.org")
        self.smtp.listen(tls_context=context)
        self.start(TTT_SMTP_CA_FILE=authority)
        self.check_nothing_sent("subject name")

    def test_smtps(self):
        self.smtp.listen(smtps=self.context)
        self.start(scheme="smtps", TTT_SMTP_CA_FILE=self.authority)
        self.waiting_game()
        self.assertTrue(self.mails(1)[0].encrypted)

    def test_a_failed_login_loses_no_mail(self):
        self.smtp.password = b"another"
        self.smtp.listen(tls_context=self.context, auth_required=True)
        self.start(TTT_SMTP_CA_FILE=self.authority, **LOGIN)
        self.check_nothing_sent("535")
        self.smtp.password = b"secret"
        self.mails(1)
        self.assertEqual(self.smtp.logins[-1], (b"game", b"secret"))
        self.assertNotIn("secret", self.server.log())

    def test_no_login_without_tls(self):
        self.smtp.listen(auth_require_tls=False)
        self.start(**LOGIN)
        self.check_nothing_sent("STARTTLS")
        self.assertEqual(self.smtp.logins, [])

    def test_wrong_options(self):
        host = f"127.0.0.1:{self.smtp.port}"
        for arguments, env, cause in [
            (["--smtp", f"http://{host}"], {}, "smtp://HOST"),
            (["--smtp", "smtp://"], {}, "smtp://HOST"),
            (["--smtp", f"smtp://game:secret@{host}"], {}, "TTT_SMTP_USER"),
            (["--smtp", f"smtp://{host}"], {"TTT_SMTP_PASSWORD": "secret"}, "TTT_SMTP_USER"),
            (["--mail-from", "a@example.org\r\nBcc: b@example.org"], {}, "--mail-from"),
            (["--remind-after", "soon"], {}, "remind-after"),
            (["--smtp", f"smtp://{host}"], {"TTT_SMTP_CA_FILE": "absent.pem"}, "absent.pem"),
        ]:
            with self.subTest(arguments):
                result = self.run_program("tictactoe-server", "--port", "0", *arguments, **env)
                self.assertEqual(result.returncode, 2)
                self.assertIn(cause, result.stderr)
                self.assertNotIn("secret", result.stderr)


if __name__ == "__main__":
    unittest.main()
