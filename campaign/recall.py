"""Results that take a whole fold to work out, kept under the grounds that they rest on."""

from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import TypeVar

import msgspec

T = TypeVar("T")


class Recall:
    """Grounds name entries by number, so one of these serves one log."""

    def __init__(self, earlier: Mapping[str, str] | None = None) -> None:
        self._earlier = earlier or {}
        self.kept: dict[str, str] = {}  # JSON, by a hash of the grounds: all that has been asked for

    def __call__(self, grounds: object, work: Callable[[], T], kind: type[T]) -> T:
        """What `work` gives, or gave before. `grounds` is plain data, and all that the result depends on."""
        name = sha256(msgspec.msgpack.encode(grounds)).hexdigest()[:24]
        text = self.kept.get(name) or self._earlier.get(name, "")
        try:
            result = msgspec.json.decode(text, type=kind)
        except msgspec.MsgspecError:
            text = msgspec.json.encode(result := work()).decode()
        self.kept[name] = text
        return result
