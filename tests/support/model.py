"""A scriptable OpenAI-compatible server on loopback.

    with running_model() as model, running_server(env=model.env) as server:
        model.script("narrate", "You wait.", Status(429, retry_after=1))   # the next two calls
        model.always("parse", {"commands": []})                            # every unscripted call
        gate = model.gated("Water drips in the dark.")                     # the next passage, by hand
        gate.release(2); gate.open()
        model.script("check", {"faithful": False})                         # the next verdict
        model.calls("narrate")[0].prompt

A scripted reply is a string (the text), a dict or list (JSON), one of the classes below, or a function from
the `Call` to any of those.
"""

import json
import re
import select
import socket
import threading
from collections import deque
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PASSAGE = "Dust drifts through the cold air. Somewhere far off, water drips on stone."
"""True of any turn, since it claims nothing."""
ENCORE = f"{PASSAGE} It drips again."
"""The unscripted answer after `PASSAGE`, since a passage that repeats the last is dropped."""
ROLES = {'"endings"': "draft", '"commands"': "parse", '"faithful"': "check"}
"""By a word of their rules, which a request keeps when it has given up its schema."""
USAGE = {"prompt_tokens": 100, "completion_tokens": 20, "cost": 0.00005}
PATIENCE = 60


def tokens_of(text):
    """One token for each word, with its leading space."""
    return re.findall(r"\s*\S+|\s+", text)


def fresh_passage(call):
    return ENCORE if json.dumps(PASSAGE) in call.question else PASSAGE


def delta(content=None, finish_reason=None, **fields):
    return {
        "choices": [{"index": 0, "delta": {"content": content, **fields}, "finish_reason": finish_reason}]
    }


def event(data):
    return f"data: {data if isinstance(data, str) else json.dumps(data)}\n\n".encode()


@dataclass
class Call:
    role: str
    """`parse`, `narrate`, `check`, `theme`, `draft`, or the path of a GET."""
    body: dict
    headers: dict
    port: int
    """The client's, which tells connections apart."""
    ended: threading.Event = field(default_factory=threading.Event)
    """Set once the answer is sent or the client has hung up."""

    @property
    def prompt(self):
        return "\n".join(message["content"] for message in self.body["messages"])

    @property
    def question(self):
        """The last message, which is the part that varies."""
        return self.body["messages"][-1]["content"]


class Gate:
    """Holds a reply back. A stream takes one permit for each token, and one more to end."""

    def __init__(self):
        self._permits = threading.Semaphore(0)
        self._open = False

    def release(self, tokens=1):
        self._permits.release(tokens)

    def open(self):
        self._open = True
        self._permits.release()

    def wait(self, exchange):
        while not (self._open or self._permits.acquire(timeout=0.02)):
            exchange.expect_client(0)


@dataclass
class Text:
    """An answer, streamed if the request asks for that."""

    text: str | list[str]
    """A list gives the exact tokens."""
    finish_reason: str = "stop"
    usage: dict | None = field(default_factory=USAGE.copy)
    gate: Gate | None = None
    pace: float = 0.0
    """Seconds between tokens."""
    then: str = "end"
    """What a stream does after its last token: `end`, `drop` the connection, `hang`, or `repeat` for ever."""
    stream: bool | None = None
    """Overrides the request."""

    def send(self, exchange):
        tokens = tokens_of(self.text) if isinstance(self.text, str) else self.text
        if exchange.call.body.get("stream") if self.stream is None else self.stream:
            self._stream(exchange, tokens)
            return
        self._wait(exchange)
        choice = {"message": {"role": "assistant", "content": "".join(tokens)}}
        Raw({"choices": [choice | {"finish_reason": self.finish_reason}], "usage": self.usage}).send(exchange)

    def _stream(self, exchange, tokens):
        exchange.begin(200, {"Content-Type": "text/event-stream"})
        exchange.write(b": PROCESSING\n\n" + event(delta(role="assistant")))
        while True:
            for token in tokens:
                self._wait(exchange)
                exchange.write(event(delta(token)))
            if self.then != "repeat":
                break
            exchange.expect_client(0.002)
        self._wait(exchange)
        if self.then == "drop":
            raise ConnectionAbortedError
        if self.then == "hang":
            Hang().send(exchange)
        exchange.write(event(delta(finish_reason=self.finish_reason)))
        exchange.write(event({"choices": [], "usage": self.usage}) + event("[DONE]"))
        exchange.end()

    def _wait(self, exchange):
        if self.gate:
            self.gate.wait(exchange)
        if self.pace:
            exchange.expect_client(self.pace)


@dataclass
class Raw:
    """Exactly this body: JSON, bytes, or a list of bytes to send as separate chunks."""

    body: dict | bytes | list[bytes]
    status: int = 200
    headers: dict = field(default_factory=dict)

    def send(self, exchange):
        body = json.dumps(self.body).encode() if isinstance(self.body, dict) else self.body
        exchange.begin(self.status, {"Content-Type": "application/json"} | self.headers)
        for chunk in body if isinstance(body, list) else [body]:
            exchange.write(chunk)
        exchange.end()


