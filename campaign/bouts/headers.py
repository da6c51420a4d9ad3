"""A transcript's headers: what they say of a bout that comes in, and those that an export writes."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from campaign.bouts.corners import as_typed, missed_by_name
from campaign.bouts.own_rules import by_the_handbook, own_rule_headers
from campaign.bouts.terms import Booking, checked_rounds, checked_sequences, own_rounds, read_format
from campaign.draft import Draft
from campaign.games.dice import seed_or_fresh
from campaign.games.transcript import Transcript, at_line
from campaign.parsing.dates import read_date
from campaign.parsing.values import read_flag, read_number
from campaign.writing.placement import Placement
from events.detail import BoutOpened, Opening
from events.entry import Entry
from events.facts import BoutFact, BoutRecorded
from events.refusal import Refusal
from events.values import Format, Side
from projections.book import Book, Named
from projections.divisions import division_named
from projections.house_rules import RULES

T = TypeVar("T")
Heading = tuple[str, object]  # a header's name and value
OPTIONS = {"title-point": "no-title-point"}  # where the option is not called as its header is


def read_header(script: Transcript, name: str, read: Callable[[str], T], given: T, usual: T) -> T:
    """Return an option's value, or else its header's.

    An option wins over its header, so the header is read only if what was `given` is the usual.
    """
    header = script.header(name)
    if header is None or given != usual:
        return given
    with at_line(header.number):
        return read(header.text)


def transcript_spot(draft: Draft, script: Transcript) -> Placement:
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


def transcript_booking(draft: Draft, script: Transcript, asked: Booking, spot: Placement) -> Booking:
    """Return what was asked for, with the rest from the headers."""
    book = draft.directory
    if header := script.header("red-hp"):
        raise Refusal('Only a pencil bout takes a "red-hp" header.', line=header.number)

    def flag(name: str, given: bool, usual: bool = False) -> bool:
        read = read_header(script, name, lambda text: read_flag(text or "yes", name), given, usual)
        if script.header(name) and read == usual:
            draft.replacement.drop(OPTIONS.get(name, name))
        return read

    sequences = _count(script, "sequences", checked_sequences, asked.sequences)
    if sequences is None and by_the_handbook(script):
        sequences = int(RULES["sequences"].default)
    booking = asked._replace(
        sequences=sequences,
        tournament=read_header(script, "tournament", lambda t: book.find_tournament(t).name, asked.tournament, None),
        major=flag("major", asked.major),
        catchweight=flag("catchweight", asked.catchweight),
        title_point=flag("title-point", asked.title_point, usual=True),
        titles=asked.titles or list(_named(script, "title", book.find_title)),
        missed_weight=asked.missed_weight or list(_named(script, "missed-weight", book.find_boxer)),
        seed=transcript_seed(script, asked.seed),
        division=read_header(script, "division", division_named, asked.division, None),
        purses=asked.purses or [header.text for header in script.headers.get("purse", ())],
        weighed=asked.weighed or [header.text for header in script.headers.get("weighed", ())],
    )
    form, rounds = _distance(draft, script, asked, spot)
    return booking._replace(format=form, rounds=rounds)


def _count(script: Transcript, name: str, checked: Callable[[int], int], given: int | None) -> int | None:
    return read_header(script, name, lambda text: checked(read_number(text, name)), given, None)


def _distance(draft: Draft, script: Transcript, asked: Booking, spot: Placement) -> tuple[Format | None, int | None]:
    """Return the format and the rounds. Rounds that are only the written format's follow one that is asked for."""
    written, form = read_header(script, "format", read_format, None, None), read_format(asked.format)
    if draft.replaced and asked.titles and written is Format.PRO and "title" not in script.headers:
        form = form or Format.CHAMPIONSHIP
    rounds = _count(script, "rounds", checked_rounds, asked.rounds)
    if form and written and asked.rounds is None and rounds == own_rounds(draft.book_at(spot), written):
        rounds = own_rounds(draft.book_at(spot), form)
    return form or written, rounds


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


def setting(book: Book, entry: Entry) -> Setting:
    bout = entry.fact
    assert isinstance(bout, BoutFact)
    if not isinstance(bout, BoutRecorded):
        return Setting(book.corner_names(bout), [], None, "", {})
    terms = bout.terms
    return Setting(
        book.corner_names(bout),
        [book.titles[title].name for title in terms.titles],
        None if terms.tournament is None else book.tournaments[terms.tournament].name,
        book.rule("sequences"),
        book.ring_rules(),
    )


def headers(league: Setting, entry: Entry, opening: Opening) -> list[Heading]:
    """Return enough for the export to give the same bout when it is recorded."""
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
    if terms.division:
        yield "division", terms.division
    for side in missed_by_name(terms):
        yield "missed-weight", league.corners[side]
    yield from (("weighed", each) for each in as_typed(league.corners, terms.weighed))
    yield from (("purse", each) for each in as_typed(league.corners, terms.purses))
    yield from own_rule_headers(opening, league.ring_rules)
