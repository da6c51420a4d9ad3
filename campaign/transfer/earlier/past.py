"""All that a league has ever held, with what has since been undone or replaced, since an export may have shown it."""

from collections import defaultdict

from campaign.view import View
from events.about import boxers_of
from events.facts import BoxerRegistered, BoxerRenamed, BoxersMerged, Fact
from projections.names import key


class Past:
    """Every entry of the log, and its boxers. Boxers who were ever merged, or shared a name, are one person here."""

    def __init__(self, view: View) -> None:
        self.entries = view.log.facts(view.head.number)
        self._ids: dict[str, set[int]] = defaultdict(set)
        self._same_as: dict[int, int] = {}
        for entry in self.entries:
            if isinstance(fact := entry.fact, BoxerRegistered | BoxerRenamed):
                self._ids[key(fact.name)].add(fact.boxer)
        merged = [boxers_of(entry.fact) for entry in self.entries if isinstance(entry.fact, BoxersMerged)]
        for ids in (*self._ids.values(), *merged):
            first, *others = set(map(self.person, ids))
            self._same_as |= dict.fromkeys(others, first)

    def person(self, boxer: int) -> int:
        while boxer in self._same_as:
            boxer = self._same_as[boxer]
        return boxer

    def ever_called(self, name: str) -> set[int]:
        return self._ids.get(key(name), set())

    def person_called(self, name: str) -> int | None:
        return next(map(self.person, self.ever_called(name)), None)

    def facts_by_person(self) -> dict[int, list[Fact]]:
        facts: dict[int, list[Fact]] = defaultdict(list)
        for entry in self.entries:
            for boxer in boxers_of(entry.fact):
                facts[self.person(boxer)].append(entry.fact)
        return facts
