"""A regimen: a standing order to train. The sessions that it gives are recorded when the calendar moves on."""

from collections.abc import Iterator
from datetime import date

from events.climb import RegimenCleared, RegimenSet
from events.values import Ability, spelled
from projections import conditions
from projections.abilities import CAP
from projections.book import Boxer, in_force_on
from projections.objections import AnyObjection
from projections.objections.careers import NoScores
from projections.objections.ladder import NoRegimen

MOST_A_WEEK = 7


def change(boxer: Boxer, fact: RegimenSet | RegimenCleared, day: date) -> Iterator[AnyObjection]:
    if isinstance(fact, RegimenCleared):
        if not boxer.regimen:
            yield NoRegimen(boxer.id, boxer.name)
        boxer.regimens.append((day, None))
    elif boxer.scores:
        boxer.regimens.append((day, fact))
    else:
        yield NoScores(boxer.id, boxer.name)


def next_ability(boxer: Boxer, day: date = date.max) -> Ability | None:
    """Return the first ability that is still below its goal, in a boxer's regimen of a day or their latest."""
    goals = regimen.goals if (regimen := in_force_on(boxer.regimens, day)) else ()
    return next((goal.ability for goal in goals if boxer.scores[goal.ability] < (goal.score or CAP)), None)


def can_train(boxer: Boxer, day: date) -> bool:
    return not (boxer.retired or conditions.is_out(boxer, day))


def session_on(boxer: Boxer, day: date) -> Ability | None:
    """Return what a regimen has its boxer train on a day. A week's sessions come one a day, from Monday."""
    is_due = boxer.regimen and day.weekday() < boxer.regimen.per_week and can_train(boxer, day)
    return next_ability(boxer) if is_due else None


def in_words(regimen: RegimenSet) -> str:
    """Return a regimen in words, such as "Power to 16, then Speed; 2 a week"."""
    goals = (spelled(goal.ability) + (f" to {goal.score}" if goal.score else "") for goal in regimen.goals)
    return f"{', then '.join(goals)}; {regimen.per_week} a week"
