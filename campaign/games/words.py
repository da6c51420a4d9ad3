"""The words of one line of the notation, taken from the left."""

import re
from collections.abc import Collection, Mapping
from typing import TypeVar

from msgspec.structs import replace

from campaign.games.dice import Die, Face
from events.refusal import Refusal
from events.values import Luck

T = TypeVar("T")

LARGEST_BONUS = 99
ANY_LABEL = '"label"'  # among the legal lines, it stands for whatever the GM puts in quotes

_QUOTED = r'["“”][^"“”]*["“”]'
_WORD = re.compile(rf"{_QUOTED}|\S+")
_TWO_WORDS = re.compile(rf"({_QUOTED})|\b(ring)[ _]?(iq)\b|\b(no) (contest)\b", re.IGNORECASE)
_FACE = re.compile(r"(~?)([0-9]{1,9})")
_LUCK = {str(luck): luck for luck in Luck}
_SIGNED = re.compile(r"[-+−–][0-9]{1,2}")


def _hyphenated(found: re.Match[str]) -> str:
    """Join `ring iq` and `no contest` into one word each, except in quotes."""
    return "-".join(filter(None, found.groups()))


def split(text: str) -> list[str]:
    return _WORD.findall(_TWO_WORDS.sub(_hyphenated, text))


class Words:
    """The words of one line, to be taken in order.

    With `abbreviated`, as at the prompt, any start of a word will do where it can mean only one thing.
    """

    def __init__(self, text: str, *, abbreviated: bool = False) -> None:
        self._left, self._abbreviated = split(text), abbreviated

    def peek(self) -> str:
        """Return the next word in lower case; empty at the end of the line."""
        return self._left[0].lower() if self._left else ""

    @property
    def at_last(self) -> bool:
        return len(self._left) == 1

    def take(self) -> str:
        return self._left.pop(0)

    def maybe(self, choices: Mapping[str, T], rivals: Collection[str] = ()) -> T | None:
        """Take the next word if it is one of these. `rivals` are the other words that could stand here."""
        typed = self.peek()
        if typed in choices:
            return choices[self.take().lower()]
        if not self._abbreviated or not typed or typed in rivals:
            return None
        fitting = {choice: word for word, choice in reversed(list(choices.items())) if word.startswith(typed)}
        if not fitting:
            return None
        could_be = sorted([*fitting.values(), *(word for word in rivals if word.startswith(typed))])
        if len(could_be) > 1:
            raise Refusal(f'"{typed}" could be {", ".join(could_be[:-1])} or {could_be[-1]}.', "Type more of it.")
        self.take()
        return next(iter(fitting))

    def has(self, word: str, rivals: Collection[str] = ()) -> bool:
        return self.maybe({word: word}, rivals) is not None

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

    @property
    def at_quote(self) -> bool:
        return re.fullmatch(_QUOTED, self.peek()) is not None

    def quoted(self, what: str) -> str:
        if not self.at_quote:
            raise self.unexpected(what)
        return self.take()[1:-1]

    def listed(self) -> "Words":
        """Return the items of `speed,ring-iq`, with or without spaces after the commas, as words of their own."""
        items = self.take() if self._left else ""
        while self._left and (items.endswith(",") or self._left[0].startswith(",")):
            items += self.take()
        return Words(items.replace(",", " "), abbreviated=self._abbreviated)

    @property
    def at_face(self) -> bool:
        return _FACE.fullmatch(self.peek()) is not None

    def die(self, then: Collection[str] = ()) -> Die:
        """Read a die: a face, or advantage and two, then a bonus.

        Any part may be left out, so `then` is what may follow it.
        """
        luck = self.maybe(_LUCK, then)
        die = Die(self._face(), luck=luck, second=self._face() if luck else Face())
        is_signed_next = len(self._left) > 1 and _SIGNED.fullmatch(self._left[1])  # tells "b +2" from "b 12", a block
        if (self.peek() == "bonus" or is_signed_next) and self.has("bonus"):
            die = replace(die, bonus=self.signed(f"a signed bonus of up to {LARGEST_BONUS}, such as +2 or -1"))
        return die

    def _face(self) -> Face:
        if face := _FACE.fullmatch(self.peek()):
            self.take()
            return Face(int(face[2]), marked=bool(face[1]))
        return Face()

    def end(self) -> None:
        if self._left:
            raise self.unexpected("the end of the line")

    def unexpected(self, wanted: str) -> Refusal:
        found = f'found "{self._left[0]}"' if self._left else "the line ends"
        return Refusal(f"Expected {wanted}, but {found}.")
