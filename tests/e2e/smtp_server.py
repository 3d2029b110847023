"""A real mail server on loopback, whose answers a test chooses."""

import asyncio
import email
import email.policy
import logging
import socket
import threading

from aiosmtpd.smtp import SMTP, AuthResult

logging.getLogger("mail.log").setLevel(logging.CRITICAL)


class SmtpServer:
    """Holds a port from the start, but refuses connections until `listen`."""

    def __init__(self):
        self.socket = socket.socket()
        self.socket.bind(("127.0.0.1", 0))
        self.port = self.socket.getsockname()[1]
        self.answers = {}  # command: the replies to give, in turn, before accepting
        self.delays = {}  # command: seconds
        self.password = b"secret"
        self.commands, self.logins, self.mails = [], [], []
        self.loop = asyncio.new_event_loop()
        self.loop.set_exception_handler(lambda *_: None)  # clients hang up on purpose
        self.thread = threading.Thread(target=self.loop.run_forever)
        self.thread.start()

    def listen(self, smtps=None, **options):
        def session():
            return SMTP(self, hostname="test", authenticator=self.log_in, loop=self.loop, **options)

        self.run(self.loop.create_server(session, sock=self.socket, ssl=smtps))

    def run(self, coroutine):
        asyncio.run_coroutine_threadsafe(coroutine, self.loop).result()

    async def end_sessions(self):
        sessions = asyncio.all_tasks() - {asyncio.current_task()}
        for session in sessions:
            session.cancel()
        await asyncio.gather(*sessions, return_exceptions=True)

    def close(self):
        self.run(self.end_sessions())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self.thread.join()
        self.loop.close()
        self.socket.close()

    def log_in(self, server, session, envelope, mechanism, login):
        self.logins.append((login.login, login.password))
        return AuthResult(success=login.password == self.password, handled=False)

    async def answer(self, command):
        self.commands.append(command)
        await asyncio.sleep(self.delays.get(command, 0))
        replies = self.answers.get(command)
        return replies.pop(0) if replies else "250 OK"

    async def handle_MAIL(self, server, session, envelope, address, options):
        envelope.mail_from = address
        return await self.answer("MAIL")

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return await self.answer("RCPT")

    async def handle_DATA(self, server, session, envelope):
        reply = await self.answer("DATA")
        if reply.startswith("250"):
            mail = email.message_from_bytes(envelope.content, policy=email.policy.default)
            mail.envelope = envelope
            mail.encrypted = server.transport.get_extra_info("ssl_object") is not None
            self.mails.append(mail)
        return reply

    async def handle_QUIT(self, server, session, envelope):
        await self.answer("QUIT")
        return "221 Bye"
