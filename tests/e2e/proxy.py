"""A bad network between a client and a test's server, on loopback."""

import contextlib
import http.client
import queue
import socket
import threading
import time

from server import Server


def read_request(client):
    """The bytes of one whole request."""
    with client.makefile("rb") as stream:
        lines = [stream.readline()]
        while lines[-1].strip():
            lines.append(stream.readline())
        sizes = [line.split(b":")[1] for line in lines if line.startswith(b"Content-Length:")]
        return b"".join(lines) + stream.read(int(sizes[0]) if sizes else 0)


def hang_up(connection):
    with contextlib.suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


def in_background(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()


class Proxy(Server):
    """Has the calls of the server that it stands before, and carries one request a connection.

    Each of `faults` befalls one request, in order:
    - "repeat": the server gets it twice;
    - "cut request": the server gets all but its end;
    - "cut reply": the server answers, and the client never hears;
    - "hold": the client is cut off, and the server gets it only on `release`.
    """

    def __init__(self, server, round_trip=0.0):
        self.target, self.delay = server, round_trip / 2
        self.faults, self.held, self.clients = [], [], []
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        in_background(self._accept)

    def cut(self):
        """Drops every connection, event streams included."""
        while self.clients:
            hang_up(self.clients.pop())

    def release(self):
        """Delivers the oldest request that was held, and returns the status that it gets."""
        return self._deliver(self.held.pop(0))

    def stop(self):
        hang_up(self.listener)
        self.listener.close()
        self.cut()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                client = self.listener.accept()[0]
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self.clients.append(client)
                in_background(self._serve, client)

    def _serve(self, client):
        with client, contextlib.suppress(OSError):
            request = read_request(client)
            fault = self.faults.pop(0) if self.faults else None
            time.sleep(self.delay)
            if fault == "hold":
                self.held.append(request)
            elif fault == "cut request":
                with self.target.socket() as upstream:
                    upstream.sendall(request[:-1])
            elif fault in ("repeat", "cut reply"):
                self._deliver(request)
            if fault in (None, "repeat"):
                self._relay(request, client)

    def _deliver(self, request):
        with self.target.socket() as upstream, http.client.HTTPResponse(upstream) as response:
            upstream.sendall(request)
            response.begin()
            return response.status

    def _relay(self, request, client):
        on_the_way = queue.SimpleQueue()
        with self.target.socket() as upstream:
            upstream.sendall(request)
            in_background(self._take_in, upstream, on_the_way)
            in_background(self._follow_client, client, upstream)
            while packet := on_the_way.get():
                due, data = packet
                time.sleep(max(0, due - time.monotonic()))
                client.sendall(data)
        hang_up(client)

    def _take_in(self, upstream, on_the_way):
        with contextlib.suppress(OSError):
            while data := upstream.recv(65536):
                on_the_way.put((time.monotonic() + self.delay, data))
        on_the_way.put(None)

    @staticmethod
    def _follow_client(client, upstream):
        with contextlib.suppress(OSError):
            client.recv(1)
        hang_up(upstream)
