"""A year's honours: its records, and its fighter, fight and upset. They are worked out, and never stored."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import accumulate, pairwise
from typing import NamedTuple

from events.facts import BoutRecorded
from events.values import RED, Outcome, Result
from projections import records
from projections.book import Book, Rated, Title
from projections.rankings import prestige
from projections.rating import expected
from projections.records import Fought, Mark
from projections.results import KNOCKOUTS
from projections.summary import how, times, verdict

FIGHTER, FIGHT, UPSET = "Fighter of the year", "Fight of the year", "Upset of the year"


class Award(NamedTuple):
    """One honour, with its reason."""

    award: str
    boxer: int | None  # none for a fight of the year that nobody won
    bout: int | None
    why: str


class Year:
    """The bouts of one year that count, with their official results."""

    def __init__(self, book: Book, year: int, corners: Iterable[Fought], rated: Iterable[Rated]) -> None:
        self._book, self._first, self._last = book, date(year, 1, 1), date(year, 12, 31)
        self._corners = list(corners)
        self._rated = {each.bout: each for each in records.as_they_stand(book, rated)}

    def records(self, today: date) -> dict[str, Iterable[Mark]]:
        """Return the marks of the record book, counting only what falls within the year."""
        wins = [each for each in self._corners if each.outcome is Outcome.WIN]
        knockouts = Counter(each.boxer for each in wins if each.result.method in KNOCKOUTS)
        own = self._by_boxer()
        reigns, defenses = [], []
        for title in self._book.titles.values():
            for reign in title.reigns:
                about, ended = f"{title.name}, from {reign.won}", reign.ended or today
                reigns.append(Mark(reign.holder, (min(ended, self._last) - max(reign.won, self._first)).days, about))
                made = [day for day in reign.defenses_on if self._first <= day <= self._last]
                defenses.append(Mark(reign.holder, len(made), about))
        return {
            "wins": (Mark(boxer, won, _record(own[boxer])) for boxer, won in Counter(w.boxer for w in wins).items()),
            "knockouts": (Mark(boxer, number, _record(own[boxer])) for boxer, number in knockouts.items()),
            "streaks": records.winning_streaks(self._rated.values()),
            "reigns": reigns,
            "defenses": defenses,
            "upsets": records.upsets(self._book, self._rated.values()),
        }

    def awards(self) -> list[Award]:
        return [*self._fighter(), *self._fight(), *self._upset()]

    def _by_boxer(self) -> dict[int, list[Fought]]:
        own = defaultdict(list)
        for each in self._corners:
            own[each.boxer].append(each)
        return own

    def _belts(self, bout: Fought) -> list[Title]:
        assert isinstance(bout.entry.fact, BoutRecorded)
        return [self._book.titles[number] for number in bout.entry.fact.terms.titles]

    def _stakes(self, bout: Fought) -> float:
        """Return what a bout was for: nothing, a half for an amateur belt, and 1 or more for a professional one."""
        return max(
            (0.5 if each.amateur else 1 + prestige(self._book, each) / 2 for each in self._belts(bout)), default=0
        )

    def _opponents_rating(self, bout: Fought) -> float:
        rated = self._rated[bout.entry.bout or 0]
        return rated.blue_rating if bout.side is RED else rated.red_rating

    def _fighter(self) -> Iterator[Award]:
        """Yield whoever did most. A win counts for more against a better rating and for a belt, and a loss against."""

        def merit(bouts: Sequence[Fought]) -> float:
            wins = [each for each in bouts if each.outcome is Outcome.WIN]
            gained = sum(2 * expected(self._opponents_rating(each), 1500) + self._stakes(each) for each in wins)
            return gained - 2 * sum(each.outcome is Outcome.LOSS for each in bouts)

        winners = [bouts for bouts in self._by_boxer().values() if any(each.outcome is Outcome.WIN for each in bouts)]
        if bouts := max(winners, key=merit, default=None):
            wins = [each for each in bouts if each.outcome is Outcome.WIN]
            for_belts = [each for each in wins if self._belts(each)]
            best = max(wins, key=lambda each: (self._stakes(each), self._opponents_rating(each)))
            why = f"Went {_record(bouts)}"
            why += (
                f", with {len(for_belts)} {'win' if len(for_belts) == 1 else 'wins'} in title fights"
                if for_belts
                else ""
            )
            why += f". The best was against {self._book.boxer(best.opponent).name}, by {how(best.result)}."
            yield Award(FIGHTER, best.boxer, best.entry.bout, why)

    def _fight(self) -> Iterator[Award]:
        """Yield the bout with the most drama, and the most at stake."""
        bouts = [each for each in self._corners if each.side is RED and each.outcome is not Outcome.NO_CONTEST]
        if bout := max(bouts, key=lambda each: _drama(each.result)[0] + self._stakes(each), default=None):
            red, blue = (self._book.boxer(number) for number in (bout.boxer, bout.opponent))
            belts = " and ".join(title.name for title in self._belts(bout))
            told = verdict(red.name, blue.name, bout.result) + (f", for {belts}" if belts else "")
            winner = {Outcome.WIN: red.id, Outcome.LOSS: blue.id}.get(bout.outcome)
            yield Award(FIGHT, winner, bout.entry.bout, " ".join([f"{told}.", *_drama(bout.result)[1]]))

    def _upset(self) -> Iterator[Award]:
        marks = (each for each in records.upsets(self._book, self._rated.values()) if each.value > 0)
        if mark := max(marks, key=lambda each: each.value, default=None):
            yield Award(UPSET, mark.boxer, mark.bout, f"Rated {mark.value} points lower, and {mark.about}.")


def _record(bouts: Iterable[Fought]) -> str:
    went = Counter(each.outcome for each in bouts)
    return f"{went[Outcome.WIN]}-{went[Outcome.LOSS]}-{went[Outcome.DRAW]}"


def _drama(result: Result) -> tuple[float, list[str]]:
    """Return how good a bout was to watch, by its cards, and the sentences that say why."""
    leads = list(accumulate(red - blue for red, blue in result.cards))
    ahead = [lead > 0 for lead in leads if lead]
    turns = sum(was != now for was, now in pairwise(ahead))
    winners_leads = [lead if result.winner is RED else -lead for lead in leads] if result.winner else []
    behind = -min(winners_leads, default=0)
    drama, why = turns + len(leads) / 6, []
    if turns:
        why.append(f"The lead changed hands {times(turns)}.")
    if result.method in KNOCKOUTS and winners_leads and winners_leads[-1] < 0:
        drama += 3
        why.append(f"The winner was {-winners_leads[-1]} behind on the cards at the time.")
    elif behind > 1:
        drama += behind / 2
        why.append(f"The winner came back from {behind} points behind.")
    one_sided = abs(leads[-1]) / 2 if leads else 0
    return drama - one_sided, why
