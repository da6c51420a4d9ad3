"""Sealed choices: a question that both corners answer in either order, and neither answer is seen until both are in."""

from collections.abc import Collection

from campaign.bouts.live.stored import Live
from campaign.games.host import Waiting, Wanted
from campaign.games.ring.plans import is_a_plan
from events.detail import ChoiceSealed
from events.values import Side


class Sealing:
    """One occasion on which the corners choose unseen. What has been chosen is in the log."""

    def __init__(self, live: Live, asked: Waiting) -> None:
        self._live, self.asked = live, asked
        self._owed_at: dict[str, list[Waiting]] = {}  # by each version of the table since it was asked

    @property
    def chosen(self) -> dict[Side, ChoiceSealed]:
        """The choices that are in, of the corners that are asked."""
        sealed = {each.who: each for each in self._live.choices if each.occasion == self.asked.occasion}
        return {each.who: sealed[each.who] for each in self.asked.of_each() if each.who in sealed}

    @property
    def owed(self) -> list[Waiting]:
        return [each for each in self.asked.of_each() if each.who not in self.chosen]

    def waiting(self, version: str) -> Waiting:
        """Return what is still to be answered, and remember that this version showed it."""
        first, *other = self._owed_at[version] = self.owed
        return first._replace(occasion=self.asked.occasion, then=other[0] if other else None)

    def choice_in(self, words: str, version: str, corners: Collection[Side] | None) -> ChoiceSealed | None:
        """Return the choice that some words make, if it is still owed.

        They are read as the speaker saw the question, so the other corner's answer does not make them stale, and a
        second tap is never taken for the other corner's.
        """
        said = " ".join(words.lower().split())
        for asked in self._owed_at.get(version, ()):
            is_theirs = asked.who and (corners is None or asked.who in corners)
            if asked.who and is_theirs and asked.what is Wanted.PLAN and is_a_plan(said):
                return None if asked.who in self.chosen else self._live.plan_said(asked.who, self.asked.occasion, said)
            meant = [each for each in asked.choices if said in (each, asked.what is Wanted.HAND and each[0])]
            if meant and asked.who and is_theirs:
                return None if asked.who in self.chosen else ChoiceSealed(asked.who, self.asked.occasion, meant[0])
        return None

    def changeable_by(self, corners: Collection[Side]) -> Side | None:
        """Return the corner whose plan a player has sealed, and can change until the other corner's is in."""
        is_waiting = self.asked.what is Wanted.PLAN and not any(each.who in corners for each in self.owed)
        return next((side for side in self.chosen if side in corners), None) if is_waiting else None
