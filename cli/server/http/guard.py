"""The door that every request passes: its host, its origin, its token, its pace and its size."""

import asyncio
import re
from typing import Any, Protocol, TypeVar
from urllib.parse import unquote

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cli.server.http import limits
from cli.server.http.address import Address
from cli.server.http.errors import Denied, refused
from cli.server.http.links import SEAT_PATH, Seat
from events.refusal import Refusal

T = TypeVar("T")

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    b"content-security-policy": POLICY.encode(),
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
    b"cross-origin-resource-policy": b"same-origin",
    b"cache-control": b"no-store",
}
UPLOAD = "/gm/upload"
_ROUTED = re.compile(rf"/|/(in|api|feeds|{SEAT_PATH})/.*")


def cookie_name(address: Address) -> str:
    """Return the cookie's name, which holds the port.

    A browser sends a host's cookies to all its ports, where another league may be served.
    """
    return f"ringbook-{address.port}"


class Seats(Protocol):
    """Whatever knows whose a token is."""

    def seat_of(self, token: str) -> Seat | None: ...


class Guard:
    """The middleware that admits or refuses each request.

    It leaves the caller's `seat` and `token` in the request's state. Each route says which seats it admits.
    """

    def __init__(self, app: ASGIApp, address: Address, links: Seats, allowed: limits.Limits) -> None:
        self._app, self._address, self._links = app, address, links
        self._rate = limits.Rate(allowed)
        self._under_way, self._at_once = 0, allowed.requests

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = dict(message["headers"])
                message["headers"] = [*message["headers"], *(item for item in _HEADERS.items() if item[0] not in own)]
            await send(message)

        # Some proxies leave their path on. It may look like one of ours, so it goes only if one of ours is left.
        rest = scope["path"].removeprefix(unquote(self._address.prefix)) or "/"
        if _ROUTED.fullmatch(rest):
            scope["path"] = rest
        request = Request(scope)
        request.state.seat, request.state.prefix = None, self._address.prefix
        try:
            self._admit(request)
        except Denied as denied:
            await refused(request, denied)(scope, receive, send_with_headers)
            return
        self._under_way += 1
        try:
            await self._app(scope, receive, send_with_headers)
        finally:
            self._under_way -= 1

    def _admit(self, request: Request) -> None:
        if self._under_way >= self._at_once:
            raise Denied(503, "The server is busy.", f"The limit is {self._at_once} requests at once.", retry_after=1)
        headers = request.headers
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._address.answers_to(host):
            raise Denied(403, "This server does not go by that name.", "Behind a proxy, give its address with --url.")
        if origin is not None and not self._address.is_own_origin(origin, host):
            raise Denied(403, "A page from another site cannot use this server.")

        scheme, _, token = headers.get("authorization", "").partition(" ")
        is_a_program = scheme.lower() == "bearer"
        token = token.strip() if is_a_program else request.cookies.get(cookie_name(self._address), "")
        seat = self._links.seat_of(token)
        signing_in = self._links.seat_of(request.scope["path"].removeprefix("/in/"))
        self._rate.admit((seat or signing_in, request.client and request.client.host))
        if seat and not is_a_program and origin is None and request.method not in ("GET", "HEAD"):
            raise Denied(403, "A browser's write must say where it comes from.", "A program sends a bearer token.")
        length = headers.get("content-length", "")
        largest = limits.LARGEST_UPLOAD if request.scope["path"] == UPLOAD else limits.LARGEST_BODY
        if length.isdecimal() and int(length) > largest:
            raise _too_large(largest)
        request.state.seat, request.state.token = seat, token


async def read_bytes(request: Request, largest: int = limits.LARGEST_BODY, wait: int | None = None) -> bytes:
    """Read a request's body, within limits of size and time."""
    body = bytearray()
    try:
        async with asyncio.timeout(wait or limits.BODY_WAIT):
            async for chunk in request.stream():
                body += chunk
                if len(body) > largest:
                    raise _too_large(largest)
    except (TimeoutError, ClientDisconnect):
        raise Denied(408, "The request never arrived whole.") from None
    return bytes(body)


async def read_body(request: Request, shape: type[T], *, is_a_form: bool = False) -> T:
    return decoded(await read_bytes(request), shape, is_a_form=is_a_form)


def decoded(body: bytes | str, shape: type[T], *, is_a_form: bool = False) -> T:
    """Return some JSON in its shape. A form's values all come as text."""
    try:
        return msgspec.json.decode(body, type=shape, strict=not is_a_form)
    except msgspec.ValidationError as error:
        raise Refusal(f"The request cannot be read: {error}.", _wanted(shape)) from None
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise Refusal(f"The request cannot be read: {error}.", "Send one JSON object.") from None


def _wanted(shape: type[Any]) -> str:
    if not hasattr(shape, "__struct_fields__"):
        return "Send one JSON object."
    fields = msgspec.structs.fields(shape)
    needed, optional = ([field.encode_name for field in fields if field.required is each] for each in (True, False))
    return f"Send a JSON object with {', '.join(needed)}{'; and optionally ' if optional else ''}{', '.join(optional)}."


def _too_large(largest: int) -> Denied:
    return Denied(413, "The request is too large.", f"The limit is {largest:,} bytes.")
