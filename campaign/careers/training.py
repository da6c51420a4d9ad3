"""The everyday entries of a career: training and camps, specialties and weigh-ins."""

from collections.abc import Sequence
from typing import NamedTuple

from campaign.draft import Draft
from campaign.parsing.values import read_ability, read_specialty, typed_weight
from events.entry import Entry
from events.facts import WeighedIn
from events.gym import SpecialtyChosen, Trained
from events.refusal import Refusal
from events.values import spelled
from events.words import option, run, words
from projections import training
from projections.abilities import CAP
from projections.book import copy_of
from projections.limits import within
from projections.objections.careers import AtTheCap
from projections.regimens import can_train, next_ability


def train(draft: Draft, name: str, ability: str, *, bonus: bool = False) -> int:
    """Record a training session, and return its entry. With `bonus`, the GM awards a second XP."""
    boxer = draft.directory.find_boxer(name)
    return draft.record(draft.replacement.patch(Trained(boxer.id, read_ability(ability), bonus))).number


def choose_specialty(draft: Draft, name: str, specialty: str) -> int:
    """Take a specialty that has been earned, such as "Left hook:power", and return its entry."""
    boxer = draft.directory.find_boxer(name)
    return draft.record(SpecialtyChosen(boxer.id, read_specialty(specialty))).number


def weigh_in(draft: Draft, name: str, weight: str | float) -> int:
    """Record a weigh-in, and return its entry. The weight is in pounds, or text such as "66.7kg" or "10st 7"."""
    return draft.record(WeighedIn(draft.directory.find_boxer(name).id, typed_weight(weight))).number


MOST_TIMES = 100


class Session(NamedTuple):
    """What one boxer trains at a camp."""

    name: str
    ability: str | None  # none for whatever their regimen has next
    bonus: bool = False


def read_sessions(text: str) -> list[Session]:
    """Return a boxer's sessions, from such as "Maya Torres:power+,speed". A + is the GM's bonus."""
    name, colon, abilities = text.rpartition(":")
    if not colon:
        raise Refusal(f'"{text}" does not say what is trained.', 'Write NAME:ABILITY, as in "Maya Torres:power".')
    return [Session(name, each.removesuffix("+"), each.endswith("+")) for each in map(str.strip, abilities.split(","))]


def run_camp(draft: Draft, sessions: Sequence[Session], times: int = 1, *, bonus: bool = False) -> None:
    """Record each session so many times; with none, one of each regimen. Whoever reaches the cap stops there."""
    within(option("times"), times, 1, MOST_TIMES)
    sessions = sessions or _of_the_regimens(draft)
    if len(sessions) * times == 1 and sessions[0].ability:
        train(draft, sessions[0].name, sessions[0].ability, bonus=bonus or sessions[0].bonus)
        return
    if draft.replaced:
        raise Refusal("Several sessions cannot replace one entry.", "Undo it, and enter the camp again.")
    due = _sessions_due(draft, sessions, times, bonus)
    names = dict.fromkeys(draft.directory.boxer(session.boxer).name for session in due)
    draft.open_batch(f"Camp: {len(due)} {'session' if len(due) == 1 else 'sessions'} for {', '.join(names)}")
    for session in due:
        draft.record(session)


def _of_the_regimens(draft: Draft) -> list[Session]:
    spot = draft.spot()
    ready = [each for each in draft.book_at(spot).boxers.values() if each.regimen and can_train(each, spot.date)]
    if not ready:
        raise Refusal(
            "Nobody who can train has a regimen.", words("Say who trains what, or use ", run("regimen set"), ".")
        )
    return [Session(boxer.name, None) for boxer in ready]


def _sessions_due(draft: Draft, sessions: Sequence[Session], times: int, bonus: bool) -> list[Trained]:
    """Return the sessions that there is room for, by trying them on a copy of the Book."""
    spot = draft.spot()
    book, due, stopped = copy_of(draft.book_at(spot)), list[Trained](), list[str]()
    for name, named, own_bonus in sessions:
        boxer = book.find_boxer(name)
        for done in range(times):
            if not (ability := read_ability(named) if named is not None else next_ability(boxer)):
                stopped.append(f"{boxer.name}'s regimen has nothing left to train.")
                break
            session = Trained(boxer.id, ability, bonus or own_bonus)
            entry = Entry(spot.slot, spot.date, "", None, None, None, spot.slot, spot.place, None, session)
            if objection := next(training.train(book, entry, session), None):
                if not isinstance(objection, AtTheCap):
                    raise objection.refusal()
                reached = f"{boxer.name}'s {spelled(ability)} stops at {CAP}, after {done} of the {times} sessions."
                stopped.append(reached if done else objection.cause)
                break
            due.append(session)
    if not due:
        raise Refusal(" ".join(stopped), "Choose another ability.")
    draft.warnings += stopped
    return due
