"""Reports on tournaments: the bracket, or the table."""

from typing import NotRequired, TypedDict

from events.values import TournamentKind
from projections import tournaments
from projections.book import Book, Tournament


class MatchReport(TypedDict):
    """One pairing. A corner is none while it waits for an earlier winner, and so is the other half of a bye."""

    red: str | None
    blue: str | None
    state: str  # fought, bye, walkover, due or waiting
    winner: str | None
    bout: int | None
    overturned: bool  # `winner` is who went on, which may no longer be who won the bout


class StandingReport(TypedDict):
    """One boxer's line in a round-robin's table."""

    boxer: str
    points: int
    wins: int
    draws: int
    losses: int
    knockouts: int


class TournamentReport(TypedDict):
    """A tournament as it stands. Only a round-robin has a `table` and `tie_breaks`."""

    id: int
    name: str
    kind: TournamentKind
    major: bool
    title: str | None
    entrants: list[str]  # top seed first
    withdrawn: list[str]
    winner: str | None
    rounds: list[list[MatchReport]]
    table: NotRequired[list[StandingReport]]
    tie_breaks: NotRequired[str]


def tournament_list(book: Book) -> list[TournamentReport]:
    return [tournament_show(book, tournament) for tournament in book.tournaments.values()]


def tournament_show(book: Book, tournament: Tournament) -> TournamentReport:
    rules = tournament.rules
    report: TournamentReport = {
        "id": tournament.id,
        "name": tournament.name,
        "kind": rules.draw,
        "major": rules.major,
        "title": None if rules.title is None else book.titles[rules.title].name,
        "entrants": [book.boxer(entrant).name for entrant in tournament.entrants],
        "withdrawn": [book.boxer(entrant).name for entrant in tournament.withdrawn],
        "winner": _name(book, tournaments.champion(tournament)),
        "rounds": [[_match(book, match) for match in matches] for matches in tournaments.rounds(tournament)],
    }
    if rules.draw == TournamentKind.ROUND_ROBIN:
        report["table"] = [_standing(book, standing) for standing in tournaments.table(tournament)]
        report["tie_breaks"] = tournaments.TIE_BREAKS
    return report


def _name(book: Book, boxer: int | None) -> str | None:
    return None if boxer is None else book.boxer(boxer).name


def _match(book: Book, match: tournaments.Match) -> MatchReport:
    return {
        "red": _name(book, match.red),
        "blue": _name(book, match.blue),
        "state": match.state,
        "winner": _name(book, match.winner),
        "bout": match.bout,
        "overturned": match.overturned,
    }


def _standing(book: Book, standing: tournaments.Standing) -> StandingReport:
    return {
        "boxer": book.boxer(standing.boxer).name,
        "points": standing.points,
        "wins": standing.wins,
        "draws": standing.draws,
        "losses": standing.losses,
        "knockouts": standing.knockouts,
    }
