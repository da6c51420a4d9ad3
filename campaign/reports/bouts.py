"""Reports on bouts: a line in a list, the result in full, and the replay."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from campaign.reports import Report
from campaign.view import EntryName, View
from events.entry import Entry
from events.facts import BoutFact, BoutRecorded
from events.mentions import boxers_of
from events.refusal import Refusal
from events.values import BLUE, OTHER, RED, Side
from projections.book import Book
from projections.records import punch_statistics
from projections.results import outcome
from projections.summary import how, verdict

if TYPE_CHECKING:
    from campaign.games.fight import AnyFight


def corner_names(book: Book, entry: Entry) -> dict[Side, str]:
    fact = entry.fact
    assert isinstance(fact, BoutFact)
    named = book.boxer if isinstance(fact, BoutRecorded) else book.fighters.__getitem__
    return {RED: named(fact.red).name, BLUE: named(fact.blue).name}


def bout_line(book: Book, entry: Entry) -> Report:
    fact, names = entry.fact, corner_names(book, entry)
    assert isinstance(fact, BoutFact)
    result, terms = fact.result, fact.terms if isinstance(fact, BoutRecorded) else None
    return {
        "bout": entry.bout,
        "entry": entry.number,
        "game": "d20" if terms else "pencil",
        "date": entry.date,
        "red": names[RED],
        "blue": names[BLUE],
        "winner": result and result.winner,
        "method": result and result.method,
        "round": result and result.round,
        "finished": result is not None,
        "how": how(result) if result else "unfinished",
        "verdict": verdict(names[RED], names[BLUE], result),
        "format": terms and terms.format,
        "rounds": terms and terms.rounds,
        "titles": [book.titles[title].name for title in terms.titles] if terms else [],
        "tournament": book.tournaments[terms.tournament].name if terms and terms.tournament else None,
        "major": bool(terms and terms.major),
        "catchweight": bool(terms and terms.catchweight),
    }


def from_corner(book: Book, entry: Entry, boxer: int) -> Report:
    """A bout's line as it stands in one boxer's record."""
    fact, line = entry.fact, bout_line(book, entry)
    assert isinstance(fact, BoutRecorded)
    side = RED if book.boxer(fact.red).id == boxer else BLUE
    return line | {"opponent": line[OTHER[side]], "outcome": fact.result and outcome(fact.result, side)}


def bouts_of(book: Book, entries: Iterable[Entry], *boxers: int) -> list[Entry]:
    """The bouts that have all these boxers in them."""
    return [e for e in entries if e.bout and all(b in [book.boxer(n).id for n in boxers_of(e.fact)] for b in boxers)]


def bout_list(view: View, boxer: str | None = None, *, unfinished: bool = False) -> list[Report]:
    book = view.book
    entries = bouts_of(book, view.entries, *([] if boxer is None else [book.find_boxer(boxer).id]))
    lines = [bout_line(book, entry) for entry in entries]
    return [line for line in lines if not (unfinished and line["finished"])]


def bout_show(view: View, bout: EntryName) -> Report:
    from campaign.bouts.replay import read_bout

    entry = view.bout(bout)
    return described(view.book, entry, read_bout(view, entry).fight())


def described(book: Book, entry: Entry, fight: "AnyFight | None") -> Report:
    from campaign.games.ring.statistics import punch_totals
    from events.detail import BoutOpened
    from events.values import Track

    report = bout_line(book, entry) | {"note": entry.note, "rolled": fight is not None}
    if fight is None:
        return report | {"cards": [], "corners": {side: dict.fromkeys((*Track, "knockdowns")) for side in Side}}
    standing = dict(fight.scoreboard())
    report |= {key: standing[key] for key in ("round", "cards", "corners", "maxima")} | {"seed": fight.opening.seed}
    report["awaits_acceptance"] = bool(fight.verdict) and not report["finished"]
    if isinstance(opening := fight.opening, BoutOpened):
        report["sheets"] = {RED: dict(opening.red.scores), BLUE: dict(opening.blue.scores)}
        report["punches"] = {side: punch_statistics([own]) for side, own in punch_totals(fight.events).items()}
    return report


def bout_replay(view: View, bout: EntryName, only_round: int | None = None) -> Report:
    from campaign.bouts.replay import no_rolls, read_bout
    from campaign.games.frames import frames

    entry = view.bout(bout)
    if not (fight := read_bout(view, entry).fight()):
        raise no_rolls(entry)
    report, fresh = described(view.book, entry, fight), fight.with_events(())
    every = list(frames(fresh, fight.events, corner_names(view.book, entry)))
    if only_round is not None and not 1 <= only_round <= report["round"]:
        raise Refusal(f"Bout {entry.bout} has no round {only_round}: the last one begun is {report['round']}.")
    shown = [frame for frame in every if only_round in (None, max(1, frame["round"]))]
    return report | {"start": fresh.scoreboard(), "frames": shown}
