"""Defining a league's techniques, and teaching them."""

from typing import NamedTuple, TypeVar

from campaign.draft import Draft
from campaign.games.ring import definitions
from campaign.games.ring.notation import PUNCHES
from campaign.games.ring.rulebook import rulebook
from campaign.games.ring.vocabulary import parse_abilities
from campaign.games.words import Words
from campaign.parsing.values import clean_name, read_ability
from events.facts import TechniqueCreated, TechniqueForgotten, TechniqueLearned
from events.refusal import Refusal
from events.values import Ability, Contest, Lasting, Modifier, SpecialPunch, Technique
from events.words import option, words
from projections.names import pick

T = TypeVar("T")

EITHER = (
    "A technique is either a punch or a contest.",
    words("Give one of ", option("punch"), " KIND and ", option("contest"), " ABILITY."),
)


class PunchAsked(NamedTuple):
    """A special punch as a GM gives it. What is left out is as for that kind of punch, by the league's rules."""

    kind: str | None
    ability: str | None = None
    stamina: int | None = None
    health: int | None = None
    accuracy: int | None = None


class ContestAsked(NamedTuple):
    """A contest as a GM gives it."""

    ability: str | None
    against: str | None = None  # by default, the same
    effect: int | None = None
    to: str | None = None  # abilities; by default, all
    on: str | None = None  # self or opponent; by default, whom the effect's sign suggests
    lasting: str | None = None  # by default, the round


def define_technique(
    draft: Draft, name: str, punch: PunchAsked, contest: ContestAsked, cost: int | None, uses: int | None
) -> None:
    """Create a punch or a contest, whichever was asked for. A replacement that names neither stays what it was."""
    stored = draft.replacement.stored(TechniqueCreated)
    if (punch.kind and contest.ability) or not (punch.kind or contest.ability or stored):
        raise Refusal(*EITHER)
    is_punch = punch.kind or (not contest.ability and stored and stored.sheet.punch)
    asked, other = (punch, contest) if is_punch else (contest, punch)
    if stray := [name for name, value in other._asdict().items() if value is not None]:
        raise Refusal(words(option(stray[0]), f" means nothing for a {'punch' if is_punch else 'contest'}."))
    create_technique(draft, name, asked, cost, uses)


def create_technique(
    draft: Draft, name: str, asked: PunchAsked | ContestAsked, cost: int | None = None, uses: int | None = None
) -> int:
    name, keep = clean_name(name, "technique's name"), draft.replacement.keep
    stored = draft.replacement.stored(TechniqueCreated)
    old = stored.sheet if stored else Technique(name)
    technique = Technique(
        name,
        punch=_special_punch(draft, asked, old.punch) if isinstance(asked, PunchAsked) else None,
        contest=_contest(draft, asked, old.contest) if isinstance(asked, ContestAsked) else None,
        cost=keep("cost", cost, old.cost, 0),
        uses=keep("uses", uses, old.uses, None),
    )
    return draft.record(TechniqueCreated(draft.spot().slot, definitions.checked(technique))).number


def _ability(name: str | None) -> Ability | None:
    return None if name is None else read_ability(name)


def _special_punch(draft: Draft, asked: PunchAsked, old: SpecialPunch | None) -> SpecialPunch:
    if not (kind := asked.kind or (old and old.kind)):
        raise Refusal(*EITHER)
    blows, keep = rulebook(tuple(draft.book.ring_rules().items())).blows, draft.replacement.keep
    plain = blows[pick("punch", kind, PUNCHES)]

    def number(name: str, given: T | None) -> T:
        """Keep what the GM had chosen. What was only the old kind of punch's follows the new kind."""
        usual: T = getattr(plain, name)
        is_own = old and (old.kind == plain.kind or getattr(old, name) != getattr(blows[old.kind], name))
        return keep(name, given, getattr(old, name) if is_own else usual, usual)

    return SpecialPunch(
        plain.kind,
        number("ability", _ability(asked.ability)),
        number("stamina", asked.stamina),
        number("health", asked.health),
        number("accuracy", asked.accuracy),
    )


def _contest(draft: Draft, asked: ContestAsked, old: Contest | None) -> Contest:
    if not (ability := _ability(asked.ability) or (old and old.ability)):
        raise Refusal(*EITHER)
    if not (effect := old.gives.amount if old and asked.effect is None else asked.effect):
        raise Refusal(
            "A contest needs an effect to win.",
            words("Give it as ", option("effect"), " +2, or ", option("effect"), " -2."),
        )
    usual = Contest(ability, ability, Modifier(effect, (), Lasting.ROUND), on_opponent=effect < 0)
    was, keep = old or usual, draft.replacement.keep
    to = None if asked.to is None else parse_abilities(Words(asked.to.replace(",", " ")))
    lasting = None if asked.lasting is None else pick("duration", asked.lasting, Lasting)
    on = None if asked.on is None else pick("side", asked.on, definitions.ON) == "opponent"
    by_its_sign = was.on_opponent == (was.gives.amount < 0)
    return Contest(
        ability,
        keep("against", _ability(asked.against), ability if was.against == was.ability else was.against, ability),
        Modifier(
            effect, keep("to", to, was.gives.abilities, ()), keep("lasting", lasting, was.gives.lasting, Lasting.ROUND)
        ),
        on_opponent=keep("on", on, usual.on_opponent if by_its_sign else was.on_opponent, usual.on_opponent),
    )


def learn_technique(draft: Draft, boxer: str, technique: str) -> int:
    book = draft.directory
    return draft.record(TechniqueLearned(book.find_boxer(boxer).id, book.find_technique(technique).id)).number


def forget_technique(draft: Draft, boxer: str, technique: str) -> int:
    book = draft.directory
    return draft.record(TechniqueForgotten(book.find_boxer(boxer).id, book.find_technique(technique).id)).number
