"""A bout's terms, from what the GM asks for."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from attrs import evolve

from campaign.bouts.corners import by_boxer, by_corner, of_corners
from campaign.parsing.arguments import one_or_more
from campaign.parsing.story import read_amount
from campaign.writing.replacement import Replacement
from events.facts import BoutRecorded
from events.refusal import Refusal
from events.story import BoutBooked
from events.values import Format, Terms
from events.words import option, words
from projections import eligibility, tournaments
from projections.book import Book, Boxer, Title, Tournament
from projections.divisions import division_named
from projections.house_rules import MOST_ROUNDS, MOST_SEQUENCES
from projections.ladder import Level, level_of
from projections.limits import within
from projections.names import pick

LARGEST_PURSE = 10**12
FORMATS = {str(name): name for name in Format} | {"professional": Format.PRO}


class Booking(NamedTuple):
    """The terms that a GM asks for. Whatever is left out comes from a transcript's headers, then from the league.

    `format` is sparring, amateur, pro or championship. `titles` and `tournament` are names. `major` gives a Career
    Point more, as a title does unless `title_point` is false. `catchweight` allows different divisions. `seed` repeats
    ringbook's dice. With `resheet`, a replacement is fought on the sheets as they now stand on its date. `card` takes
    the date and terms of the pair's booking on that card. `missed_weight` names whoever came in over the limit. A
    new bout is the one that its pair are booked for that day, or due to fight in a tournament, unless it is `apart`.
    `division` is an agreed one. `purses` and `weighed` are as in "Maya Torres:4000" and "Maya Torres:146.5".
    """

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
    card: str | None = None
    missed_weight: Sequence[str] = ()
    apart: bool = False
    division: str | None = None
    purses: Sequence[str] = ()
    weighed: Sequence[str] = ()


AS_USUAL = Booking()


def checked_rounds(rounds: int) -> int:
    return within("The number of rounds", rounds, 1, MOST_ROUNDS)


def checked_sequences(sequences: int) -> int:
    return within("The number of sequences", sequences, 1, MOST_SEQUENCES)


def read_format(name: str | None) -> Format | None:
    return None if name is None else pick("format", name, FORMATS)


def own_rounds(book: Book, form: Format) -> int:
    return int(book.rule(f"rounds-{form}"))


def supposed_terms(book: Book, red: Boxer, blue: Boxer, booking: Booking, day: date) -> Terms:
    """Return the terms of a bout that is only tried out, and never recorded."""
    terms = terms_for(book, red, blue, booking, day, Replacement(), [])
    return evolve(terms, rounds=terms.rounds or own_rounds(book, terms.format))


def terms_for(
    book: Book, red: Boxer, blue: Boxer, booking: Booking, day: date, replacement: Replacement, warnings: list[str]
) -> Terms:
    """Return the terms that were asked for, over those of the fact that is replaced.

    Their `rounds` are none where they follow the format. A tournament lends its terms to a bout that comes into it.
    """
    old = replacement.stored(BoutRecorded) or replacement.stored(BoutBooked)
    keep, was = replacement.keep, old.terms if old else Terms()
    titles = keep(
        "title", tuple(book.find_title(name).id for name in one_or_more(booking.titles)) or None, was.titles, ()
    )
    named = None if booking.tournament is None else book.find_tournament(booking.tournament).id
    tournament = keep("tournament", named, was.tournament, None)
    major = keep("major", booking.major or None, was.major, False)
    catchweight = keep("catchweight", booking.catchweight or None, was.catchweight, False)
    form = read_format(booking.format)
    if tournament is not None and tournament != was.tournament:
        rules = book.tournaments[tournament].rules
        titles += _finals_title(book, book.tournaments[tournament], red, blue, day, warnings)
        form, major = form or rules.format, major or rules.major
        catchweight = catchweight or (rules.catchweight and not titles)
    usual = _usual_format(book, red, [book.titles[title] for title in titles])
    had_none = was.format is Format.PRO and not was.titles  # so that a belt makes it a championship
    form = keep("format", form, usual if had_none and (titles or not old) else was.format, usual)
    division = keep("division", booking.division and division_named(booking.division), was.division, None)
    if division and catchweight:
        raise Refusal(
            words("A bout has an agreed ", option("division"), " or is at a ", option("catchweight"), ", and not both.")
        )
    pair, had = (red, blue), book.corners(old) if old else {}
    purses = keep("purse", by_boxer(book, booking.purses, "AMOUNT", _purse), of_corners(had, was.purses), {})
    eligibility.check_stakes(form, title=bool(titles), tournament=bool(tournament or major), catchweight=catchweight)
    follows_format = form is not was.format and was.rounds == own_rounds(book, was.format)
    given = None if booking.rounds is None else checked_rounds(booking.rounds)
    return Terms(
        format=form,
        rounds=keep("rounds", given, None if follows_format else was.rounds, None),
        titles=tuple(dict.fromkeys(titles)),
        tournament=tournament,
        major=major,
        title_point=keep("no-title-point", None if booking.title_point else False, was.title_point, True),
        catchweight=catchweight,
        division=division,
        purses=by_corner(book, pair, purses, "has no purse in it"),
    )


def _usual_format(book: Book, red: Boxer, titles: list[Title]) -> Format:
    if level_of(book, red) is Level.AMATEUR or (titles and all(title.amateur for title in titles)):
        return Format.AMATEUR
    return Format.CHAMPIONSHIP if titles else Format.PRO


def _purse(text: str) -> int:
    return within("A purse", read_amount(text, "A purse", LARGEST_PURSE), 1, LARGEST_PURSE)


def _finals_title(
    book: Book, tournament: Tournament, red: Boxer, blue: Boxer, day: date, warnings: list[str]
) -> tuple[int, ...]:
    title = tournament.rules.title
    if title is None or not tournaments.is_final(tournament, red.id, blue.id):
        return ()
    if bar := eligibility.bar_to_title(book, book.titles[title], red, blue, day):
        warnings.append(f"The title is not at stake in this final. {bar.cause}")
        return ()
    return (title,)
