"""Address: where the server listens, what its links begin with, and which names it answers to."""

import errno
import ipaddress
import re
import socket
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import ifaddr

from cli.server.http import limits
from events import system
from events.refusal import Refusal

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
_FAR_AWAY = ("192.0.2.1", 9)  # reserved for examples. Nothing is sent to it
_NO_PHONES_THERE = re.compile("tun|tap|wg|ppp|vpn|tailscale|wireguard|docker|virbr|vbox|vmnet|virtual", re.IGNORECASE)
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

    def feeds(self, token: str) -> str:
        return f"{self.url}/feeds/{token}/"

    def answers_to(self, host: str) -> bool:
        """Return whether a Host header names this server.

        A stranger's name that leads here is DNS rebinding. A bare number cannot be.
        """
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
    """A listening socket that hangs up on callers past the limit. uvicorn's own limit lets in any number who are
    silent.
    """

    def __init__(self, listener: socket.socket) -> None:
        super().__init__(fileno=listener.detach())
        self._callers: list[socket.socket] = []

    def accept(self) -> tuple[socket.socket, Any]:
        """Accept a caller, unless there are too many.

        asyncio passes over an aborted connection in silence, and prints a traceback for any other fault.
        """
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


def listen(port: int, *, lan: bool, public: str, host: str = "") -> tuple[socket.socket, Address]:
    known = on_the_network() if lan else {}
    if host and host not in known:
        raise Refusal(f"{host} is not an address of this machine.", f"It has: {', '.join(known) or 'none'}.")
    try:
        listener = socket.create_server((EVERYWHERE if lan else LOOPBACK, port))
    except OSError as error:
        why = "another program is using it" if error.errno == errno.EADDRINUSE else error.strerror
        raise Refusal(f"Cannot listen on port {port}: {why}.", "Give another with --port, or 0 for any.") from None
    if system.WINDOWS:
        listener = _WindowsListener(listener)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # each connection inherits it
    return listener, Address(host or next(iter(known), LOOPBACK), listener.getsockname()[1], lan, public)


def on_the_network() -> dict[str, str]:
    """Return this machine's addresses, each with its adapter's name. The likeliest to reach a phone comes first."""
    found = {
        each.ip: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not each.ip.startswith(("127.", "169.254."))  # IPv4, and assigned
    }
    routed = _sends_from()
    return dict(sorted(found.items(), key=lambda each: (bool(_NO_PHONES_THERE.search(each[1])), each[0] != routed)))


def _sends_from() -> str | None:
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)
        return str(probe.getsockname()[0])
    return None
