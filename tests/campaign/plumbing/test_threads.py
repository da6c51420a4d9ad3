"""Commands that overlap on the server's threads leave the process's settings as they found them."""

import io
import os
import warnings

import openpyxl
import pytest

from campaign.plumbing.cores import spread
from campaign.transfer.formats.workbooks import read_workbook


@pytest.mark.slow
@pytest.mark.parametrize("before", [None, ""])
def test_overlapping_work_starts_safe_workers_and_leaves_the_environment_alone(monkeypatch, before):
    monkeypatch.setenv("RINGBOOK_CORES", "2")
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)
    if before is not None:
        monkeypatch.setenv("PYTHONSAFEPATH", before)
    first, second = (spread(os.getenv, ["PYTHONSAFEPATH"] * 40) for _ in range(2))
    in_workers = {next(first), next(second)}
    assert os.environ.get("PYTHONSAFEPATH") == before
    assert in_workers | {*first, *second} == {"1"}
    assert os.environ.get("PYTHONSAFEPATH") == before


def test_reading_a_workbook_silences_its_library_and_nothing_else(recwarn):
    def fit(rows):
        warnings.warn("Another thread's", stacklevel=1)
        warnings.warn_explicit("The library's", UserWarning, "reader.py", 1, "openpyxl.reader")
        return rows[0].cells == ["Name"], 1, 0

    book = openpyxl.Workbook()
    book.active.append(["Name"])
    book.create_sheet().append(["Another"])
    book.save(content := io.BytesIO())
    read_workbook(content.getvalue(), None, fit)
    assert {str(each.message) for each in recwarn} == {"Another thread's"}
