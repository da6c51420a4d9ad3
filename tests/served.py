"""A real `ringbook serve` on loopback, and the people who talk to it."""

import json
import socket
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlsplit

from tests.gm import words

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
    def __init__(self, gm, *options):
        self._gm, self._options, self.port, self.streams = gm, options, 0, []
        self.begin()

    def begin(self, *more):
        self.process = self._gm.process("serve --json --port", self.port or self._port_given(), *self._options, *more)
        line = self.process.stdout.readline()
        assert line, self.process.stderr.read()
        self.links = json.loads(line)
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

    def kill(self):
        """Gives what it wrote to standard error."""
        self.process.kill()
        for stream in self.streams:
            stream.close()
        return self.process.communicate()[1]

    def restart(self, *more):
        assert self.kill() == ""
        self.begin(*more)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        assert self.kill() == ""
