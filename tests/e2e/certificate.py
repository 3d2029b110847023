"""Certificates for servers on loopback."""

import ssl
import subprocess


def make_certificate(folder, name="IP:127.0.0.1"):
    """A self-signed certificate's file, and a server's context that presents it."""
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    files = ["-addext", f"subjectAltName={name}", "-out", certificate, "-keyout", key]
    subprocess.run(command.split() + files, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return str(certificate), context
