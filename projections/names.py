"""How typed names and words are matched."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar, overload

from events.refusal import Refusal
from events.words import Text

T = TypeVar("T")

# Accents and invisible marks; other scripts' vowel signs tell names apart, and stay.
_IGNORED = re.compile(r"[\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufeff\s]")
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys("’‘ʼ`", "'")
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("‐‑–—", "-")
)


@lru_cache(maxsize=1 << 14)
def key(name: str) -> str:
    """Return a name without its case, accents or spacing."""
    if name.isascii():  # most are, and a command may look at every name in the league
        return "".join(name.lower().replace("`", "'").split())
    return _IGNORED.sub("", unicodedata.normalize("NFKD", name).casefold()).translate(_PLAIN)


def word(text: str) -> str:
    """Return a keyword without its punctuation either: "Ring IQ", "ring-iq" and "ring_iq" are one."""
    return re.sub(r"[\W_]", "", key(text))


def near(name: str, known: Iterable[str], cutoff: float = 0.7) -> list[str]:
    """Return up to three known names that `name` may have meant."""
    from difflib import get_close_matches

    by_key, wanted = {key(other): other for other in known}, key(name)
    close = get_close_matches(wanted, by_key, 3, cutoff)
    partial = [other for other in by_key if len(wanted) > 2 and wanted in other and other not in close]
    return [by_key[other] for other in (close + partial)[:3]]


def unknown(what: str, name: str, known: Iterable[str], otherwise: Text) -> Refusal:
    guesses = near(name, known)
    return Refusal(f'There is no {what} "{name}".', f"Did you mean {' or '.join(guesses)}?" if guesses else otherwise)


@overload
def pick(what: str, text: str, choices: Mapping[str, T]) -> T: ...
@overload
def pick(what: str, text: str, choices: Iterable[T]) -> T: ...
def pick(what: str, text: str, choices: Mapping[str, object] | Iterable[object]) -> object:
    """Return the choice that `text` names, however it is punctuated."""
    table = choices if isinstance(choices, Mapping) else {str(choice): choice for choice in choices}
    for name, choice in table.items():
        if word(name) == word(text):
            return choice
    raise Refusal(f'There is no {what} "{text}".', f"Choose from: {', '.join(table)}.")
