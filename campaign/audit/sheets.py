"""The audit of the sheets that bouts were fought on.

A bout freezes both sheets. If the book now has others on that date, then either a correction has come since, which
is worth a note, or the book never held them, which is an error.
"""

from collections.abc import Iterator, Mapping

from campaign.audit.findings import Finding, Findings
from events.detail import BoutOpened, Opening
from events.entry import Entry
from events.facts import PencilBoutRecorded
from events.history import History
from events.values import spelled
from events.words import Worded, run, words
from projections.book import Book
from projections.fold import apply, empty_book


def check_sheets(history: History, openings: Mapping[int, Opening], found: Findings) -> Book:
    """Fold a history, and check each bout's sheets against it. `openings` is by entry.

    Returns the book, which had to be folded anyway.
    """
    book = empty_book(history.effective)
    changed = {entry.number: differences for entry, differences in _fold(history, book, openings) if differences}
    origins = _origins(history, openings, list(changed))
    never_held = _never_held(history, openings, set(origins.values()))
    for number, differences in changed.items():
        bout = history.entries[number].bout
        for name, difference in differences:
            if origins[number] in never_held:
                mend = words(run("bout edit", bout, resheet=True), " fights it on the book's own.")
                told = Worded(f"{name} fought on a sheet that the book never held: {difference}. ", mend)
                found.errors.append(Finding(told, number, bout))
            elif isinstance(openings[number], BoutOpened):
                message = f"{name} fought on a sheet that has since been corrected: {difference}."
                found.notes.append(Finding(message, number, bout))
    return book


def _fold(
    history: History, book: Book, openings: Mapping[int, Opening]
) -> Iterator[tuple[Entry, list[tuple[str, str]]]]:
    """Fold the history into `book`, giving each rolled bout with how its sheets differ from the book's then."""
    for entry in history.effective:
        if entry.number in openings:
            yield entry, list(_differences(book, entry, openings[entry.number]))
        apply(book, entry)


def _differences(book: Book, entry: Entry, opening: Opening) -> Iterator[tuple[str, str]]:
    if isinstance(opening, BoutOpened):
        for frozen in (opening.red, opening.blue):
            boxer = book.boxers.get(book.merged.get(frozen.boxer, frozen.boxer))
            if boxer and boxer.scores != frozen.scores:
                scores = (
                    f"{spelled(ability)} {score} (now {boxer.scores.get(ability, 'none')})"
                    for ability, score in frozen.scores.items()
                    if boxer.scores.get(ability) != score
                )
                yield boxer.name, ", ".join(scores)
    elif isinstance(entry.fact, PencilBoutRecorded):
        for number, sheet in ((entry.fact.red, opening.red), (entry.fact.blue, opening.blue)):
            fighter = book.fighters.get(number)
            if fighter and fighter.sheet != sheet:
                yield fighter.name, f"{sheet.name}, {sheet.hp} HP"


def _origins(history: History, openings: Mapping[int, Opening], numbers: list[int]) -> dict[int, int]:
    """Return each bout's first version with these sheets, since a replacement keeps those of what it replaces."""
    versions: dict[int, list[int]] = {history.entries[number].slot: [] for number in numbers}
    for entry in history.entries.values():
        if entry.slot in versions and entry.number in openings:
            versions[entry.slot].append(entry.number)
    return {
        number: next(n for n in versions[history.entries[number].slot] if _alike(openings[n], openings[number]))
        for number in numbers
    }


def _alike(one: Opening, other: Opening) -> bool:
    sheets = _sheets(one)
    return _sheets(other) in (sheets, sheets[::-1])


def _sheets(opening: Opening) -> list[object]:
    return [opening.red.scores, opening.blue.scores] if isinstance(opening, BoutOpened) else [opening.red, opening.blue]


def _never_held(history: History, openings: Mapping[int, Opening], suspects: set[int]) -> set[int]:
    """Fold the book as it was known at the latest suspect. That clears most earlier ones too, so folds are few."""
    guilty = set()
    while suspects:
        latest = max(suspects)
        then = history.as_known(latest)
        folded = _fold(then, empty_book(then.effective), {number: openings[number] for number in suspects})
        suspects = suspects - {entry.number for entry, differences in folded if not differences}
        if latest in suspects:
            guilty.add(latest)
            suspects.remove(latest)
    return guilty
