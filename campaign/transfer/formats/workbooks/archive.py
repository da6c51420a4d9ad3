"""The zip file of an xlsx, xlsb or ods workbook, sized up before a library is given it."""

import io
import re
import zipfile

from campaign.transfer.formats import limits
from campaign.transfer.formats.workbooks.sheet import unreadable

_LONG_TAG = re.compile(b"<[^<]{%d}" % limits.MEGABYTE)
_BYTES_IN_AN_ELEMENT = 12  # of an xlsb's records, by the time that they take
_SLOW = 10  # how many times as long a part, a style or a merge takes, since a library builds objects for each


def checked_parts(content: bytes) -> list[str]:
    """Return the names of the parts, unless they would take more than a few seconds to read."""
    unpacked = limits.Allowance("bytes, once it is unpacked,", limits.LARGEST_UNPACKED, limits.AS_CSV)
    elements = limits.Allowance("cells and formatting", limits.MOST_MARKUP, limits.AS_CSV)
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        for member in archive.infolist():
            is_markup = (name := member.filename.lower()).endswith((".xml", ".rels", ".bin"))
            unpacked.spend(member.file_size if is_markup else max(0, member.file_size - 2 * member.compress_size))
            elements.spend(_SLOW + (_elements(name, archive.read(member)) if is_markup else 0))
        return archive.namelist()


def _elements(name: str, part: bytes) -> int:
    if name.endswith(".bin"):
        return 0 if "vba" in name else len(part) // _BYTES_IN_AN_ELEMENT
    if b"<!ENTITY" in part:  # no spreadsheet writes one, and they can expand without bound
        raise unreadable("it declares entities")
    if _LONG_TAG.search(part):  # which takes a parser time by the square of its length
        raise unreadable("a tag or a cell is longer than the limit of 1 MB")
    count = part.count(b"<") - part.count(b"</")
    return (
        count * _SLOW if name.endswith(("xl/styles.xml", "workbook.xml")) else count + _SLOW * part.count(b"mergeCell ")
    )
