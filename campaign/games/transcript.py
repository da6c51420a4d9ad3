"""The frame of the bout notation, for both games: headers, comments, line numbers, and words of a line."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from campaign.games.dice import Dice, Die
from campaign.games.game import Comment, EndOfLines, Fight, steps
from campaign.reading.values import LONGEST_TEXT, clean_text, tidy
from events.detail import BoutOpened, RoundBegan
from events.refusal import Refusal
from events.values import Event
from projections.names import pick

HEADERS = (
    "red", "blue", "date", "format", "rounds", "title", "major", "catchweight", "tournament", "seed", "note",
    "title-point", "sequences", "red-hp",
)  # fmt: skip
LARGEST_BONUS = 99

_HEADER = re.compile(r"([A-Za-z][A-Za-z _-]{0,20}?) ?: ?(.*)")
_COMMENT = re.compile(r'((?:[^#"“”]|["“”][^"“”]*["“”])*)#(.*)')
_WORD = re.compile(r'["“”][^"“”]*["“”]|\S+')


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
                if name in headers and name != "title":
                    raise Refusal(f'There is already a "{name}" header, on line {headers[name][0].number}.')
            headers.setdefault(name, []).append(Line(line.number, match[2]))
        else:
            early.append(line)
            if not line.text.startswith("#"):
                break
    return Transcript(headers, (line for part in (early, lines) for line in part))


def split_comment(text: str) -> tuple[str, str]:
    """A line's move and its comment; either may be empty."""
    text = clean_text(text, "line", LONGEST_TEXT)
    if _HEADER.fullmatch(text):
        raise Refusal("Headers go at the top, before the first move.", "A file holds one bout.")
    match = _COMMENT.fullmatch(text)
    return (match[1].strip(), match[2].strip()) if match else (text, "")


def play_line(fight: Fight, move: Any, comment: str, dice: Dice | None = None) -> list[Event]:
    events = [] if move is None else fight.play(move, dice)
    return events + fight.play(Comment(comment, inline=bool(events))) if comment else events


def play(fight: Fight, transcript: Transcript, *, unfinished: bool = False) -> None:
    number = max((line.number for lines in transcript.headers.values() for line in lines), default=1)
    for number, text in transcript.lines:
        with at_line(number):
            words, comment = split_comment(text)
            play_line(fight, fight.game.parse(words) if words else None, comment)
    fight.play(EndOfLines())
    if not fight.verdict and not unfinished:
        raise Unfinished(
            f"The transcript stops before the bout does. Expected {fight.game.expected(fight.state)}.",
            "Write the rest, or record it as it is with --unfinished.",
            line=number,
        )


class Unfinished(Refusal):
    """Every line fits, but the bout is not over."""


def write(headers: Sequence[tuple[str, object]], fight: Fight) -> str:
    lines = [f"{name}: {value}" for name, value in headers] + [""]
    for step in steps(fight.events):
        move = fight.move_of(step)
        if isinstance(move, Comment):
            lines.append(f"{lines.pop()}  # {move.text}" if move.inline else f"# {move.text}")
            continue
        for event in step:
            if isinstance(event, RoundBegan):
                lines += [""] * bool(lines[-1])
                if isinstance(fight.opening, BoutOpened):  # pencil notation has no round lines
                    lines.append(f"round {event.round}")
        lines.append(fight.game.write(move))
    return "\n".join(lines) + "\n"


class Words:
    """The words of one line, taken from the left."""

    def __init__(self, text: str) -> None:
        self._words: list[str] = _WORD.findall(text)[::-1]

    def peek(self) -> str:
        return self._words[-1].lower() if self._words else ""

    def take(self) -> str:
        return self._words.pop()

    def maybe(self, choices: dict[str, Any]) -> Any:
        return choices[self.take().lower()] if self.peek() in choices else None

    def one_of(self, choices: dict[str, Any], what: str) -> Any:
        if self.peek() not in choices:
            raise self.unexpected(f"{what} ({', '.join(dict.fromkeys(map(str, choices.values())))})")
        return self.maybe(choices)

    def die(self) -> Die:
        """A face, marked with ~ or not, then a bonus. Either may be left out."""
        match = re.fullmatch(r"(~?)([0-9]{1,9})", self.peek())
        die = Die(int(self.take().lstrip("~")), bool(match[1])) if match else Die()
        if self.peek() != "bonus":
            return die
        self.take()
        if not re.fullmatch(r"[-+−–][0-9]{1,2}", self.peek()):
            raise self.unexpected(f"a signed bonus of up to {LARGEST_BONUS}, such as +2 or -1")
        return die._replace(bonus=int(re.sub("[−–]", "-", self.take())))

    def end(self) -> None:
        if self._words:
            raise self.unexpected("the end of the line")

    def unexpected(self, wanted: str) -> Refusal:
        return Refusal(
            f"Expected {wanted}, but " + (f'found "{self._words[-1]}".' if self._words else "the line ends.")
        )
