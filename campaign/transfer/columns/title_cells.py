"""The titles at stake in a bout, as one cell lists them."""

import re
from collections.abc import Iterable

from projections.names import key, word

_NO = ("no", "n", "false", "0", "nontitle", "notitle")
_YES = ("yes", "y", "true", "1", "x")
_OWN_KINDS = "full|regular|reg|normal|standard|main|undisputed|unified|unification|vacant|defen[cs]e|real"
_LESSER_KINDS = "interim|inter|intr?m?|itm|super|sup|silver|franchise|lineal|minor|major|secondary"
_TITLE = "title(?: fight| bout)?"
_KIND = re.compile(
    rf"[a-z]|[0-9]{{1,2}}|title (?:fight|bout)|(?:(?:{_OWN_KINDS}|{_LESSER_KINDS})\b[- ./]*){{1,3}}(?:{_TITLE})?",
    re.IGNORECASE,
)
_SAYS_NO_MORE = re.compile(rf"\b(?:{_OWN_KINDS}|{_TITLE})\b", re.IGNORECASE)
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


def is_title_kind(text: str) -> bool:
    """Return whether a cell gives only the kind of title, as "full", "Interim title" and the code "I" do."""
    return title_flag(text) is None and _KIND.fullmatch(text) is not None


def title_of_kind(kind: str, division: str) -> str:
    """Return the name of a division's belt of some kind: "Flyweight title", or "Flyweight interim title"."""
    return " ".join([division, *re.findall(r"\w+", _SAYS_NO_MORE.sub("", kind)), "title"])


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
    is_a_name = title_flag(name) is None and not is_title_kind(name)
    return is_a_name and split_titles(name) == [name] and not name.startswith('"')
