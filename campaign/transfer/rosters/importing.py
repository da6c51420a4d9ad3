"""Importing a roster of boxers."""

from collections.abc import Iterator

from attrs import evolve

from campaign.draft import Draft
from campaign.plumbing.progress import Progress, silent
from campaign.transfer.columns.bad_rows import refuse_or_skip, warn_of_repeats
from campaign.transfer.columns.date_column import date_reader
from campaign.transfer.columns.hidden import warn_of_hidden
from campaign.transfer.columns.lookalikes import KnownBoxers
from campaign.transfer.columns.options import Reading, Source
from campaign.transfer.columns.spreadsheet import FileReport, Spreadsheet
from campaign.transfer.columns.strangers import Answers
from campaign.transfer.rosters.columns import settle_columns, weight_units
from campaign.transfer.rosters.guesses import open_roster
from campaign.transfer.rosters.remarks import without_remarks
from campaign.transfer.rosters.rows import Arrival, read_arrival
from campaign.transfer.rosters.secrecy import secret_columns
from campaign.writing.placement import Placement
from events.facts import BoxerRegistered, Retired
from events.refusal import Refusal
from events.values import Balance
from events.words import Blank, either, run, words
from projections.book import Book, Boxer
from projections.ladder import is_pro
from projections.names import key


class BoxersImported(FileReport):
    added: int
    already_there: int


def import_boxers(draft: Draft, source: Source, reading: Reading, progress: Progress = silent) -> BoxersImported:
    known = KnownBoxers(draft.book)
    sheet = open_roster(source, reading, known)
    units = weight_units(sheet)
    settle_columns(sheet, units)
    secret = secret_columns(sheet)
    warn_of_hidden(sheet, secret)
    rows = without_remarks(sheet, sheet.rows())
    read_date = date_reader(sheet, rows, "as-of")
    arrivals: dict[int, Arrival] = {}
    for row in progress(rows, len(rows), "Reading"):
        with sheet.judging(row.line):
            arrivals[row.line] = read_arrival(draft.book, sheet, row, units, read_date, secret)

    answers = Answers(sheet)
    if reading.answers is not None:
        arrivals = dict(_as_answered(arrivals, answers))
        answers.check([arrival.fact.name for arrival in arrivals.values()], known, others_are_new=True)

    new: list[tuple[Arrival, Boxer | None]] = []
    for line, arrival in _distinct(sheet, arrivals):
        boxer = known.find(arrival.fact.name)
        with sheet.judging(line):
            if boxer and _already_in(draft, boxer, arrival.fact):
                sheet.duplicates[line] = f"Line {line} is {boxer.name}."
            else:
                new.append((arrival, boxer))
    good = sum(line not in sheet.bad for line in arrivals)
    refuse_or_skip(sheet, good)
    answers.note_skipped()

    draft.open_batch(f"Import: {len(new)} {'boxer' if len(new) == 1 else 'boxers'} from {sheet.name}")
    draft.warnings += sheet.warnings + known.lookalikes([arrival.fact.name for arrival, boxer in new if not boxer])
    for arrival, boxer in new:
        _register(draft, arrival, boxer)
    return {**sheet.report(), "added": len(new), "already_there": good - len(new)}


def _as_answered(arrivals: dict[int, Arrival], answers: Answers) -> Iterator[tuple[int, Arrival]]:
    for line, arrival in arrivals.items():
        if answers.keep(line, name := arrival.fact.name):
            yield line, arrival._replace(fact=evolve(arrival.fact, name=answers.meant(name)))


def _distinct(sheet: Spreadsheet, arrivals: dict[int, Arrival]) -> Iterator[tuple[int, Arrival]]:
    """Yield each boxer's first row. Further rows are repeats if they say the same, and otherwise all are bad."""
    lines_by_name: dict[str, list[int]] = {}
    for line, arrival in arrivals.items():
        lines_by_name.setdefault(key(arrival.fact.name), []).append(line)
    repeats: dict[int, str] = {}
    for first, *others in lines_by_name.values():
        name = arrivals[first].fact.name
        respelled = (arrivals[line]._replace(fact=evolve(arrivals[line].fact, name=name)) for line in others)
        if all(arrival == arrivals[first] for arrival in respelled):
            repeats |= {line: f"Line {line} repeats line {first}, {name}, and counts once." for line in others}
            yield first, arrivals[first]
        else:
            lines = [first, *others]
            sheet.bad |= dict.fromkeys(lines, f"Lines {', '.join(map(str, lines[:20]))} give {name} different sheets.")
    warn_of_repeats(sheet, repeats)


def _register(draft: Draft, arrival: Arrival, known: Boxer | None) -> None:
    fact, spot = arrival.fact, draft.spot(arrival.as_of)
    if known:  # registered by an import of results: the roster's row becomes a new version of that entry
        first = draft.base.history.slots[known.id]
        assert isinstance(first.fact, BoxerRegistered)
        spot = Placement(spot.date, first.place, known.id)
        fact = evolve(fact, name=first.fact.name, division=fact.division or first.fact.division)
    draft.record(evolve(fact, boxer=spot.slot), (), spot, judged=False)
    if arrival.retired and not (known and known.retired):
        draft.record(Retired(spot.slot), (), draft.spot(arrival.as_of), judged=False)


def _already_in(draft: Draft, boxer: Boxer, row: BoxerRegistered) -> bool:
    """Return True if the row says nothing new, and False if it fills in a boxer who is only a name; otherwise refuse
    it.
    """
    if _was_registered_by(draft, boxer, row):
        return True
    if public := next((field for field in row.secret if field in boxer.story and field not in boxer.secret), None):
        raise Refusal(
            f"{boxer.name} is already registered, and the field {public} is not secret.",
            words(
                either(run("boxer edit", Blank("NAME"), secret=public), run("boxer edit", boxer.name, secret=public)),
                " makes it so.",
            ),
        )
    if _agrees_with(draft.book, boxer, row):
        return True
    if not (boxer.scores or boxer.balance or boxer.weight or boxer.story):
        return False
    raise Refusal(f"{boxer.name} is already registered, with another sheet.", "An import changes no boxer's sheet.")


def _was_registered_by(draft: Draft, boxer: Boxer, row: BoxerRegistered) -> bool:
    """Return whether this very row brought the boxer in, however they have changed since."""
    slots = (number for number in (boxer.id, *draft.book.merged) if draft.book.boxer(number) is boxer)
    facts = (draft.base.history.slots[slot].fact for slot in slots)
    return any(
        isinstance(fact, BoxerRegistered) and evolve(row, boxer=fact.boxer, name=fact.name) == fact for fact in facts
    )


def _agrees_with(book: Book, boxer: Boxer, row: BoxerRegistered) -> bool:
    """Return whether all that the row says is true of the boxer now."""
    balance = row.balance or Balance()
    first_rating = boxer.balance.rating if boxer.balance else None
    return (
        (not row.sheet or row.sheet.scores == boxer.scores)
        and balance.points in (None, boxer.points)
        and str(balance.record or boxer.record) == str(boxer.record)
        and balance.rating in (None, first_rating, round(boxer.rating))
        and row.weight in (None, boxer.weight)
        and row.division in (None, boxer.division)
        and row.pro in (None, is_pro(book, boxer))
        and (row.story or {}).items() <= boxer.story.items()
    )
