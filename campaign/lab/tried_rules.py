"""House rules that the GM tries out on a copy of the Book, before adopting them."""

from collections.abc import Sequence
from typing import NamedTuple

from campaign.bouts.terms import FORMATS, Booking
from events.refusal import Refusal
from events.values import Format
from events.words import option, run, words
from projections.book import Book
from projections.house_rules import RING_RULES, RULES, checked, preset
from projections.names import pick, unknown, word


class Proposal(NamedTuple):
    """Rules to try, as they were typed: a preset, and on top of that each KEY=VALUE."""

    preset: str | None = None
    settings: Sequence[str] = ()


NO_CHANGE = Proposal()


class Setting(NamedTuple):
    key: str
    was: str
    value: str


class TriedRules(NamedTuple):
    preset: str | None
    changes: list[Setting]  # on top of it

    def in_words(self) -> list[str]:
        whole = [f"the rules were the {self.preset} preset"] if self.preset else []
        return whole + [f"{key} {was} → {value}" for key, was, value in self.changes]

    def commands(self) -> list[str]:
        """Return the commands that would adopt these rules, in order."""
        whole = [f"ringbook rules preset {self.preset}"] if self.preset else []
        return whole + [f"ringbook rules set {key} {value}" for key, _, value in self.changes]


def try_rules(book: Book, proposal: Proposal, booking: Booking) -> TriedRules:
    """Change the book's rules, for bouts that are booked so. Of two values for one key, the last counts."""
    name = None
    if proposal.preset is not None:
        name, whole = preset(proposal.preset)
        book.rules |= whole
    values = dict(_setting(text, booking) for text in proposal.settings)
    changes = [Setting(key, book.rule(key), value) for key, value in values.items()]
    book.rules |= values
    return TriedRules(name, changes)


def _setting(text: str, booking: Booking) -> tuple[str, str]:
    typed, equals, value = text.partition("=")
    if not equals:
        raise Refusal(f'"{text}" is not a rule and its value.', "Write KEY=VALUE, as in stamina=10.")
    key = next((key for key in RULES if word(key) == word(typed)), None)
    if key is None:
        raise unknown("house rule", typed, RULES, words(run("rules"), " lists them."))
    _check_it_matters(key, booking)
    return key, checked(key, value)


def _check_it_matters(key: str, booking: Booking) -> None:
    if key in RING_RULES or key in ("sequences", "fight-in-style"):
        return
    if not key.startswith("rounds-"):
        raise Refusal(
            f"{key} cannot affect a bout, so there is nothing to try.",
            words(
                "Try a key of the ring, fight-in-style, sequences or a format's rounds; ", run("rules"), " lists them."
            ),
        )
    if booking.rounds is not None:
        raise Refusal(f"{key} cannot affect a bout whose rounds are given.", words("Leave out ", option("rounds"), "."))
    form = Format.PRO if booking.format is None else pick("format", booking.format, FORMATS)
    if key != f"rounds-{form}":
        raise Refusal(
            f"{key} cannot affect a bout in the {form} format.",
            words("Add ", option("format"), f" {key.removeprefix('rounds-')}."),
        )
