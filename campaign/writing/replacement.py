"""A replacement starts from the stored fact, and keeps whatever is not given again or unset."""

from collections.abc import Iterable
from typing import Any, TypeVar

from attrs import NOTHING, evolve, fields

from events.entry import Entry
from events.refusal import Refusal
from events.words import either, option, run, words
from projections.names import word

T = TypeVar("T")

# The option that gives each field which `patch` meets. A field that is not here has none, and is always kept.
_OPTIONS = {
    **{name: name for name in ("bonus", "out", "until", "format", "title", "major", "catchweight")},
    **{name: name for name in ("amateur", "needs", "top")},
    **{"effects": "effect", "boxers": "boxer", "defend_within": "defend-within"},
}
_ASIDES = ("note", "because")  # which always fit


class Replacement:
    """The entry that a write replaces, if any. For a new entry there is nothing to keep, so the same code serves."""

    def __init__(self, entry: Entry | None = None, unset: Iterable[str] = ()) -> None:
        self.entry = entry
        self._unset = {word(name): name for name in unset}
        self._dropped: set[str] = set()
        self._offered: dict[str, bool] = {}  # each option that was asked about, and whether it kept something
        if self._unset and not entry:
            raise Refusal(
                words(option("unset"), " goes with ", option("replaces"), "."), "A new entry has only what it is given."
            )
        if "secret" in self._unset:
            raise Refusal(
                "A replacement cannot give a secret away.",
                words(run("reveal"), " does, or ", option("reveal"), " FIELD."),
            )

    def stored(self, kind: type[T]) -> T | None:
        """Return the fact that is replaced, if it is of this kind."""
        return self.entry.fact if self.entry and isinstance(self.entry.fact, kind) else None

    def keep(self, name: str, given: T | None, stored: T, blank: T) -> T:
        """Return what was given for an option; otherwise what is stored, or `blank` if the option is unset."""
        is_unset = word(name) in self._unset
        if given is not None and is_unset:
            raise Refusal(words(option(name), " is both given and unset."))
        is_kept = given is None and not is_unset and name not in self._dropped
        self._offered[name] = is_kept and stored != blank
        if given is not None:
            return given
        return stored if is_kept else blank

    def patch(self, asked: T, stored: T | None = None) -> T:
        """Return a fact, or a part of one, with the stored value in each field that was left at its default."""
        old: Any = stored or self.stored(type(asked))
        if old is None:
            return asked
        patched = {}
        for field in fields(type(old)):
            if field.default is not NOTHING:
                given, was = getattr(asked, field.name), getattr(old, field.name)
                if name := _OPTIONS.get(field.name):
                    patched[field.name] = self.keep(name, None if given == field.default else given, was, field.default)
                elif given == field.default:
                    patched[field.name] = was
        return evolve(asked, **patched)  # type: ignore[misc]

    def drop(self, name: str) -> None:
        """Unset an option unless it is given, as a transcript does by a header that says no."""
        self._dropped.add(name)

    def check_unset(self) -> None:
        """Refuse an option that this kind of entry lacks. By the time of its fact, each has been asked about."""
        if unknown := self._unset.keys() - set(map(word, self._offered)):
            raise Refusal(
                f"This kind of entry has no {self._unset[min(unknown)]} to unset.",
                words("It takes ", option("unset"), f" with: {', '.join(self._offered)}."),
            )

    def explain(self, refusal: Refusal) -> None:
        """Add to a refusal how to be rid of what was kept, which may be what no longer fits."""
        kept = [name for name, is_kept in self._offered.items() if is_kept and name not in _ASIDES]
        if self.entry and kept and "unset" not in refusal.parameters:
            ways = [part for name in kept for part in (" or ", option("unset"), f" {name}")][1:]
            fields = [part for name in kept for part in (" or ", option(name))][1:]
            unless = either(words("give ", *ways), words("empty ", *fields))
            refusal.advise(words(f"What entry {self.entry.number} had is kept, unless you ", unless, "."))
