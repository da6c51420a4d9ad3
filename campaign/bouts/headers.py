"""A transcript's headers: what they say of a bout that comes in, and those that an export writes."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple, TypeVar

from campaign.bouts.own_rules import may_carry, own_rule_headers
from campaign.bouts.terms import FORMATS, Booking, checked_rounds, checked_sequences
from campaign.draft import Draft
from campaign.games.dice import seed_or_fresh
from campaign.games.transcript import Transcript, at_line
from campaign.placement import Spot
from campaign.reading.dates import read_date
from campaign.reading.values import read_flag, read_number
from events.detail import BoutOpened, Opening
from events.entry import Entry
from events.facts import BoutFact, BoutRecorded
from events.refusal import Refusal
from events.values import BLUE, RED, Side
from projections.book import Book, Named
from projections.house_rules import RULES
from projections.names import pick

T = TypeVar("T")
Heading = tuple[str, object]  # a header's name and value


def read_header(script: Transcript, name: str, read: Callable[[str], T], given: T, usual: T) -> T:
    """An option wins over its header, so the header is read only if what was `given` is the usual."""
    header = script.header(name)
    if header is None or given != usual:
        return given
    with at_line(header.number):
        return read(header.text)


def transcript_spot(draft: Draft, script: Transcript) -> Spot:
    day = read_header(script, "date", read_date, draft.stamp.date, None)
    return draft.spot(day)._replace(note=read_header(script, "note", str, None, None))


def transcript_seed(script: Transcript, given: int | None) -> int | None:
    return read_header(script, "seed", lambda text: seed_or_fresh(read_number(text, "The seed")), given, None)


def corners_named(script: Transcript, find: Callable[[str], Named], names: tuple[str, str] | None) -> tuple[str, str]:
    red, blue = names or (None, None)
    return _corner_named(script, "red", find, red), _corner_named(script, "blue", find, blue)


def _corner_named(script: Transcript, side: str, find: Callable[[str], Named], given: str | None) -> str:
    header = script.header(side)
    if header is None:
        if not given:
            raise Refusal(f'The transcript has no "{side}:" header.', 'It begins with "red: NAME" and "blue: NAME".')
        return given
    with at_line(header.number):
        written = find(header.text).name
        if given and written != find(given).name:
            raise Refusal(f"The {side} corner is {find(given).name}, but this header says {written}.")
    return written


def transcript_booking(draft: Draft, script: Transcript, asked: Booking) -> Booking:
    """What was asked for, with the rest from the headers."""
    book = draft.names
    if header := script.header("red-hp"):
        raise Refusal('Only a pencil bout takes a "red-hp" header.', line=header.number)

    def count(name: str, checked: Callable[[int], int], given: int | None) -> int | None:
        return read_header(script, name, lambda text: checked(read_number(text, name)), given, None)

    def flag(name: str, given: bool) -> bool:
        return read_header(script, name, lambda text: read_flag(text or "yes", name), given, False)

    return asked._replace(
        format=read_header(script, "format", lambda text: pick("format", text, FORMATS), asked.format, None),
        rounds=count("rounds", checked_rounds, asked.rounds),
        sequences=count("sequences", checked_sequences, asked.sequences),
        tournament=read_header(script, "tournament", lambda t: book.find_tournament(t).name, asked.tournament, None),
        major=flag("major", asked.major),
        catchweight=flag("catchweight", asked.catchweight),
        title_point=read_header(script, "title-point", lambda t: read_flag(t, "title-point"), asked.title_point, True),
        titles=asked.titles or list(_named(script, "title", book.find_title)),
        missed_weight=asked.missed_weight or list(_named(script, "missed-weight", book.find_boxer)),
        seed=transcript_seed(script, asked.seed),
    )


def _named(script: Transcript, kind: str, find: Callable[[str], Named]) -> Iterator[str]:
    for header in script.headers.get(kind, ()):
        with at_line(header.number):
            name = find(header.text).name
        yield name


class Setting(NamedTuple):
    """All that a bout's headers take from its league, as that now stands."""

    corners: dict[Side, str]
    titles: list[str]
    tournament: str | None
    sequences: str
    ring_rules: dict[str, int]
    carrying: bool  # either boxer might bring a technique or a condition to a bout


def setting(book: Book, entry: Entry, veiled: Collection[Side] = ()) -> Setting:
    """It does not tell whether a boxer in a `veiled` corner knows a technique."""
    bout = entry.fact
    assert isinstance(bout, BoutFact)
    if not isinstance(bout, BoutRecorded):
        return Setting(book.corner_names(bout), [], None, "", {}, carrying=False)
    terms = bout.terms
    return Setting(
        book.corner_names(bout),
        [book.titles[title].name for title in terms.titles],
        None if terms.tournament is None else book.tournaments[terms.tournament].name,
        book.rule("sequences"),
        book.ring_rules(),
        may_carry(book.boxer(bout.red), RED in veiled) or may_carry(book.boxer(bout.blue), BLUE in veiled),
    )


def headers(league: Setting, entry: Entry, opening: Opening) -> list[Heading]:
    """Enough for the export to give the same bout when it is recorded."""
    written: list[Heading] = [*league.corners.items(), ("date", entry.date)]
    if not isinstance(opening, BoutOpened):
        if opening.red_hp != opening.red.hp:
            written.append(("red-hp", opening.red_hp))
    elif isinstance(entry.fact, BoutRecorded):
        written += _ring_headers(league, entry.fact, opening)
    written.append(("seed", opening.seed))
    if entry.note:
        written.append(("note", entry.note))
    return written


def _ring_headers(league: Setting, bout: BoutRecorded, opening: BoutOpened) -> Iterator[Heading]:
    terms = bout.terms
    yield "format", terms.format
    yield "rounds", opening.rounds
    if {str(opening.sequences), league.sequences} != {RULES["sequences"].default}:
        yield "sequences", opening.sequences
    for title in league.titles:
        yield "title", title
    if league.tournament is not None:
        yield "tournament", league.tournament
    if terms.major:
        yield "major", "yes"
    if terms.catchweight:
        yield "catchweight", "yes"
    if not terms.title_point:
        yield "title-point", "no"
    for side in terms.missed_weight:
        yield "missed-weight", league.corners[side]
    yield from own_rule_headers(opening, league.ring_rules, carrying=league.carrying)
