"""A stand-in for speech-dispatcher, which notes the words that it is given."""

import contextlib
import socketserver
import threading


class Session(socketserver.StreamRequestHandler):
    def handle(self):
        for line in self.rfile:
            if line.lower().startswith(b"speak"):
                self.wfile.write(b"230 OK RECEIVING DATA\r\n")
                text = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.heard += text.decode().split()
                self.wfile.write(b"225-1\r\n225 OK MESSAGE QUEUED\r\n")
            else:
                self.wfile.write(b"200 OK\r\n")


def environment(path):
    """Sends libspeechd to the socket at `path`, and keeps it from starting a real dispatcher."""
    return {"SPEECHD_ADDRESS": f"unix_socket:{path}", "SPEECHD_CMD": "/bin/false"}


@contextlib.contextmanager
def listening(path):
    """Gives the list of words, which grows as they are spoken."""
    with socketserver.ThreadingUnixStreamServer(str(path), Session) as server:
        server.heard = []
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever).start()
        try:
            yield server.heard
        finally:
            server.shutdown()
