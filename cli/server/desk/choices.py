"""What a form offers for a parameter, where it is one of some things."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from campaign.careers.boxers import STORY
from campaign.games.ring.styles import STYLES
from cli.dispatch.parameters import Kind
from cli.dispatch.registry import Parameter
from events.values import Ability, Format, spelled
from projections import conditions, tournaments
from projections.book import Book, Boxer, Title
from projections.career_points import RANKS
from projections.divisions import LIMITS
from projections.house_rules import RING_RULES, RULES
from projections.ladder import level_of, levels
from projections.names import key
from projections.rankings import heading, table_of

METHODS = {
    "decision": "On points",
    "ko": "KO",
    "tko": "TKO",
    "stoppage": "Stoppage",
    "disqualification": "Disqualified",
    "UD": "Unanimous",
    "SD": "Split",
    "MD": "Majority",
    "TD": "Technical decision",
}
TRIED = [
    rule for rule in RULES if rule in (*RING_RULES, "sequences", "fight-in-style") or "rounds-" in rule
]  # by the lab


class Choice(NamedTuple):
    """One option of a list. A boxer or a belt has a `table`: the division and level that it is ranked in."""

    value: str
    label: str
    table: str = ""


Choices = dict[str, list[Choice]]  # by heading, which may be empty


def choices_for(book: Book, parameter: Parameter, *, for_the_gm: bool = True) -> Choices | None:
    """Return a parameter's choices, or None where anything may be typed."""
    match parameter.kind:
        case Kind.BOXER | Kind.WINNER | Kind.PLAN | Kind.SUPPOSITION:
            return boxers(book, players_first=for_the_gm)
        case Kind.TITLE:
            return {"": [_belt(book, title) for title in book.titles.values() if not title.closed]}
        case Kind.CARD:
            own = (card for card in reversed(book.cards.values()) if not card.world and not card.cancelled)
            return {"": [Choice(card.name, dated(card.name, str(card.night))) for card in own]}
        case Kind.TOURNAMENT | Kind.TECHNIQUE | Kind.FIGHTER:
            return _plain(*(thing.name for thing in reversed(list(book.named()[parameter.kind].values()))))
        case Kind.DIVISION:
            return _plain(*LIMITS)
        case Kind.FORMAT:
            return _plain(*Format)
        case Kind.ABILITY:
            return {"": [Choice(each, spelled(each)) for each in Ability]}
        case Kind.METHOD:
            return {"": [Choice(*each) for each in METHODS.items()]}
        case Kind.CHOICE:
            return _plain(*parameter.spec.choices)
        case Kind.STYLE:
            return _plain(*STYLES)
        case Kind.RANK:
            return _plain(*RANKS[1:])
        case Kind.STORY_FIELD:
            return _plain(*STORY)
        case Kind.RULE | Kind.SETTING:
            rules = RULES if parameter.kind is Kind.RULE else TRIED
            return {"": [Choice(rule, f"{rule} (now {book.rule(rule)})") for rule in rules]}
    return None


def narrowed(book: Book, parameter: Parameter, subjects: Mapping[Kind, Any]) -> Choices | None:
    """Return a parameter's choices among what belongs to the form's card, tournament or boxer, where that is fewer."""
    if parameter.kind is Kind.CONDITION and (boxer := subjects.get(Kind.BOXER)):
        return _plain(*(each.condition.label for each in conditions.in_force(boxer, book.today)))
    if parameter.kind is not Kind.BOXER:
        return None
    if parameter.name == "boxer" and (cup := subjects.get(Kind.TOURNAMENT)):
        return boxers(book, map(book.boxer, tournaments.still_in(cup)))
    if not (card := subjects.get(Kind.CARD)):
        return None
    on_it = [boxer for booked in card.bookings if not booked.bout for boxer in book.corners(booked).values()]
    if parameter.name == "boxer":
        return boxers(book, on_it)
    if parameter.name == "stand_in":
        divisions, busy = {boxer.division for boxer in on_it}, {boxer.id for boxer in on_it}
        free = (each for each in book.boxers.values() if not (each.retired or each.id in busy))
        return boxers(book, (each for each in free if each.division in divisions))
    return None


def boxers(book: Book, among: Iterable[Boxer] | None = None, *, players_first: bool = True) -> Choices:
    """Return the players' boxers, then those of each division and level, then the retired."""
    tables = [heading((division, level)) for division in LIMITS for level in levels(book)]
    groups: Choices = {name: [] for name in ("Players", *tables, "No division", "Retired")}
    for boxer in sorted(book.boxers.values() if among is None else among, key=lambda boxer: key(boxer.name)):
        table = _table(book, boxer)
        is_first = players_first and book.player_of(boxer)
        group = "Retired" if boxer.retired else "Players" if is_first else table or "No division"
        elsewhere = (boxer.division, level_of(book, boxer)) if group != table else ()
        groups[group].append(
            Choice(boxer.name, " · ".join(filter(None, (boxer.name, str(boxer.record), *elsewhere))), table)
        )
    return {name: group for name, group in groups.items() if group}


def dated(name: str, day: str) -> str:
    """Return a card's name with its night, unless the name has that already."""
    return name if day in name else f"{name}, {day}"


def _table(book: Book, thing: Boxer | Title) -> str:
    return heading(table_of(book, thing)) if thing.division else ""


def _belt(book: Book, title: Title) -> Choice:
    holder = book.boxer(title.holder).name if title.holder else "vacant"
    return Choice(title.name, f"{title.name} ({holder}){', amateur' * title.amateur}", _table(book, title))


def _plain(*values: str) -> Choices:
    return {"": [Choice(value, value) for value in values]}
