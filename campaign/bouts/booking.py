"""Making a bout: its terms from options and headers, and the sheets and rules that are frozen into it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from attrs import evolve

from campaign.bouts.replay import read_bout
from campaign.draft import Draft
from campaign.games.dice import seed_or_fresh
from campaign.games.game import Fight
from campaign.games.ring.rules import REVISION
from campaign.games.transcript import Transcript, at_line
from campaign.placement import Spot
from campaign.reading.arguments import one_or_more
from campaign.reading.dates import read_date
from campaign.reading.values import read_flag, read_number
from events.detail import BoutOpened
from events.entry import Entry
from events.facts import BoutFact, BoutRecorded
from events.refusal import Refusal
from events.values import Contender, Format, Terms
from projections import tournaments
from projections.book import Book, Boxer, Named
from projections.eligibility import bar_to_title, in_both_corners
from projections.house_rules import MOST_ROUNDS, MOST_SEQUENCES
from projections.limits import within
from projections.names import pick

FORMATS = {str(name): name for name in Format} | {"professional": Format.PRO}


class Booking(NamedTuple):
    """What the GM asks for. Whatever is left out comes from the transcript's headers, then from the league."""

    format: str | None = None
    rounds: int | None = None
    titles: Sequence[str] = ()
    tournament: str | None = None
    major: bool = False
    title_point: bool = True
    catchweight: bool = False
    seed: int | None = None
    resheet: bool = False
    sequences: int | None = None


AS_USUAL = Booking()


class ReadyBout(NamedTuple):
    """A rolled bout that is ready to be fought."""

    fact: BoutFact
    fight: Fight
    spot: Spot

    def record(self, draft: Draft) -> Entry:
        detail = [self.fight.opening, *self.fight.events]
        return draft.record(evolve(self.fact, result=self.fight.result), detail, self.spot)


def check_opponents(red: Named, blue: Named) -> None:
    if objection := in_both_corners(red, blue):
        raise objection.refusal()


def terms_for(book: Book, red: Boxer, blue: Boxer, booking: Booking, warnings: list[str]) -> Terms:
    titles = [book.find_title(name).id for name in one_or_more(booking.titles)]
    form = None if booking.format is None else pick("format", booking.format, FORMATS)
    tournament = None if booking.tournament is None else book.find_tournament(booking.tournament)
    major, catchweight = booking.major, booking.catchweight
    if tournament:
        rules = tournament.rules
        if rules.title is not None and tournaments.is_final(tournament, red.id, blue.id):
            if bar := bar_to_title(book, book.titles[rules.title], red, blue):
                warnings.append(f"The title is not at stake in this final. {bar.cause}")
            else:
                titles.append(rules.title)
        form, major = form or rules.format, major or rules.major
        catchweight = catchweight or (rules.catchweight and not titles)
    form = form or (Format.CHAMPIONSHIP if titles else Format.PRO)
    if titles and catchweight:
        raise Refusal("A title is never at stake at a catchweight.", "Both boxers must weigh into its division.")
    if form is Format.SPARRING and (titles or tournament or major):
        raise Refusal("Sparring counts for nothing, so it cannot be for a title or in a tournament.")
    rounds = int(book.rule(f"rounds-{form}")) if booking.rounds is None else booking.rounds
    return Terms(
        format=form,
        rounds=within("The number of rounds", rounds, 1, MOST_ROUNDS),
        titles=tuple(dict.fromkeys(titles)),
        tournament=tournament.id if tournament else None,
        major=major,
        title_point=booking.title_point,
        catchweight=catchweight,
    )


def open_bout(book: Book, red: Boxer, blue: Boxer, terms: Terms, booking: Booking) -> BoutOpened:
    for boxer in (red, blue):
        if not boxer.scores:
            raise Refusal(
                f"{boxer.name} has no scores, and a rolled bout needs them.",
                "Give them with `ringbook boxer edit`, or enter a bare `ringbook bout result`.",
            )
    sequences = int(book.rule("sequences")) if booking.sequences is None else booking.sequences
    return BoutOpened(
        Contender(red.id, dict(red.scores)),
        Contender(blue.id, dict(blue.scores)),
        rounds=terms.rounds or 1,
        sequences=within("The number of sequences", sequences, 1, MOST_SEQUENCES),
        revision=REVISION,
        seed=seed_or_fresh(booking.seed),
    )


