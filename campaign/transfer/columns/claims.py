"""What one cell claims of a bout: "Win", "W-TKO 8", "blue", "de Wit won by UD in round 4", "8 (12), 1:29"."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from campaign.parsing.values import METHOD_NAMES
from campaign.transfer.columns.scores import Ending
from events.refusal import Refusal
from events.values import BLUE, OTHER, RED, Method, Side
from projections.names import key, word

_FOREIGN: dict[str, Ending] = {
    **dict.fromkeys(("victoria", "victoire", "vitoria", "vittoria", "sieg", "gewonnen", "ganada", "победа"), RED),
    **dict.fromkeys(("derrota", "defaite", "sconfitta", "niederlage", "verloren", "perdida", "поражение"), BLUE),
    **dict.fromkeys(("empate", "tablas", "nul", "pareggio", "unentschieden", "remis", "remise", "ничья"), Method.DRAW),
}
_FIRST_BOXER: dict[str, Ending] = {
    **dict.fromkeys(("w", "win", "won", "wins", "victory"), RED),
    **dict.fromkeys(("l", "loss", "lost", "lose", "loses", "defeat"), BLUE),
    **dict.fromkeys(("d", "tie", "tied"), Method.DRAW),
    **_FOREIGN,
}
# The first boxer's mark, then the second's.
_BOTH_BOXERS: dict[tuple[str, ...], Ending] = {
    ("w", "l"): RED,
    ("l", "w"): BLUE,
    ("d", "d"): Method.DRAW,
    ("nc", "nc"): Method.NO_CONTEST,
}
_NOUNS = ("", "boxer", "fighter", "opponent", "player", "p", "team")
_CORNERS = {
    side: {f"{noun}{mark}" for noun in _NOUNS for mark in marks} | {side, f"{side}corner"}
    for side, marks in ((RED, "1a"), (BLUE, "2b"))
}
_NOT_FOUGHT = re.compile(
    r"^\*$|^\W*(?:scheduled|void|bye|planned|booked|announced|still open|future (?:bout|fight))\b"
    r"|\b(?:cancell?ed|postponed|rescheduled|called off|upcoming|forthcoming|pending|await\w*|in progress|ongoing)\b"
    r"|\b(?:yet|so far|thus far|to date|(?:for|as of|until) now|at present|at this (?:time|point)|tb[acd])\b"
    r"|\bto (?:come|follow|be \w+)\b|\b(?:not |un)(?:played|fought|held|started|decided)\b"
    r"|\bno decision (?!in\b|after\b|due\b|by\b|r(?:ou)?n?d\b)[a-z]{2}",  # as in "no decision reached"
    re.IGNORECASE,
)
_WINS = {"won", "wins", "win", "winner", "w", "beat", "beats", "def", "defeats", "by", "via", "retains", "retained"}
_LOSES = {"lost", "loses", "l", "retired", "retires", "quit", "quits", "disqualified"}
_DOES_TO = {"defeated", "beaten", "stopped", "stops", "knocked", "knocks", "outpointed", "outpoints", "kod", "kos"}
_FILLER = {"by", "via", "on", "in", "a", "an", "the", "after", "at", "of", "round", "rounds", "rd", "r"}
_LEAD_IN = re.compile(r"(?:won by|win for|winner:?) |win[ _](?=[ab]$)", re.IGNORECASE)
_TIMES_AND_CARDS = re.compile(r"[0-9]+:[0-9]{2}|[0-9]+ ?[-–] ?[0-9]+")
_METHOD = re.compile(rf"\b(?:{'|'.join(sorted(map(re.escape, METHOD_NAMES), key=len, reverse=True))})(?![a-z])")


class Claim(NamedTuple):
    """What one cell says of a bout."""

    outcome: Ending | None = None
    method: str | None = None
    round: int | None = None
    other: bool = False  # the method is one that boxing lacks, in the file's own words


def is_result_word(text: str) -> bool:
    """Return whether a cell gives a result without naming anyone: "Win", "L-TKO 8", "W/L", "Draw"."""
    words = _words(text)
    return words in _BOTH_BOXERS or is_first_boxers(text) or (_only_how(words) and read_how(text).outcome is not None)


def is_first_boxers(text: str) -> bool:
    """Return whether it is a bare Win or Loss, which must belong to somebody."""
    words = _words(text)
    return bool(words) and words[0] in _FIRST_BOXER and _only_how(words[1:])


def is_not_fought(text: str) -> bool:
    """Return whether a cell says that its bout is still to come, or was called off."""
    return _NOT_FOUGHT.search(text) is not None


def not_fought(text: str) -> Refusal:
    return Refusal(f'"{text}" does not say who won: the bout has not been fought.')


@lru_cache(maxsize=1 << 14)  # a file repeats its names and phrases
def _words(text: str) -> tuple[str, ...]:
    return tuple(each for part in re.split(r"[\s,;:()/_–-]+", text) if (each := word(part)))


@lru_cache(maxsize=1 << 10)
def read_how(text: str) -> Claim:
    """Return the method and round in some words that hold no name."""
    plain = " ".join(_words(_TIMES_AND_CARDS.sub(" ", text)))
    found = _METHOD.findall(re.sub(r"\b([usm]) dec\b", r"\1d", plain))  # U-DEC
    method = min(found, key=_vagueness, default=None)
    ended = METHOD_NAMES.get(method or "")
    number = re.search(r"round ([0-9]{1,3})\b", plain) or re.search(r"(?<![0-9])([0-9]{1,3})(?![0-9])", plain)
    return Claim(
        ended if ended in (Method.DRAW, Method.NO_CONTEST) else None,
        method and (method.upper() if len(method) <= 3 else method),
        int(number[1]) if number else None,
    )


def _vagueness(name: str) -> tuple[bool, bool, bool]:
    """Rank a method by how little it says.

    Of two methods in a cell: "Draw (SD)" is a draw, "KO/TKO" is the lesser, and "Decision (UD)" is a UD.
    """
    method = METHOD_NAMES[name]
    return method is Method.OTHER, method not in (Method.NO_CONTEST, Method.DRAW, Method.TKO), name == "decision"


def read_claim(text: str, names: Mapping[Side, str], headers: Mapping[Side, str], *, winner_column: bool) -> Claim:
    """Read a cell of a result or winner column. A bare Win or Loss is the first boxer's."""
    words = _words(text)
    # A boxer may be called Win or Victoria. Under Result, only the English word comes before the name.
    name_first = winner_column or word(text) in _FOREIGN or word(text) not in _FIRST_BOXER
    for side in Side:
        if key(text) == key(names[side]) and name_first and (winner_column or not read_how(text).outcome):
            return Claim(side)
    if not words:
        raise _unread(text)
    if is_not_fought(text) and not _subject(words, names)[0]:
        raise not_fought(text)
    if words in _BOTH_BOXERS:
        return Claim(_BOTH_BOXERS[words])
    if is_first_boxers(text) and not ((winner_column or words[0] in _FOREIGN) and _subject(words, names)[0]):
        how = read_how(re.sub(r"^\W*[^\W\d_]+", "", text))
        if how.outcome not in (None, _FIRST_BOXER[words[0]]):
            raise Refusal(f'"{text}" contradicts itself.')
        return how._replace(outcome=_FIRST_BOXER[words[0]])

    if lead := _LEAD_IN.match(text):
        text = text[lead.end() :]
        words = _words(text)
    sides, length = _subject(words, names)
    if _only_how(words) and read_how(text).method and not (sides and winner_column and length == len(words)):
        return read_how(text)
    if not sides:
        sides, length = _corner(words, headers)
    rest = words[length:]
    others = {part for name in names.values() for part in _words(name)}
    how = read_how(_without(others, _words(_TIMES_AND_CARDS.sub(" ", text))[length:]))
    if how.outcome or (not sides and (how := read_how(text)).outcome):
        if set(words) & ({"lose", "loses", "lost", "loss"} | _WINS - {"by", "via"}) - others:
            raise _unread(text)
        return how
    if len(sides) > 1:
        raise Refusal(f'"{text}" could mean either boxer.', "Write the winner's whole name.")
    if not sides or (won := _wins(rest, _words(names[OTHER[sides[0]]]))) is None:
        raise _unread(text)
    return how._replace(outcome=sides[0] if won else OTHER[sides[0]])


