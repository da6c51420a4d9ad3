"""What a GM does with tournaments: draw one, withdraw a boxer, and let ringbook fight what is left."""

from collections import Counter
from collections.abc import Sequence

from campaign.bouts.record import simulate_bout
from campaign.bouts.terms import Booking, read_format
from campaign.draft import Draft
from campaign.games.dice import Chance, seed_or_fresh
from campaign.parsing.values import clean_name
from campaign.plumbing.progress import Progress, silent
from events.facts import BoutRecorded, TournamentCreated, Withdrew
from events.refusal import Refusal
from events.values import TournamentKind
from events.words import Words, either, option, run, spaced, words
from projections import tournaments
from projections.book import Boxer, Tournament
from projections.eligibility import check_stakes
from projections.limits import within
from projections.names import pick
from projections.protection import kept_for_the_table
from projections.rankings import places

MOST_ENTRANTS = {TournamentKind.KNOCKOUT: 1024, TournamentKind.ROUND_ROBIN: 128}
MOST_DRAWS = 20  # of one pairing in a knockout


def create_tournament(
    draft: Draft,
    name: str,
    kind: str | None,
    names: Sequence[str],
    *,
    seeding: str | None = None,
    format: str | None = None,
    title: str | None = None,
    major: bool = False,
    catchweight: bool = False,
) -> Tournament:
    """Draw a tournament.

    Only the entrants and their seeding are stored. The bracket is worked out from them, and from the bouts.
    """
    spot, old = draft.spot(), draft.replacement.stored(TournamentCreated)
    if kind is None and not old:
        raise Refusal(words("A new tournament needs a ", option("kind"), ": knockout or round-robin."))
    draw = old.draw if old and kind is None else pick("kind of tournament", kind or "", TournamentKind)
    book = draft.book_at(spot)
    boxers = [book.find_boxer(each) for each in names]
    within("The number of entrants", len(boxers), 2, MOST_ENTRANTS[draw])
    _check_listed_once(boxers)
    if old and seeding is None and {boxer.id for boxer in boxers} == {book.boxer(each).id for each in old.entrants}:
        boxers = list(map(book.boxer, old.entrants))  # the draw stands
    elif pick("seeding", seeding or "ranking", ("ranking", "listed")) == "ranking":
        ranked = places(book, spot.date)
        # The unranked follow, as they were listed.
        boxers.sort(key=lambda boxer: (ranked.get(boxer.id, len(ranked) + 1), -boxer.rating))
    entrants, belt = tuple(boxer.id for boxer in boxers), None if title is None else book.find_title(title).id
    name = clean_name(name, "tournament's name")
    fact = draft.replacement.patch(
        TournamentCreated(spot.slot, name, draw, entrants, read_format(format), belt, major, catchweight)
    )
    check_stakes(fact.format, title=fact.title is not None, tournament=True, catchweight=fact.catchweight)
    if fact.title is not None and draw is not TournamentKind.KNOCKOUT:
        raise Refusal("A title can be at stake only in the final of a knockout.")
    draft.record(fact)
    return draft.book.tournaments[spot.slot]


def _check_listed_once(boxers: Sequence[Boxer]) -> None:
    seen: set[int] = set()
    for boxer in boxers:
        if boxer.id in seen:
            raise Refusal(f"{boxer.name} is listed twice.")
        seen.add(boxer.id)


def withdraw(draft: Draft, tournament: str, name: str) -> None:
    draft.record(Withdrew(draft.directory.find_tournament(tournament).id, draft.directory.find_boxer(name).id))


def simulate_tournament(
    draft: Draft, name: str, seed: int | None = None, progress: Progress = silent, *, spare_players: bool = True
) -> Tournament:
    """Fight every pairing that is left, and withdraw whoever has retired since the draw."""
    tournament, seeds = draft.book.find_tournament(name), Chance(seed_or_fresh(seed), "tournament")
    _check_ready_to_go_on(draft, tournament)
    book, day = draft.book, draft.spot().date
    spared = {each for each in tournament.entrants if spare_players and kept_for_the_table(book, book.boxer(each), day)}
    draft.open_batch(f"Tournament: the rest of {tournament.name}")
    tries = Counter[tuple[int, int]]()
    while due := [each for each in tournaments.due(draft.book.tournaments[tournament.id]) if not spared & set(each)]:
        for pairing in progress(due, len(due), "Fighting"):
            tries[pairing] += 1
            if tries[pairing] > MOST_DRAWS:
                red, blue = (draft.book.boxer(number).name for number in pairing)
                typed = "Enter their bout yourself, withdraw one of them, or change the house rules."
                hint = either(typed, words(_by_hand(tournament, red, blue), ", or change the ", run("rules"), "."))
                raise Refusal(f"{red} and {blue} drew {MOST_DRAWS} times running, and neither can go through.", hint)
            _settle(draft, tournament, pairing, seeds)
    return draft.book.tournaments[tournament.id]


def _check_ready_to_go_on(draft: Draft, tournament: Tournament) -> None:
    if not tournaments.due(tournament):
        raise Refusal(f"{tournament.name} has nothing left to fight.")
    spot = draft.spot()
    if draft.book_at(spot).tournaments[tournament.id] != tournament:
        raise Refusal(
            f"{tournament.name} has entries dated after {spot.date}.", words("Give a later ", option("date"), ".")
        )
    if bout := _unfinished_bout(draft, tournament):
        hint = words("Finish it with ", run("bout play", resume=bout), ", or undo it.")
        raise Refusal(f"Bout {bout} of {tournament.name} is still under way.", hint)


def _unfinished_bout(draft: Draft, tournament: Tournament) -> int | None:
    for entry in draft.history.effective if draft.book.unfinished else ():
        fact = entry.fact
        if isinstance(fact, BoutRecorded) and fact.terms.tournament == tournament.id and not fact.result:
            return entry.bout
    return None


def _settle(draft: Draft, tournament: Tournament, pairing: tuple[int, int], seeds: Chance) -> None:
    """Settle one pairing: by a bout, or by withdrawing a boxer who has retired."""
    book = draft.book_at(draft.spot())
    red, blue = map(book.boxer, pairing)
    if tournaments.misfit(book.tournaments[tournament.id], red, blue):
        return  # a withdrawal has just made it a walkover
    if retired := next((boxer for boxer in (red, blue) if boxer.retired), None):
        draft.record(Withdrew(tournament.id, retired.id))
        return
    try:
        simulate_bout(draft, red.name, blue.name, Booking(tournament=tournament.name, seed=seeds.seed()))
    except Refusal as refusal:
        on_a_page = spaced(_by_hand(tournament, red.name, blue.name), "instead.", refusal.way_out)
        hint = either("Mend that, withdraw one of them, or enter their bout yourself.", on_a_page)
        raise Refusal(f"{red.name} v {blue.name} cannot be fought. {refusal.cause}", hint) from None


def _by_hand(tournament: Tournament, red: str, blue: str) -> Words:
    """Return a page's ways past a pairing that ringbook cannot settle."""
    result = run("bout result", red, blue, tournament=tournament.name)
    return words("Use ", result, " or ", run("tournament withdraw", tournament.name))
