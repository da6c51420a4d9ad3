"""A small file that stands for a vast sheet is read without laying it out, or is refused with the limit."""

import pytest

from campaign.transfer.formats import grids, limits
from events.refusal import Refusal
from tests.campaign.transfer.books import (
    cells,
    grid,
    ods_cell,
    ods_row,
    raw_ods,
    raw_xlsx,
    text_row,
    worksheet,
    xls,
    xlsb,
)
from tests.campaign.transfer.sheets import refusal

TABLE = [["Name", "Gym"], ["Ada", "Dock"]]
XLSX, ODS = "".join(text_row(*row) for row in TABLE), "".join(ods_row(*row) for row in TABLE)
STRAY = '<row r="1048576"><c r="S1048576"><v>1</v></c></row>'
ODS_STRAY = ods_row("", repeated=1_048_573) + ods_row(ods_cell("", 'table:number-columns-repeated="18"'), "1")
BILLION = 10**9


@pytest.mark.parametrize(
    "content",
    [raw_xlsx(worksheet(XLSX + STRAY), *[worksheet(STRAY)] * 19), raw_ods(ODS + ODS_STRAY, *[ODS_STRAY] * 19)],
    ids=["xlsx", "ods"],
)
def test_a_stray_cell_far_down_is_one_more_row(content):
    assert [(row.line, row.cells[0], row.cells[18]) for row in grid(content).rows] == [
        (1, "Name", ""),
        (2, "Ada", ""),
        (1_048_576, "", "1"),
    ]


READ = {
    "a vast dimension": raw_xlsx(worksheet(XLSX).replace("<sheetData>", '<dimension ref="A1:XFD1048576"/><sheetData>')),
    "a vast merge": raw_xlsx(worksheet(XLSX, '<mergeCells><mergeCell ref="B2:XFD1048576"/></mergeCells>')),
    "empty repeats": raw_ods(ODS + ods_row(ods_cell("", 'table:number-columns-repeated="16384"'), repeated=BILLION)),
    "another sheet that repeats": raw_ods(ODS, ods_row("x", repeated=BILLION)),
}


@pytest.mark.parametrize("shape", READ)
def test_what_holds_nothing_or_is_not_read_is_not_expanded(shape):
    assert cells(READ[shape]) == TABLE


REFUSED = {
    "more characters": raw_xlsx(
        worksheet('<row><c t="s"><v>0</v></c></row>' * 2000), strings=f"<si><t>{'x' * 32_000}</t></si>"
    ),
    "row has more values": raw_ods(ods_row(ods_cell("x", f'table:number-columns-repeated="{BILLION}"'))),
    "more rows": raw_ods(ods_row("x", repeated=BILLION)),
    "more merged cells": raw_ods(ods_row(ods_cell("x", 'table:number-rows-spanned="2"'), repeated=BILLION)),
    "2,000 rows by 16,384 columns": raw_xlsx(
        worksheet("".join(f'<row><c r="XFD{n + 1}"><v>1</v></c></row>' for n in range(2000)))
    ),
    "more sheets": raw_xlsx(*[worksheet(XLSX)] * 251),
    "cell is longer": raw_xlsx(worksheet(text_row("x" * 100_001))),
    "a tag or a cell is longer": raw_xlsx(worksheet(f'<row a="{"x" * 1_200_000}"/>')),
    "declares entities": raw_xlsx('<!DOCTYPE a [<!ENTITY b "c">]>' + worksheet(XLSX)),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_an_oversized_workbook_is_refused_with_the_cause(cause):
    with pytest.raises(Refusal, match=cause):
        grid(REFUSED[cause])


@pytest.mark.parametrize("limit", ["MOST_ROWS", "MOST_COLUMNS", "MOST_CELLS", "MOST_VALUES", "MOST_TEXT"])
@pytest.mark.parametrize(
    "content",
    ["Name,Gym\nAda,Dock", raw_xlsx(worksheet(XLSX)), raw_ods(ODS), xls(TABLE), xlsb(TABLE)],
    ids=["csv", "xlsx", "ods", "xls", "xlsb"],
)
def test_each_limit_holds_in_each_format(monkeypatch, limit, content):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(Refusal, match=r"limit (of|is) 1\b"):
        grid(content)


@pytest.mark.parametrize("limit", ["LARGEST_UNPACKED", "MOST_MARKUP"])
@pytest.mark.parametrize("content", [raw_xlsx(worksheet(XLSX)), raw_ods(ODS), xlsb(TABLE)], ids=["xlsx", "ods", "xlsb"])
def test_what_a_zip_unpacks_to_is_limited(monkeypatch, limit, content):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(Refusal, match="than the limit"):
        grid(content)


def test_a_long_sheet_is_refused_before_it_is_parsed():
    with pytest.raises(Refusal, match="more cells and formatting"):
        grid(raw_xlsx(worksheet("<broken" + "<row/>" * limits.MOST_MARKUP)))


def test_the_rows_that_an_xls_loads_are_limited(monkeypatch):
    monkeypatch.setattr("campaign.transfer.formats.workbooks.xls.MOST_ROWS_LOADED", 3)
    with pytest.raises(Refusal, match="rows over all its sheets"):
        grid(xls(TABLE, TABLE))


def test_odd_quoting_is_limited(monkeypatch):
    monkeypatch.setattr(limits, "MOST_ODDLY_QUOTED", 3)
    with pytest.raises(Refusal, match="oddly quoted"):
        grid("Name,Gym\n" + '"Sugar" Ivy,Dock\n' * 2)


def test_the_size_of_a_file_is_limited(empty, monkeypatch):
    monkeypatch.setattr(grids, "LARGEST_FILE", 2)
    assert "larger than the limit" in refusal(empty, "boxers", "Name\nAda\n")
