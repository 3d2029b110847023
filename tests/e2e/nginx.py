"""A real nginx on loopback, unprivileged, configured as docs/host/hosting.md shows."""

import http.client
import os
import re
import shutil
import socket
import ssl
import subprocess
import tempfile
from pathlib import Path

from certificate import make_certificate
from installed import PATIENCE, SOURCE, until

NAME = "games.example.org"
NOBODY = 65534


def documented(language):
    """The page's one block in that language."""
    page = (SOURCE / "docs/host/hosting.md").read_text()
    [block] = re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)
    return block


class Nginx:
    def __init__(self, server_port):
        self.folder = Path(tempfile.mkdtemp())
        certificate, _ = make_certificate(self.folder, f"DNS:{NAME}")
        self.trust = ssl.create_default_context(cafile=certificate)
        with socket.socket() as plain, socket.socket() as secure:
            plain.bind(("127.0.0.1", 0))
            secure.bind(("127.0.0.1", 0))
            self.plain_port, self.port = plain.getsockname()[1], secure.getsockname()[1]
        (self.folder / "nginx.conf").write_text(self.configuration(server_port))
        user = {}
        if os.geteuid() == 0:
            user = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
            for path in self.folder, *self.folder.iterdir():
                os.chown(path, NOBODY, NOBODY)
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        command = [program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
        self.process = subprocess.Popen(command, **user)

    def configuration(self, server_port):
        site = documented("nginx")
        for shown, here in {
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen [::]:80": f"listen unix:{self.folder}/plain",
            "listen [::]:443": f"listen unix:{self.folder}/secure",
            f"/etc/letsencrypt/live/{NAME}/fullchain.pem": "certificate.pem",
            f"/etc/letsencrypt/live/{NAME}/privkey.pem": "key.pem",
            "127.0.0.1:8080;": f"127.0.0.1:{server_port};",
        }.items():
            assert site.count(shown) == 1, shown
            site = site.replace(shown, here)
        assert not re.search(r"listen (?!127\.0\.0\.1:|unix:)", site), site
        kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
        paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        return f"daemon off; pid pid; events {{}} http {{ access_log off; {paths}\n{site}}}"

    def wait_until_ready(self):
        until(lambda: (self.folder / "pid").exists() or self.process.poll() is not None, "nginx")
        assert self.process.poll() is None, "nginx did not start"

    def connect(self, source="127.0.0.1"):
        """A verified connection, which names the site as a browser would."""
        connection = http.client.HTTPConnection(NAME, timeout=PATIENCE)
        connection.auto_open = False  # the name must never be looked up
        plain = socket.create_connection(("127.0.0.1", self.port), PATIENCE, (source, 0))
        connection.sock = self.trust.wrap_socket(plain, server_hostname=NAME)
        return connection

    def stop(self):
        self.process.terminate()
        self.process.wait(PATIENCE)
        shutil.rmtree(self.folder)
