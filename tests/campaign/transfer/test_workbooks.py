"""A workbook is what its owner sees, in each of its formats."""

import pytest

from campaign.transfer.formats.grids import read_grid
from events.refusal import Refusal
from tests.campaign.transfer import books
from tests.campaign.transfer.books import cells, grid, ods_cell, ods_row, raw_ods, raw_xlsx, text_row, worksheet
from tests.campaign.transfer.sheets import SHEETS, refusal, results, roster

every_format = pytest.mark.parametrize("book", [books.xlsx, books.xls, books.xlsb, books.ods])
excel_formats = pytest.mark.parametrize("book", [books.xlsx, books.xls, books.xlsb])
HEADER, ADA, BO = ["Name", "Gym"], ["Ada", "Dock"], ["Bo", "Pier"]
DATE = "dd/mm/yyyy"


def example(name):
    return (SHEETS / f"{name}.xlsx").read_bytes()


def dates_of(gm, count):
    return sorted(gm.json("bout show", number + 1)["date"] for number in range(count))


def test_merged_dates_and_a_hidden_copy(empty):
    results(empty, example("merged-dates"))
    assert dates_of(empty, 2) == ["2024-03-02", "2024-03-02"]
    assert results(empty, example("hidden-copy"))["read_as"].startswith("the sheet Results")


def test_a_merged_roster(empty):
    roster(empty, example("merged-roster"))
    assert [(b["name"], b["story"]["gym"]) for b in empty.json("boxer list")] == [
        (name, "Dock") for name in ("Ada", "Bo", "Cy")
    ]


def test_a_hidden_list_is_not_the_roster():
    assert cells(example("hidden-list")) == [["Ring alias", "Weight"], ["Ada", "147"]]


def test_bouts_before_1900(empty):
    results(empty, example("before-1900"))
    assert dates_of(empty, 3) == ["1892-09-07", "1899-06-09", "1900-02-16"]


def test_a_year_in_a_date_cell_is_a_bad_row(empty):
    assert "1926 (a year alone" in refusal(empty, "bouts", example("year-only"))


@every_format
def test_a_merged_cell_holds_for_its_rows_and_covers_what_is_under_it(book):
    content = book([HEADER, ADA, ["Bo", "Old"], ["Cy", ""], ["", ""], ["Di", ""]], merges=[(1, 4, 1, 1)])
    assert cells(content) == [HEADER, ADA, ["Bo", "Dock"], ["Cy", "Dock"], ["Di", ""]]


@every_format
def test_a_cell_merged_across_columns_is_one_value(book):
    rows = [["Name", "Wins", "Losses"], ["Ada", "3", ""]]
    assert cells(book(rows, merges=[(1, 1, 1, 2)])) == rows


@every_format
def test_a_merged_title_or_heading_is_no_header_and_no_boxer(book):
    read = grid(book([["Name"], [""], HEADER, ["Juniors"], ADA], merges=[(0, 1, 0, 1), (3, 3, 0, 1)]))
    assert [(row.line, row.cells) for row in read.rows] == [(3, HEADER), (5, ADA)]
    assert read.warnings == ['Line 4 ("Juniors") is a merged heading, and is not read.']


@every_format
def test_a_header_two_rows_tall_is_no_boxer(book):
    assert cells(book([HEADER, ["", "(club)"], ADA], merges=[(0, 1, 0, 0)])) == [HEADER, ADA]
    rows = [["Name", "Record", ""], ["", "Wins", "Losses"], ["Ada", "3", "1"]]
    assert cells(book(rows, merges=[(0, 1, 0, 0), (0, 0, 1, 2)]))[1:] == [["Name", "Wins", "Losses"], rows[2]]


@every_format
def test_a_header_over_two_columns_of_values_must_be_mapped(empty, book):
    content = book([["Name", "", "Gym", ""], ["Ada", "Quinn", "Dock", ""]], merges=[(0, 0, 0, 1), (0, 0, 2, 3)])
    assert 'The header "Name" is merged over columns 1 to 2' in refusal(empty, "boxers", content)
    roster(empty, content, "--map 1=name --map 2=name")
    assert empty.sheet("Ada Quinn")["story"] == {"gym": "Dock"}


@every_format
def test_a_total_beside_a_merged_cell_is_still_a_total(book):
    rows = [["Gym", "Name"], ["Dock", "Ada"], ["", "Total"]]
    assert cells(book(rows, merges=[(1, 2, 0, 0)])) == rows


@every_format
def test_a_tall_note_beside_the_header_costs_no_rows(book):
    content = book([[*HEADER, "Pay by Friday"], ADA, BO], merges=[(0, 2, 2, 2)])
    assert [row[:2] for row in cells(content)] == [HEADER, ADA, BO]


@every_format
def test_a_hidden_sheet_is_read_only_when_named(book):
    content = book([HEADER, BO], [HEADER, ADA], hidden=[0])
    assert (cells(content), cells(content, "s0")) == ([HEADER, ADA], [HEADER, BO])
    with pytest.raises(Refusal, match="Only hidden sheets can hold anything: S1"):
        cells(book([], [HEADER, ADA], hidden=[1]))