@dataclass
class Status:
    """An HTTP error, with OpenRouter's body."""

    code: int
    message: str = "Something went wrong"
    retry_after: float | str | None = None
    metadata: dict = field(default_factory=dict)

    def send(self, exchange):
        error = {"code": self.code, "message": self.message, "metadata": self.metadata}
        headers = {} if self.retry_after is None else {"Retry-After": str(self.retry_after)}
        Raw({"error": error}, self.code, headers).send(exchange)


@dataclass
class Hang:
    """Never answers. With `keep_alive`, it sends comments for ever."""

    keep_alive: bool = False

    def send(self, exchange):
        if self.keep_alive:
            exchange.begin(200, {"Content-Type": "text/event-stream"})
        while True:
            if self.keep_alive:
                exchange.write(b": PROCESSING\n\n")
            exchange.expect_client(0.02)


class Disconnect:
    """Closes the connection without a word, as a server does to a stale pooled one."""

    def send(self, exchange):
        raise ConnectionAbortedError


class Exchange(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        rules = body["messages"][0]["content"]
        role = next((role for word, role in ROLES.items() if word in rules), "theme")
        role = "narrate" if body.get("stream") and role != "draft" else role
        self._answer(role if self.path == "/v1/chat/completions" else self.path, body)

    def do_GET(self):
        self._answer(self.path, {})

    def _answer(self, role, body):
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.call = Call(role, body, headers, self.client_address[1])
        try:
            self.server.model.reply_to(self.call).send(self)
        except OSError:
            self.close_connection = True
        finally:
            self.call.ended.set()

    def handle(self):
        with suppress(OSError):
            super().handle()

    def begin(self, status, headers):
        self.send_response(status)
        for name, value in (headers | {"Transfer-Encoding": "chunked"}).items():
            self.send_header(name, value)
        self.end_headers()

    def write(self, data):
        if data:
            self.wfile.write(b"%x\r\n%b\r\n" % (len(data), data))

    def end(self):
        self.wfile.write(b"0\r\n\r\n")

    def expect_client(self, seconds):
        """Waits, and raises if the client has hung up or the server is closing."""
        readable, _, _ = select.select([self.connection], [], [], seconds)
        if self.server.model.closed or (readable and not self.connection.recv(1, socket.MSG_PEEK)):
            raise ConnectionAbortedError

    def log_message(self, *_):
        """Keeps the tests' output clean."""


class Model:
    def __init__(self, port):
        self.url = f"http://127.0.0.1:{port}/v1"
        self.env = {"LLM_RPG_MODEL_URL": self.url, "LLM_RPG_MODEL": "test-model"}
        self.closed = False
        self._changed = threading.Condition()
        self.reset()

    def reset(self):
        """Forgets every script and call, so that tests can share one server."""
        with self._changed:
            self._calls = []
            self._scripts = {}
            self._defaults = {
                "narrate": fresh_passage,
                "parse": {"commands": []},
                "check": {"faithful": True},
                "theme": {},
                "draft": {"plan": ""},
            }

    def script(self, role, *replies):
        with self._changed:
            self._scripts.setdefault(role, deque()).extend(replies)

    def always(self, role, reply):
        self._defaults[role] = reply

    def gated(self, text, role="narrate", **options):
        """Scripts a reply that waits for the returned gate."""
        gate = Gate()
        self.script(role, Text(json.dumps(text) if isinstance(text, dict) else text, gate=gate, **options))
        return gate

    def calls(self, role=None):
        with self._changed:
            return [call for call in self._calls if role in (None, call.role)]

    def wait_for(self, role, count=1):
        """Blocks until that many calls have come, and returns the last. From async code, use a thread."""
        with self._changed:
            arrived = self._changed.wait_for(lambda: len(self.calls(role)) >= count, PATIENCE)
        assert arrived, f"expected {count} {role} calls, got {len(self.calls(role))}"
        return self.calls(role)[count - 1]

    def reply_to(self, call):
        with self._changed:
            script = self._scripts.get(call.role)
            reply = script.popleft() if script else self._defaults.get(call.role, Status(404, "Not found"))
            self._calls.append(call)
            self._changed.notify_all()
        if callable(reply):
            reply = reply(call)
        if isinstance(reply, dict | list):
            reply = json.dumps(reply)
        return Text(reply) if isinstance(reply, str) else reply


class Server(ThreadingHTTPServer):
    request_queue_size = 512


@contextmanager
def running_model():
    with Server(("127.0.0.1", 0), Exchange) as server:
        server.model = Model(server.server_port)
        thread = threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True)
        thread.start()
        try:
            yield server.model
        finally:
            server.model.closed = True
            server.shutdown()
            thread.join()
