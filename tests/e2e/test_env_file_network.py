"""A proxy or a certificate that `.env` names is used on the way to the model."""

import os
import socketserver
import ssl
import subprocess
import threading
from contextlib import contextmanager, suppress

import pytest

from tests.support.server import run_program
from tests.support.services import program


@contextmanager
def refusing(tls=None):
    """A server that refuses everything. Gives its port, and the first line of each request."""
    heard = []

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            with suppress(OSError):
                peer = tls.wrap_socket(self.request, server_side=True) if tls else self.request
                with peer:
                    heard.extend(peer.recv(65536).splitlines()[:1])
                    peer.sendall(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield server.server_address[1], heard
        finally:
            server.shutdown()


@pytest.fixture
def doctor(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.upper().endswith("_PROXY") or name.startswith("SSL_CERT_"):
            monkeypatch.delenv(name)

    def run(*lines):
        (tmp_path / ".env").write_text("\n".join(["LLM_RPG_MODEL=m", *lines]))
        assert "Traceback" not in run_program("doctor", cwd=tmp_path).stderr

    return run


def test_a_certificate(doctor, tmp_path):
    pem = tmp_path / "model.pem"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=model".split()
    options = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", pem, "-out", pem]
    subprocess.run([program("openssl"), *request, *options], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    with refusing(tls) as (port, heard):
        model = f"LLM_RPG_MODEL_URL=https://127.0.0.1:{port}/v1"
        doctor(model)
        assert heard == []
        doctor(model, "SSL_CERT_FILE=model.pem")
        assert b"POST /v1/chat/completions HTTP/1.1" in heard


def test_a_proxy(doctor):
    with refusing() as (port, heard):
        doctor("LLM_RPG_MODEL_URL=https://model.invalid/v1", f"https_proxy=http://127.0.0.1:{port}")
    assert set(heard) == {b"CONNECT model.invalid:443 HTTP/1.1"}
