"""The words of one line of the notation, taken from the left."""

import re
from collections.abc import Mapping
from typing import TypeVar

from campaign.games.dice import Die
from events.refusal import Refusal

T = TypeVar("T")

LARGEST_BONUS = 99

_QUOTED = r'["“”][^"“”]*["“”]'
_WORD = re.compile(rf"{_QUOTED}|\S+")
_TWO_WORDS = re.compile(rf"({_QUOTED})|\b(ring)[ _]?(iq)\b|\b(no) (contest)\b", re.IGNORECASE)
_FACE = re.compile(r"(~?)([0-9]{1,9})")
_SIGNED = re.compile(r"[-+−–][0-9]{1,2}")


def _hyphenated(found: re.Match[str]) -> str:
    """`ring iq` and `no contest` are one word each, except in quotes."""
    return "-".join(filter(None, found.groups()))


class Words:
    def __init__(self, text: str) -> None:
        self._left: list[str] = _WORD.findall(_TWO_WORDS.sub(_hyphenated, text))

    def peek(self) -> str:
        """The next word in lower case; empty at the end of the line."""
        return self._left[0].lower() if self._left else ""

    def take(self) -> str:
        return self._left.pop(0)

    def maybe(self, choices: Mapping[str, T]) -> T | None:
        """Take the next word if it is one of these."""
        return choices[self.take().lower()] if self.peek() in choices else None

    def has(self, word: str) -> bool:
        return self.maybe({word: word}) is not None

    def one_of(self, choices: Mapping[str, T], what: str) -> T:
        if (chosen := self.maybe(choices)) is None:
            raise self.unexpected(f"{what} ({', '.join(dict.fromkeys(map(str, choices.values())))})")
        return chosen

    def number(self, what: str) -> int:
        if not re.fullmatch(r"[0-9]{1,9}", self.peek()):
            raise self.unexpected(what)
        return int(self.take())

    def signed(self, what: str) -> int:
        if not _SIGNED.fullmatch(self.peek()):
            raise self.unexpected(what)
        return int(re.sub("[−–]", "-", self.take()))

    def quoted(self, what: str) -> str:
        if not re.fullmatch(_QUOTED, self.peek()):
            raise self.unexpected(what)
        return self.take()[1:-1]

    def die(self) -> Die:
        """A face, marked with ~ or not, then a bonus. Either may be left out."""
        die = Die()
        if face := _FACE.fullmatch(self.peek()):
            self.take()
            die = Die(int(face[2]), marked=bool(face[1]))
        if self.has("bonus"):
            die = die._replace(bonus=self.signed(f"a signed bonus of up to {LARGEST_BONUS}, such as +2 or -1"))
        return die

    def end(self) -> None:
        if self._left:
            raise self.unexpected("the end of the line")

    def unexpected(self, wanted: str) -> Refusal:
        found = f'found "{self._left[0]}"' if self._left else "the line ends"
        return Refusal(f"Expected {wanted}, but {found}.")
