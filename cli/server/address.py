"""Address: where the server listens, what its links begin with, and which names it answers to."""

import errno
import ipaddress
import socket
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from cli.server import limits
from events import system
from events.refusal import Refusal

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
_FAR_AWAY = ("192.0.2.1", 9)  # reserved for examples. Nothing is sent to it
_USUAL_PORTS = {"http": 80, "https": 443}


class Address(NamedTuple):
    host: str  # of this machine, as a phone would type it
    port: int
    lan: bool
    public: str  # the GM's proxy, without its last slash; empty if there is none

    @property
    def own(self) -> str:
        return f"http://{self.host}:{self.port}"

    @property
    def url(self) -> str:
        return self.public or self.own

    @property
    def prefix(self) -> str:
        """The path that the proxy puts in front of every other."""
        return urlsplit(self.public).path

    def link(self, token: str) -> str:
        return f"{self.url}/in/{token}"

    def answers_to(self, host: str) -> bool:
        """A stranger's name that leads here is DNS rebinding. A bare number cannot be."""
        name = _origin(f"http://{host}")[1]
        if not name:
            return False
        with suppress(ValueError):
            if ipaddress.ip_address(name).is_loopback or self.lan:
                return True
        machine = socket.gethostname().lower()
        names = ["localhost", urlsplit(self.public).hostname]
        return name in ([*names, machine, f"{machine}.local"] if self.lan else names)

    def is_own_origin(self, origin: str, host: str) -> bool:
        own = [f"http://{host}", self.public] if self.public else [f"http://{host}"]
        return _origin(origin) in map(_origin, own)


def _origin(url: str) -> tuple[str, str, int | None]:
    try:
        parts = urlsplit(url)
        name = "" if "@" in parts.netloc else parts.hostname or ""
        return parts.scheme, name, parts.port or _USUAL_PORTS.get(parts.scheme)
    except ValueError:
        return "", "", None


class _WindowsListener(socket.socket):
    """It hangs up on callers past the limit. uvicorn's own limit lets in any number who have not yet asked anything."""

    def __init__(self, listener: socket.socket) -> None:
        super().__init__(fileno=listener.detach())
        self._callers: list[socket.socket] = []

    def accept(self) -> tuple[socket.socket, Any]:
        """asyncio passes over an aborted connection in silence, and prints a traceback for any other fault."""
        try:
            caller, whence = super().accept()
        except OSError as error:
            if error.errno in (errno.ECONNRESET, errno.ENOTCONN):  # the caller has already hung up
                raise ConnectionAbortedError from error
            raise
        self._callers = [each for each in self._callers if each.fileno() != -1]  # those still open
        if len(self._callers) >= limits.CONNECTIONS_ON_WINDOWS:
            caller.close()
            raise ConnectionAbortedError
        self._callers.append(caller)
        return caller, whence


def listen(port: int, *, lan: bool, public: str) -> tuple[socket.socket, Address]:
    try:
        listener = socket.create_server((EVERYWHERE if lan else LOOPBACK, port))
    except OSError as error:
        why = "another program is using it" if error.errno == errno.EADDRINUSE else error.strerror
        raise Refusal(f"Cannot listen on port {port}: {why}.", "Give another with --port, or 0 for any.") from None
    if system.WINDOWS:
        listener = _WindowsListener(listener)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # each connection inherits it
    return listener, Address(_on_the_network() if lan else LOOPBACK, listener.getsockname()[1], lan, public)


def _on_the_network() -> str:
    """The address that this machine would send from; without a route, that of its name."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)
        return str(probe.getsockname()[0])
    with suppress(OSError):
        return socket.gethostbyname(socket.gethostname())
    return LOOPBACK
