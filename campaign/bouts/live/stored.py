"""A live bout in the log: each line is committed at once, and lines can be taken back.

12 bout-recorded (no result) ── 13 line ── 14 line ── 15 lines-taken-back ── 16 line ── 17 bout-recorded
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from attrs import evolve

from campaign.bouts.opening import ReadyBout
from campaign.bouts.planning import standing_plans
from campaign.bouts.replay import StoredBout, no_rolls, read_bout
from campaign.bouts.seeds import was_published_later
from campaign.draft import Draft
from campaign.games.game import Names, Plans
from campaign.games.host import plan_occasion
from campaign.games.ring.plans import read_plan
from campaign.known import known
from campaign.league import League
from campaign.view import EntryName, View
from campaign.writing.placement import Stamp, spot_of
from events.detail import BoutOpened, ChoiceSealed, Detail, LinesTakenBack, SeatsTaken
from events.entry import Entry
from events.facts import BoutFact, BoutRecorded
from events.refusal import Refusal
from events.values import Plan, Result, Side
from events.words import run, words

NO_STYLE = "nothing"


class Overtaken(Refusal):
    """The refusal for a bout that another terminal has moved on."""


def names_at_the_table(view: View, bout: BoutFact) -> Names:
    """Return what the corners are called. Everyone hears that, so a new name that is dated ahead is not used."""
    return (known(view) if view.book.last_arrival > view.today else view).book.corner_names(bout)


class Live:
    def __init__(self, league: League, stamp: Stamp, entry: Entry, bout: StoredBout, names: Names, seen: int) -> None:
        assert bout.opening
        self.entry, self.names = entry, names
        self.opening, self.lines, self.seats = bout.opening, bout.lines, bout.seats
        self.choices = list(bout.sealed)
        self._gathered: list[Sequence[Detail]] | None = None
        self.mended_at: int | None = None  # how many lines there were just after the last undo or fix
        for cut in [cut for cut in bout.cuts if cut.lost][-1:]:
            self.mended_at = len(cut.kept) + min(len(cut.lost), len(cut.played_next))
        self.before_fix: tuple[int, list[list[Detail]]] | None = None  # what `commit` needs to bring dropped lines back
        self._league, self._stamp, self._log = league, stamp, league.log
        # What was said at the start is on the bout's own entry already. What is said on resuming goes with the rest.
        note = None if stamp.note == entry.note else stamp.note
        self._later = Stamp(note, stamp.by, because=None if stamp.because == entry.because else stamp.because)
        self.seen = seen  # the bout's last entry, as this terminal knows it
        self._seed_is_public = False

    @classmethod
    def start(
        cls, league: League, stamp: Stamp, make: Callable[[Draft], ReadyBout], seats: SeatsTaken | None = None
    ) -> tuple["Live", list[str]]:
        """Begin a live bout, and return it with the warnings of that first write."""
        with league.write(stamp) as draft:
            ready = make(draft)
            entry = ready.record(draft)
            if seats:
                draft.continue_bout(entry, [seats])
        bout = StoredBout(ready.fight.opening, [], seats or SeatsTaken())
        names = draft.book.corner_names(ready.fact) if stamp.dry_run else names_at_the_table(league.view(), ready.fact)
        return cls(league, draft.stamp, entry, bout, names, entry.number + (1 if seats else 0)), draft.warnings

    @classmethod
    def resume(cls, league: League, stamp: Stamp, number: EntryName) -> "Live":
        view = league.view()
        entry = view.bout(number)
        assert isinstance(entry.fact, BoutFact)
        bout = read_bout(view, entry)
        if not bout.fight():
            raise no_rolls(entry)
        if entry.fact.result:
            raise Refusal(f"Bout {entry.bout} is finished.", f"To mend it: ringbook bout edit {entry.bout}")
        seen = max(header.number for header, _, _ in view.log.stored(view.upto, bout=entry.bout))
        live = cls(league, stamp, entry, bout, names_at_the_table(view, entry.fact), seen)
        live._seed_is_public = was_published_later(view, entry)
        return live

    @classmethod
    def seen_in(cls, view: View, entry: Entry) -> "Live":
        """Return an unfinished bout as a view has it, to be looked at. Nothing that is said to it is written."""
        assert isinstance(entry.fact, BoutFact)
        if not (bout := read_bout(view, entry)).fight():
            raise no_rolls(entry)
        return cls(League(view.log), Stamp(dry_run=True), entry, bout, view.book.corner_names(entry.fact), view.upto)

    def sign(self, by: str) -> None:
        """Log what is written from now on under this name."""
        self._later = self._later._replace(by=by)

    def commit(self, keep: int, new: Sequence[list[Detail]]) -> None:
        """Keep the first lines, and add others after them, in one transaction."""
        if new and self._seed_is_public:
            raise Refusal(
                f"A later version of bout {self.entry.bout} has published its seed, so its dice can be foretold.",
                words(run("bout edit", self.entry.bout), ", saved as it is, gives it a new one."),
            )
        # An undo takes its lines back one by one, which tells it from a fix that plays the later ones again.
        cuts = range(keep, len(self.lines))[:1] if new else reversed(range(keep, len(self.lines)))
        self._append([*([LinesTakenBack(cut)] for cut in cuts), *new])
        if keep < len(self.lines):
            self.choices, self.mended_at = [], keep + len(new)
        self.lines = [*self.lines[:keep], *new]

    def seal(self, choice: ChoiceSealed) -> None:
        self._append([[choice]])
        self.choices.append(choice)

    def standing(self) -> Plans:
        """Return the boxers' plans as they now are, since a live bout can last for days."""
        if not (isinstance(self.entry.fact, BoutRecorded) and isinstance(self.opening, BoutOpened)):
            return {}
        view = self._league.view()
        day, book = max(self.entry.date, view.today), view.book
        if book.last and book.last[0] > day:
            book = self._league.book(day)
        return standing_plans(book, book.corners(self.entry.fact), self.opening)

    def sealed(self, round: int) -> Plans:
        return {each.who: each.plan for each in self.choices if each.plan and each.occasion == plan_occasion(round)}

    def plan_said(self, who: Side, occasion: str, words: str) -> ChoiceSealed:
        """Return the choice that `plan` makes: the boxer's own plan, with any options for this round.

        `--like nothing` leaves the boxer's own plan out of it.
        """
        rules = self.opening.rules if isinstance(self.opening, BoutOpened) else None
        asked, plan = read_plan(words), self.standing().get(who, Plan())
        if asked.like == NO_STYLE:
            asked, plan = asked._replace(like=None), Plan()
        return ChoiceSealed(who, occasion, "plan", asked.over(plan, rules))

    @contextmanager
    def together(self) -> Iterator[None]:
        """Commit all that is written meanwhile in one transaction. If that fails, this object is of no more use."""
        gathered: list[Sequence[Detail]] = []
        self._gathered = gathered
        try:
            yield
        finally:
            self._gathered = None
            self._append(gathered)

    def unseal(self) -> None:
        """Drop the sealed choices, by a take-back of no lines."""
        self._append([[LinesTakenBack(len(self.lines))]])
        self.choices = []

    def take_seats(self, seats: SeatsTaken) -> None:
        self._append([[seats]])
        self.seats = seats

    def _append(self, written: Sequence[Sequence[Detail]]) -> None:
        if self._gathered is not None:
            self._gathered += written
            return
        if self._stamp.dry_run or not written:
            return
        with self._league.write(self._later) as draft:
            self._check_still_ours(draft)
            for line in written:
                draft.continue_bout(self.entry, line)
        self.seen = draft.base.head.number + len(written)

    def accept(self, result: Result) -> Draft:
        """Write the result, which makes the bout count."""
        assert isinstance(self.entry.fact, BoutFact)
        fact = evolve(self.entry.fact, result=result)
        if self._stamp.dry_run:
            return self._try_out(fact)
        with self._league.write(self._later) as draft:
            self._check_still_ours(draft)
            draft.continue_bout(self.entry, (), fact)
        return draft

    def _try_out(self, fact: BoutFact) -> Draft:
        """Return the write that accepting this result would make, without making it.

        In a dry run the bout's own entry may never have been written, so the result stands in for it.
        """
        is_stored = self.entry.slot <= self._league.view().upto
        with self._league.write(
            self._stamp._replace(replaces=self.entry.slot if is_stored else None, unset=())
        ) as draft:
            draft.record(fact, spot=spot_of(self.entry)._replace(slot=draft.spot().slot))
        draft.warnings.clear()  # they were given at the start
        return draft

    def _check_still_ours(self, draft: Draft) -> None:
        number = self.entry.bout or 0
        if self._log.is_replaced():
            raise Overtaken(
                f"{self._log.path} has been replaced by another file, so this line was not recorded.",
                f"If that file has bout {number}, take it up from there: ringbook bout play --resume {number}",
            )
        current = draft.base.bouts([number]).get(number)
        if current is None or current.number != self.entry.number:
            raise Overtaken(f"Bout {number} has been undone or replaced from another terminal.")
        if draft.base.log.last_entry(bout=number) != self.seen:
            raise Overtaken(
                f"Bout {number} has gone on in another terminal, so this line was not recorded.",
                f"Take it up from there: ringbook bout play --resume {number}",
            )
