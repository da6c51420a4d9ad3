"""Importing results: from a file to columns, to rows, to the bouts that are new."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from campaign.draft import Draft
from campaign.plumbing.progress import Progress, silent
from campaign.reports.standings import TitleReport, title_list
from campaign.transfer.columns.bad_rows import by_line, refuse_or_skip
from campaign.transfer.columns.claims import is_not_fought
from campaign.transfer.columns.hidden import warn_of_hidden
from campaign.transfer.columns.lookalikes import KnownBoxers
from campaign.transfer.columns.options import Reading, Source
from campaign.transfer.columns.spreadsheet import FileReport, Spreadsheet
from campaign.transfer.columns.strangers import Answers
from campaign.transfer.columns.suggestions import Suggestion, Unsettled
from campaign.transfer.results.belts import check_lineages, check_title_kinds
from campaign.transfer.results.brackets import settle_rounds
from campaign.transfer.results.columns import settle_columns
from campaign.transfer.results.endings import Endings
from campaign.transfer.results.entries import in_order, write_bouts
from campaign.transfer.results.methods import check_unread_methods
from campaign.transfer.results.proposals import open_results
from campaign.transfer.results.repeats import RepeatFinder, Who
from campaign.transfer.results.rows import ResultRow, RowReader
from campaign.transfer.results.teams import teams
from events.facts import BoutRecorded
from events.refusal import Refusal
from events.values import BLUE, RED, Method
from events.words import Worded, option
from projections.names import key, near, unknown
from projections.results import is_carried_in

MOST_SUGGESTIONS = 50  # each one compares a name with the whole league


class BoutsImported(FileReport):
    added: int
    already_there: int
    boxers_created: int
    champions: list[TitleReport]


def import_bouts(
    draft: Draft,
    source: Source,
    reading: Reading,
    boxer: str | None = None,
    *,
    create_boxers: bool = False,
    progress: Progress = silent,
) -> BoutsImported:
    """Import a file of results. `boxer` and `create_boxers` are short for the options of those names in `reading`."""
    reading = reading._replace(boxer=boxer or reading.boxer, create_boxers=create_boxers or reading.create_boxers)
    known, is_asking = KnownBoxers(draft.book), reading.answers is not None
    sheet = open_results(source, reading, known)
    if reading.boxer is not None and not (reading.create_boxers or is_asking or known.find(reading.boxer)):
        refusal = unknown("boxer", reading.boxer, known.known, "")
        raise Unsettled(refusal.cause, refusal.hint, offers=[_offer_to_register(sheet)])

    @cache
    def who(name: str) -> Who:
        return found.id if (found := known.find(name)) else key(name)

    titles = {key(title.name) for title in draft.book.titles.values()}
    rows, endings = _read_rows(sheet, titles, progress)
    finder = RepeatFinder(sheet, draft, who)
    answers = Answers(sheet)
    rows = [finder.as_named_now(row, known) for row in _as_answered(rows, answers)]
    sheet.bad |= teams(rows, known)
    for row in rows:
        if who(row.red) == who(row.blue):
            sheet.bad[row.line] = f"{row.red} is in both corners."
    _check_remnant(sheet, endings)
    if is_asking:
        names = [name for row in rows if row.line not in sheet.bad for name in (row.red, row.blue)]
        answers.check(names, known, others_are_new=reading.create_boxers)
    strangers = {} if reading.create_boxers or is_asking else dict(_strangers(rows, known))
    sheet.bad = strangers | sheet.bad
    new = finder.new_bouts(row for row in rows if row.line not in sheet.bad)
    good = [row for row in rows if row.line not in sheet.bad]
    check_lineages(sheet, new, titles)
    _warn_of_other_methods(sheet, new)
    if finder.clashes:
        first, advice = min(finder.clashes), " If they are different bouts, give them times, or use "
        sheet.bad[first] = Worded(sheet.bad[first], advice, option("every-row"), ".")
    offer = _offer_to_register(sheet) if strangers else None
    to_come = {row.line for row in sheet.body if row.line in sheet.bad and any(map(is_not_fought, row.cells))}
    may_be_draws = endings.silent - to_come
    sound = len(good) + len(to_come) if good else 0  # a list of fixtures may be longer than its results
    refuse_or_skip(sheet, sound, offer=offer, skipping_is_fair=not (may_be_draws or finder.clashes))
    answers.note_skipped()

    draft.warnings += sheet.warnings
    draft.open_batch(f"Import: {len(new)} {'bout' if len(new) == 1 else 'bouts'} from {sheet.name}")
    created = write_bouts(draft, known, in_order(new, good), progress)
    _warn_of_records_carried_in(draft)
    if late := sum(row.date > draft.today for row in new):
        draft.warnings.append(f"{late} of the bouts are dated after the league's today, {draft.today}.")
    return {
        **sheet.report(),
        "added": len(new),
        "already_there": len(good) - len(new),
        "boxers_created": created,
        "champions": title_list(draft.book),
    }


def _read_rows(sheet: Spreadsheet, titles: set[str], progress: Progress) -> tuple[list[ResultRow], Endings]:
    settle_columns(sheet)
    warn_of_hidden(sheet)
    field_rows = sheet.rows()
    endings = Endings(sheet, field_rows)
    check_unread_methods(sheet, field_rows)
    check_title_kinds(sheet, field_rows, titles)
    reader, rows = RowReader(sheet, field_rows, titles), []
    settle_rounds(sheet, field_rows, endings, reader)
    for row in progress(field_rows, len(field_rows), "Reading"):
        if row.line in endings.endings:
            with sheet.judging(row.line):
                rows.append(reader.read(row, endings.names[row.line], endings.endings[row.line]))
    return rows, endings


def _as_answered(rows: list[ResultRow], answers: Answers) -> Iterator[ResultRow]:
    for row in rows:
        if answers.keep(row.line, row.red, row.blue):
            red, blue = answers.meant(row.red), answers.meant(row.blue)
            yield row if (red, blue) == (row.red, row.blue) else row._replace(red=red, blue=blue)


def _check_remnant(sheet: Spreadsheet, endings: Endings) -> None:
    """Refuse a file whose bad rows are all its losses, or all its draws, whatever makes them bad."""
    kept = {ending.outcome for line, ending in endings.endings.items() if line not in sheet.bad}
    lost = Counter(ending.outcome for line, ending in endings.endings.items() if line in sheet.bad)
    loses_a_kind = any(count > 2 and outcome not in kept for outcome, count in lost.items())
    marks_one_side = len(endings.silent) > 1 and "result" in sheet.fields and not {RED, BLUE} <= kept
    if kept and (loses_a_kind or marks_one_side):
        raise Refusal(
            f"{sheet.name} has {len(sheet.bad)} bad rows, and the others alone would give one-sided records.",
            "Mend them, and import the file again.",
            details=by_line(sheet.bad),
        )


def _strangers(rows: list[ResultRow], known: KnownBoxers) -> Iterator[tuple[int, str]]:
    """Yield the lines that name someone who is not in the league, each with its cause."""
    causes: dict[str, str] = {}
    for row in rows:
        name = next((name for name in (row.red, row.blue) if not known.find(name)), None)
        if name is None:
            continue
        if name not in causes:
            causes[name] = f'There is no boxer "{name}".'
            if len(causes) <= MOST_SUGGESTIONS and (guesses := near(name, known.known)):
                causes[name] += f" Did you mean {' or '.join(guesses)}?"
        yield row.line, causes[name]


def _offer_to_register(sheet: Spreadsheet) -> Suggestion:
    return Suggestion(sheet.reading._replace(create_boxers=True), "To register the file's new names as boxers", {})


def _warn_of_other_methods(sheet: Spreadsheet, rows: list[ResultRow]) -> None:
    others = [row.result.written or Method.OTHER for row in rows if row.result.method is Method.OTHER]
    if others:
        named = ", ".join(f'"{written}"' for written in list(dict.fromkeys(others))[:8])
        sheet.warnings.append(
            f"Boxing has no such method as {named}. Such a win is kept as written, and is no knockout "
            f"({len(others)} of the bouts)."
        )


def _warn_of_records_carried_in(draft: Draft) -> None:
    """Say why some boxers' records have not grown."""
    bouts = ((each.date, each.fact) for each in draft.entries if isinstance(each.fact, BoutRecorded))
    corners = ((day, boxer) for day, bout in bouts for boxer in draft.book.corners(bout).values())
    if names := sorted({boxer.name for day, boxer in corners if is_carried_in(boxer, day, imported=True)}):
        who = names[0] if len(names) == 1 else f"{len(names):,} boxers"
        draft.warnings.append(f"{who} joined with a record. Earlier results move ratings, but are not added to it.")
