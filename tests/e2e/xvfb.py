"""An X server of our own."""

import contextlib
import os
import subprocess


@contextlib.contextmanager
def display(screen="1366x768x24"):
    """Runs Xvfb on a free display, and gives that display's name."""
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", screen, "-noreset"]
    server = subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL)
    os.close(writer)
    try:
        with os.fdopen(reader) as announcement:
            yield f":{int(announcement.readline())}"
    finally:
        server.terminate()
        server.wait()
