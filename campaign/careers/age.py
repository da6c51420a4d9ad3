"""Making a boxer's age roll, whether the calendar rolls it or the GM does."""

from collections.abc import Sequence
from datetime import date

from campaign.draft import Draft
from campaign.parsing.values import read_ability
from events.climb import Aged
from events.refusal import Refusal
from events.words import option, run, words
from projections import ageing
from projections.book import Book, Boxer
from projections.limits import within


def age_roll(book: Book, boxer: Boxer, day: date, roll: int) -> Aged:
    """Return the fact of a roll, with the points that it takes if the boxer is fading."""
    wear = ageing.wear(book, boxer, day)
    return Aged(boxer.id, roll, ageing.losses(boxer.scores, wear, roll) if boxer.fading_since and wear else ())


def roll_for_age(draft: Draft, name: str, roll: int | None, lose: Sequence[str] = ()) -> None:
    """Record an age roll of the GM's own, or mend one. `lose` names the points that go, in place of the rule's."""
    spot, old = draft.spot(), draft.replacement.stored(Aged)
    book = draft.book_at(spot)
    boxer = book.find_boxer(name)
    if not old and not ageing.first_age(book):
        raise Refusal("Nobody ages in this league.", words(run("rules set", "ageing", 29), " has them age from 29."))
    if not old and not ageing.wear(book, boxer, spot.date):
        raise Refusal(f"{boxer.name} is too young for an age roll: they begin at {ageing.first_age(book)}.")
    if roll is None and not old:
        raise Refusal(words("An age roll needs its ", option("roll"), ", from 1 to 20."))
    if lose and not boxer.fading_since:
        raise Refusal(f"{boxer.name} is not fading on {spot.date}, and so loses nothing to age.")
    face = old.roll if old and roll is None else within("The roll", roll or 0, 1, ageing.DIE)
    by_rule = (
        old.lost if old and (old.boxer, old.roll) == (boxer.id, face) else age_roll(book, boxer, spot.date, face).lost
    )
    lost = draft.replacement.keep("lose", tuple(map(read_ability, lose)) or None, by_rule, ())
    draft.record(Aged(boxer.id, face, lost))
