"""What a form offers for a parameter, where it is one of some things."""

from typing import NamedTuple

from campaign.careers.boxers import STORY
from campaign.games.ring.styles import STYLES
from cli.dispatch.parameters import Kind
from cli.dispatch.registry import Parameter
from events.values import Ability, Format, spelled
from projections.book import Book, Title
from projections.career_points import RANKS
from projections.divisions import LIMITS
from projections.house_rules import RULES
from projections.ladder import level_of
from projections.names import key


class Choice(NamedTuple):
    """One option of a list. A belt is offered only beside a boxer of its `division`."""

    value: str
    label: str
    division: str = ""


Choices = dict[str, list[Choice]]  # by heading, which may be empty


def choices_for(book: Book, parameter: Parameter, *, for_the_gm: bool = True) -> Choices | None:
    """Return a parameter's choices, or None where anything may be typed."""
    match parameter.kind:
        case Kind.BOXER | Kind.WINNER | Kind.PLAN | Kind.OF_A_BOXER:
            return boxers(book, players_first=for_the_gm)
        case Kind.TITLE:
            return {"": [_belt(book, title) for title in book.titles.values() if not title.closed]}
        case Kind.CARD:
            own = (card for card in reversed(book.cards.values()) if not card.world and not card.cancelled)
            return {"": [Choice(card.name, f"{card.name}, {card.night}") for card in own]}
        case Kind.TOURNAMENT | Kind.TECHNIQUE | Kind.FIGHTER:
            return _plain(*(thing.name for thing in reversed(list(book.named()[parameter.kind].values()))))
        case Kind.DIVISION:
            return _plain(*LIMITS)
        case Kind.FORMAT:
            return _plain(*Format)
        case Kind.ABILITY:
            return {"": [Choice(each, spelled(each)) for each in Ability]}
        case Kind.CHOICE:
            return _plain(*parameter.spec.choices)
        case Kind.STYLE:
            return _plain(*STYLES)
        case Kind.RANK:
            return _plain(*RANKS[1:])
        case Kind.STORY_FIELD:
            return _plain(*STORY)
        case Kind.RULE:
            return {"": [Choice(rule, f"{rule} (now {book.rule(rule)})") for rule in RULES]}
    return None


def boxers(book: Book, *, players_first: bool) -> Choices:
    """Return the players' boxers, then each division's, then the retired."""
    groups: Choices = {heading: [] for heading in ("Players", *LIMITS, "No division", "Retired")}
    for boxer in sorted(book.boxers.values(), key=lambda boxer: key(boxer.name)):
        is_first = players_first and book.player_of(boxer)
        heading = "Retired" if boxer.retired else "Players" if is_first else boxer.division
        division = boxer.division if heading != boxer.division else None
        told = filter(None, (boxer.name, str(boxer.record), level_of(book, boxer), division))
        groups[heading or "No division"].append(Choice(boxer.name, " · ".join(told), boxer.division or ""))
    return {heading: group for heading, group in groups.items() if group}


def _belt(book: Book, title: Title) -> Choice:
    holder = book.boxer(title.holder).name if title.holder else "vacant"
    return Choice(title.name, f"{title.name} ({holder}){', amateur' * title.amateur}", title.division or "")


def _plain(*values: str) -> Choices:
    return {"": [Choice(value, value) for value in values]}
