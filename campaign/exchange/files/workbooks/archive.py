"""The zip file of an xlsx, xlsb or ods workbook, sized up before a library is given it."""

import io
import zipfile
from collections.abc import Iterator

from campaign.exchange.files import limits
from campaign.exchange.files.workbooks.sheet import unreadable

_HINT = "Save the sheet that you want as CSV."
_BYTES_IN_AN_ELEMENT = 12  # of an xlsb's records, by the time that they take
_SLOW = 10  # how many times as long an element takes outside the cells, where a library builds an object for each


def checked_parts(content: bytes) -> list[str]:
    """Return the names of the parts, unless they would take more than a few seconds to read."""
    unpacked = limits.Allowance("bytes, once it is unpacked,", limits.LARGEST_UNPACKED, _HINT)
    elements = limits.Allowance("cells and formatting", limits.MOST_MARKUP, _HINT)
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        unpacked.spend(sum(member.file_size for member in archive.infolist()))
        for name in archive.namelist():
            elements.spend(_SLOW + sum(_elements(name.lower(), archive.read(name))))
        return archive.namelist()


def _elements(name: str, part: bytes) -> Iterator[int]:
    if name.endswith(".bin"):
        yield len(part) // _BYTES_IN_AN_ELEMENT if "sheet" in name or "strings" in name or "styles" in name else 0
    elif name.endswith((".xml", ".rels")):
        if b"<!ENTITY" in part:  # no spreadsheet writes one, and they can expand without bound
            raise unreadable("it declares entities")
        yield (part.count(b"<") - part.count(b"</")) * (
            _SLOW if name.endswith(("xl/styles.xml", "workbook.xml")) else 1
        )
