"""Connections that ask nothing give way to new ones, so that they cannot lock anybody out."""

import asyncio
from typing import ClassVar

from uvicorn.protocols.http.h11_impl import H11Protocol

from cli.server.http import limits


class Connection(H11Protocol):
    """An HTTP connection of uvicorn's, with a limit on how many are open."""

    _open: ClassVar[list["Connection"]] = []  # oldest first

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._open.append(self)
        if len(self._open) > limits.CONNECTIONS:
            idle = next(each for each in self._open if each.cycle is None or each.cycle.response_complete)
            self._open.remove(idle)
            idle.transport.close()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self in self._open:
            self._open.remove(self)
