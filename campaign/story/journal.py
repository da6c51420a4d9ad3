"""The journal and the tallies, and revealing what was written in them in secret."""

from collections.abc import Sequence

from attrs import evolve

from campaign.draft import Draft
from campaign.parsing.story import read_amount
from campaign.parsing.values import clean_name, clean_text
from events.refusal import Refusal
from events.story import ConditionAdded, ConditionEnded, JournalWritten, Tallied
from events.words import Blank, Worded, run, words
from projections.journal import is_secret, tally_named
from projections.names import key

LARGEST_TALLY = 10**12


def write_line(draft: Draft, text: str, names: Sequence[str] = (), *, secret: bool = False) -> None:
    if not (text := clean_text(text, "journal line")):
        raise Refusal("The journal line is empty.")
    boxers = tuple(dict.fromkeys(draft.directory.find_boxer(name).id for name in names))
    draft.record(draft.replacement.patch(JournalWritten(text, boxers, secret)))


def tally(draft: Draft, name: str, what: str, amount: str, *, secret: bool = False) -> None:
    """Add to a tally. While all of its entries are secret, so is the next."""
    boxer = draft.book.find_boxer(name)
    what = tally_named(boxer, clean_name(what, "tally's name"))
    fact = draft.replacement.patch(Tallied(boxer.id, what, read_amount(amount, "The amount", LARGEST_TALLY), secret))
    if not fact.secret and is_secret(boxer, what):
        fact = evolve(fact, secret=True)
        reveals = words(run("reveal", draft.next_number), " makes it known.")
        draft.warnings.append(Worded(f"This entry is secret, as all of {boxer.name}'s {what} is. ", reveals))
    draft.record(fact)


def reveal(draft: Draft) -> None:
    """Make a secret line, tally or condition known.

    The draft must replace the secret entry. The same is written again, on the same date, for all to see.
    """
    assert draft.replaced
    fact = draft.replaced.fact
    if isinstance(fact, ConditionEnded):
        spells = draft.book.boxer(fact.boxer).spells
        if secret := [each.entry for each in spells if each.secret and key(each.condition.label) == key(fact.label)]:
            cause = f"Entry {draft.replaced.number} only ends a condition."
            raise Refusal(cause, words(run("reveal", secret[-1]), " makes the condition known, and its end with it."))
    if not isinstance(fact, JournalWritten | Tallied | ConditionAdded) or not fact.secret:
        hint = words(
            "A field of a boxer's story is revealed by ", run("boxer edit", Blank("NAME"), reveal=Blank("FIELD")), "."
        )
        raise Refusal(f"Entry {draft.replaced.number} is no secret journal line, tally or condition.", hint)
    draft.record(evolve(fact, secret=False))
