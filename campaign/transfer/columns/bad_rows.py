"""Telling a few bad rows from a bad column, and ending an import's checks."""

from collections.abc import Mapping

from campaign.transfer.columns.spreadsheet import Spreadsheet
from campaign.transfer.columns.suggestions import Suggestion, Unsettled
from events.refusal import Refusal
from events.words import Worded, option, words

MOST_REPEATS_WARNED = 20


def is_most(failed: int, total: int) -> bool:
    """Return whether so many of a column's cells fail that the fault is the column's. One cell is only ever a slip."""
    if failed == total:
        return failed > 1
    return failed > 2 and failed * 2 > total


def by_line(causes: Mapping[int, str]) -> list[str]:
    return [Worded(f"line {line}: ", cause) for line, cause in sorted(causes.items())]


def refuse_or_skip(
    sheet: Spreadsheet, good: int, *, offer: Suggestion | None = None, skipping_is_fair: bool = True
) -> None:
    """Refuse the file for its bad rows, unless they are to be skipped. Skipping is advised only where they are few."""
    listed = by_line(sheet.bad)
    if not listed or sheet.reading.skip_bad:
        sheet.warnings += [Worded("Skipped ", cause) for cause in listed]
        return
    cause = f"{sheet.name} has {len(listed)} bad {'row' if len(listed) == 1 else 'rows'}, so nothing was imported."
    if offer:
        raise Unsettled(cause, "Otherwise, mend those rows.", offers=[offer], details=listed)
    if skipping_is_fair and len(listed) <= good:
        raise Refusal(cause, words("Mend them, or take the rest with ", option("skip-bad"), "."), details=listed)
    raise Refusal(cause, "Mend them, and import the file again.", details=listed)


def warn_of_repeats(sheet: Spreadsheet, repeats: Mapping[int, str]) -> None:
    """Warn of the rows that repeat another row of the file."""
    sheet.duplicates |= repeats
    lines = sorted(repeats)
    sheet.warnings += [repeats[line] for line in lines[:MOST_REPEATS_WARNED]]
    if rest := lines[MOST_REPEATS_WARNED:]:
        sheet.warnings.append(f"These lines also repeat others, and count once: {line_ranges(rest)}.")


def line_ranges(lines: list[int]) -> str:
    """Return lines that are in order as ranges, such as "2-5, 9"."""
    runs: list[list[int]] = []
    for line in lines:
        if runs and runs[-1][-1] == line - 1:
            runs[-1].append(line)
        else:
            runs.append([line])
    return ", ".join(str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs)
