"""One sitting at a live bout: reading lines, asking for what they leave out, and telling what happens."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from rich.text import Text

from campaign.bouts.live import Live, Overtaken
from campaign.games.dice import Dice, Die, Due
from campaign.games.game import EndOfLines, Fight
from campaign.games.ring.commentary import added
from campaign.games.transcript import Transcript, Words, at_line, split_comment
from campaign.reports.bouts import frames
from cli.prompt.hosts import Host
from cli.render.bouts import cards, commentary, corners
from cli.render.grid import Grid
from cli.render.terminal import Plain, draw, refuse, say, styled, warn
from events.refusal import Refusal
from events.values import BLUE, RED
from projections.summary import verdict

if TYPE_CHECKING:
    from cli.prompt.keyboard import Keyboard

COMMANDS = {
    "undo": "take back the last line",
    "fix": "fix N retypes line N, and replays the later ones",
    "lines": "list the lines so far",
    "quit": "leave; the bout is saved",
}
QUIT = ("quit", "exit")


class Cancelled(Exception):
    """`undo` was typed in answer to a question, which drops the line that was being asked about."""


class Session:
    def __init__(self, live: Live, host: Host) -> None:
        self.live, self.host = live, host
        self.keyboard: Keyboard | None = None
        self.dice = live.fight.dice
        self.fight = live.fight  # the point that the line being typed belongs to

    def from_lines(self, script: Transcript) -> bool:
        """Ask nothing. Returns whether the bout is over."""
        self._let_ringbook_move()
        for number, text in script.lines:
            with at_line(number):
                command, over = split_comment(text)[0].lower(), self.live.fight.verdict
                if command in QUIT:
                    return False
                if over and command == "accept":
                    return True
                if over and self.host.auto and command and command.split()[0] not in COMMANDS:
                    # A script cannot know when ringbook's own moves will end the bout.
                    warn(f"The bout was over before line {number}, so the rest is not read.")
                    return True
                self._obey(text)
                self._let_ringbook_move()
        self._say(EndOfLines())
        return self.live.fight.verdict is not None

    def at_keyboard(self, roll: bool) -> bool:
        """Returns whether the GM accepted a result."""
        from cli.prompt.keyboard import Keyboard

        self.keyboard, live = Keyboard(), self.live
        self.dice = Dice(self.dice.seed, None if roll else self._die)
        say((f"Bout {live.entry.bout}: {live.names[RED]} v {live.names[BLUE]}. ", "bold"), "? lists what you can type.")
        self._tell(max(0, len(live.lines) - 3))
        while True:
            try:
                try:
                    self._let_ringbook_move()
                except Cancelled:
                    self._undo()
                    continue
                text = self._line(live.fight, len(live.lines) + 1)
                if text.lower() in QUIT:
                    return False
                if live.fight.verdict and text.lower() in ("", "accept", "y", "yes"):
                    return True
                self._obey(text)
            except EOFError:
                return False
            except Cancelled:
                say(("That line is dropped.", "dim"))
            except Overtaken:
                raise
            except Refusal as refusal:
                refuse(refusal)

    def _obey(self, text: str) -> None:
        live, command = self.live, split_comment(text)[0].lower()
        if command in ("?", "help"):
            self._help()
        elif command == "undo":
            self._undo()
        elif command == "lines":
            draw(Grid((">", ""), ((n, live.text_of(line)) for n, line in enumerate(live.lines, 1)), header=False))
        elif re.match(r"fix\b", command):
            if not (match := re.fullmatch(r"fix +([0-9]{1,6})(?: +(.+))?", text, re.IGNORECASE)):
                raise Refusal("Say which line: fix N, or fix N and the new line.", "`lines` lists them.")
            self._fix(int(match[1]), match[2])
        else:
            move, comment = self._read(live.fight, text)
            while first := self.host.comes_first(live.fight, move):
                self._say(first)
                self._let_ringbook_move()
            self._say(move, comment)

    def _read(self, fight: Fight, text: str) -> tuple[Any, str]:
        words, comment = split_comment(text)
        self.fight = fight
        return None if text and not words else self.host.read(fight, words, self if self.keyboard else None), comment

    def _say(self, move: Any, comment: str = "") -> None:
        self.fight, already = self.live.fight, len(self.live.lines)
        self.live.say(self.host.complete(self.fight, move, self if self.keyboard else None), comment, self.dice)
        self._tell(already)

    def _let_ringbook_move(self) -> None:
        while not self.live.fight.verdict and (move := self.host.own_move(self.live.fight)) is not None:
            self._say(move)

    def _undo(self) -> None:
        """Against ringbook, back through its replies to the last line that a person typed."""
        lines, count = self.live.lines, 1
        while count < len(lines) and self.host.made_by_ringbook(lines[-count]):
            count += 1
        self.live.take_back(count)
        for number in range(len(lines), len(self.live.lines), -1):
            say((f"Took back line {number}: {self.live.text_of(lines[number - 1])}", "yellow"))

    def _fix(self, number: int, text: str | None) -> None:
        live = self.live
        fight = live.fight_before(number)
        if text is None:
            if not self.keyboard:
                raise Refusal(f"Write the new line after the number: fix {number} …")
            text = self._line(fight, number, live.typed_as(live.lines[number - 1]))
        move, comment = self._read(fight, text)
        if move is None and not comment:
            raise Cancelled
        misfit = live.fix(number, self.host.complete(fight, move, self if self.keyboard else None), comment, self.dice)
        self._tell(number - 1)
        if misfit:
            say((f"The old {misfit.refusal} It no longer fits, so the bout goes on from here. Dropped:", "yellow"))
            say(("\n".join(f"    {line}" for line in misfit.lines), "dim"))

    def _tell(self, start: int) -> None:
        live = self.live
        for number, line in enumerate(live.lines[start:], start + 1):
            told = frames(live.fight_after(live.lines[: number - 1]), line, live.names)
            draw(*(part for at, frame in enumerate(told) for part in commentary(frame, "" if at else number)))

    def _legal(self, fight: Fight) -> list[str]:
        return ["accept"] if fight.verdict else self.host.legal(fight)

    def _help(self) -> None:
        rows: dict[str, list[list[str]]] = {}
        for first, *rest in map(str.split, self._legal(self.live.fight)):
            rows.setdefault(first, []).append(rest)
        draw(
            Grid(
                ("=", ""),
                [((first, "cyan"), _pattern(rests)) for first, rests in rows.items()]
                + [((name, "cyan"), (about, "dim")) for name, about in COMMANDS.items()],
                header=False,
            ),
            styled(("A die goes after each side's choice, or is asked for. # starts a comment.", "dim")),
        )

    def _status(self) -> list[Text]:
        fight, names = self.fight, self.live.names
        standing = fight.game.standing(fight.state)
        where = verdict(names[RED], names[BLUE], fight.result) if fight.verdict else self.host.situation(fight)
        rule = styled((f"── {where} ", "bold cyan"))
        rule.append("─" * (min(80, Plain().width) - 1 - rule.cell_len), "dim")
        return [
            rule,
            *corners(standing, dict(names.items())),
            *([cards(standing["cards"])] if standing["cards"] else []),
        ]

    def _line(self, fight: Fight, number: int, default: str = "") -> str:
        self.fight = fight
        question = "Enter accepts the result; or undo, or fix N" if fight.verdict else str(number)
        return self._ask(question, [*self._legal(fight), *([] if default else COMMANDS)], default)

    def _ask(self, question: str, legal: Iterable[str] = (), default: str = "") -> str:
        from cli.prompt.keyboard import Legal

        assert self.keyboard
        return self.keyboard.ask(
            self._status(), question, Legal(legal, self.host.actor(self.fight)) if legal else None, default
        )

    def _answer(self, question: str, legal: Iterable[str] = ()) -> Words:
        text = self._ask(question, legal)
        if text.lower() == "undo":
            raise Cancelled
        if text.lower() in QUIT:
            raise EOFError
        return Words(re.sub(r"(?<!bonus )(?<![^ ])(?=[-+][0-9])", "bonus ", text))  # "15 +2" will do here

    def choice(self, question: str, choices: dict[str, Any]) -> tuple[Any, Die]:
        legal = list(dict.fromkeys(map(str, choices.values())))
        while True:
            words = self._answer(f"{question} ({', '.join(legal)})", legal)
            try:
                chosen = words.one_of(choices, "an answer"), words.die()
                words.end()
            except Refusal as refusal:
                refuse(refusal)
            else:
                return chosen

    def secret(self, question: str, keys: Sequence[str]) -> str:
        assert self.keyboard
        return self.keyboard.secret(self._status(), question, keys)

    def _die(self, due: Due) -> Die:
        if due.who in self.host.auto:
            return Die()
        sums = f"d{due.sides} {added(due.plus)}".strip() + (f", needs {due.needs}" if due.needs else "")
        while True:
            words = self._answer(f"{self.live.names[due.who]}, {due.why}: {sums} (Enter rolls)")
            with suppress(Refusal):
                die = words.die()
                if not words.peek() and (die.face is None or 1 <= die.face <= due.sides):
                    return die
            refuse(Refusal(f"Type the face of the d{due.sides}, from 1 to {due.sides}.", "`undo` drops the line."))


def _pattern(rests: list[list[str]]) -> str:
    """What may follow a first word, as "head|body block|slip|read". A word that only some lines have is bracketed."""
    longest = max(map(len, rests))
    padded = [[""] * (longest - len(rest)) + rest for rest in rests]
    columns = (list(dict.fromkeys(column)) for column in zip(*padded, strict=True))
    return " ".join(f"[{'|'.join(filter(None, words))}]" if "" in words else "|".join(words) for words in columns)
