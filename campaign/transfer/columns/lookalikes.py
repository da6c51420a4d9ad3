"""The names in a file against the league's: who is known, and which new ones may be a known one misspelled."""

import re
from collections.abc import Iterator, Sequence

from events.words import Worded, either, run
from projections.book import Book, Boxer
from projections.names import key, word


class KnownBoxers:
    def __init__(self, book: Book) -> None:
        boxers = book.boxers.values()
        self.known = [boxer.name for boxer in boxers]
        self._by_key = {key(boxer.name): [boxer] for boxer in boxers}
        for boxer in reversed(boxers):
            for name in boxer.former_names:  # an old file still spells a renamed or merged boxer the old way
                self._by_key.setdefault(key(name), []).append(boxer)

    def ever_called(self, name: str) -> list[Boxer]:
        """Return whoever has this name, and then whoever has had it."""
        return self._by_key.get(key(name), [])

    def find(self, name: str) -> Boxer | None:
        return next(iter(self.ever_called(name)), None)

    def lookalikes(self, new: Sequence[str]) -> list[str]:
        """Return a warning for each new name that is close to another."""
        return [
            Worded(
                f'"{name}" is new, but close to "{other}". If they are one, use ',
                either(run("boxer merge"), run("boxer merge", name, other)),
                ".",
            )
            for name, other in self.close_pairs(new)
        ]

    def close_pairs(self, new: Sequence[str]) -> Iterator[tuple[str, str]]:
        """Yield each new name that is close to a known or an earlier one, with that one.

        By shared fingerprints, since comparing each name with every other is too slow for thousands.
        """
        seen = {mark: name for name in self.known for mark in _fingerprints(name)} if new else {}
        for name in new:
            marks = list(_fingerprints(name))
            sharing = (seen[mark] for mark in marks if mark in seen)
            if other := next((other for other in sharing if _are_close(name, other)), None):
                yield name, other
            seen |= dict.fromkeys(marks, name)


def _are_close(name: str, other: str) -> bool:
    """Return whether two names that share a fingerprint may be one.

    An initial and a surname count only if one is written that way.
    """
    if any(len(word(each.split()[0])) == 1 for each in (name, other)):
        return True
    *marks, _by_initial = _fingerprints(name)
    return not set(marks).isdisjoint(_fingerprints(other))


def _fingerprints(name: str) -> Iterator[str]:
    """Yield the marks by which a name is compared.

    Equal for names a slip of the pen apart, in another order, with a middle part, or (the last) with an initial.
    """
    whole, words = word(name), [word(part) for part in name.split()]
    digits = re.sub(r"\D", "", whole)  # "Boxer 1" and "Boxer 2" are different people
    yield f"{digits}/{whole}"
    if len(whole) > 5:
        yield from (f"{digits}/{whole[:at]}{whole[at + 1 :]}" for at in range(len(whole)))
    yield f"{digits}/{' '.join(sorted(words))}"
    yield f"{digits}/{words[0]}…{words[-1]}"
    yield f"{digits}/{words[0][:1]}. {words[-1]}"
