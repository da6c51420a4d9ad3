"""Facts: the events that projections read. An entry holds at most one, as its last event.

A boxer, title, tournament, card, technique or pencil fighter has as its id the number of the entry that first brought
it in. Fields of those names hold such ids, and so do `red`, `blue` and `into`.

The facts of training are in gym.py, those of levels, age and regimens in climb.py, and the cards' and the plot's in
story.py.
"""

from datetime import date

from attrs import frozen

from events import climb, gym, story
from events.values import (
    Balance,
    Dated,
    Fighter,
    FirstSheet,
    Format,
    Result,
    Technique,
    Terms,
    TournamentKind,
    Undated,
    Weight,
)


@frozen
class LeagueFounded(Undated):
    """The first entry of every league."""

    TYPE = "league-founded"
    name: str


@frozen
class LeagueRenamed(Undated):
    """The league has another name."""

    TYPE = "league-renamed"
    name: str


@frozen
class CalendarSet(Undated):
    """The league has a today of its own, which writes take as their date."""

    TYPE = "calendar-set"
    today: date | None  # none to go back to the real one
    along: tuple[int, ...] = ()  # entries made before there was a calendar, which count as dated `today`
    advanced_from: date | None = None  # the days since were lived through, and not skipped


@frozen
class HidingSet(Undated):
    """These are kept from players and the public, on every site and server."""

    TYPE = "hiding-set"
    hidden: tuple[str, ...] = ()  # sheets, stories or notes


@frozen
class BatchOpened(Undated):
    """The parent of all that one command wrote, such as an import or a season. Undoing it undoes them all."""

    TYPE = "batch-opened"
    what: str  # the command, in words
    by_hand: bool = False  # its parts were asked for one by one, and not picked by ringbook
    private: bool = False  # the players are not told its words


@frozen
class Switched(Undated):
    """An undo or a redo. In each list, the entry that the GM named comes first, and then any that it took along."""

    TYPE = "switched"
    off: tuple[int, ...] = ()  # entries that stop counting
    on: tuple[int, ...] = ()  # entries that count again


@frozen
class BoxerRegistered(Undated):
    """A boxer joins the league. One who is known only from imported results has little but a name."""

    TYPE = "boxer-registered"
    boxer: int
    name: str
    weight: Weight | None = None
    division: str | None = None  # only where there is no weight to tell it
    sheet: FirstSheet | None = None
    balance: Balance | None = None
    story: dict[str, str] | None = None  # text by field: age, gym, rival, player and so on
    secret: tuple[str, ...] = ()  # fields of the story
    pro: bool | None = None  # none leaves it to the Career Points that are carried in
    debut: bool = False  # the world brought them in as it moved, and the GM did not ask for them
    talent: int | None = None  # of a made-up boxer, as it was dealt: see campaign/world/talent.py


@frozen
class BoxerEdited(Undated):
    """A boxer's story changes, or one who came without them gets a first sheet or weight."""

    TYPE = "boxer-edited"
    boxer: int
    story: dict[str, str] | None = None  # only the fields that change; an empty text erases one
    sheet: FirstSheet | None = None
    weight: Weight | None = None
    secret: tuple[str, ...] = ()  # fields of the story that become so
    reveal: tuple[str, ...] = ()  # and those that no longer are


@frozen
class BoxerRenamed(Undated):
    """A boxer has another name, throughout the book."""

    TYPE = "boxer-renamed"
    boxer: int
    name: str
    was: str  # the name at the time, for the log to show


@frozen
class BoxersMerged(Undated):
    """Two registrations were one person. All that names `boxer` now counts for `into`."""

    TYPE = "boxers-merged"
    boxer: int
    into: int


@frozen
class TitleCreated(Undated):
    """A title exists, and is vacant."""

    TYPE = "title-created"
    title: int
    name: str
    division: str | None  # none where an imported file did not say
    amateur: bool = False
    needs: str | None = None  # the career rank of a challenger
    top: int | None = None  # a challenger is among so many contenders
    defend_within: int | None = None  # weeks; none leaves it to the house rule


@frozen
class TitleKept(Undated):
    """The GM's ruling that an imported bout, fought for a title without its holder, leaves the belt where it is."""

    TYPE = "title-kept"
    title: int
    bout: int  # its number


@frozen
class TournamentCreated(Undated):
    """A tournament is drawn. Its bracket or table is worked out from this and from its bouts."""

    TYPE = "tournament-created"
    tournament: int
    name: str
    draw: TournamentKind
    entrants: tuple[int, ...]  # boxers, top seed first
    format: Format | None = None  # of its bouts; none for the usual one
    title: int | None = None  # at stake in a knockout's final
    major: bool = False  # each bout gives a Career Point more
    catchweight: bool = False  # the entrants may be of different divisions


@frozen
class FighterAdded(Undated):
    """A pencil fighter of the league's own."""

    TYPE = "fighter-added"
    fighter: int
    sheet: Fighter


@frozen
class TechniqueCreated(Undated):
    """A technique of the league's own, which boxers can learn."""

    TYPE = "technique-created"
    technique: int
    sheet: Technique


@frozen
class UnreadableFact(Undated):
    """Never stored. It stands in for a fact whose bytes are damaged, so that the entry can be listed and undone."""

    stored_as: str  # the fact's type
    cause: str


@frozen
class RuleSet(Dated):
    """A house rule has a new value, from here on."""

    TYPE = "rule-set"
    key: str  # one of projections.house_rules.RULES
    value: str


@frozen
class PresetAdopted(Dated):
    """Every house rule of the ring has a new value from here on, and so has `fight-in-style`."""

    TYPE = "preset-adopted"
    name: str
    rules: dict[str, int]  # what differs from the handbook, as the preset was at the time
    others: dict[str, str] | None = None  # the same for the keys that are not the ring's


