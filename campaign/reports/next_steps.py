"""What comes next: the defenses that are due, and the step that each of the table's boxers could take."""

from collections.abc import Iterator
from datetime import date
from typing import Literal, TypedDict

from campaign.schedule.commitments import Commitments
from campaign.schedule.defenses import Defense, defenses_due
from campaign.schedule.next_night import booked_on, next_night
from campaign.view import View
from projections import cards, conditions, contention, eligibility, ladder, regimens, shots
from projections.book import Boxer, Title
from projections.names import key
from projections.protection import kept_for_the_table
from projections.purses import purse
from projections.rankings import prestige, table_of
from projections.specialties import specialties_to_take

StepKind = Literal["turn-pro", "defense", "shot", "vacate", "specialty", "regimen", "bout"]


class DefenseDue(TypedDict):
    """A defense that has fallen due, and is not booked."""

    title: str
    holder: str
    challenger: str | None  # none while nobody in line is free
    by: date


class NextStep(TypedDict):
    """Something that a boxer could do now."""

    boxer: str
    kind: StepKind
    text: str
    words: list[str] | None  # the command that takes the step; none if there is first a choice to make


class WhatIsNext:
    """Works out both lists for a league, as it is today."""

    def __init__(self, view: View) -> None:
        self._plans, self._book, self._today = view.book, view.book_of_today, view.today
        self._commitments = Commitments(view.book)
        self._due = defenses_due(self._book, self._commitments, self._today)
        self._lines: dict[int, list[Boxer]] = {}

    def defenses(self) -> list[DefenseDue]:
        return [
            {
                "title": title.name,
                "holder": holder.name,
                "challenger": challenger.name if challenger else None,
                "by": by,
            }
            for title, holder, challenger, by in self._due
        ]

    def steps(self) -> list[NextStep]:
        """Return the steps of the players' and the protected boxers.

        The world takes its own boxers' steps, so theirs are listed only in a league that it does not run.
        """
        book, today = self._book, self._today
        active = [each for each in book.boxers.values() if not each.retired and book.has_joined(each, today)]
        active.sort(key=lambda boxer: (not book.player_of(boxer), key(boxer.name)))
        at_the_table = [boxer for boxer in active if kept_for_the_table(book, boxer, today)]
        steps = [step for boxer in at_the_table for step in (*self._on_the_climb(boxer), *self._between_bouts(boxer))]
        if book.rule("world") == "off":
            kept = {boxer.id for boxer in at_the_table}
            others = (step for boxer in active if boxer.id not in kept for step in self._on_the_climb(boxer))
            steps += [step for step in others if step["kind"] == "turn-pro" or not at_the_table]
        return steps

    def _on_the_climb(self, boxer: Boxer) -> Iterator[NextStep]:
        book = self._book
        is_an_amateur = ladder.is_on(book) and not ladder.is_pro(self._plans, self._plans.boxers[boxer.id])
        if is_an_amateur and ladder.has_a_professionals_rank(book, boxer.points):
            yield _step(boxer, "turn-pro", "can turn professional", _command("boxer turn-pro", boxer.name))
        for title in book.belts(boxer):
            if contention.is_beneath(book, title, boxer):
                text = f"holds a greater belt, and can give up {title.name}"
                yield _step(boxer, "vacate", text, _command("title vacate", title.name))
        for defense in self._due:
            if defense.holder is boxer:
                yield self._to_defend(defense)
        belts = sorted(book.titles.values(), key=lambda title: -prestige(book, title))
        for title in (title for title in belts if self._has_earned(boxer, title)):
            yield self._to_challenge(boxer, title)

    def _between_bouts(self, boxer: Boxer) -> Iterator[NextStep]:
        book = self._book
        if boxer.scores and specialties_to_take(book, boxer):
            yield _step(boxer, "specialty", "has a specialty to choose", None)
        if book.rule("world") == "off" or not (boxer.scores and book.player_of(boxer)):
            return
        if not regimens.next_ability(boxer, self._today):
            yield _step(boxer, "regimen", "needs a new regimen" if boxer.regimen else "has no regimen", None)
        if not self._commitments.count_on(boxer):
            yield _step(boxer, "bout", "has no bout booked", None)

    def _to_defend(self, defense: Defense) -> NextStep:
        title, holder, challenger, by = defense
        text = f"must defend {title.name} by {by}" if by >= self._today else f"was due to defend {title.name} by {by}"
        against = f", against {challenger.name}" if challenger else ", but no contender is free"
        return _step(holder, "defense", text + against, self._to_book(holder, challenger, title))

    def _has_earned(self, boxer: Boxer, title: Title) -> bool:
        """Return whether a boxer is in line for a belt, or meets terms that it sets, and has not just lost for it."""
        book = self._book
        if table_of(book, title) != table_of(book, boxer) or title.closed or title.holder == boxer.id:
            return False
        if not book.has_joined(title, self._today) or contention.lost_lately(title, boxer, self._today):
            return False
        if any(
            title.id in each.terms.titles and boxer.id in (each.red, each.blue)
            for _, each in cards.to_come(self._plans)
        ):
            return False
        if contention.is_too_young(book, title, boxer, self._today):
            return False
        meets_its_terms = title.top and not shots.lacks(book, title, boxer, self._today)
        is_above_it = contention.is_beneath(book, title, boxer)
        has_won = ladder.record_at_level(book, boxer).wins
        return any(each is boxer for each in self._line(title)) or bool(meets_its_terms and has_won and not is_above_it)

    def _to_challenge(self, boxer: Boxer, title: Title) -> NextStep:
        book = self._book
        others = (each for each in self._line(title) if each is not boxer and not each.protected)
        opponent = book.boxer(title.holder) if title.holder else next(others, None)
        text = f"has earned a shot at {title.name}" + (
            f", held by {opponent.name}" if title.holder and opponent else ", which is vacant"
        )
        return _step(boxer, "shot", text, self._to_book(boxer, opponent, title))

    def _line(self, title: Title) -> list[Boxer]:
        if title.id not in self._lines:
            self._lines[title.id] = contention.in_line(self._book, title, self._today)
        return self._lines[title.id]

    def _to_book(self, boxer: Boxer, opponent: Boxer | None, title: Title) -> list[str] | None:
        """Return the command that books a title fight on the boxer's next night, if nothing is in the way."""
        plans = self._plans
        if opponent is None or self._commitments.have_at_stake(title):
            return None
        pair = plans.boxers[boxer.id], plans.boxers[opponent.id]
        night = next_night(plans, pair[0], self._today)
        is_away = any(
            each.retired or each.id in booked_on(plans, night.day) or conditions.is_out(each, night.day)
            for each in pair
        )
        if is_away or eligibility.unfit_for_title(plans, plans.titles[title.id], *pair):
            return None
        return night.words_to_book(boxer.name, opponent.name, [title.name], purse(plans, *pair, [title], "even"))


def _step(boxer: Boxer, kind: StepKind, text: str, words: list[str] | None) -> NextStep:
    return {"boxer": boxer.name, "kind": kind, "text": f"{boxer.name} {text}.", "words": words}


def _command(name: str, subject: str) -> list[str]:
    return [*name.split(), *(["--"] if subject.startswith("-") else []), subject]