def match(draft: Draft, book: Book, spot: Spot, red: str, blue: str, booking: Booking) -> BoutRecorded:
    """The fact of a bout that has no result yet."""
    one, other = book.find_boxer(red), book.find_boxer(blue)
    fact = BoutRecorded(one.id, other.id, terms_for(book, one, other, booking, draft.warnings))
    draft.warnings += [
        f"{boxer.name}'s opening balance stands as of {boxer.since}, so this earlier bout is not added to it."
        for boxer in (one, other)
        if boxer.balance and spot.date < boxer.since
    ]
    if not (draft.replaced and isinstance(old := draft.replaced.fact, BoutRecorded)):
        return fact
    dropped = [book.titles[title].name for title in old.terms.titles if title not in fact.terms.titles]
    if old.terms.tournament not in (None, fact.terms.tournament):
        dropped.append(book.tournaments[old.terms.tournament or 0].name)
    was = [f"for {name}" for name in dropped] + ["a major"] * (old.terms.major and not fact.terms.major)
    was += [f"in the {old.terms.format} format"] * (old.terms.format != fact.terms.format and not dropped)
    draft.warnings += [f"The bout that this replaces was {what}, and this one is not." for what in was]
    return evolve(fact, imported=old.imported, serial=old.serial, time=old.time)  # history stays history


def book_bout(draft: Draft, red: str, blue: str, booking: Booking, spot: Spot | None = None) -> ReadyBout:
    spot = spot or draft.spot()
    book = draft.book_at(spot)
    fact = match(draft, book, spot, red, blue, booking)
    opening = open_bout(book, book.boxer(fact.red), book.boxer(fact.blue), fact.terms, booking)
    was = read_bout(draft.base, draft.replaced).opening if draft.replaced else None
    if isinstance(was, BoutOpened):
        opening = evolve(opening, sequences=booking.sequences or was.sequences)
        frozen = {book.boxer(each.boxer).id: each.scores for each in (was.red, was.blue)}
        if frozen.keys() == {fact.red, fact.blue} and not booking.resheet:
            opening = evolve(
                opening, red=Contender(fact.red, frozen[fact.red]), blue=Contender(fact.blue, frozen[fact.blue])
            )
    return ReadyBout(fact, Fight(opening), spot)


def transcript_spot(draft: Draft, script: Transcript) -> Spot:
    """With the date and the note of its headers, unless the stamp gives them."""
    day, note = None, script.header("note")
    if (header := script.header("date")) and not draft.stamp.date:
        with at_line(header.number):
            day = read_date(header.text)
    return draft.spot(day)._replace(note=note.text if note else None)


def corners_named(script: Transcript, find: Callable[[str], Named], names: tuple[str, str] | None) -> tuple[str, str]:
    found = []
    for side, given in zip(("red", "blue"), names or (None, None), strict=True):
        header = script.header(side)
        with at_line(header and header.number):
            written = header and find(header.text).name
            if written and given and written != find(given).name:
                raise Refusal(f"The {side} corner is {find(given).name}, but this header says {written}.")
        if not (name := given or written):
            raise Refusal(f'The transcript has no "{side}:" header.', 'It begins with "red: NAME" and "blue: NAME".')
        found.append(name)
    return found[0], found[1]


def seed_header(draft: Draft, script: Transcript) -> int | None:
    """The header's seed; failing that a replaced bout's own, so that its marked dice stay ringbook's."""
    if header := script.header("seed"):
        with at_line(header.number):
            return seed_or_fresh(read_number(header.text, "The seed"))
    was = read_bout(draft.base, draft.replaced).opening if draft.replaced and draft.replaced.bout else None
    return was.seed if was else None


def book_transcript(
    draft: Draft, script: Transcript, booking: Booking, names: tuple[str, str] | None = None
) -> ReadyBout:
    spot, book = transcript_spot(draft, script), draft.book
    readers: dict[str, Callable[[str], Any]] = {
        "format": lambda text: pick("format", text, FORMATS),
        "rounds": lambda text: within("The number of rounds", read_number(text, "rounds"), 1, MOST_ROUNDS),
        "sequences": lambda text: within("The number of sequences", read_number(text, "sequences"), 1, MOST_SEQUENCES),
        "tournament": lambda text: book.find_tournament(text).name,
        "major": lambda text: read_flag(text or "yes", "major"),
        "catchweight": lambda text: read_flag(text or "yes", "catchweight"),
        "title-point": lambda text: read_flag(text, "title-point"),
    }
    for name, read in readers.items():
        field = name.replace("-", "_")
        if (header := script.header(name)) and getattr(booking, field) == getattr(AS_USUAL, field):
            with at_line(header.number):
                booking = booking._replace(**{field: read(header.text)})
    for header in script.headers.get("title", ()) if not booking.titles else ():
        with at_line(header.number):
            booking = booking._replace(titles=(*booking.titles, book.find_title(header.text).name))
    if header := script.header("red-hp"):
        raise Refusal('Only a pencil bout takes a "red-hp" header.', line=header.number)
    if booking.seed is None:
        booking = booking._replace(seed=seed_header(draft, script))
    return book_bout(draft, *corners_named(script, book.find_boxer, names), booking, spot)
