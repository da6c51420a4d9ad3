"""SharedTable: a Table whose corners sit apart. Each says only its own choices, and the GM anything.

Sitting down never writes. A terminal may be in the middle of this bout, so where ringbook's own move is due, the table
is *held*: it is seated as if no corner were ringbook's, and waits for a go-ahead.
"""

from collections.abc import Collection, Iterable

from campaign.bouts.live.sealing import Sealing
from campaign.bouts.live.stored import Live
from campaign.bouts.live.table import WRONG_DIE, AnyTable, Stale, TableState, host_of, seat
from campaign.games.game import Names
from campaign.games.host import Button, Seating, Waiting, Wanted
from campaign.games.ring.plans import is_a_plan
from campaign.games.rulebooks import begin
from campaign.games.transcript import split_comment
from campaign.games.words import Words
from campaign.view import View
from events.detail import ChoiceSealed, PencilBoutOpened, SeatsTaken
from events.entry import Entry
from events.refusal import Refusal, Unreadable
from events.values import OTHER, Side

GO_ON = "go on"


class NotYours(Refusal):
    """The words may be legal, but not from this speaker."""


class SharedTable:
    def __init__(self, live: Live) -> None:
        self.live = live
        self.sealing: Sealing | None = None
        self._held = self._ringbook_would_write()
        self._declared = 0, ""  # after how many lines, and what
        self.declared_by: Side | None = None
        self.table = self._seat(held=self._held)
        self._show(self.table.state)

    @property
    def seating(self) -> Seating:
        seats = self.live.seats
        return Seating(
            frozenset(seats.auto), asks=True, typed_dice=seats.typed_dice, apart=True, by_rounds=seats.by_rounds
        )

    @property
    def names(self) -> Names:
        return self.live.names

    @property
    def owed(self) -> list[Side]:
        """The corners that may speak now."""
        waiting = self.state.waiting
        return [each.who for each in waiting.of_each() if each.who] if waiting else []

    def play_on(self) -> None:
        """Let ringbook make the moves that are its own."""
        self.table, self._held = self._seat(held=False), False
        self._show(self.table.state)

    def take_seats(self, seats: SeatsTaken, by: str) -> None:
        """Change who sits where. A line that was declared is dropped."""
        self.live.sign(by)
        self.live.take_seats(seats)
        self.play_on()

    def say(self, words: str, version: str, by: str, corners: Collection[Side] | None = None) -> None:
        """Play some words. `corners` are those that a player speaks for. The GM, with none, speaks for anyone."""
        self.live.sign(by)
        if self.sealing and (choice := self.sealing.choice_in(words, version, corners)):
            self._seal(self.sealing, choice)
            return
        if version != self.state.version:
            raise Stale
        if self.sealing and is_a_plan(words) and (side := self.sealing.changeable_by(corners or ())):
            self._seal_again(self.live.plan_said(side, self.sealing.asked.occasion, " ".join(words.lower().split())))
            return
        if corners is not None:
            words = self._as_a_choice(words, corners)
        if self._is_paused and words.strip().lower() == GO_ON:
            self.play_on()
        elif self.sealing and self.sealing.chosen and words.strip().lower() == "undo":
            self.live.unseal()
            self.sealing = None
            self.play_on()
        else:
            self._play(words)

    def _play(self, words: str) -> None:
        table, held, command = self.table, self._held, split_comment(words)[0].lower()
        pauses = command == "undo" and len(self.seating.auto) == len(Side)  # or ringbook would play the same again
        if table.has_open_line and self._interrupts(words):
            if self.state.waiting and self.state.waiting.due:
                raise Refusal("The dice of this line are still falling.", "Finish it first, or drop it with `undo`.")
            table, held = self._seat(held=True), True
        elif pauses:
            table, held = self._seat(held=True), True
        elif self.sealing and self.sealing.asked.what is Wanted.CALL and self._starts_the_round(command):
            self._reveal(self.sealing.chosen.values())
        drops_hands = command == "undo" and table.has_open_line and isinstance(self.live.opening, PencilBoutOpened)
        try:
            state = table.say(words, table.version)
        except Refusal:
            self._show(self.table.state)  # lines may have been played before it
            raise
        if drops_hands:
            self.live.unseal()
        self.table, self._held = table, held
        if held and not (pauses or table.has_open_line or table.accepted):
            self.play_on()
            state = self.table.state._replace(news=state.news)
        self._show(state)

    def _seal(self, sealing: Sealing, choice: ChoiceSealed) -> None:
        """Keep a choice, or play both if it is the last. That one is stored only if its line must wait for a die."""
        is_last = len(sealing.owed) == 1
        if is_last and choice.plan:
            with self.live.together():  # so that a round is in the log whole, or not at all
                self.live.seal(choice)
                self.play_on()
            return
        if is_last:
            chosen = sealing.chosen | {choice.who: choice}
            self._reveal(chosen[side] for side in Side if side in chosen)
        if not is_last or self.table.has_open_line:
            self.live.seal(choice)
        self.table.renew_version()
        self._show(self.table.state)

    def _seal_again(self, choice: ChoiceSealed) -> None:
        self.live.seal(choice)
        self.table.renew_version()
        self._show(self.table.state)

    def _reveal(self, choices: Iterable[ChoiceSealed]) -> None:
        for choice in choices:
            self.table.say(choice.words, self.table.version)

    def _starts_the_round(self, command: str) -> bool:
        """Return whether the GM goes on without waiting for every call. Those that are in still count."""
        if not command or command == "undo" or self._interrupts(command):
            return False
        host_of(self.live, self.seating).read(self.table.lines.fight().state, Words(command, abbreviated=True))
        return True

    def _interrupts(self, words: str) -> bool:
        """Return whether a line may come before a punch has been answered.

        A ruling or a fix does not wait for an answer. The declared line is dropped, and can be declared again.
        """
        return Words(words).peek() == "fix" or host_of(self.live, self.seating).is_ruling(Words(words))

    def _as_a_choice(self, words: str, corners: Collection[Side]) -> str:
        waiting, said = self.state.waiting, " ".join(words.split()).lower()
        if said == WRONG_DIE and (die := self.table.last_die) and die.who in corners:
            return said
        if not (own := next((each for each in waiting.of_each() if each.who in corners), None) if waiting else None):
            whom = self.names[waiting.who] if waiting and waiting.who else "the GM"
            raise NotYours(f"It is for {whom} to speak.", "Wait for your turn.")
        if choice := next((choice for choice in own.choices if choice.lower() == said), None):
            return choice
        if (own.due and said.isdecimal()) or (is_a_plan(said) and "plan" in own.choices):
            return said  # the table says what is wrong with it
        if why := next((why for barred, why in own.barred.items() if barred.lower() == said), None):
            raise Refusal(why, "Make another choice.")
        raise NotYours("A player can say only one of their corner's choices.", "The rest is for the GM.")

    def _ringbook_would_write(self) -> bool:
        host = host_of(self.live, self.seating)
        fight = begin(self.live.opening, [event for line in self.live.lines for event in line])
        move = None if fight.verdict else host.own_move(fight.state)
        return move is not None and not isinstance(host.complete(fight.state, move), Waiting)

    def _seat(self, *, held: bool) -> AnyTable:
        return seat(self.live, self.seating._replace(auto=frozenset(), held=True) if held else self.seating)

    @property
    def _is_paused(self) -> bool:
        return self._held and not self.table.has_open_line

    def _show(self, state: TableState) -> None:
        """Keep the state, which many will ask for before it changes."""
        waiting, earlier, self.sealing = state.waiting, self.sealing, None
        if waiting and self._is_paused:
            waiting = Waiting(self.seating.somebody(), Wanted.GO_AHEAD, "It is ringbook's move")
            waiting = waiting.offering([Button(GO_ON, "Go on")])
        elif waiting and waiting.occasion:
            self.sealing = earlier if earlier and earlier.asked == waiting else Sealing(self.live, waiting)
            if not self.sealing.owed:  # as after a restart, or once the other corner is left to ringbook
                self._reveal(self.sealing.chosen.values())
                return self._show(self.table.state)
            waiting = self.sealing.waiting(state.version)
        elif waiting and waiting.due:
            waiting = waiting.offering([Button(str(face), str(face)) for face in range(1, waiting.due.sides + 1)])
            if self._declared[0] == len(self.table.lines):
                waiting = waiting._replace(declared=self._declared[1])
        if waiting and waiting.who and waiting.what is Wanted.ANSWER:
            self.declared_by = OTHER[waiting.who]
        self._declared = len(self.table.lines), waiting.declared if waiting else ""
        self.state = state._replace(waiting=waiting)
        return None


def owed_in(view: View, bout: Entry) -> list[Side]:
    """Return the corners that may speak now in an unfinished bout. Nobody can in one whose lines are damaged."""
    try:
        return SharedTable(Live.seen_in(view, bout)).owed
    except Unreadable:
        return []
