"""`ringbook serve` on loopback, and the people who talk to it."""

import json
import socket
from http.client import HTTPConnection
from typing import NamedTuple
from unittest.mock import patch
from urllib.parse import urlsplit

from cli.server.http.limits import Limits
from tests.gm import words
from tests.server_thread import ServerThread

PATIENCE = 30  # seconds


class Answer(NamedTuple):
    status: int
    headers: object
    text: str

    @property
    def json(self):
        return json.loads(self.text)

    @property
    def ok(self):
        assert self.status == 200, self.text
        return self.json


class Stream:
    def __init__(self, connection):
        self._connection, self.response = connection, connection.getresponse()

    def next_line(self):
        """The next event's data as it came, leaving out pings; None once the stream has ended."""
        while line := self.response.readline():
            if line.startswith(b"data: ") and line != b"data: {}\n":
                return line[6:]
        return None

    def next(self):
        return (line := self.next_line()) and json.loads(line)

    def until(self, is_wanted):
        while not is_wanted(data := self.next()):
            assert data, "the stream ended"
        return data

    def close(self):
        self.response.close()
        self._connection.close()


class Caller:
    """A program with one link's token, or with none."""

    def __init__(self, server, link=None):
        self._server, self.link = server, link
        self.token = link and link.rpartition("/")[2]
        self.path = link and self.request("GET", f"/in/{self.token}").headers["Location"].rpartition("/")[0]

    def _send(self, method, path, body=None, headers=None):
        connection = HTTPConnection("127.0.0.1", self._server.port, timeout=PATIENCE)
        own = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers = {name: value for name, value in (own | (headers or {})).items() if value is not None}
        connection.request(method, path, json.dumps(body) if isinstance(body, dict) else body, headers)
        return connection

    def request(self, method, path, body=None, headers=None):
        """Of a stream, only its first event."""
        stream = Stream(self._send(method, path, body, headers))
        response = stream.response
        is_stream = "event-stream" in response.headers.get("Content-Type", "")
        text = (
            json.dumps(stream.next(), ensure_ascii=False)
            if is_stream
            else response.read().decode(errors="surrogateescape")
        )
        stream.close()
        return Answer(response.status, response.headers, text)

    def stream(self, path):
        self._server.streams.append(stream := Stream(self._send("GET", path)))
        return stream

    def page(self, name):
        return self.request("GET", f"{self.path}/{name}")

    def do(self, act, **form):
        """A page's form, with the version that the page would have."""
        return self.request("POST", f"{self.path}/do/{act}", {"version": self.page("live/league").ok["version"]} | form)

    def did(self, act, **form):
        return self.do(act, **form).ok

    def post(self, act, **form):
        """A hand-made form, which sends no version."""
        return self.request("POST", f"{self.path}/do/{act}", form).ok

    def command(self, *parts, **more):
        return self.request("POST", "/api/commands", {"words": words(parts), **more})

    def start(self, red, blue, **terms):
        return self.request("POST", "/api/bouts", {"red": red, "blue": blue, **terms}).ok

    def state(self, bout=1):
        return self.request("GET", f"/api/bouts/{bout}").ok

    def tries(self, words, version=None, bout=1):
        said = {"version": version or self.state(bout)["version"], "words": words}
        return self.request("POST", f"/api/bouts/{bout}/say", said)

    def say(self, *lines, bout=1):
        return [self.tries(words, bout=bout).ok for words in lines][-1]


class Server:
    """The server on a thread of the test's own process. Keywords replace fields of its `Limits`."""

    def __init__(self, gm, *options, **limits):
        self._gm, self._options, self._limits, self.port, self.streams = gm, options, limits, 0, []
        self.begin()

    def begin(self, *more):
        self.links = self._start("serve --json --port", self.port or self._port_given(), *self._options, *more)
        self.port = self.port or urlsplit(self.links["url"]).port
        self.stranger, self.gm, self.watch = (Caller(self, self.links.get(role)) for role in (None, "gm", "watch"))
        self.players = {name: Caller(self, link) for name, link in self.links["players"].items()}

    def _port_given(self):
        """With --url, the links do not say which port was picked."""
        if not any("--url" in option for option in self._options):
            return 0
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        return self.port

    def _start(self, *command):
        with patch("cli.server.serve") as serve:  # the command reads the options, and the thread does the rest
            self._gm.text(*command)
        path, settings, *_ = serve.call_args.args
        self._thread = ServerThread(path, settings._replace(limits=Limits(**self._limits)))
        return self._thread.links.result(PATIENCE)

    def kill(self):
        """Stop the server tidily, and give what it complained of. Only a `ServerProcess` can die without warning."""
        self._hang_up()
        return self._thread.stop(PATIENCE)

    def _hang_up(self):
        for stream in self.streams:
            stream.close()

    def restart(self, *more):
        assert self.kill() == ""
        self.begin(*more)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        assert self.kill() == ""


class ServerProcess(Server):
    """The real program, which can be killed, sent a signal or timed."""

    def __init__(self, gm, *options):
        super().__init__(gm, *options)  # no option sets its limits

    def _start(self, *command):
        self.process = self._gm.process(*command)
        line = self.process.stdout.readline()
        assert line, self.process.stderr.read()
        return json.loads(line)

    def kill(self):
        """Gives what it wrote to standard error."""
        self.process.kill()
        self._hang_up()
        return self.process.communicate()[1]
