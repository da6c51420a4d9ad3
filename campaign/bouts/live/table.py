"""Table: a live bout as a state machine. It never blocks and never calls back, so any front can drive it.

                    ╭─ its answer or a die is wanted ─╮
    a line is wanted ──▶ the line is open ◀───────────╯
            ▲                  │ it is whole, and is committed
            ╰──────────────────┴──▶ acceptance is wanted ──▶ the result is in the book

An open line is not yet in the log. If the program is killed, it is simply said again.
"""

import os
import re
from typing import Any, Generic, NamedTuple

from attrs import Factory, define, evolve

from campaign.bouts.live.lines import Lines, Misfit, Played, TakenBack
from campaign.bouts.live.stored import Live
from campaign.draft import Draft
from campaign.games.dice import Dice, Die, DieWanted
from campaign.games.fight import Fight
from campaign.games.game import EndOfLines, Move, Scoreboard, State
from campaign.games.host import Host, Seating, Waiting, Wanted, plan_occasion
from campaign.games.pencil.host import PencilHost
from campaign.games.ring.host import RingHost
from campaign.games.ring.plans import is_a_plan
from campaign.games.rulebooks import begin
from campaign.games.transcript import split_comment
from campaign.games.words import Words
from events.detail import BoutOpened
from events.refusal import Refusal
from events.values import BLUE, RED, Side
from projections.summary import verdict

RECAP = 3  # lines, for whoever sits down at a bout that is under way
WRONG_DIE = "wrong die"  # takes back the face that was typed last
_ACCEPT = ("", "accept", "y", "yes")
_FIX = re.compile(r"fix +([0-9]{1,6})(?: +(.+))?", re.IGNORECASE)
_BARE_BONUS = re.compile(r"(?<!bonus )(?<![^ ])(?=[-+][0-9])")  # in answer to a question, "15 +2" will do


class Dropped(NamedTuple):
    """An open line was given up."""


News = Played | TakenBack | Misfit | Dropped


class Stale(Refusal):
    """The words were meant for a state that the table has left."""

    def __init__(self) -> None:
        super().__init__("The bout has moved on since then.", "Look at it again.")


class TableState(NamedTuple):
    version: str
    waiting: Waiting | None  # none once the result is accepted
    situation: str
    scoreboard: Scoreboard  # at the point that the line being said belongs to
    news: list[News]  # what the last words brought about
    modifiers: dict[str, int]  # of each punch that could be thrown there


@define
class _OpenLine(Generic[Move]):
    """A line that has been begun."""

    number: int
    move: Move | None
    comment: str = ""
    is_ringbooks: bool = False
    is_next: bool = True  # or else it is an earlier one, being fixed
    told: dict[str, Die] = Factory(dict)  # the dice that have been asked for, by address
    asked: Waiting | None = None
    die_wanted: DieWanted | None = None


class TypedDie(NamedTuple):
    """The real die that was typed last, while it can still be taken back."""

    who: Side
    face: int


