"""Workbooks for the tests, written part by part so that they can be as odd as real ones."""

import io
import struct
import zipfile

import openpyxl
import xlwt

from campaign.transfer.formats.grids import read_grid

KNOWN = {"name", "gym", "date", "wins", "losses"}
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
TYPES = "application/vnd.openxmlformats-officedocument.spreadsheetml"
ODF = " ".join(
    f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "style", "table", "text")
)


def fit(rows):
    """As for a file that needs a name, and knows a few other headers."""
    headers = [({cell.lower() for cell in row.cells} & KNOWN, sum(map(bool, row.cells))) for row in rows]
    return max((("name" in known, len(known), filled) for known, filled in headers), default=(False, 0, 0))


def grid(content, sheet=None):
    return read_grid(content.encode() if isinstance(content, str) else content, None, sheet, fit)


def cells(content, sheet=None):
    return [row.cells for row in grid(content, sheet).rows]


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def links(count, suffix):
    each = (f'<Relationship Id="r{n}" Type="{LINKS}/worksheet" Target="s{n}.{suffix}"/>' for n in range(count))
    return f'<Relationships xmlns="{PACKAGE}/relationships">{"".join(each)}</Relationships>'


def text_row(*texts):
    return "<row>" + "".join(f'<c t="inlineStr"><is><t>{text}</t></is></c>' for text in texts) + "</row>"


def raw_xlsx(*sheets, strings=""):
    """Each sheet is given as its XML. They are named S0, S1 and so on."""
    listed = "".join(f'<sheet name="S{n}" sheetId="{n + 1}" r:id="r{n}"/>' for n in range(len(sheets)))
    return zipped(
        {
            "[Content_Types].xml": f'<Types xmlns="{PACKAGE}/content-types">'
            f'<Override PartName="/xl/workbook.xml" ContentType="{TYPES}.sheet.main+xml"/>'
            f'<Override PartName="/xl/sharedStrings.xml" ContentType="{TYPES}.sharedStrings+xml"/></Types>',
            "xl/workbook.xml": f'<workbook {MAIN} xmlns:r="{LINKS}"><sheets>{listed}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": links(len(sheets), "xml"),
            "xl/sharedStrings.xml": f"<sst {MAIN}>{strings}</sst>",
            **{f"xl/s{n}.xml": sheet for n, sheet in enumerate(sheets)},
        }
    )


def worksheet(rows, after=""):
    return f"<worksheet {MAIN}><sheetData>{rows}</sheetData>{after}</worksheet>"


def ods_cell(text="", attributes=""):
    return f"<table:table-cell {attributes}>{text and f'<text:p>{text}</text:p>'}</table:table-cell>"


def ods_row(*cells, repeated=1):
    written = "".join(cell if cell.startswith("<") else ods_cell(cell) for cell in cells)
    return f'<table:table-row table:number-rows-repeated="{repeated}">{written}</table:table-row>'


def raw_ods(*sheets, hidden=()):
    styles = "".join(
        f'<style:style style:name="{name}" style:family="table"><style:table-properties table:display="{shown}"/>'
        "</style:style>"
        for name, shown in (("hide", "false"), ("show", "true"))
    )
    tables = "".join(
        f'<table:table table:name="S{n}" table:style-name="{"hide" if n in hidden else "show"}">{rows}</table:table>'
        for n, rows in enumerate(sheets)
    )
    content = (
        f"<office:document-content {ODF}><office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content})


# Each of the four below takes sheets as lists of rows, and names them S0, S1 and so on. A value is a text, or a number
# with its format. `merges` are (top, bottom, left, right) from 0, in the first sheet; `hidden` are sheets' numbers.
# `hidden_rows` and `hidden_columns` count from 0 too, in the first sheet.


def xlsx(*sheets, merges=(), hidden=(), hidden_rows=(), hidden_columns=(), from_1904=False):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    if from_1904:
        book.epoch = openpyxl.utils.datetime.CALENDAR_MAC_1904
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"S{number}")
        sheet.sheet_state = "hidden" if number in hidden else "visible"
        for row, column, value, code in _values(rows):
            sheet.cell(row + 1, column + 1, value).number_format = code
    for top, bottom, left, right in merges:
        book["S0"].merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    for row in hidden_rows:
        book["S0"].row_dimensions[row + 1].hidden = True
    for column in hidden_columns:
        book["S0"].column_dimensions[openpyxl.utils.get_column_letter(column + 1)].hidden = True
    book.save(file)
    return file.getvalue()


