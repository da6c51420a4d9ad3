"""A workbook's cell gives its whole value, however it is stored or dressed."""

import struct

import pytest

from tests.campaign.transfer import books
from tests.campaign.transfer.books import cells, grid, ods_cell, ods_row, raw_ods, raw_xlsb, raw_xlsx, worksheet
from tests.campaign.transfer.sheets import SHEETS, results, roster

LINK = '<text:a xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="https://example.org">{}</text:a>'
COMMENT = "<office:annotation><text:p>Ask Pat</text:p></office:annotation>"
STYLE = bytes(4)


@pytest.mark.parametrize("name", ["linked.ods", "roster.xlsb"])
def test_a_roster_gives_its_names_weights_and_records(empty, name):
    roster(empty, (SHEETS / name).read_bytes())
    read = [(each["name"], each["weight"], empty.record(each["name"])) for each in empty.json("boxer list")]
    assert read == [("Dee Okafor", "147 lb", "4-1-0"), ("Eve Marsh", "135 lb", "2-2-0")]


@pytest.mark.parametrize(
    "text",
    [
        LINK.format("Dee") + " Okafor",
        f"<text:span>D</text:span>ee <text:span>{LINK.format('<text:span>Oka</text:span>for')}</text:span>",
        'Dee<text:s text:c="3"/>Okafor',
        "Dee<text:tab/>Okafor",
        "Dee<text:line-break/>Okafor",
        "Dee</text:p><text:p>Okafor",
        f"Dee Oka{COMMENT}for",
        f"</text:p>{COMMENT}<text:p>Dee Okafor",
        "Dee Okafor<text:note><text:note-citation>1</text:note-citation></text:note>",
        "<text:ruby><text:ruby-base>Dee</text:ruby-base><text:ruby-text>di</text:ruby-text></text:ruby> Okafor",
    ],
)
def test_an_ods_cell_is_its_text_alone(text):
    assert cells(raw_ods(ods_row(ods_cell(text)))) == [["Dee Okafor"]]


@pytest.mark.parametrize(
    ("record", "text"),
    [
        ((13, STYLE + struct.pack("<I", 147 << 2 | 2)), "147"),
        ((14, STYLE + bytes([23])), "#REF!"),
        ((15, STYLE + bytes([1])), "True"),
        ((16, STYLE + struct.pack("<d", 66.7)), "66.7"),
        ((17, STYLE + struct.pack("<I", 2) + "Bo".encode("utf-16-le")), "Bo"),
        ((62, struct.pack("<IIBI", 1, 0, 1, 2) + "Bo".encode("utf-16-le") + bytes(4)), "Bo"),
    ],
)
def test_an_xlsb_cell_may_be_short_or_rich(record, text):
    assert cells(raw_xlsb((12, STYLE), record)) == [["", text]]


def test_bouts_with_long_ids_stay_apart(empty):
    content = (SHEETS / "long-ids.xlsx").read_bytes()
    assert results(empty, content)["added"] == 2


@pytest.mark.parametrize("book", [books.xlsx, books.xls, books.xlsb])
@pytest.mark.parametrize(
    ("number", "text"),
    [(2024010619301, "2024010619301"), (1234567890123456, "1234567890123456"), (0.1 + 0.2, "0.3")],
)
def test_a_number_keeps_its_digits_and_gains_none(book, number, text):
    assert cells(book([[number]])) == [[text]]


def test_a_number_that_is_stored_in_decimal_may_be_longer_than_a_float():
    digits = "1234567890123456789"
    assert cells(raw_xlsx(worksheet(f"<row><c><v>{digits}</v></c></row>"))) == [[digits]]
    assert cells(raw_ods(ods_row(ods_cell("1.2E+18", f'office:value-type="float" office:value="{digits}"')))) == [
        [digits]
    ]


@pytest.mark.parametrize("attributes", ['hidden="true"', 'width="0"'])
def test_one_xlsx_element_hides_several_columns(attributes):
    sheet = worksheet(books.text_row("Name")).replace(
        "<sheetData>", f'<cols><col min="2" max="4" {attributes}/></cols><sheetData>'
    )
    assert grid(raw_xlsx(sheet)).hidden_columns == [range(1, 4)]


def test_a_shut_ods_group_hides_its_columns():
    column = '<table:table-column table:number-columns-repeated="2"/>'
    group = f'<table:table-column-group table:display="false">{column}</table:table-column-group>'
    assert grid(raw_ods(column + group + ods_row("Name"))).hidden_columns == [range(2, 4)]
