"""Who may see what of a league.

Two things are kept back. A secret is one line, tally or field that the GM has marked. Hiding is wholesale, and is
chosen when the league is published. Both fail closed: a field of a report must be declared (`declared.py`), and every
kind of fact must be named in `why_not`.
"""

from collections.abc import Collection, Hashable, Mapping
from typing import NamedTuple, NewType, TypeVar, assert_never, cast

from attrs import evolve

from campaign.games.fight import AnyFight
from campaign.known import known
from campaign.reports.bouts import BoutReport
from campaign.reports.cards import BookedBout, CardBout
from campaign.reports.live import LiveReport
from campaign.reports.news import NewsItem
from campaign.reports.redaction import nameless
from campaign.reports.redaction.sieve import Report, parts_of, sieve
from campaign.reports.requests import CallOut, OwnRequest
from campaign.reports.settings import ListedTechnique
from campaign.reports.sheets import BoxerReport, BoxerSheet
from campaign.reports.story import JournalReport
from campaign.story.hiding import Hidden
from campaign.view import View
from events import facts
from events.about import Visibility, about
from events.detail import BoutOpened, Commented, Detail, Opening, TechniquePaid
from events.entry import Entry
from events.refusal import Refusal, Unavailable, Unreadable
from events.story import Tallied
from events.values import BLUE, RED, Contender, Side
from projections import conditions
from projections.book import Boxer
from projections.change import Change
from projections.journal import has_purse
from projections.names import key

R = TypeVar("R")
Seen = NewType("Seen", dict[str, object])  # a page's content, once it has been through an Audience


# Kinds of change. One that is in neither list is shown only to the GM.
_OF_THE_LEAGUE = {
    *("added", "removed", "name", "weight", "division", "status", "rule", "calendar", "card", "booking"),
    *("belt", "reign", "defense", "tournament", "record", "knockouts", "points", "rank", "rating", "ranking"),
    *("level", "ladder", "rest"),
}
_OF_A_SHEET = {"score", "xp", "specialty", "specialty-earned", "technique"}
IN_DOUBT = "No reason has been given."
KEPT_BACK, ON_A_HIDDEN_SHEET = "which the GM keeps back", "on a hidden sheet"


class Viewer(NamedTuple):
    """The GM, one player by name, or with neither the public."""

    gm: bool = False
    player: str | None = None


GM, PUBLIC = Viewer(gm=True), Viewer()


def is_of_a_sheet(kind: str) -> bool:
    """Return whether a kind of change is to a boxer's sheet, which their own player may always see."""
    return kind in _OF_A_SHEET or kind in ("regimen", "plan", "stage")


def view_for(viewer: Viewer, view: View) -> View:
    """Return the view from which a viewer's reports are made."""
    return view if viewer.gm else known(view)


def refusal_for(viewer: Viewer, refusal: Refusal) -> Refusal:
    """Return a refusal as a viewer may hear it. What is wrong with the file may name its path, or quote an entry."""
    if viewer.gm or not isinstance(refusal, Unreadable | Unavailable):
        return refusal
    return Refusal("The league cannot be used just now.", "Try again, or ask the GM, whose desk says why.")