def _unread(text: str) -> Refusal:
    return Refusal(f'"{text}" does not say who won.', "Write a boxer of this row, or Win, Loss, Draw or NC.")


def _without(names: set[str], words: Sequence[str]) -> str:
    """Return some words without those of the boxers' names.

    A word of a name stays where it tells how or when: "via KO" against Min Ko, but not "beaten by Drew".
    """
    return " ".join(
        part
        for verb, before, part in zip(["", "", *words], ["", *words], words, strict=False)
        if part not in names or before in ("via", "round") or (before == "by" and verb not in _DOES_TO)
    )


def _only_how(words: Sequence[str]) -> bool:
    rest = _METHOD.sub(" ", " ".join(words)).split()
    return all(part in _FILLER or re.fullmatch(r"r?d?[0-9]+(st|nd|rd|th)?", part) for part in rest)


def _subject(words: Sequence[str], names: Mapping[Side, str]) -> tuple[list[Side], int]:
    """Return whom the longest run of opening words names, by any run of the words of their name."""
    for length in range(min(len(words), 8), 0, -1):
        run = "".join(words[:length])
        sides = [side for side in Side if run in _runs(names[side])]
        if sides:
            whole = [side for side in sides if run == word(names[side])]
            return whole or sides, length
    return [], 0


