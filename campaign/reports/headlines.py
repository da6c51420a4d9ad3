"""The sentences of a digest: what a boxing paper would print about a stretch of the league's history."""

from collections import Counter
from collections.abc import Iterator, Sequence

from campaign.reports.redaction import Audience
from campaign.view import View
from events.climb import TurnedPro
from events.entry import Entry
from events.facts import BoutRecorded, Retired, TitleAwarded, TitleVacated, Unretired
from events.story import BoutOverturned
from events.values import Outcome
from projections import rankings, records
from projections.book import Book, Boxer, Title
from projections.identity import age_on
from projections.names import key
from projections.rating import expected
from projections.records import Fought
from projections.summary import how, summary, times
from projections.titles import is_defense

UPSET = 0.4  # the most that the ratings gave the winner
STREAK = 5  # wins
MOST_UPSETS = MOST_STREAKS = 3


class Headlines:
    """The news in some entries of a view that the public knows."""

    def __init__(self, view: View, audience: Audience, entries: Sequence[Entry]) -> None:
        self._view, self._book, self._audience = view, view.book, audience
        self._corners = list(records.fought(view.book, entries))
        self.bouts = {each.entry.bout: each for each in self._corners if each.outcome is not Outcome.LOSS}
        took_effect = (entry for entry in entries if not any(n.REFUSES for n in view.book.notes.get(entry.number, ())))
        self._others = [entry for entry in took_effect if not entry.bout]
        self._rated = records.as_they_stand(view.book, view.worked_book.rated or []) if self.bouts else []

    def sections(self) -> dict[str, list[str]]:
        """Return the sentences under each heading, the biggest news first."""
        belts = sorted(
            self._book.titles.values(), key=lambda each: (each.amateur, -rankings.prestige(self._book, each))
        )
        return {
            "The players": list(self._players()),
            "Titles": [*filter(None, map(self._of_a_belt, belts)), *self._rulings()],
            "Upsets": self._upsets(),
            "Streaks": self._streaks(),
            "Retirements": self._retirements(),
        }

    def _name(self, boxer: int) -> str:
        return self._book.boxer(boxer).name

    def _result(self, bout: Fought) -> str:
        """Return a bout from one corner, such as "beat Eddie Dahl by KO in round 2"."""
        other, way = self._name(bout.opponent), how(bout.result)
        return {
            Outcome.WIN: f"beat {other} by {way}",
            Outcome.LOSS: f"lost to {other} by {way}",
            Outcome.DRAW: f"drew with {other}",
            Outcome.NO_CONTEST: f"had a no contest with {other}",
        }[bout.outcome]

    # The players, and their rivals

    def _players(self) -> Iterator[str]:
        book, tells = self._book, self._audience.tells
        played = [boxer for boxer in book.boxers.values() if book.player_of(boxer) and tells(boxer, "player")]
        told = {boxer.id for boxer in played}
        named = {key(boxer.name): boxer for boxer in book.boxers.values()}
        for boxer in played:
            if deeds := self._deeds(boxer):
                yield f"{boxer.name} ({book.player_of(boxer)}) {deeds}{self._standing(boxer)}."
        for boxer in played:
            rival = (
                named.get(key(boxer.story.get("rival", ""))) if tells(boxer, "rival") and not boxer.retired else None
            )
            if rival and rival.id not in told and (deeds := self._deeds(rival, but_against=boxer.id)):
                told.add(rival.id)
                yield f"{boxer.name}'s rival, {rival.name}, {deeds}."

    def _deeds(self, boxer: Boxer, but_against: int | None = None) -> str:
        own = [each for each in self._corners if each.boxer == boxer.id and each.opponent != but_against]
        facts = (entry.fact for entry in self._others)
        turned_pro = any(isinstance(fact, TurnedPro) and self._book.boxer(fact.boxer) is boxer for fact in facts)
        deeds = [self._result(bout) for bout in own]
        if len(own) > 2:
            went = Counter(bout.outcome for bout in own)
            deeds = [f"went {went[Outcome.WIN]}-{went[Outcome.LOSS]}-{went[Outcome.DRAW]}", f"last {deeds[-1]}"]
        return ", and ".join([*deeds, *(["has turned professional"] if turned_pro else [])])

    def _standing(self, boxer: Boxer) -> str:
        if belts := self._book.belts(boxer):
            return f"; now holder of {' and '.join(title.name for title in belts)}"
        table = rankings.table_of(self._book, boxer)
        ranked = [each.id for each in rankings.ranked_in(self._book, table, self._view.today)]
        return f"; now No. {ranked.index(boxer.id) + 1} at {rankings.heading(table)}" if boxer.id in ranked else ""

    # Titles

    def _of_a_belt(self, title: Title) -> str | None:
        """Return how a belt came to its latest holder, or else how they kept it."""
        won = [at for at, reign in enumerate(title.reigns) if reign.bout in self.bouts and not reign.by_overturn]
        if not title.reigns:
            return None
        reign = title.reigns[won[-1] if won else -1]
        fights = [each for each in self._corners if each.boxer == reign.holder and _is_for(each, title)]
        kept = [each for each in fights if each.entry.date >= reign.won and each.entry.bout != reign.bout]
        kept = [each for each in kept if each.outcome is not Outcome.LOSS]
        name = self._name(reign.holder)
        if not won:
            how_often = f" {times(len(kept))}, and last" if len(kept) > 1 else ", and"
            return f"{name} kept {title.name}{how_often} {self._result(kept[-1])}." if kept else None
        bout, was_held = self.bouts[reign.bout], won[-1] > 0 and title.reigns[won[-1] - 1].how_ended == "lost"
        other, way = self._name(bout.opponent if bout.boxer == reign.holder else bout.boxer), how(bout.result)
        told = (
            f"{name} took {title.name} from {other}"
            if was_held
            else f"{name} won the vacant {title.name}, against {other}"
        )
        told += (
            f" by {way}."
            if bout.boxer == reign.holder and bout.outcome is Outcome.WIN
            else ", but that was overturned."
        )
        if defenses := sum(_is_a_defense(self._book, each) for each in kept):
            told += f" It has been defended {times(defenses)} since."
        return told + (f" It had {len(won)} new champions in that time." if len(won) > 1 else "")

    def _rulings(self) -> Iterator[str]:
        """Yield what the GM or the world did to belts and results outside the ring, the latest first."""
        titles = self._book.titles
        for entry in reversed(self._others):
            match fact := entry.fact:
                case TitleVacated(how="stripped"):
                    yield f"{self._name(fact.boxer)} was stripped of {titles[fact.title].name}."
                case TitleVacated(implied=False) if not entry.parent:  # the world's are lesser belts, and no news
                    yield f"{self._name(fact.boxer)} gave up {titles[fact.title].name}."
                case TitleAwarded() if not entry.parent:
                    yield f"{self._name(fact.boxer)} was awarded {titles[fact.title].name}."
                case BoutOverturned():
                    because = f" ({entry.because})" if entry.because and "notes" not in self._audience.hidden else ""
                    yield f"{summary(entry, self._view.history.names)}{because}."

    # The rest

    def _upsets(self) -> list[str]:
        found = []
        for bout in self._rated:
            if (corner := self.bouts.get(bout.bout)) and corner.outcome is Outcome.WIN:
                own, other = (bout.red_rating, bout.blue_rating)[:: 1 if bout.went is Outcome.WIN else -1]
                if (chance := expected(own, other)) <= UPSET:
                    found.append((chance, f"{self._name(corner.boxer)}, given {chance:.0%}, {self._result(corner)}."))
        return [line for _, line in sorted(found)[:MOST_UPSETS]]

    def _streaks(self) -> list[str]:
        """Return the longest runs of wins that have grown, or been ended."""
        running: Counter[int] = Counter()
        found: dict[int, tuple[int, str]] = {}
        for bout in (each for each in self._rated if each.went is not Outcome.NO_CONTEST):
            for boxer, other, wins in ((bout.red, bout.blue, Outcome.WIN), (bout.blue, bout.red, Outcome.LOSS)):
                had, running[boxer] = running[boxer], running[boxer] + 1 if bout.went is wins else 0
                if bout.bout in self.bouts and running[boxer] >= STREAK:
                    found[boxer] = running[boxer], f"{self._name(boxer)} has won {running[boxer]} in a row."
                elif bout.bout in self.bouts and had >= STREAK:
                    found[boxer] = had, f"{self._name(other)} ended {self._name(boxer)}'s run of {had} wins."
        return [line for _, line in sorted(found.values(), key=lambda each: -each[0])[:MOST_STREAKS]]

    def _retirements(self) -> list[str]:
        """Return who has retired or come back, former champions first."""
        book, found = self._book, {}
        for entry in self._others:
            if isinstance(entry.fact, Retired | Unretired):
                boxer = book.boxer(entry.fact.boxer)
                held = [each for each in book.titles.values() if any(r.holder == boxer.id for r in each.reigns)]
                best = max(
                    (each for each in held if not each.amateur),
                    key=lambda each: rankings.prestige(book, each),
                    default=None,
                )
                age = age_on(boxer, entry.date) if self._audience.tells(boxer, "age") else None
                who = f"{boxer.name}, once holder of {best.name}," if best else boxer.name
                did = "is back" if isinstance(entry.fact, Unretired) else "retired" + (f" at {age}" if age else "")
                fame = 1 + rankings.prestige(book, best) if best else 0
                found[boxer.id] = (-fame, -boxer.record.wins), f"{who} {did}, with a record of {boxer.record}."
        return [line for _, line in sorted(found.values())]


def _is_a_defense(book: Book, bout: Fought) -> bool:
    return isinstance(fact := bout.entry.fact, BoutRecorded) and is_defense(book, fact, bout.result, bout.boxer)


def _is_for(bout: Fought, title: Title) -> bool:
    return isinstance(bout.entry.fact, BoutRecorded) and title.id in bout.entry.fact.terms.titles
