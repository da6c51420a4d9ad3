"""Telling the code page of a text that is not Unicode, by which reading spells its words best.

Statistical detectors need more text than a few accented names give them. Where no reading stands out, the file is
refused with the readings side by side.
"""

import re
from contextlib import suppress
from typing import NamedTuple

from campaign.exchange.files.limits import MEGABYTE
from campaign.exchange.files.spelling import GARBLED, oddness
from campaign.reading.values import printable
from events.refusal import Refusal

WESTERN, TURKISH, BALTIC = "cp1252", "cp1254", "cp1257"
MAC, DOS = "mac_roman", "cp850"
# What Windows saves in: Western Europe, Central Europe and Turkey. These differ in a few letters only.
CLOSE_TO_WESTERN = (WESTERN, "cp1250", TURKISH)
CODE_PAGES = (
    *CLOSE_TO_WESTERN,
    *(MAC, DOS, "iso8859_2", BALTIC, "cp852", "mac_latin2", "cp857"),
    *("cp1251", "koi8_r", "cp866", "mac_cyrillic", "cp1253", "cp1255"),
)
RARE = ("cp852", "mac_latin2", "cp857", "mac_cyrillic")  # these lose a tie to the rest
# Scripts that `spelling` does not know, for which charset-normalizer is asked.
OTHER_SCRIPTS = ("cp932", "euc_jp", "gb18030", "big5", "cp949", "cp1256", "cp874")
CLEAR_LEAD = 2  # in oddness, which a reading other than the Western one needs over it
WORDS_JUDGED = 1000
LONGEST_WORD = 60
SAMPLE = MEGABYTE // 4

_BETWEEN_WORDS = bytes(byte if byte > 127 or chr(byte).isalnum() else ord(" ") for byte in range(256))


class Reading(NamedTuple):
    encoding: str
    words: list[str]
    oddness: int
    garbled: int  # words


def accented_words(content: bytes) -> list[bytes]:
    """The different words with a byte beyond ASCII, from the start, and as many as are worth judging."""
    found: dict[bytes, None] = {}
    start = 0
    while start < len(content) and len(found) < WORDS_JUDGED:
        piece = content[start : start + MEGABYTE].translate(_BETWEEN_WORDS)
        if start + MEGABYTE < len(content):
            piece = piece[: piece.rfind(b" ") + 1] or piece  # so that no word is cut in two
        start += len(piece)
        if not piece.isascii():
            found.update((word[:LONGEST_WORD], None) for word in dict.fromkeys(piece.split()) if not word.isascii())
    return list(found)[:WORDS_JUDGED]


def has_utf8(words: list[bytes]) -> bool:
    """Whether two files were pasted together, so that any one reading would garble a part."""
    for word in words:
        text = word.decode(errors="replace")
        if len(word) <= 2 or "\ufffd" in text:  # two bytes can be valid by chance
            continue
        if re.search("[À-ſ–—’“”]", text) or len(re.findall(r"[^\0-\x7f]", text)) > 3:
            return True
    return False


def guess_code_page(content: bytes, words: list[bytes]) -> str:
    readings = sorted(_readings(content, words), key=lambda reading: reading.oddness)
    best, *others = readings
    if _is_legible(best) and not any(_disputes(other, best) for other in others):
        return best.encoding
    options = []
    if not _is_legible(best):
        start = content if len(content) <= SAMPLE else content[: content.rfind(b"\n", 0, SAMPLE) + 1]
        if encoding := _other_script(start):
            return encoding
        options = _in_other_scripts(start) if best.garbled else []
    shown = [reading for reading in readings if reading is best or _disputes(reading, best)][:4]
    if len(shown) == 1:
        shown = readings[:2]
    shown.sort(key=lambda reading: (reading is not best, CODE_PAGES.index(reading.encoding)))
    raise Refusal(
        "The file is not UTF-8, and its encoding cannot be told for sure.",
        "Add the option that spells the words right, or save the file as UTF-8.",
        details=[f"--encoding {reading.encoding} gives: {_telling_words(reading, shown)}" for reading in shown]
        + options,
    )


def _readings(content: bytes, words: list[bytes]) -> list[Reading]:
    """One for each different text that the code pages make of the file, under the likeliest page's name."""
    used = bytes(byte for byte in range(128, 256) if byte in content)
    readings: dict[str, Reading] = {}
    for encoding in CODE_PAGES:
        try:
            letters = used.decode(encoding)
        except UnicodeDecodeError:
            continue
        if encoding == BALTIC and re.search("[ćłńśźż]", letters.lower()):  # it has them, but Poles do not use it
            continue
        if letters not in readings:
            read = [word.decode(encoding) for word in words]
            scores = [oddness(word) for word in read]
            readings[letters] = Reading(encoding, read, sum(scores), scores.count(GARBLED))
    return list(readings.values())


def _is_legible(reading: Reading) -> bool:
    """One word in twenty may be a slip. Any reading but the Western one must also show good words, and enough."""
    if reading.garbled * 20 > len(reading.words):
        return False
    if reading.encoding == WESTERN:
        return True
    has_a_name = any(len(word) >= 4 and word == word.title() for word in reading.words)
    return reading.oddness * 2 <= len(reading.words) and (has_a_name or len(reading.words) >= 10)


def _disputes(other: Reading, best: Reading) -> bool:
    """Whether `other` is too good to pass over, though it is no better than `best`."""
    lead = other.oddness - best.oddness
    if other.encoding == WESTERN:
        # Turkish has its own letters where Icelandic has ð, þ and ý, and it has none of Icelandic's other accents.
        may_be_icelandic = best.encoding == TURKISH and any(re.search("[áíóúæ]", word) for word in best.words)
        return lead < CLEAR_LEAD or may_be_icelandic
    if best.encoding == WESTERN:  # by far the commonest, so a tie matters only with its kin
        return lead == 0 and (other.encoding in CLOSE_TO_WESTERN or (other.encoding == BALTIC and best.oddness > 0))
    if other.encoding in CLOSE_TO_WESTERN and best.encoding not in CLOSE_TO_WESTERN:
        return lead < CLEAR_LEAD
    if (best.encoding, other.encoding) == (MAC, DOS):  # Excel for Mac still saves in the one; little does in the other
        return False
    return lead == 0 and (best.encoding in RARE or other.encoding not in RARE)


def _other_script(start: bytes) -> str | None:
    from charset_normalizer import from_bytes

    best = from_bytes(start, cp_isolation=list(OTHER_SCRIPTS)).best()
    if best is None or not best.coherence:
        return None
    # The English around a few garbled names is coherent in any encoding, so the rest must be words of their own.
    text = str(best)
    against_latin = len(re.findall(r"[A-Za-z][^\0-\x7f]|[^\0-\x7f][A-Za-z]", text))
    return best.encoding if against_latin * 10 < len(re.findall(r"[^\0-\x7f]", text)) else None


def _in_other_scripts(start: bytes) -> list[str]:
    """Whole lines, since a character of two bytes may end in one that looks like punctuation."""
    line = next((line for line in start.splitlines() if not line.isascii()), b"")
    options = []
    for encoding in OTHER_SCRIPTS if line else ():
        with suppress(UnicodeDecodeError):
            start.decode(encoding)
            options.append(f"--encoding {encoding} gives: {printable(line.decode(encoding)[:LONGEST_WORD])}")
    return options


def _telling_words(reading: Reading, among: list[Reading]) -> str:
    """A few words, first those on which the most readings differ."""
    places = sorted(range(len(reading.words)), key=lambda at: -len({each.words[at] for each in among}))
    return printable(", ".join(reading.words[at] for at in places[:3]))
