"""What befalls a boxer outside the ring: a condition, or the GM's adjustment."""

from collections.abc import Sequence
from datetime import date

from attrs import evolve

from campaign.draft import Draft
from campaign.parsing.story import read_amount, read_changes, read_condition
from campaign.parsing.values import clean_name
from events.refusal import Refusal
from events.story import BoxerAdjusted, ConditionAdded, ConditionEnded
from events.values import spelled
from events.words import Worded, option, run, words
from projections.abilities import CAP, LOWEST
from projections.conditions import continues_a_secret
from projections.names import key

MOST_POINTS = 100_000


def add_condition(
    draft: Draft,
    name: str,
    label: str,
    effects: Sequence[str] = (),
    *,
    out: bool = False,
    until: date | None = None,
    secret: bool = False,
) -> None:
    """Give a boxer a condition. One that is given again while it is secret stays so."""
    boxer, begins = draft.directory.find_boxer(name), draft.spot().date
    old = draft.replacement.stored(ConditionAdded)
    condition = draft.replacement.patch(read_condition(label, effects), old.condition if old else None)
    fact = draft.replacement.patch(ConditionAdded(boxer.id, condition, out, until, secret))
    if fact.until and fact.until < begins:
        raise Refusal(
            f"The condition would end on {fact.until}, before it begins on {begins}.",
            words(option("date"), " says when it began."),
        )
    is_the_same = old and (old.boxer, key(old.condition.label)) == (boxer.id, key(condition.label))
    earlier = continues_a_secret(draft.book.boxer(boxer.id), condition.label, begins, fact.until)
    if earlier and not (fact.secret or is_the_same):
        fact = evolve(fact, secret=True)
        reveals = words(run("reveal", draft.next_number), " makes it known.")
        draft.warnings.append(Worded(f"This condition is secret, as it is in entry {earlier.entry}. ", reveals))
    draft.record(fact)


def end_condition(draft: Draft, name: str, label: str) -> None:
    draft.record(ConditionEnded(draft.directory.find_boxer(name).id, clean_name(label, "condition's label")))


def adjust(draft: Draft, name: str, scores: Sequence[str] = (), points: str | None = None) -> None:
    boxer, keep = draft.book_at(draft.spot()).find_boxer(name), draft.replacement.keep
    old = draft.replacement.stored(BoxerAdjusted) or BoxerAdjusted(boxer.id)
    given = None if points is None else read_amount(points, "The change to Career Points", MOST_POINTS)
    changes = keep("score", read_changes(scores) if scores else None, old.scores or {}, {})
    gained = keep("career-points", given, old.points, 0)
    if not (changes or gained):
        raise Refusal(
            "There is nothing to adjust.",
            words("Give ", option("score"), " ABILITY:±N, or ", option("career-points"), " ±N."),
        )
    for ability, amount in changes.items() if boxer.scores else ():
        if not LOWEST <= boxer.scores[ability] + amount <= CAP:
            draft.warnings.append(f"{spelled(ability)} stops at {CAP if amount > 0 else LOWEST}.")
    if boxer.points + gained < 0:
        draft.warnings.append("Career Points stop at 0.")
    draft.record(BoxerAdjusted(boxer.id, changes or None, gained))