@lru_cache(maxsize=1 << 12)
def _runs(name: str) -> set[str]:
    parts = _words(name)
    runs = {"".join(parts[start:end]) for start in range(len(parts)) for end in range(start + 1, len(parts) + 1)}
    return runs | {parts[0][0] + parts[-1], parts[0] + parts[-1]} if parts else runs


def _corner(words: Sequence[str], headers: Mapping[Side, str]) -> tuple[list[Side], int]:
    """Return the side that the opening words name: by the header over it, as "white" does "white_id", or else by
    custom.
    """
    for length in (2, 1):
        run = "".join(words[:length])
        if len(run) <= 1 < len(words):
            continue
        by_header = [side for side in Side if run == word(headers[side]) or run in _words(headers[side])[:1]]
        sides = by_header if len(by_header) == 1 else [side for side in Side if run in _CORNERS[side]]
        if sides:
            return sides, min(length, len(words))
    return [], 0


def _wins(rest: Sequence[str], opponent: Sequence[str]) -> bool | None:
    """Return whether the words after a name make that boxer the winner; none if they could mean either."""
    if not rest or rest[0] in _WINS:
        return True
    if rest[0] in _LOSES:
        return False
    if rest[0] in ("was", "is", "got", "gets") and rest[1:2] and rest[1] in _DOES_TO | _LOSES | {"counted"}:
        return False
    if rest[0] in _DOES_TO:
        named = next((at for at, part in enumerate(rest) if part in opponent), None)
        return None if named is None else rest[named - 1] != "by"
    if rest[0] in ("dq", "rtd", "ret") and not set(rest) & set(opponent):
        return None
    return True if _only_how([part for part in rest if part not in opponent]) else None


def read_round(text: str) -> tuple[int | None, int | None]:
    """Return the round that a bout ended in, and the rounds scheduled."""
    match = re.fullmatch(
        r"(?:r|rd|rnd|round)?\.? ?([0-9]{1,3}|[?–-])?(?:[.,]0+|st|nd|rd|th)?"
        r"(?: ?(?:\(|/|of) ?(?:of )?([0-9]{1,3}|\?)(?: ?x ?[0-9])?\)?)?"
        r"(?: rounds?)?(?:(?:,| at| |, ) ?\(?(?:[0-9]{1,2}[:.][0-9]{2}|\?|–)\)?)?",
        text.lower(),
    )
    if not match:
        raise Refusal(f'"{text}" is not a round.', 'Write 8, "8 (12)" or 8/12.')
    ended, scheduled = (int(part) if part and part.isdigit() else None for part in match.groups())
    return ended, scheduled
