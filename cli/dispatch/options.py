"""Arguments and groups of options that several commands take."""

import datetime
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from cli.dispatch.context import AUTHOR_VARIABLE, Context
from cli.dispatch.parameters import Kind, Options, ParameterSpec, argument, flag, text
from cli.dispatch.writer import Writer
from events.refusal import Misuse
from events.words import option, words

if TYPE_CHECKING:
    from campaign.bouts.terms import Booking
    from campaign.draft import Draft
    from campaign.league import League
    from campaign.view import View
else:
    Booking = League = View = Any  # Typer reads annotations, and the real ones would load SQLAlchemy


BoxerName = Annotated[str, argument("A boxer's name.", kind=Kind.BOXER)]
RedBoxer = Annotated[str, argument("A boxer's name.", kind=Kind.BOXER, label="Red corner")]
BlueBoxer = Annotated[str, argument("A boxer's name.", kind=Kind.BOXER, label="Blue corner")]
TitleName = Annotated[str, argument("A title's name.", kind=Kind.TITLE)]
BoutNumber = Annotated[str, argument("The bout's number.", "N", Kind.BOUT, label="Bout")]
TranscriptFile = Annotated[str, argument("A transcript, or - for standard input.", kind=Kind.PATH)]
AnyDivision = Annotated[str | None, argument("One division; by default, all.", kind=Kind.DIVISION)]
OneDivision = Annotated[str | None, text("D", "Only this division.", kind=Kind.DIVISION)]
OneLevel = Annotated[str | None, text("amateur|pro", "Only this level of the ladder.")]
OneBoxer = Annotated[str | None, text("NAME", "Only this boxer's.", kind=Kind.BOXER)]
SEED = text(
    "N",
    "Any whole number. The same number gives the same dice.",
    label="Repeat the dice",
)
Seed = Annotated[int | None, SEED]
Turnover = Annotated[
    bool | None,
    flag(
        "--turnover/--no-turnover",
        "Old boxers retire, and novices take their places; by default, as the house rule says.",
    ),
]
Encoding = Annotated[str | None, text("NAME", "The file's encoding, if it cannot be told.")]
Unfinished = Annotated[bool, flag("--unfinished", "Accept a transcript that stops before the bout does.")]
Resheet = Annotated[
    bool,
    flag(
        "--resheet", "In a correction, use the boxers' scores as the league now has them for that day.", on_forms=False
    ),
]


def a_path(about: str, metavar: str | None = None) -> ParameterSpec:
    """Describe an argument that names a file or a folder."""
    return argument(about, metavar, Kind.PATH)


def day(typed: str | None) -> datetime.date | None:
    if typed is None:
        return None
    from campaign.parsing.dates import read_date

    return read_date(typed)


def day_of(draft: "Draft", typed: str | None) -> datetime.date | None:
    """Read a date, or a span such as 6w from the date of the entry that is being written."""
    from campaign.parsing.story import read_day

    return None if typed is None else read_day(typed, draft.spot().date)


def _open(context: Context) -> League:
    return context.league()


OpenLeague = Annotated[League, Options(_open)]


def _view(
    context: Context,
    as_of: Annotated[
        str | None,
        text("DATE", "Show the league on that game date, with every correction.", "Time travel", label="On the day"),
    ] = None,
    as_known: Annotated[
        str | None,
        text("ENTRY", "Show the league as it looked just after that entry was written.", "Time travel", on_forms=False),
    ] = None,
) -> View:
    return context.view(day(as_of), as_known)


Viewing = Annotated[View, Options(_view)]


_ENTRY = "The entry"


def _write(
    context: Context,
    note: Annotated[
        str | None, text("TEXT", "Your own note. The players are never told it.", _ENTRY, label="Your own note")
    ] = None,
    by: Annotated[
        str | None,
        text("NAME", "Who is making this entry, for the log.", _ENTRY, variable=AUTHOR_VARIABLE, on_forms=False),
    ] = None,
    dry_run: Annotated[
        bool, flag("--dry-run", "Show what would change, and write nothing.", _ENTRY, on_forms=False)
    ] = False,
) -> Writer:
    from campaign.writing.placement import Stamp

    return Writer(context, Stamp(note, context.author if by is None else by, dry_run))


Writing = Annotated[Writer, Options(_write)]


Because = Annotated[str | None, text("TEXT", "The reason, which the players are told.", _ENTRY, label="Reason")]


def _explained(write: Writing, because: Because = None) -> Writer:
    return write._replace(stamp=write.stamp._replace(because=because))


WritingCorrection = Annotated[Writer, Options(_explained)]


def _dated(
    write: Writing,
    date: Annotated[
        str | None, text("DATE", "The game date; by default, today in the league.", _ENTRY, "--date")
    ] = None,
) -> Writer:
    return write._replace(stamp=write.stamp._replace(date=day(date)))


WritingDated = Annotated[Writer, Options(_dated)]


Before = Annotated[
    str | None,
    text(
        "ENTRY",
        "Place it just before this entry, on its day.",
        _ENTRY,
        label="Just before entry",
        example="12, or b3 for bout 3",
    ),
]
Unset = Annotated[
    list[str] | None,
    text("OPTION", "In a correction, remove an option that the entry had; repeatable.", _ENTRY, on_forms=False),
]


