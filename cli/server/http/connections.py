"""Connections that ask nothing give way to new ones, so that they cannot lock anybody out."""

import asyncio

from uvicorn.protocols.http.h11_impl import H11Protocol


def limited_to(most: int) -> type[H11Protocol]:
    """Return a class for one server's HTTP connections, with a limit on how many are open."""
    opened: list[H11Protocol] = []  # oldest first

    class Connection(H11Protocol):
        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            opened.append(self)
            if len(opened) > most:
                idle = next(each for each in opened if each.cycle is None or each.cycle.response_complete)
                opened.remove(idle)
                idle.transport.close()

        def connection_lost(self, exc: Exception | None) -> None:
            super().connection_lost(exc)
            if self in opened:
                opened.remove(self)

    return Connection
