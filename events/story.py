"""The facts of a campaign beyond its results: what is planned, what befalls a boxer, and what the GM writes down."""

from datetime import date

from attrs import frozen

from events.values import Condition, Dated, Method, Scores, Terms, Undated

# Cards. A booking is dated when it was made, and the card says when it is to be fought.


@frozen
class CardCreated(Undated):
    """A fight night has a name and a date."""

    TYPE = "card-created"
    card: int
    name: str
    night: date
    venue: str = ""
    world: bool = False  # a season made it
    division: str | None = None  # to which that season was confined


@frozen
class BoutBooked(Dated):
    """Two boxers are to meet on a card. Their sheets, and whatever the terms leave open, are settled on the night."""

    TYPE = "bout-booked"
    card: int
    red: int
    blue: int
    terms: Terms


@frozen
class Scratched(Dated):
    """A boxer comes off a card, and their bout with them."""

    TYPE = "scratched"
    card: int
    boxer: int


@frozen
class Swapped(Dated):
    """A stand-in takes a boxer's place on a card, on the same terms and for the same purse."""

    TYPE = "swapped"
    card: int
    boxer: int
    stand_in: int


@frozen
class CardMoved(Dated):
    """A card has another date."""

    TYPE = "card-moved"
    card: int
    night: date


@frozen
class CardCancelled(Dated):
    """What a card has not yet fought is off."""

    TYPE = "card-cancelled"
    card: int


# What the GM decides


@frozen
class BoxerProtected(Dated):
    """The world leaves a boxer alone, as it does a player's; or it no longer does."""

    TYPE = "boxer-protected"
    boxer: int
    protected: bool


@frozen
class TitleProtected(Dated):
    """The world never puts a title at stake; or it may again."""

    TYPE = "title-protected"
    title: int
    protected: bool


@frozen
class TitleClosed(Dated):
    """A title's last reign ends, and it is never at stake again."""

    TYPE = "title-closed"
    title: int


@frozen
class ConditionAdded(Dated):
    """An injury, a suspension or the like begins, in place of any that is in force under the same label."""

    TYPE = "condition-added"
    boxer: int
    condition: Condition
    out: bool = False  # they cannot fight, or spar
    until: date | None = None  # its last day; none while it lasts until ended
    secret: bool = False  # only the GM and the boxer's player know of it


@frozen
class ConditionEnded(Dated):
    """A condition is over."""

    TYPE = "condition-ended"
    boxer: int
    label: str


@frozen
class BoxerAdjusted(Dated):
    """The GM overrides a sheet."""

    TYPE = "boxer-adjusted"
    boxer: int
    scores: Scores | None = None  # what is added to each
    points: int = 0  # added to the Career Points


@frozen
class BoutOverturned(Dated):
    """A bout has another official result, from this date on. What was fought stays as it was."""

    TYPE = "bout-overturned"
    bout: int  # its number
    boxers: tuple[int, int]  # who were meant, so that no correction can turn it on others
    method: Method
    winner: int | None = None
    written: str = ""  # the method as the sport writes it
    reopens: bool = False  # its tournament pairing, if it now settles nothing. A final always does


# What the GM writes down


@frozen
class JournalWritten(Dated):
    """A line of the story."""

    TYPE = "journal-written"
    text: str
    boxers: tuple[int, ...] = ()  # whom it is about
    secret: bool = False


@frozen
class Tallied(Dated):
    """One of the GM's own counters moves, such as money or fame."""

    TYPE = "tallied"
    boxer: int
    what: str
    amount: int
    secret: bool = False


CardChange = BoutBooked | Scratched | Swapped | CardMoved | CardCancelled
DatedStory = (
    CardChange
    | BoxerProtected
    | TitleProtected
    | TitleClosed
    | ConditionAdded
    | ConditionEnded
    | BoxerAdjusted
    | BoutOverturned
    | JournalWritten
    | Tallied
)