class Table(Generic[State, Move]):
    def __init__(self, live: Live, fresh: Fight[State, Move], host: Host[State, Move], seating: Seating) -> None:
        self.live, self.lines = live, Lines(live, fresh)
        self.accepted: Draft | None = None  # the write of the result
        self._host, self._seating = host, seating
        self._open: _OpenLine[Move] | None = None
        self._held: _OpenLine[Move] | None = None  # said, but behind lines that must come first
        self._retyping: int | None = None
        self.last_die: TypedDie | None = None
        self._before_die: _OpenLine[Move] | None = None  # its line, as that was
        self._news: list[News] = list(self.lines.played_since(len(self.lines) - RECAP + 1)) if seating.asks else []
        self.renew_version()
        self._advance()

    @property
    def state(self) -> TableState:
        number = self._open.number if self._open else self._retyping or len(self.lines) + 1
        fight, names = self.lines.fight_before(number), self.live.names
        over = fight.verdict is not None
        situation = verdict(names[RED], names[BLUE], fight.result) if over else self._host.situation(fight.state)
        waiting, modifiers = self._waiting(fight, number), {} if over else self._host.modifiers(fight.state)
        return TableState(self.version, waiting, situation, fight.scoreboard(), list(self._news), modifiers)

    @property
    def has_open_line(self) -> bool:
        return self._open is not None

    @property
    def is_at_the_end(self) -> bool:
        """Whether no earlier line is in the middle of being fixed."""
        return self._open is None or self._open.is_next

    def renew_version(self) -> None:
        """Take a random version, so that one from before a restart never passes for another state."""
        self.version = os.urandom(8).hex()

    def say(self, words: str, version: str) -> TableState:
        """Say a line, an answer, a die, `undo`, `fix N` or `accept`.

        After a Refusal, `state` still has the news of any lines that were played before it.
        """
        if version != self.version:
            raise Stale
        if self.accepted:
            raise Refusal(f"Bout {self.live.entry.bout} is finished.")
        self._news = []
        begun, was_retyping = self._open and evolve(self._open, told=dict(self._open.told)), self._retyping
        try:
            if words.lower() == WRONG_DIE:
                self._take_die_back()
            elif self._open:
                self._hear_answer(self._open, words)
            else:
                self._hear_line(words)
            self._advance()
        except Refusal:
            if self._news or was_retyping:
                self.renew_version()
            else:
                self._open = begun  # refused words change nothing, so the same question stands
            raise
        self._remember_die(begun, words)
        if not any(isinstance(news, Misfit) for news in self._news):
            self.live.before_fix = None
        self.renew_version()
        return self.state

    def misfit_of(self, words: str) -> Misfit | None:
        """Return the later lines that a whole `fix N LINE` would drop, without making it."""
        if not ((asked := _FIX.fullmatch(words)) and asked[2] and 1 <= int(asked[1]) <= len(self.lines)):
            return None
        line = self._read(int(asked[1]), asked[2])
        move = line.move and self._host.complete(self.lines.fight_before(line.number).state, line.move)
        if isinstance(move, Waiting):
            return None
        return self.lines.tried(line.number, move, line.comment, Dice.of(self.live.opening))[1]

    def _remember_die(self, begun: _OpenLine[Move] | None, words: str) -> None:
        """Note a die that has just been typed. It can be taken back until the next, or until somebody ends a line."""
        if begun and begun.die_wanted and words.isdecimal() and begun.is_next:
            self.last_die, self._before_die = TypedDie(begun.die_wanted.due.who, int(words)), begun
        elif self._news or self.accepted or words.lower() == WRONG_DIE:
            self.last_die = self._before_die = None

    def _take_die_back(self) -> None:
        if not (line := self._before_die):
            raise Refusal("There is no die to take back.", "The GM can undo the line, or fix it.")
        if len(self.lines) >= line.number:
            self._news += self.lines.take_back(len(self.lines) - line.number + 1)
        self._open, self._held = line, None

    def end_of_lines(self) -> TableState:
        """End a script that has no more to say. A lost action that is due is spent, and a result is accepted."""
        self._news, number = [], len(self.lines) + 1
        self.lines.play(number, EndOfLines(), "", Dice.of(self.live.opening))
        self._news += self.lines.played_since(number)
        if result := self.lines.fight().result:
            self.accepted = self.live.accept(result)
        return self.state

    def _waiting(self, fight: Fight[State, Move], number: int) -> Waiting | None:
        if self.accepted:
            return None
        if self._open:
            return self._open.asked
        if fight.verdict and not self._retyping:
            return Waiting(None, Wanted.ACCEPTANCE, "Enter accepts the result; or undo, or fix N", ["accept"])
        if self._seating.apart:
            return self._host.turn(fight.state, fight.events)
        actor, legal = self._host.actor(fight.state), self._host.legal(fight.state)
        if self._retyping:
            return Waiting(actor, Wanted.RETYPED, str(number), legal, self.lines.typed_as(number))
        return Waiting(actor, Wanted.LINE, str(number), legal)

    def _hear_line(self, text: str) -> None:
        retyping, self._retyping = self._retyping, None
        command, result = split_comment(text)[0].lower(), self.lines.fight().result
        if retyping:
            self._retype(retyping, text)
        elif command == "undo":
            self._undo()
        elif re.match(r"fix\b", command):
            self._fix(text)
        elif is_a_plan(command):
            self._hand_to_plan(command)
        elif result and (command == "accept" or text.lower() in _ACCEPT):
            self.accepted = self.live.accept(result)
        else:
            self._held = self._read(len(self.lines) + 1, text)
            if result and self._held.move is not None and self._seating.asks and not self._seating.apart:
                self._held = None
                raise Refusal("The bout is already over.", "Press Enter to accept the result; or undo, or fix N.")

    def _hand_to_plan(self, words: str) -> None:
        """Let the plan of whoever is to act play for them until the bell."""
        fight = self.lines.fight()
        number, who = self._host.planned_round(fight.state), self._host.actor(fight.state)
        if fight.verdict or not (number and who):
            raise Refusal("A corner can hand a round to its plan only when it is its action.")
        self.live.seal(self.live.plan_said(who, plan_occasion(number), words))

    def _read(self, number: int, text: str) -> _OpenLine[Move]:
        words, comment = split_comment(text)
        if comment and not words:
            return _OpenLine(number, None, comment)
        return _OpenLine(
            number, self._host.read(self.lines.fight_before(number).state, Words(words, abbreviated=True)), comment
        )

    def _undo(self) -> None:
        """Take a line back; against ringbook, through its replies to the last line that a person said."""
        if self.live.before_fix:
            self._news += self.lines.bring_back()
            return
        if len(self._seating.auto) == len(Side):
            raise Refusal("ringbook plays both corners, and would only play the same again.", "`fix N` changes a line.")
        number = len(self.lines)
        while number > 1 and self._host.made_by_ringbook(self.lines[number]):
            number -= 1
        self._news += self.lines.take_back(len(self.lines) - number + 1)

    def _fix(self, text: str) -> None:
        asked = _FIX.fullmatch(text)
        if asked is None:
            raise Refusal("Say which line: fix N, or fix N and the new line.", "`lines` lists them.")
        number = int(asked[1])
        if not 1 <= number <= len(self.lines):
            raise Refusal(f"There is no line {number}.", f"So far there are {len(self.lines)}.")
        if asked[2]:
            self._retype(number, asked[2])
        elif self._seating.asks and not self._seating.apart:
            self._retyping = number
        else:
            raise Refusal(f"Write the new line after the number: fix {number} …")

    def _retype(self, number: int, text: str) -> None:
        line = self._read(number, text)
        if line.move is None and not line.comment:
            self._news.append(Dropped())
        else:
            self._open = evolve(line, is_next=False)

    def _hear_answer(self, line: _OpenLine[Move], text: str) -> None:
        if text.lower() == "undo":
            self._give_up(line)
        elif line.die_wanted:
            line.told[line.die_wanted.address] = _read_die(text, line.die_wanted.due.sides)
        elif line.move is not None:
            words = _answer_words(text)
            line.move = self._host.answered(self.lines.fight_before(line.number).state, line.move, words)

    def _give_up(self, line: _OpenLine[Move]) -> None:
        """Abandon the line that is being asked about.

        ringbook would only make its own move again, so there the undo reaches back to the player's last.
        """
        if line.is_ringbooks and self._held is None:
            self._undo()
        else:
            self._news.append(Dropped())
        self._open = self._held = None

    def _advance(self) -> None:
        """Play on until somebody is needed."""
        try:
            while line := self._open or self._next_line():
                self._open = line
                line.asked = self._try(line)
                if line.asked:
                    return
                self._open = None
        except Refusal:
            self._open = self._held = None
            raise

    def _next_line(self) -> _OpenLine[Move] | None:
        if self.accepted or self._retyping:
            return None
        fight, number, held = self.lines.fight(), len(self.lines) + 1, self._held
        if not fight.verdict and (own := self._host.own_move(fight.state)) is not None:
            return _OpenLine(number, own, is_ringbooks=True)
        if held is None:
            return None
        if held.move is not None and (first := self._host.comes_first(fight.state, held.move)) is not None:
            return _OpenLine(number, first)
        self._held = None
        return _OpenLine(number, held.move, held.comment)

    def _try(self, line: _OpenLine[Move]) -> Waiting | None:
        """Play and commit the line, or say what it still lacks."""
        move, line.die_wanted = line.move, None
        if move is not None:
            completed = self._host.complete(self.lines.fight_before(line.number).state, move)
            if isinstance(completed, Waiting):
                return completed
            move = completed
        auto = self._host.auto(self.lines.fight_before(line.number).state)
        rollers = set(Side) - auto if self._seating.typed_dice else ()
        try:
            misfit = self.lines.play(line.number, move, line.comment, Dice.of(self.live.opening, rollers, line.told))
        except DieWanted as wanted:
            line.die_wanted, due = wanted, wanted.due
            question = f"{self.live.names[due.who]}, {due.why}: {self._host.describe(due)} (Enter rolls)"
            return Waiting(due.who, Wanted.DIE, question, due=due, so_far=wanted.so_far)
        self._news += self.lines.played_since(line.number)
        if misfit:
            self._news.append(misfit)
        return None


AnyTable = Table[Any, Any]  # a front handles only words and states, and so need not know the game


def seat(live: Live, seating: Seating) -> AnyTable:
    """Sit down at a live bout. ringbook makes any move that is its own at once."""
    return Table(live, begin(live.opening), host_of(live, seating), seating)


def host_of(live: Live, seating: Seating) -> Host[Any, Any]:
    if isinstance(live.opening, BoutOpened):
        return RingHost(live.names, seating, live.opening.seed, live)
    return PencilHost(live.names, seating, live.opening.seed)


def _answer_words(text: str) -> Words:
    return Words(_BARE_BONUS.sub("bonus ", text), abbreviated=True)


def _read_die(text: str, sides: int) -> Die:
    """Read a die's face from some words. No words at all leave the die to ringbook."""
    wrong = Refusal(f"Type the face of the d{sides}, from 1 to {sides}.", "`undo` drops the line.")
    words = _answer_words(text)
    try:
        die = words.die()
        words.end()
    except Refusal:
        raise wrong from None
    if any(face.number is not None and not 1 <= face.number <= sides for face in (die.face, die.second)):
        raise wrong
    return die