def _fact(
    write: WritingDated,
    before: Before = None,
    replaces: Annotated[
        str | None, text("ENTRY", "Correct this entry, as `amend` does.", _ENTRY, on_forms=False)
    ] = None,
    unset: Unset = None,
    because: Because = None,
) -> Writer:
    stamp = write.stamp._replace(before=before, replaces=replaces, because=because, unset=unset or ())
    return write._replace(stamp=stamp)


WritingFact = Annotated[Writer, Options(_fact)]


def _amendment(write: WritingDated, before: Before = None, unset: Unset = None, because: Because = None) -> Writer:
    return _fact(write, before, None, unset, because)


WritingAmendment = Annotated[Writer, Options(_amendment)]

_BOUT = "The bout"
FormatName = Annotated[
    str | None, text("NAME", "sparring, amateur, pro or championship; by default, what fits.", _BOUT, kind=Kind.FORMAT)
]
Rounds = Annotated[int | None, text("N", "Instead of the format's number of rounds.", _BOUT)]


def _terms(
    format: FormatName = None,
    rounds: Rounds = None,
    title: Annotated[
        list[str] | None,
        text("TITLE", "A title at stake; repeatable.", _BOUT, "--title", kind=Kind.TITLE, label="Belts at stake"),
    ] = None,
    tournament: Annotated[
        str | None, text("NAME", "The tournament that the bout is part of.", _BOUT, kind=Kind.TOURNAMENT)
    ] = None,
    major: Annotated[bool, flag("--major", "A major tournament bout: one more Career Point.", _BOUT)] = False,
    no_title_point: Annotated[
        bool, flag("--no-title-point", "Do not give the extra Career Point for a title or major bout.", _BOUT)
    ] = False,
    catchweight: Annotated[bool, flag("--catchweight", "Allow boxers of different divisions.", _BOUT)] = False,
    division: Annotated[
        str | None,
        text("D", "An agreed division. Both boxers must be within its weight limit.", _BOUT, kind=Kind.DIVISION),
    ] = None,
    purse: Annotated[
        list[str] | None,
        text("NAME:AMOUNT", "What a boxer is paid, whatever the result; repeatable.", _BOUT, kind=Kind.OF_A_BOXER),
    ] = None,
) -> Booking:
    from campaign.bouts.terms import Booking

    stakes = title or (), tournament, major, not no_title_point
    return Booking(format, rounds, *stakes, catchweight, division=division, purses=purse or ())


BookedTerms = Annotated[Booking, Options(_terms)]


def _on_the_night(
    terms: BookedTerms,
    card: Annotated[
        str | None,
        text(
            "CARD",
            "The card that the bout is booked on, which gives its date and terms.",
            _BOUT,
            "--card",
            kind=Kind.CARD,
        ),
    ] = None,
    missed_weight: Annotated[
        list[str] | None, text("NAME", "Who came in over the limit.", _BOUT, kind=Kind.BOXER)
    ] = None,
    weighed: Annotated[
        list[str] | None,
        text(
            "NAME:WEIGHT",
            "What a boxer weighed for this bout. It does not change their division.",
            _BOUT,
            kind=Kind.OF_A_BOXER,
            example="147",
        ),
    ] = None,
    apart: Annotated[
        bool,
        flag("--apart", "Do not count this as the pair's booked bout or tournament bout.", _BOUT, on_corrections=False),
    ] = False,
) -> Booking:
    return terms._replace(card=card, missed_weight=missed_weight or (), weighed=weighed or (), apart=apart)


Terms = Annotated[Booking, Options(_on_the_night)]


def _rolled(terms: Terms, seed: Seed = None, resheet: Resheet = False) -> Booking:
    return terms._replace(seed=seed, resheet=resheet)


RolledTerms = Annotated[Booking, Options(_rolled)]


class Seats(NamedTuple):
    """Who sits at a live bout, and who rolls."""

    resume: str | None
    auto: list[str]
    roll: bool


def _seats(
    resume: Annotated[str | None, text("N", "Go on with this unfinished bout.")] = None,
    auto: Annotated[list[str] | None, text("red|blue", "Leave this corner to ringbook.", on_forms=False)] = None,
    roll: Annotated[
        bool, flag("--roll", "Never ask for a die: ringbook rolls whatever is left out.", on_forms=False)
    ] = False,
) -> Seats:
    return Seats(resume, auto or [], roll)


Seating = Annotated[Seats, Options(_seats)]


class GivenResult(NamedTuple):
    """A result as it is given without dice."""

    winner: str | None
    draw: bool
    no_contest: bool
    method: str | None

    def checked(self, write: Writer) -> dict[str, Any]:
        """Return it as arguments. Only a replacement may leave out who won."""
        given = [self.winner is not None, self.draw, self.no_contest].count(True)
        if given > 1 or not (given or write.stamp.replaces):
            raise Misuse(
                words(
                    "give exactly one of ", option("winner"), " NAME, ", option("draw"), " and ", option("no-contest")
                )
            )
        return self._asdict()


def _outcome(
    winner: Annotated[str | None, text("NAME", "Who won.", kind=Kind.WINNER, label="Result")] = None,
    draw: Annotated[bool, flag("--draw", "It was a draw.", on_forms=False)] = False,
    no_contest: Annotated[bool, flag("--no-contest", "It was a no contest.", on_forms=False)] = False,
    method: Annotated[
        str | None,
        text("M", "decision (the default), ko, tko, stoppage, disqualification, UD, …", kind=Kind.METHOD, on_a_page=""),
    ] = None,
) -> GivenResult:
    return GivenResult(winner, draw, no_contest, method)


Decided = Annotated[GivenResult, Options(_outcome)]