def test_without_a_known_header_the_widest_table_is_read():
    table = [["Fecha", "Rojo", "Azul"], ["2024-03-02", "Ada", "Bo"]]
    read = grid(books.xlsx([["Léeme"], ["Hola"]], [ADA, BO], table))
    assert read.read_as == "the sheet S2"
    assert read.warnings == ["The sheet S2 is read, and not S1. --sheet chooses another."]
    with pytest.raises(Refusal, match="More than one sheet could be meant: S0, S1"):
        grid(books.xlsx(table, table))


@excel_formats
def test_numbers_dates_and_times(book):
    shown = {
        (45353, DATE): "2024-03-02",
        (45353.8125, DATE): "2024-03-02 19:30",
        (45353 + 68405 / 86400, "yyyy-mm-dd hh:mm:ss"): "2024-03-02 19:00:05",
        (45353.9999999, DATE): "2024-03-03",
        (0.8125, "h:mm AM/PM"): "19:30",
        (89 / 86400, "mm:ss"): "00:01:29",
        (1.5, "[h]:mm"): "36:00",
        (-2670, DATE): "1892-09-07",
        (59, DATE): "1900-02-28",
        (60, DATE): "1900-02-29",
        (61, DATE): "1900-03-01",
        (0, DATE): "0 (a date cell with no date)",
        (45352, "mmm-yy"): "2024-03 (a date cell that shows no day)",
        (20240302, DATE): "20240302",
        (147, '0 "pounds"'): "147",
        (66.7, "[Red]0.0"): "66.7",
    }
    assert cells(book([list(shown)])) == [list(shown.values())]
    assert cells(book([[(43891, DATE)]], from_1904=True)) == [["2024-03-02"]]


def test_a_day_in_1905_is_a_date_among_dates_of_its_time():
    content = books.xlsx([[(1926, DATE), (1926, DATE)], [(2500, DATE), (45353, DATE)]])
    assert cells(content)[0] == ["1905-04-09", "1926 (a year alone, which its date cell shows as 1905-04-09)"]


def test_the_values_of_an_ods():
    shown = {
        ods_cell("07/09/92", 'office:value-type="date" office:date-value="1892-09-07"'): "1892-09-07",
        ods_cell("16/02/00", 'office:value-type="date" office:date-value="1900-02-16"'): "1900-02-16",
        ods_cell("2 Mar", 'office:value-type="date" office:date-value="2024-03-02T19:30:00"'): "2024-03-02 19:30",
        ods_cell(
            "Mar 24", 'office:value-type="date" office:date-value="2024-03-01"'
        ): "2024-03 (a date cell that shows no day)",
        ods_cell("7:30 PM", 'office:value-type="time" office:time-value="PT19H29M59.999999S"'): "19:30",
        ods_cell("66,70", 'office:value-type="float" office:value="66.7"'): "66.7",
        ods_cell("#DIV/0!", 'office:value-type="float" office:value="0"'): "#DIV/0!",
        ods_cell("Ada<text:s/><text:span>Quinn</text:span>"): "Ada Quinn",
        "<table:table-cell><office:annotation><text:p>Late</text:p></office:annotation><text:p>Bo</text:p>"
        "</table:table-cell>": "Bo",
    }
    assert cells(raw_ods(ods_row(*shown))) == [list(shown.values())]


def test_the_values_of_an_xlsx():
    strings = '<si><r><t>Ada </t></r><r><t>Quinn_x000D_</t></r><rPh sb="0" eb="1"><t>ay-da</t></rPh></si>'
    row = '<c t="s"><v>0</v></c><c/><c t="e"><f>A9</f><v>#REF!</v></c><c t="d"><v>2024-03-02T00:00:00Z</v></c>'
    row += '<c r="E1"/><c t="b"><v>1</v></c><c t="str"><f>A1</f><v>Bo</v></c>'
    content = raw_xlsx(worksheet(f"<row>{row}</row>"), strings=strings)
    assert cells(content) == [["Ada Quinn", "", "#REF!", "2024-03-02", "", "True", "Bo"]]


@every_format
def test_an_error_in_a_column_that_is_read_is_a_bad_row(empty, book):
    assert "holds the error #REF!" in refusal(empty, "boxers", book([HEADER, ADA, ["Bo", "#REF!"]]))


@pytest.mark.parametrize(
    "content",
    [
        books.xlsx([HEADER, ADA, ["Bo", "=B2"]]),
        raw_ods(ods_row(*HEADER) + ods_row(*ADA) + ods_row("Bo", ods_cell("", 'table:formula="of:=[.B2]"'))),
    ],
    ids=["xlsx", "ods"],
)
def test_so_is_a_formula_without_a_saved_value(empty, content):
    assert 'line 3: Column "Gym" holds a formula whose value was not saved' in refusal(empty, "boxers", content)


def test_rows_past_a_stale_dimension_are_read():
    sheet = worksheet(text_row(*HEADER) + text_row(*ADA)).replace("<sheetData>", '<dimension ref="A1"/><sheetData>')
    assert cells(raw_xlsx(sheet)) == [HEADER, ADA]


@every_format
def test_a_damaged_workbook_is_refused(book):
    with pytest.raises(Refusal, match="The workbook cannot be read"):
        cells(book([HEADER, ADA])[:200])


def test_an_option_for_another_kind_of_file_is_not_ignored():
    with pytest.raises(Refusal, match="--sheet is for workbooks"):
        read_grid(b"Name\nAda\n", None, "Roster", books.fit)
    with pytest.raises(Refusal, match="--encoding is for text"):
        read_grid(books.xlsx([HEADER]), "cp1250", None, books.fit)
