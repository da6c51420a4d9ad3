"""Defining a league's techniques, and teaching them."""

from typing import NamedTuple

from campaign.draft import Draft
from campaign.games.ring import definitions
from campaign.games.ring.notation import PUNCHES
from campaign.games.ring.rulebook import rulebook
from campaign.games.ring.vocabulary import parse_abilities
from campaign.games.words import Words
from campaign.reading.values import clean_name, read_ability
from events.facts import TechniqueCreated, TechniqueForgotten, TechniqueLearned
from events.refusal import Refusal
from events.values import Contest, Lasting, Modifier, SpecialPunch, Technique
from projections.book import Book
from projections.names import pick


class PunchAsked(NamedTuple):
    """A special punch as a GM gives it. What is left out is as for that kind of punch, by the league's rules."""

    kind: str
    ability: str | None = None
    stamina: int | None = None
    health: int | None = None
    accuracy: int | None = None


class ContestAsked(NamedTuple):
    """A contest as a GM gives it."""

    ability: str
    against: str | None = None  # by default, the same
    effect: int | None = None
    to: str | None = None  # abilities; by default, all
    on: str | None = None  # self or opponent; by default, whom the effect's sign suggests
    lasting: str | None = None  # by default, the round


def create_technique(
    draft: Draft, name: str, asked: PunchAsked | ContestAsked, cost: int = 0, uses: int | None = None
) -> int:
    name = clean_name(name, "technique's name")
    if isinstance(asked, PunchAsked):
        technique = Technique(name, punch=_special_punch(draft.book, asked), cost=cost, uses=uses)
    else:
        technique = Technique(name, contest=_contest(asked), cost=cost, uses=uses)
    return draft.record(TechniqueCreated(draft.spot().slot, definitions.checked(technique))).number


def _special_punch(book: Book, asked: PunchAsked) -> SpecialPunch:
    plain = rulebook(tuple(book.ring_rules().items())).blows[pick("punch", asked.kind, PUNCHES)]
    return SpecialPunch(
        plain.kind,
        plain.ability if asked.ability is None else read_ability(asked.ability),
        plain.stamina if asked.stamina is None else asked.stamina,
        plain.health if asked.health is None else asked.health,
        plain.accuracy if asked.accuracy is None else asked.accuracy,
    )


def _contest(asked: ContestAsked) -> Contest:
    if not asked.effect:
        raise Refusal("A contest needs an effect to win.", "Give it as --effect +2, or --effect -2.")
    abilities = parse_abilities(Words((asked.to or "all").replace(",", " ")))
    on = pick("side", asked.on or ("self" if asked.effect > 0 else "opponent"), definitions.ON)
    return Contest(
        read_ability(asked.ability),
        read_ability(asked.against or asked.ability),
        Modifier(asked.effect, abilities, pick("duration", asked.lasting or Lasting.ROUND, Lasting)),
        on_opponent=on == "opponent",
    )


def learn_technique(draft: Draft, boxer: str, technique: str) -> int:
    book = draft.names
    return draft.record(TechniqueLearned(book.find_boxer(boxer).id, book.find_technique(technique).id)).number


def forget_technique(draft: Draft, boxer: str, technique: str) -> int:
    book = draft.names
    return draft.record(TechniqueForgotten(book.find_boxer(boxer).id, book.find_technique(technique).id)).number
