"""The frame of the bout notation, for both games: headers, comments and line numbers."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from campaign.games.fight import AnyFight
from campaign.games.game import EndOfLines, steps
from campaign.parsing.values import LONGEST_TEXT, clean_text, tidy
from events.detail import BoutOpened, Commented, RoundBegan
from events.refusal import Refusal
from projections.names import pick

HEADERS = (
    "red", "blue", "date", "format", "rounds", "title", "major", "catchweight", "tournament", "seed", "note",
    "title-point", "sequences", "red-hp", "rule", "technique", "league-rules", "condition", "missed-weight",
    "division", "purse", "weighed",
)  # fmt: skip
REPEATABLE = ("title", "rule", "technique", "condition", "missed-weight", "purse", "weighed")
MOST_REPEATS = 100

_HEADER = re.compile(r"([A-Za-z][A-Za-z _-]{0,20}?) ?: ?(.*)")
_COMMENT = re.compile(r'((?:[^#"“”]|["“”][^"“”]*["“”])*)#(.*)')


class Line(NamedTuple):
    number: int
    text: str


class Transcript(NamedTuple):
    headers: dict[str, list[Line]]
    lines: Iterator[Line]

    def header(self, name: str) -> Line | None:
        return self.headers[name][0] if name in self.headers else None


@contextmanager
def at_line(number: int | None) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        refusal.line = refusal.line or number
        raise


def split_lines(text: str) -> list[str]:
    return re.split(r"\r\n|\r|\n", text)


def read(source: Iterable[str]) -> Transcript:
    """Read the headers, and no further than the first move, so that the rest may still be on its way."""
    numbered = (Line(number, tidy(text)) for number, text in enumerate(source, 1))
    lines = (line for line in numbered if line.text)
    headers: dict[str, list[Line]] = {}
    early: list[Line] = []
    for line in lines:
        if match := _HEADER.fullmatch(line.text):
            with at_line(line.number):
                name = pick("header", match[1], HEADERS)
                if name in headers and name not in REPEATABLE:
                    raise Refusal(f'There is already a "{name}" header, on line {headers[name][0].number}.')
                if len(headers.get(name, ())) == MOST_REPEATS:
                    raise Refusal(f'A bout can have at most {MOST_REPEATS} "{name}" headers.')
            headers.setdefault(name, []).append(Line(line.number, match[2]))
        else:
            early.append(line)
            if not line.text.startswith("#"):
                break
    return Transcript(headers, (line for part in (early, lines) for line in part))


def split_comment(text: str) -> tuple[str, str]:
    """Return a line's move and its comment; either may be empty."""
    text = clean_text(text, "line", LONGEST_TEXT)
    if _HEADER.fullmatch(text):
        raise Refusal("Headers go at the top, before the first move.", "A file holds one bout.")
    match = _COMMENT.fullmatch(text)
    return (match[1].strip(), match[2].strip()) if match else (text, "")


def play(fight: AnyFight, transcript: Transcript, *, unfinished: bool = False) -> None:
    number = max((line.number for lines in transcript.headers.values() for line in lines), default=1)
    for number, text in transcript.lines:
        with at_line(number):
            fight.play_words(*split_comment(text))
    fight.play(EndOfLines())
    if not fight.verdict and not unfinished:
        raise Unfinished(
            f"The transcript stops before the bout does. Expected {fight.game.expected(fight.state)}.",
            "Write the rest, or record it as it is with --unfinished.",
            line=number,
        )


class Unfinished(Refusal):
    """The refusal for a transcript in which every line fits, but the bout is not over."""


def write(headers: Sequence[tuple[str, object]], fight: AnyFight) -> str:
    lines = [f"{name}: {value}" for name, value in headers] + [""]
    for step in steps(fight.events):
        if isinstance(step[0], Commented) and step[0].inline:
            lines[-1] += f"  {fight.line_of(step)}"
            continue
        for event in step:
            if isinstance(event, RoundBegan):
                if lines[-1]:
                    lines.append("")
                if isinstance(fight.opening, BoutOpened):  # pencil notation has no round lines
                    lines.append(f"round {event.round}")
        lines.append(fight.line_of(step))
    return "\n".join(lines) + "\n"
