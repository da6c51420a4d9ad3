"""The journal and the tallies, and revealing what was written in them in secret."""

from collections.abc import Sequence

from attrs import evolve

from campaign.draft import Draft
from campaign.reading.story import read_amount
from campaign.reading.values import clean_name, clean_text
from events.refusal import Refusal
from events.story import JournalWritten, Tallied
from projections.journal import tally_named

LARGEST_TALLY = 10**12


def write_line(draft: Draft, text: str, names: Sequence[str] = (), *, secret: bool = False) -> None:
    if not (text := clean_text(text, "journal line")):
        raise Refusal("The journal line is empty.")
    boxers = tuple(dict.fromkeys(draft.names.find_boxer(name).id for name in names))
    _record(draft, JournalWritten(text, boxers, secret))


def tally(draft: Draft, name: str, what: str, amount: str, *, secret: bool = False) -> None:
    boxer = draft.book.find_boxer(name)
    what = tally_named(boxer, clean_name(what, "tally's name"))
    if not secret and not draft.replaced and what in boxer.tallies and boxer.tallies[what].known is None:
        draft.warnings.append(f"All of {boxer.name}'s {what} was secret until now. This entry is not.")
    _record(draft, Tallied(boxer.id, what, read_amount(amount, "The amount", LARGEST_TALLY), secret))


def _record(draft: Draft, fact: JournalWritten | Tallied) -> None:
    old = draft.replaced.fact if draft.replaced else None
    if isinstance(old, JournalWritten | Tallied) and old.secret and not fact.secret:
        draft.warnings.append("The entry that this replaces was secret, and this one is not.")
    draft.record(fact)


def reveal(draft: Draft) -> None:
    """The draft must replace the secret entry. The same is written again, on the same date, for all to see."""
    assert draft.replaced
    fact = draft.replaced.fact
    if not isinstance(fact, JournalWritten | Tallied) or not fact.secret:
        hint = "A field of a boxer's story is revealed by `ringbook boxer edit NAME --reveal FIELD`."
        raise Refusal(f"Entry {draft.replaced.number} is no secret journal line or tally.", hint)
    draft.record(evolve(fact, secret=False))