class Audience:
    """One viewer of a league. It holds no log, so that another process can be given it."""

    def __init__(self, view: View, viewer: Viewer, hidden: Collection[Hidden] = ()) -> None:
        """Set up one viewer of a view that `view_for` has given."""
        self._book, self._viewer = view.legible_book, viewer
        self.hidden = () if viewer.gm else hidden
        self._by_name = {boxer.name: boxer for boxer in self._book.boxers.values()}
        self._withdrawn = {} if viewer.gm else nameless.nameless_conditions(view, self._plays)

    def sees(self, report: R, kind: Hashable) -> R:
        """Return a copy of a report, or of a list of them, without what is not this viewer's to see."""
        return report if self._viewer.gm else cast(R, sieve(kind)(report, self._trimmed))

    def page(self, content: Mapping[str, object], kind: type) -> Seen:
        """Return the same for each part of a page, whose `kind` is a `TypedDict`."""
        if self._viewer.gm:
            return Seen(dict(content))
        return Seen({name: parts_of(kind)[name](part, self._trimmed) for name, part in content.items()})

    @property
    def is_gm(self) -> bool:
        return self._viewer.gm

    def veils(self, boxer: Boxer | None) -> bool:
        """Return whether a boxer's sheet is hidden from this viewer.

        A player's sheet is theirs to show. Any other can be hidden, also that of one who has left the book.
        """
        return "sheets" in self.hidden and not (boxer and self._book.player_of(boxer))

    # What is left of a report's declared fields, for this viewer.

    def _trimmed(self, kind: object, report: Report) -> Report | None:
        if kind is OwnRequest or kind is CallOut:  # its reason is for its player, whatever is hidden
            return report if key(report["player"]) == key(self._viewer.player or "") else None
        if "notes" in self.hidden and "because" in report:
            report["because"] = None
        if purses := report.get("purses"):
            report["purses"] = {side: each for side, each in purses.items() if self._plays(self._by_name[report[side]])}
        if kind is BoutReport or kind is LiveReport:
            return report | self._bout(report)
        if kind is BoxerSheet or kind is BoxerReport:
            return report | self._sheet(report)
        if kind is JournalReport or (kind is NewsItem and report["kind"] == "journal"):
            return None if report["secret"] or "stories" in self.hidden else report
        if kind is NewsItem and report["secret"]:
            return report if self._plays(self._by_name[report["boxers"][0]]) else None
        if kind is CardBout or kind is BookedBout:
            return report | {"trouble": IN_DOUBT} if report.pop("secret_trouble", False) else report
        if kind is ListedTechnique:
            learned_by = self._unveiled(report["learned_by"])
            return report | {"learned_by": learned_by} if learned_by or "sheets" not in self.hidden else None
        return report

    def _unveiled(self, names: list[str]) -> list[str]:
        return [name for name in names if not self.veils(self._by_name[name])]

    def _sheet(self, sheet: Report) -> Report:
        boxer = self._book.boxers[sheet["id"]]
        told = {field: text for field, text in boxer.story.items() if self.tells(boxer, field)}
        seen = {what: tally for what, tally in boxer.tallies.items() if self._plays(boxer) or not tally.has_purse}
        tallies = {what: tally.known for what, tally in seen.items() if tally.known is not None}
        left: Report = {
            "story": told,
            "age_now": sheet["age_now"] if "age" in told else None,
            "stage": sheet["stage"] if self.tells(boxer, "age") and not self.veils(boxer) else None,
            "secret": [field for field in boxer.secret if field in told],
            "tallies": {} if "stories" in self.hidden else tallies,
            "secret_tallies": [],
            "private_tallies": [what for what in tallies if seen[what].has_purse],
        }
        if not self._plays(boxer):
            left |= {
                "regimen": None,
                "plan": None,
                "conditions": [each for each in sheet["conditions"] if not each["secret"]],
            }
        if self.veils(boxer):
            left |= {part: {} for part in ("scores", "modifiers", "xp", "xp_needed")}
            left |= {part: [] for part in ("specialties", "specialties_waiting", "techniques")}
            left |= {"specialties_available": 0, "max_stamina": None, "custom": False}
        return left

    def tells(self, boxer: Boxer, field: str) -> bool:
        """Return whether this viewer is told a field of a boxer's story.

        A player sees all of their own boxer's story.
        """
        return self._plays(boxer) or ("stories" not in self.hidden and field not in boxer.secret)

    def _plays(self, boxer: Boxer | None) -> bool:
        player = self._viewer.player
        return bool(player and boxer and key(player) == key(self._book.player_of(boxer) or ""))

    def _bout(self, bout: Report) -> Report:
        left: Report = {"note": None}
        if "sheets" not in bout:
            return left
        veiled = [side for side in Side if self.veils(self._by_name[bout[side]])]
        left["sheets"] = bout["sheets"] | {side: {} for side in veiled}
        if "techniques" in bout:
            left["techniques"] = bout["techniques"] | {side: [] for side in veiled}
        if (waiting := bout.get("waiting")) and waiting["for"] in veiled:
            unlearned = [words for words in waiting["choices"] if not words.startswith("technique")]
            left["waiting"] = waiting | {"choices": unlearned}
        return left

    # What is read from the log itself: a bout's detail, an entry, and the impact of a correction.

    def aliases(self, boxers: tuple[int, ...]) -> nameless.Aliases | None:
        """Return what to call the conditions of red and blue that are secret or taken back, if they have any."""
        withdrawn = [self._withdrawn.get(self._book.merged.get(boxer, boxer), {}) for boxer in boxers]
        if not any(withdrawn):
            return None
        return dict(zip(Side, withdrawn, strict=True))

    def sees_fight(self, fight: AnyFight, boxers: tuple[int, ...]) -> AnyFight:
        if isinstance(fight.opening, BoutOpened) and (aliases := self.aliases(boxers)):
            fight = nameless.relabelled(fight, aliases)
        seen = fight.followed_by(())
        seen.events = self.sees_detail(fight.events)
        return seen

    def sees_detail(self, events: list[Detail]) -> list[Detail]:
        return [event for event in events if not ("notes" in self.hidden and isinstance(event, Commented))]

    def sees_opening(self, opening: Opening, events: list[Detail]) -> Opening:
        """Return a bout's opening as this viewer may see it, for a transcript's headers.

        A hidden sheet gives away only the techniques that the crowd saw.
        """
        if not isinstance(opening, BoutOpened):
            return opening
        used = {(event.who, event.name) for event in events if isinstance(event, TechniquePaid)}

        def seen(side: Side, own: Contender) -> Contender:
            if not self.veils(self._boxer(own.boxer)):
                return own
            return evolve(own, techniques=tuple(each for each in own.techniques if (side, each.name) in used))

        return evolve(opening, red=seen(RED, opening.red), blue=seen(BLUE, opening.blue))

    def sees_note(self, entry: Entry) -> Entry:
        """Return a bout's entry without what is the GM's own: the note, and the purses."""
        if isinstance(fact := entry.fact, facts.BoutRecorded):
            fact = evolve(fact, terms=evolve(fact.terms, purses=None))
        return entry if self._viewer.gm else entry._replace(note=None, fact=fact)

    def why_not(self, entry: Entry) -> str | None:
        """Say why this viewer may not be told what an entry says, if they may not, even while it is in force."""
        if self._viewer.gm:
            return None
        fact, found = entry.fact, about(entry.fact)
        boxer = self._boxer(found.boxers[0]) if found.boxers else None
        match found.told:
            case Visibility.ANYONE:
                return None
            case Visibility.NOBODY:
                return KEPT_BACK
            case Visibility.THE_BOXERS_PLAYER:
                return None if self._plays(boxer) else KEPT_BACK
            case Visibility.WHOEVER_KNOWS_THE_CONDITION:
                return None if boxer and (self._plays(boxer) or not conditions.is_secret(boxer, entry)) else KEPT_BACK
            case Visibility.UNLESS_STORIES_ARE_HIDDEN:
                if isinstance(fact, Tallied) and boxer and has_purse(boxer, fact.what) and not self._plays(boxer):
                    return KEPT_BACK
                return KEPT_BACK if "stories" in self.hidden else None
            case Visibility.UNLESS_SHEETS_ARE_HIDDEN:
                return ON_A_HIDDEN_SHEET if "sheets" in self.hidden else None
            case Visibility.WHOEVER_SEES_THE_SHEET:
                return ON_A_HIDDEN_SHEET if self.veils(boxer) else None
            case Visibility.WHOEVER_SEES_THE_FIELDS:
                fields = fact.story or () if isinstance(fact, facts.BoxerEdited) else ()
                return None if boxer and all(self.tells(boxer, each) for each in fields) else KEPT_BACK
            case _:
                assert_never(found.told)

    def sees_change(self, change: Change) -> bool:
        if change.kind in _OF_A_SHEET:
            return not self.veils(self._by_name.get(change.subject))
        return self._viewer.gm or change.kind in _OF_THE_LEAGUE

    def _boxer(self, number: int) -> Boxer | None:
        return self._book.boxers.get(self._book.merged.get(number, number))
