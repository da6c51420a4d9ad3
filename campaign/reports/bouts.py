"""Reports on one bout: the result in full, and the replay. Both fold the bout's own events by its game's rules."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from campaign.bouts.record import export_bout
from campaign.bouts.replay import no_rolls, read_bout, take_backs
from campaign.bouts.taken_back import TakeBack
from campaign.games.fight import AnyFight
from campaign.games.frames import Frame, frames
from campaign.games.game import Scoreboard
from campaign.games.ring.statistics import punch_totals
from campaign.reports.bout_lines import BoutLine, bout_line
from campaign.reports.records import PunchTable
from campaign.reports.settings import TechniqueReport, technique_report
from campaign.view import EntryName, View
from events.detail import BoutOpened
from events.entry import Entry
from events.facts import BoutFact
from events.refusal import Refusal
from events.values import BLUE, RED, Ability, Side, Track
from projections.book import Book
from projections.house_rules import HANDBOOK_NUMBERS, RING_RULES
from projections.records import punch_statistics


class RuleDifference(TypedDict):
    """A rule that a bout was fought under, where it is not the handbook's."""

    key: str
    value: int
    handbook: int | str  # "never", for heavy hands


class RolledDetail(TypedDict, total=False):
    """What only a bout that was rolled can tell."""

    maxima: Mapping[Side, Mapping[str, int]]  # each track when it is full
    seed: int | None  # a server gives none until the bout is over
    awaits_acceptance: bool  # a live bout that is decided, but not yet on the record
    sheets: dict[Side, dict[Ability, int]]  # d20 only: the scores that it was fought with
    punches: dict[Side, PunchTable]  # d20 only
    house_rules: list[RuleDifference]  # only if there are any
    techniques: dict[Side, list[TechniqueReport]]  # only if either boxer had learned any


class BoutReport(BoutLine, RolledDetail):
    """A bout in full. The keys of `RolledDetail` are there only if it was `rolled`."""

    note: str | None  # the GM's own
    because: str | None  # why it was corrected, or entered
    corrected: bool  # this version replaces another
    taken_back: int  # how many lines were taken back or fixed while it was live, in any of its versions
    take_backs: list[TakeBack]
    rolled: bool  # false for a bare result, whose `cards` are empty and whose `corners` hold only None
    cards: list[list[int]]  # red's and blue's score for each round
    corners: Mapping[Side, Mapping[str, int | None]]  # each track, such as "head" or "hp", as the bout left it


class ReplayReport(BoutReport):
    """A rolled bout, step by step."""

    start: Scoreboard
    frames: list[Frame]


class TranscriptReport(TypedDict):
    """A bout in the notation that `bout record` reads."""

    bout: int | None
    transcript: str


def bout_show(view: View, bout: EntryName) -> BoutReport:
    """Return a bout's result, cards and punch statistics: what `ringbook bout show --json` prints.

    `bout` is its number, as 12 or "b12". Raises `Refusal` if there is no such bout, if it has been undone, or if it
    was fought after the view's date.
    """
    entry = view.bout(bout)
    return bout_report(view.book, entry, read_bout(view, entry).fight(), take_backs(view, entry))


def bout_report(book: Book, entry: Entry, fight: AnyFight | None, withdrawn: Sequence[TakeBack] = ()) -> BoutReport:
    return in_full(bout_line(book, entry), entry, fight, withdrawn)


def in_full(line: BoutLine, entry: Entry, fight: AnyFight | None, withdrawn: Sequence[TakeBack]) -> BoutReport:
    unknown = {side: dict.fromkeys((*map(str, Track), "knockdowns")) for side in Side}
    bare: BoutReport = {
        **line,
        "note": entry.note,
        "because": entry.because,
        "corrected": entry.is_replacement,
        "taken_back": sum(len(each["lines"]) for each in withdrawn),
        "take_backs": list(withdrawn),
        "rolled": False,
        "cards": [],
        "corners": unknown,
        **RolledDetail(),
    }
    if fight is None:
        return bare
    board = fight.scoreboard()
    return {
        **bare,
        "round": board["round"],  # the last one begun, which an unfinished bout has too
        "rolled": True,
        "cards": board["cards"],
        "corners": board["corners"],
        **_rolled_detail(fight, board, finished=line["finished"]),
    }


def _rolled_detail(fight: AnyFight, board: Scoreboard, *, finished: bool) -> RolledDetail:
    opening = fight.opening
    detail: RolledDetail = {
        "maxima": board["maxima"],
        "seed": opening.seed,
        "awaits_acceptance": fight.verdict is not None and not finished,
    }
    if isinstance(opening, BoutOpened):
        detail["sheets"] = {RED: dict(opening.red.scores), BLUE: dict(opening.blue.scores)}
        detail["punches"] = {side: punch_statistics([own]) for side, own in punch_totals(fight.events).items()}
        if opening.rules:
            detail["house_rules"] = [
                {"key": key, "value": value, "handbook": HANDBOOK_NUMBERS.get(key, RING_RULES[key].default)}
                for key, value in opening.rules.items()
            ]
        if opening.red.techniques or opening.blue.techniques:
            corners = {RED: opening.red, BLUE: opening.blue}
            detail["techniques"] = {side: list(map(technique_report, own.techniques)) for side, own in corners.items()}
    return detail


def bout_replay(view: View, bout: EntryName, only_round: int | None = None) -> ReplayReport:
    entry = view.bout(bout)
    fight = read_bout(view, entry).fight()
    if fight is None:
        raise no_rolls(entry)
    report = bout_report(view.book, entry, fight, take_backs(view, entry))
    start, shown = from_the_start(view.book, entry, fight)
    if only_round is not None:
        last_round = fight.scoreboard()["round"]
        if not 1 <= only_round <= last_round:
            raise Refusal(f"Bout {entry.bout} has no round {only_round}: the last one begun is {last_round}.")
        # A comment before the first bell goes with round 1.
        shown = [frame for frame in shown if max(1, frame["round"]) == only_round]
    if as_fought := report.get("as_fought"):
        report = {**report, **as_fought}  # the dice tell their own story
    return {**report, "start": start, "frames": shown}


def bout_transcript(view: View, bout: EntryName) -> TranscriptReport:
    return {"bout": view.bout(bout).bout, "transcript": export_bout(view, bout)}


def from_the_start(book: Book, entry: Entry, fight: AnyFight) -> tuple[Scoreboard, list[Frame]]:
    """Return how a bout stood before its first step, and after each."""
    assert isinstance(entry.fact, BoutFact)
    fresh = fight.with_events(())
    return fresh.scoreboard(), list(frames(fresh, fight.events, book.corner_names(entry.fact)))