@frozen
class TechniqueLearned(Dated):
    """A boxer can use a technique in the bouts that follow."""

    TYPE = "technique-learned"
    boxer: int
    technique: int


@frozen
class TechniqueForgotten(Dated):
    """They no longer can."""

    TYPE = "technique-forgotten"
    boxer: int
    technique: int


@frozen
class WeighedIn(Dated):
    """An official weigh-in, which sets the boxer's division."""

    TYPE = "weighed-in"
    boxer: int
    weight: Weight


@frozen
class Retired(Dated):
    """A boxer leaves the rankings, and gives up any belt."""

    TYPE = "retired"
    boxer: int
    by_world: bool = False  # it was the world's turnover, and not the GM's decision


@frozen
class Unretired(Dated):
    """A retired boxer is active again."""

    TYPE = "unretired"
    boxer: int


@frozen
class TitleAwarded(Dated):
    """A title goes to a boxer without a bout, which ends any reign before."""

    TYPE = "title-awarded"
    title: int
    boxer: int


@frozen
class TitleVacated(Dated):
    """A reign ends outside the ring."""

    TYPE = "title-vacated"
    title: int
    boxer: int  # the holder that was meant, so that no correction can turn it on another
    how: str = "vacated"  # or "stripped", or "implied"

    @property
    def implied(self) -> bool:
        """Whether this vacancy only followed from an import.

        Release 1.0 stored one before an imported title bout that lacked the holder. The fold passes it over.
        """
        return self.how == "implied"


@frozen
class Withdrew(Dated):
    """A boxer leaves a tournament, and their opponents get walkovers."""

    TYPE = "withdrew"
    tournament: int
    boxer: int


@frozen
class BoutRecorded(Dated):
    """A d20 bout. Its dice, if it has any, are the detail events before it in the same entry."""

    TYPE = "bout-recorded"
    red: int
    blue: int
    terms: Terms
    result: Result | None = None  # none while it is unfinished, and counts for nothing
    imported: bool = False  # it is history from a file, and so is not checked against who may meet
    serial: str = ""  # its number in that file, which tells same-day rematches apart
    time: str = ""  # its time of day in that file, as HH:MM:SS, which does so too
    card: int | None = None  # that it was fought on

    @property
    def boxers(self) -> tuple[int, int]:
        return self.red, self.blue


@frozen
class PencilBoutRecorded(Dated):
    """A pencil bout. `red` and `blue` are fighters; the four of the original game have the ids -1 to -4."""

    TYPE = "pencil-bout-recorded"
    red: int
    blue: int
    result: Result | None = None  # none while it is unfinished


@frozen
class Requested(Undated):
    """A player asks for a write. It changes nothing until the GM approves, and holds the one fact that it would store.

    A boxer or a card that it would bring in has the id 0.
    """

    TYPE = "requested"
    player: str
    new_boxer: BoxerRegistered | None = None
    edit: BoxerEdited | None = None
    weigh_in: WeighedIn | None = None
    turn_pro: climb.TurnedPro | None = None
    booking: story.BoutBooked | None = None
    new_card: story.CardCreated | None = None  # for that booking
    withdraws: tuple[int, ...] = ()  # that player's earlier requests, of which this is a new version

    @property
    def asked(self) -> "Askable":
        asked = self.new_boxer or self.edit or self.weigh_in or self.turn_pro or self.booking
        if asked is None:
            raise ValueError("an empty request")
        return asked


@frozen
class RequestAnswered(Undated):
    """The GM approves a request, beside the write that grants it, or declines it."""

    TYPE = "request-answered"
    request: int  # its entry
    approved: bool
    rounds: int | None = None  # of a booking, if the GM changed them
    night: date | None = None  # likewise


@frozen
class RequestWithdrawn(Undated):
    """A request is taken back, by its player or by the GM."""

    TYPE = "request-withdrawn"
    request: int
    player: str  # whose it is


@frozen
class RequestConsented(Undated):
    """The player of the opponent accepts a bout that is asked for, or refuses it, which ends the request."""

    TYPE = "request-consented"
    request: int
    player: str  # who was asked
    accepted: bool


RequestUpdate = RequestAnswered | RequestWithdrawn | RequestConsented
RequestFact = Requested | RequestUpdate
Askable = BoxerRegistered | BoxerEdited | WeighedIn | climb.TurnedPro | story.BoutBooked

# These unions are closed: a class that is not in one cannot be stored, and each `match` over them ends in
# `assert_never`. So once a new fact is added here, mypy lists every place that must say what it means.
UndatedFact = (
    LeagueFounded
    | LeagueRenamed
    | CalendarSet
    | HidingSet
    | BatchOpened
    | Switched
    | BoxerRegistered
    | BoxerEdited
    | BoxerRenamed
    | BoxersMerged
    | TitleCreated
    | TitleKept
    | TournamentCreated
    | FighterAdded
    | TechniqueCreated
    | story.CardCreated
    | RequestFact
    | UnreadableFact
)
DatedFact = (
    BoutRecorded
    | gym.Trained
    | gym.SpecialtyChosen
    | WeighedIn
    | Retired
    | Unretired
    | TitleAwarded
    | TitleVacated
    | Withdrew
    | RuleSet
    | PresetAdopted
    | TechniqueLearned
    | TechniqueForgotten
    | PencilBoutRecorded
    | story.DatedStory
    | climb.ClimbFact
)
Fact = DatedFact | UndatedFact

BoutFact = BoutRecorded | PencilBoutRecorded
# Each of these gives something its id.
Creation = BoxerRegistered | TitleCreated | TournamentCreated | FighterAdded | TechniqueCreated | story.CardCreated
