"""The titles at stake in a bout, as one cell lists them."""

import re
from collections.abc import Iterable

from projections.names import key, word

_NO = ("no", "n", "false", "0", "nontitle", "notitle")
_YES = ("yes", "y", "true", "1", "x")
_DONE = (
    "won|wins|lost|loses|retain(?:ed|s)|defend(?:ed|s)|regain(?:ed|s)|(?:re)?captur(?:ed|es)|(?:re)?claim(?:ed|s)|kept"
    "|keeps|defen[sc]e of|(?:challenged |fought )?for|and"
)
_AT_STAKE = re.compile(
    rf"^(?:(?:(?:un)?successfully )?(?:{_DONE}) (?:the |his |her |their )?)?(?:vacant |inaugural )?", re.IGNORECASE
)
# A name in quotes with its own quotes doubled; the same without the doubling; or a bare name.
_LISTED = re.compile(r'\s*"((?:[^"]|"")+)"(?:;|$)|\s*"(.+?)"(?:;|$)|(.+?)(?:[;,|]| \+ |$)')


def title_flag(text: str) -> bool | None:
    """Return yes or no, for a cell that only says whether a title was at stake; none for one that names titles."""
    if text[:1].isalnum() and word(text) in _YES + _NO:
        return word(text) in _YES
    return None


def split_titles(text: str) -> list[str]:
    """Return the names in "Won vacant Belt; Cup". One in quotes is taken as it is."""
    names = (
        doubled.replace('""', '"') or quoted or _AT_STAKE.sub("", bare.strip())
        for doubled, quoted, bare in _LISTED.findall(text)
    )
    return [name for name in names if key(name)]


def join_titles(names: Iterable[str]) -> str:
    return "; ".join(name if _reads_as_itself(name) else '"' + name.replace('"', '""') + '"' for name in names)


def _reads_as_itself(name: str) -> bool:
    return split_titles(name) == [name] and title_flag(name) is None and not name.startswith('"')
