"""A bout's terms, from what the GM asks for."""

from collections.abc import Sequence
from typing import NamedTuple

from campaign.reading.arguments import one_or_more
from events.refusal import Refusal
from events.values import Format, Side, Terms
from projections import eligibility, tournaments
from projections.book import Book, Boxer
from projections.house_rules import MOST_ROUNDS, MOST_SEQUENCES
from projections.limits import within
from projections.names import pick

FORMATS = {str(name): name for name in Format} | {"professional": Format.PRO}


class Booking(NamedTuple):
    """The terms that a GM asks for. Whatever is left out comes from a transcript's headers, then from the league.

    `format` is sparring, amateur, pro or championship. `titles` and `tournament` are names. `major` gives a Career
    Point more, as a title does unless `title_point` is false. `catchweight` allows different divisions. `seed` repeats
    ringbook's dice. With `resheet`, a replacement is fought on the sheets as they now stand on its date. `card` takes
    the date and terms of the pair's booking on that card. `missed_weight` names whoever came in over the limit.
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


AS_USUAL = Booking()


def checked_rounds(rounds: int) -> int:
    return within("The number of rounds", rounds, 1, MOST_ROUNDS)


def checked_sequences(sequences: int) -> int:
    return within("The number of sequences", sequences, 1, MOST_SEQUENCES)


def terms_for(book: Book, red: Boxer, blue: Boxer, booking: Booking, warnings: list[str]) -> Terms:
    """A tournament lends its bouts its own terms, and its final its title."""
    titles = [book.find_title(name).id for name in one_or_more(booking.titles)]
    form = None if booking.format is None else pick("format", booking.format, FORMATS)
    tournament = None if booking.tournament is None else book.find_tournament(booking.tournament)
    major, catchweight = booking.major, booking.catchweight
    if tournament:
        rules = tournament.rules
        if rules.title is not None and tournaments.is_final(tournament, red.id, blue.id):
            if bar := eligibility.bar_to_title(book, book.titles[rules.title], red, blue):
                warnings.append(f"The title is not at stake in this final. {bar.cause}")
            else:
                titles.append(rules.title)
        form, major = form or rules.format, major or rules.major
        catchweight = catchweight or (rules.catchweight and not titles)
    form = form or (Format.CHAMPIONSHIP if titles else Format.PRO)
    eligibility.check_stakes(form, title=bool(titles), tournament=bool(tournament or major), catchweight=catchweight)
    return Terms(
        format=form,
        rounds=checked_rounds(int(book.rule(f"rounds-{form}")) if booking.rounds is None else booking.rounds),
        titles=tuple(dict.fromkeys(titles)),
        tournament=tournament.id if tournament else None,
        major=major,
        title_point=booking.title_point,
        catchweight=catchweight,
        missed_weight=_missed_weight(book, red, blue, booking, form),
    )


def _missed_weight(book: Book, red: Boxer, blue: Boxer, booking: Booking, form: Format) -> tuple[Side, ...]:
    over = [book.find_boxer(name) for name in one_or_more(booking.missed_weight)]
    if stranger := next((boxer for boxer in over if boxer is not red and boxer is not blue), None):
        raise Refusal(f"{stranger.name} is not in this bout, and cannot miss weight for it.")
    if over and form is Format.SPARRING:
        raise Refusal("Nobody is weighed for sparring.")
    return tuple(side for side, boxer in zip(Side, (red, blue), strict=True) if boxer in over)
