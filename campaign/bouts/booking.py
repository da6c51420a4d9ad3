"""Making a bout: its terms from what the GM asks for, and the sheets and rules that are frozen into it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import evolve

from campaign.bouts.replay import read_bout
from campaign.draft import Draft
from campaign.games.dice import seed_or_fresh
from campaign.games.fight import AnyFight
from campaign.games.ring.rulebook import REVISION
from campaign.games.rulebooks import begin
from campaign.placement import Spot
from campaign.reading.arguments import one_or_more
from events.detail import BoutOpened, Opening
from events.entry import Entry
from events.facts import BoutFact, BoutRecorded
from events.refusal import Refusal
from events.values import Contender, Format, Terms
from projections import eligibility, tournaments
from projections.book import Book, Boxer, Named
from projections.house_rules import MOST_ROUNDS, MOST_SEQUENCES
from projections.limits import within
from projections.names import pick

FORMATS = {str(name): name for name in Format} | {"professional": Format.PRO}


class Booking(NamedTuple):
    """The terms that a GM asks for. Whatever is left out comes from a transcript's headers, then from the league.

    `format` is sparring, amateur, pro or championship. `titles` and `tournament` are names. `major` gives a Career
    Point more, as a title does unless `title_point` is false. `catchweight` allows different divisions. `seed` repeats
    ringbook's dice. With `resheet`, a replacement is fought on the sheets as they now stand on its date.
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


AS_USUAL = Booking()


class ReadyBout(NamedTuple):
    """A rolled bout that is ready to be fought, and then recorded."""

    fact: BoutFact
    fight: AnyFight
    spot: Spot

    def record(self, draft: Draft) -> Entry:
        detail = [self.fight.opening, *self.fight.events]
        return draft.record(evolve(self.fact, result=self.fight.result), detail, self.spot)


def check_opponents(red: Named, blue: Named) -> None:
    if objection := eligibility.in_both_corners(red, blue):
        raise objection.refusal()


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
    )


def open_bout(book: Book, red: Boxer, blue: Boxer, terms: Terms, booking: Booking) -> BoutOpened:
    """Freeze both sheets and the rules, as this book has them."""
    return BoutOpened(
        _contender(book, red),
        _contender(book, blue),
        rounds=terms.rounds or 1,
        sequences=checked_sequences(int(book.rule("sequences")) if booking.sequences is None else booking.sequences),
        revision=REVISION,
        seed=seed_or_fresh(booking.seed),
        rules=book.ring_rules() or None,
    )


def _contender(book: Book, boxer: Boxer) -> Contender:
    if not boxer.scores:
        raise Refusal(
            f"{boxer.name} has no scores, and a rolled bout needs them.",
            "Give them with `ringbook boxer edit`, or enter a bare `ringbook bout result`.",
        )
    return Contender(boxer.id, dict(boxer.scores), book.techniques_of(boxer))


def unfinished_bout(draft: Draft, book: Book, spot: Spot, red: str, blue: str, booking: Booking) -> BoutRecorded:
    """The fact of a bout that has no result yet. `book` is the league as that spot finds it."""
    one, other = book.find_boxer(red), book.find_boxer(blue)
    fact = BoutRecorded(one.id, other.id, terms_for(book, one, other, booking, draft.warnings))
    draft.warnings += [
        f"{boxer.name}'s opening balance stands as of {boxer.since}, so this earlier bout is not added to it."
        for boxer in (one, other)
        if boxer.balance and (boxer.balance.points or boxer.balance.record) and spot.date < boxer.since
    ]
    old = draft.replaced.fact if draft.replaced else None
    if not isinstance(old, BoutRecorded):
        return fact
    for what in _dropped(book, old.terms, fact.terms):
        draft.warnings.append(f"The bout that this replaces was {what}, and this one is not.")
    return evolve(fact, imported=old.imported, serial=old.serial, time=old.time)  # history stays history


def _dropped(book: Book, old: Terms, new: Terms) -> Iterator[str]:
    """A replacement gives the whole bout again, and it is easy to forget what the bout was for."""
    stakes = [book.titles[title].name for title in old.titles if title not in new.titles]
    if old.tournament is not None and old.tournament != new.tournament:
        stakes.append(book.tournaments[old.tournament].name)
    yield from (f"for {name}" for name in stakes)
    if old.major and not new.major:
        yield "a major"
    if old.format != new.format and not stakes:
        yield f"in the {old.format} format"


def replaced_opening(draft: Draft) -> Opening | None:
    """That of the rolled bout which the draft replaces, if it replaces one."""
    return read_bout(draft.base, draft.replaced).opening if draft.replaced and draft.replaced.bout else None


def ready_bout(draft: Draft, red: str, blue: str, booking: Booking, spot: Spot | None = None) -> ReadyBout:
    spot = spot or draft.spot()
    book = draft.book_at(spot)
    fact = unfinished_bout(draft, book, spot, red, blue, booking)
    opening = open_bout(book, book.boxer(fact.red), book.boxer(fact.blue), fact.terms, booking)
    if isinstance(old := replaced_opening(draft), BoutOpened):
        opening = _as_it_was_fought(book, opening, old, booking)
    return ReadyBout(fact, begin(opening), spot)


def _as_it_was_fought(book: Book, new: BoutOpened, old: BoutOpened, booking: Booking) -> BoutOpened:
    """Mending a die does not change the rules that the bout was fought under, nor the sheets that it was fought on."""
    new = evolve(new, sequences=booking.sequences or old.sequences, rules=old.rules)
    frozen = {book.boxer(each.boxer).id: each for each in (old.red, old.blue)}
    if booking.resheet or frozen.keys() != {new.red.boxer, new.blue.boxer}:
        return new
    red, blue = (evolve(frozen[each.boxer], boxer=each.boxer) for each in (new.red, new.blue))
    return evolve(new, red=red, blue=blue)