def xls(*sheets, merges=(), hidden=(), hidden_rows=(), hidden_columns=(), from_1904=False):
    book, file = xlwt.Workbook(), io.BytesIO()
    book.dates_1904 = from_1904
    for number, rows in enumerate(sheets):
        sheet = book.add_sheet(f"S{number}")
        sheet.visibility = int(number in hidden)
        for row, column, value, code in _values(rows):
            sheet.write(row, column, value, xlwt.easyxf(num_format_str=code))
    book.get_sheet(0).merged_ranges.extend(merges)
    for each in (*map(book.get_sheet(0).row, hidden_rows), *map(book.get_sheet(0).col, hidden_columns)):
        each.hidden = True
    book.save(file)
    return file.getvalue()


def xlsb(*sheets, merges=(), hidden=(), hidden_rows=(), hidden_columns=(), from_1904=False):
    codes = sorted({code for rows in sheets for *_, code in _values(rows)})
    book = _record(153, struct.pack("<II", from_1904, 0) + _wide(""))
    parts = {"xl/_rels/workbook.bin.rels": links(len(sheets), "bin")}
    for number, rows in enumerate(sheets):
        book += _record(156, struct.pack("<II", number in hidden, number) + _wide(f"r{number}") + _wide(f"S{number}"))
        records = [_record(60, struct.pack("<4IH", at, at, 2000, 0, 1)) for at in hidden_columns]
        records, last_row = [*records, _record(145, b"")], None
        for row, column, value, code in _values(rows):
            if row != last_row:
                records.append(_record(0, struct.pack("<I7xB5x", last_row := row, 16 * (row in hidden_rows))))
            kind, body = (6, _wide(value)) if isinstance(value, str) else (5, struct.pack("<d", value))
            if value == "#REF!":
                kind, body = 3, bytes([23])
            records.append(_record(kind, struct.pack("<II", column, codes.index(code)) + body))
        parts[f"xl/s{number}.bin"] = b"".join(records)
    parts["xl/s0.bin"] += b"".join(_record(176, struct.pack("<4I", *merge)) for merge in merges)
    formats = [_record(44, struct.pack("<H", 164 + n) + _wide(code)) for n, code in enumerate(codes)]
    styles = [_record(47, struct.pack("<HH", 0, 164 + n) + bytes(12)) for n in range(len(codes))]
    return zipped(
        parts
        | {
            "xl/workbook.bin": book,
            "xl/styles.bin": b"".join([*formats, _record(617, struct.pack("<I", len(styles))), *styles]),
        }
    )


def ods(*sheets, merges=(), hidden=(), hidden_rows=(), hidden_columns=()):
    """Of texts only."""
    spans = {
        (0, top, left): f'table:number-rows-spanned="{end - top + 1}" table:number-columns-spanned="{right - left + 1}"'
        for top, end, left, right in merges
    }

    def row(sheet, line, texts):
        written = ods_row(*(ods_cell(text, spans.get((sheet, line, at), "")) for at, text in enumerate(texts)))
        return written.replace(" ", ' table:visibility="filter" ', 1) if line in hidden_rows else written

    columns = "".join(
        f'<table:table-column table:visibility="{"collapse" if at in hidden_columns else "visible"}"/>'
        for at in range(max(hidden_columns, default=-1) + 1)
    )
    tables = (
        columns + "".join(row(n, line, texts) for line, texts in enumerate(rows)) for n, rows in enumerate(sheets)
    )
    return raw_ods(*tables, hidden=hidden)


def raw_xlsb(*records):
    """One row, of records that are given as their kinds and their bytes."""
    with zipfile.ZipFile(io.BytesIO(xlsb([["any"]]))) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    return zipped(parts | {"xl/s0.bin": b"".join(_record(*each) for each in [(0, bytes(17)), *records])})


def _values(rows):
    for row, values in enumerate(rows):
        for column, value in enumerate(values):
            if value != "":
                yield row, column, *(value if isinstance(value, tuple) else (value, "General"))


def _record(kind, body):
    def two_bytes(number):
        return bytes([number] if number < 128 else [number % 128 + 128, number // 128])

    return two_bytes(kind) + two_bytes(len(body)) + body


def _wide(text):
    return struct.pack("<I", len(text)) + text.encode("utf-16-le")
