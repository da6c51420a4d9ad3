"""Who may see what. Whatever leaves the GM's own terminal passes through here, and no page has a policy of its own.

Two things are kept back. A secret is one line, tally or field that the GM has marked. Hiding is wholesale, and is
chosen when the league is published.
"""

from collections.abc import Collection
from typing import Any, Literal, NamedTuple, TypeVar, cast

from attrs import evolve

from events import facts, story
from events.detail import BoutOpened, Commented, Detail, Opening, TechniquePaid
from events.entry import Entry
from events.values import BLUE, RED, Contender, Side
from projections.book import Book, Boxer
from projections.change import Change
from projections.names import key

R = TypeVar("R")
Report = dict[str, Any]

Hidden = Literal["sheets", "stories", "notes"]
HIDEABLE: dict[str, Hidden] = {"sheets": "sheets", "stories": "stories", "notes": "notes", "comments": "notes"}
_NESTED = (dict, list)

# Kinds of change. One that is in neither list is shown only to the GM.
_OF_THE_LEAGUE = {
    *("added", "removed", "name", "weight", "division", "status", "rule", "calendar", "card", "booking", "condition"),
    *("belt", "reign", "defense", "tournament", "record", "knockouts", "points", "rank", "rating", "ranking"),
}
_OF_A_SHEET = {"score", "xp", "specialty", "specialty-earned", "technique"}


class Viewer(NamedTuple):
    """The GM, one player by name, or with neither the public."""

    gm: bool = False
    player: str | None = None


GM, PUBLIC = Viewer(gm=True), Viewer()


