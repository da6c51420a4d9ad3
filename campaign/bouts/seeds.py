"""The seed of a bout that replaces another.

Accepting a bout publishes its seed, from which anyone can work out the dice that would have come next. So a bout
that is reopened takes a new one, and carries the dice that ringbook has already rolled in it.
"""

from collections.abc import Iterable
from typing import TypeVar

from attrs import evolve

from campaign.bouts.replay import StoredBout, versions_of
from campaign.draft import Draft
from campaign.games.dice import NotedDice, seed_or_fresh
from campaign.games.game import steps
from campaign.view import View
from events.detail import BoutOpened, PencilBoutOpened
from events.entry import Entry

AnOpening = TypeVar("AnOpening", BoutOpened, PencilBoutOpened)


def seeded(draft: Draft, opening: AnOpening, given: int | None, *, unfinished: bool) -> AnOpening:
    """Return the opening with the seed that a replacement should have. `given` is the GM's own, which always holds.

    `opening` has the seed for a new bout. A replacement of a rolled bout keeps that bout's seed instead, so that its
    marked dice stay ringbook's.
    """
    if not (draft.replaced and draft.replaced.bout):
        return opening
    versions = versions_of(draft.base, draft.replaced)
    old = versions[draft.replaced.number]
    seed = old.opening.seed if given is None and old.opening else opening.seed
    if given is None and unfinished and seed in _published(versions.values()):
        seed = seed_or_fresh(None)
    if old.opening and seed == old.opening.seed:
        return evolve(opening, seed=seed, carried=old.opening.carried)
    return evolve(opening, seed=seed, carried=_ringbooks_dice(old) or None)


def was_published_later(view: View, bout: Entry) -> bool:
    """Return whether a later version of a bout, which has since been undone, was finished on this version's seed."""
    versions = versions_of(view, bout)
    own = versions[bout.number].opening
    return own is not None and own.seed in _published(each for n, each in versions.items() if n > bout.number)


def _published(versions: Iterable[StoredBout]) -> set[int]:
    return {each.opening.seed for each in versions if each.opening and each.finished}


def _ringbooks_dice(bout: StoredBout) -> dict[str, int]:
    """Return each face that ringbook rolled in a bout, by its address."""
    if not (fight := bout.fight()):
        return {}
    dice, again = NotedDice.of(fight.opening), fight.with_events(())
    for step in steps(bout.events):
        again.play_again(step, dice)
    return dice.own
