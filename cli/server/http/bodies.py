"""The shape of each request's body: first the API's, which are promised, and then those of the hand-made forms."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from campaign.bouts.corners import as_typed
from campaign.bouts.terms import Booking
from events.values import Ability, Side
from projections.abilities import CAP, LOWEST
from projections.names import pick

Number = Annotated[int, Meta(ge=1, le=10**12)]


def are_typed(dice: str | None) -> bool:
    return dice is not None and pick("kind of dice", dice, {"rolled": False, "typed": True})


def is_by_rounds(pace: str | None) -> bool:
    return pace is not None and pick("pace", pace, {"exchanges": False, "rounds": True})


class Body(Struct, forbid_unknown_fields=True, kw_only=True):
    """A misspelt key is refused, and not passed over."""


class NewBout(Body):
    red: str
    blue: str
    format: str | None = None
    rounds: int | None = None
    titles: list[str] | None = None
    card: str | None = None
    seed: int | None = None
    dice: str | None = None
    pace: str | None = None
    division: str | None = None
    purses: list[str] | None = None
    weighed: list[str] | None = None

    def booking(self) -> Booking:
        terms = Booking(self.format, self.rounds, self.titles or (), seed=self.seed, card=self.card)
        return terms._replace(division=self.division, purses=self.purses or (), weighed=self.weighed or ())


class Said(Body):
    version: str | int  # a number is merely never the right one
    words: str


Key = Annotated[str, Meta(max_length=200)]


class Words(Body):
    words: list[str]
    key: Key | None = None


class Sending(Struct, kw_only=True):
    """What a command's form sends beside its values."""

    version: str  # the league's, when the page was opened or last wrote
    once: Key | None = None  # its key
    previewed: str | None = None  # the receipt of the preview that it confirms
    cleared: list[str] = []  # the fields that came filled in, and are now empty
    early: bool = False  # the GM has been asked, and means to fight a card before its night


class WhoIsIt(Body):
    name: str
    answer: str


class Upload(Body):
    name: Annotated[str, Meta(max_length=255)]
    version: str
    once: Key | None = None
    what: Literal["boxers", "bouts"] | None = None  # by default, whichever it seems to hold
    reading: dict[str, Any] = {}
    names: list[WhoIsIt] = []
    confirmed: bool = False
    previewed: str | None = None  # the receipt of the preview that it confirms


class SaidAt(Said):
    bout: Number
    sure: bool = False  # the GM has seen the lines that a fix would drop


class Terms(Body):
    format: str | None = None
    rounds: int | None = None
    title: list[str] = []
    tournament: str | None = None
    card: str | None = None
    catchweight: bool = False

    division: str | None = None
    purse: dict[Side, str] = {}
    weighed: dict[Side, str] = {}

    def booking(self, names: Mapping[Side, str]) -> Booking:
        terms = Booking(self.format, self.rounds, self.title, self.tournament, catchweight=self.catchweight)
        purses, weighed = as_typed(names, self.purse), as_typed(names, self.weighed)
        return terms._replace(card=self.card, division=self.division, purses=purses, weighed=weighed)


class Seats(Body):
    dice: str = "rolled"
    pace: str = "exchanges"
    auto: list[Side] = []
    red: str | None = None  # who plays it, in pencil boxing
    blue: str | None = None


class Start(Body):
    version: str  # the league's, when the page was opened
    red: str
    blue: str
    pencil: bool = False
    early: bool = False
    terms: Terms = field(default_factory=Terms)
    seats: Seats = field(default_factory=Seats)


class Reseat(Body):
    bout: Number
    version: str  # the bout's
    seats: Seats = field(default_factory=Seats)


class Invitation(Body):
    player: str


class Notices(Body):
    """One of three things: a chat to add, a chat to forget, or a trial notice to send."""

    url: str = ""
    forget: str = ""  # a chat's id
    trial: bool = False


class Looked(Body):
    version: str  # the league's, as the player's corner shows it
    clears: bool = False  # they have read the news


class DraftSheet(Struct):
    """As much of a new boxer as has been filled in. The form's other fields are passed over."""

    weight: str = ""
    specialty: list[dict[str, str]] = []
    scores: dict[Ability, Annotated[int, Meta(ge=LOWEST, le=CAP)]] = {}


class Link(Body):
    seat: str
    token: str  # the one that is to go, so that a second tap leaves the new one alone