class Audience:
    def __init__(self, book: Book, viewer: Viewer, hidden: Collection[Hidden] = ()) -> None:
        self._book, self._viewer = book, viewer
        self.hidden = () if viewer.gm else hidden
        self._by_name = {boxer.name: boxer for boxer in book.boxers.values()}

    def sees(self, report: R) -> R:
        """A copy of any report, or of anything made of reports, without what is not this viewer's to see."""
        if isinstance(report, dict) and "seed" in report and report.get("finished") is False:
            report = cast(R, report | {"seed": None})  # it tells the next roll, so not even the GM's desk has it
        return report if self._viewer.gm else cast(R, self._seen(report))

    @property
    def is_gm(self) -> bool:
        return self._viewer.gm

    def veils(self, boxer: Boxer | None) -> bool:
        """A player's sheet is theirs to show. Any other can be hidden, also that of one who has left the book."""
        return "sheets" in self.hidden and (boxer is None or "player" not in boxer.story)

    # A report is known by its keys.

    def _seen(self, part: object) -> object:
        if isinstance(part, list):
            return [self._seen(item) for item in part if not (isinstance(item, dict) and self._is_withheld(item))]
        if not isinstance(part, dict):
            return part
        seen = {name: self._seen(value) if isinstance(value, _NESTED) else value for name, value in part.items()}
        if "note" in seen:
            seen["note"] = None
        if "because" in seen and "notes" in self.hidden:
            seen["because"] = None
        if "scores" in seen and "story" in seen:
            seen |= self._sheet(seen)
        if "sheets" in seen and "red" in seen:
            seen |= self._bout(seen)
        if "learned_by" in seen:
            seen["learned_by"] = self._unveiled(seen["learned_by"])
        if "protected" in seen:
            seen["protected"] = False
        return seen

    def _is_withheld(self, item: Report) -> bool:
        """A line of the story, or a technique that only hidden sheets have."""
        if "learned_by" in item:
            return "sheets" in self.hidden and not self._unveiled(item["learned_by"])
        is_journal = "text" in item and "secret" in item and item.get("kind", "journal") == "journal"
        return is_journal and (item["secret"] or "stories" in self.hidden)

    def _unveiled(self, names: object) -> list[str]:
        return [name for name in cast(list[str], names) if not self.veils(self._by_name[name])]

    def _sheet(self, sheet: Report) -> Report:
        boxer = self._book.boxers[sheet["id"]]
        told = {field: text for field, text in boxer.story.items() if self._tells(boxer, field)}
        tallies = {what: tally.known for what, tally in boxer.tallies.items() if tally.known is not None}
        left: Report = {
            "story": told,
            "age_now": sheet["age_now"] if "age" in told else None,
            "secret": [field for field in boxer.secret if field in told],
            "tallies": {} if "stories" in self.hidden else tallies,
            "secret_tallies": [],
        }
        if self.veils(boxer):
            left |= {part: {} for part in ("scores", "modifiers", "xp")}
            left |= {part: [] for part in ("specialties", "specialties_waiting", "techniques")}
            left |= {"specialties_available": 0, "max_stamina": None, "custom": False}
        return left

    def _tells(self, boxer: Boxer, field: str) -> bool:
        """A player sees all of their own boxer's story."""
        if self._viewer.player and key(self._viewer.player) == key(boxer.story.get("player", "")):
            return True
        return "stories" not in self.hidden and field not in boxer.secret

    def _bout(self, bout: Report) -> Report:
        veiled = [side for side in Side if self.veils(self._by_name[bout[side]])]
        left: Report = {"sheets": bout["sheets"] | {side: {} for side in veiled}}
        if "techniques" in bout:
            left["techniques"] = bout["techniques"] | {side: [] for side in veiled}
        if (waiting := bout.get("waiting")) and waiting["for"] in veiled:
            unlearned = [words for words in waiting["choices"] if not words.startswith("technique")]
            left["waiting"] = waiting | {"choices": unlearned}
        return left

    # What is read from the log itself: a bout's detail, an entry, and the impact of a correction.

    def sees_detail(self, events: list[Detail]) -> list[Detail]:
        return [event for event in events if not ("notes" in self.hidden and isinstance(event, Commented))]

    def sees_opening(self, opening: Opening, events: list[Detail]) -> Opening:
        """For a transcript's headers. A hidden sheet gives away only the techniques that the crowd saw."""
        if not isinstance(opening, BoutOpened):
            return opening
        used = {(event.who, event.name) for event in events if isinstance(event, TechniquePaid)}

        def seen(side: Side, own: Contender) -> Contender:
            if not self.veils(self._boxer(own.boxer)):
                return own
            return evolve(own, techniques=tuple(each for each in own.techniques if (side, each.name) in used))

        return evolve(opening, red=seen(RED, opening.red), blue=seen(BLUE, opening.blue))

    def sees_note(self, entry: Entry) -> Entry:
        return entry if self._viewer.gm else entry._replace(note=None)

    def why_not(self, entry: Entry) -> str | None:
        """Why this viewer may not be told what an entry says, if they may not."""
        if self._viewer.gm:
            return None
        match fact := entry.fact:
            case story.JournalWritten() | story.Tallied():
                is_kept = fact.secret or "stories" in self.hidden
            case story.BoxerProtected() | story.TitleProtected():
                is_kept = True
            case facts.BoxerEdited():
                boxer = self._boxer(fact.boxer)
                is_kept = bool(fact.secret) or not (
                    boxer and all(self._tells(boxer, each) for each in fact.story or ())
                )
            case facts.Trained() | facts.SpecialtyChosen() | story.BoxerAdjusted():
                return "on a hidden sheet" if self.veils(self._boxer(fact.boxer)) else None
            case facts.TechniqueLearned() | facts.TechniqueForgotten():
                return "on a hidden sheet" if self.veils(self._boxer(fact.boxer)) else None
            case facts.TechniqueCreated():
                return "on a hidden sheet" if "sheets" in self.hidden else None
            case _:
                is_kept = False
        return "which the GM keeps back" if is_kept else None

    def sees_change(self, change: Change) -> bool:
        if change.kind in _OF_A_SHEET:
            return not self.veils(self._by_name.get(change.subject))
        return self._viewer.gm or change.kind in _OF_THE_LEAGUE

    def _boxer(self, number: int) -> Boxer | None:
        return self._book.boxers.get(self._book.merged.get(number, number))
