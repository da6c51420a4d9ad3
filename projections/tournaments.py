"""Brackets and tables, derived from a tournament's entrants, bouts and withdrawals."""

from itertools import dropwhile, groupby
from typing import NamedTuple

from events.values import Method, TournamentKind
from projections.book import Boxer, Meeting, Tournament
from projections.objections.competition import NothingToWithdrawFrom, PairingNotDue

_LAST_ROUNDS = {0: "final", 1: "semi-final", 2: "quarter-final"}  # by how many follow
WIN_POINTS, DRAW_POINTS = 2, 1
TIE_BREAKS = "points (2 a win, 1 a draw), then points among those level, wins, knockouts, seed"


class Match(NamedTuple):
    """A pairing. `state` is fought, bye, walkover, due (both are known) or waiting."""

    red: int | None
    blue: int | None
    state: str
    winner: int | None = None
    bout: int | None = None
    overturned: bool = False


class Standing(NamedTuple):
    boxer: int
    points: int
    wins: int
    draws: int
    losses: int
    knockouts: int


def pair(one: int, other: int) -> str:
    return f"{min(one, other)}v{max(one, other)}"


def _match(tournament: Tournament, red: int | None, blue: int | None) -> Match:
    if red is None or blue is None:
        return Match(red, blue, "waiting")
    if meeting := tournament.met.get(pair(red, blue)):
        return Match(red, blue, "fought", meeting.winner, meeting.bout, meeting.overturned)
    for gone in tournament.withdrawn:  # if both have gone, the first to go gave the walkover
        if gone in (red, blue):
            return Match(red, blue, "walkover", blue if gone == red else red)
    return Match(red, blue, "due")


def _bracket(tournament: Tournament) -> list[list[Match]]:
    entrants, seeds = tournament.entrants, [0]
    while len(seeds) < len(entrants):  # 1 v 8, 4 v 5, 2 v 7, 3 v 6: the top seeds meet last, and get the byes
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    matches = [
        _match(tournament, entrants[high], entrants[low])
        if low < len(entrants)
        else Match(entrants[high], None, "bye", entrants[high])
        for high, low in zip(seeds[::2], seeds[1::2], strict=True)
    ]
    bracket = [matches]
    while len(matches) > 1:
        matches = [_match(tournament, a.winner, b.winner) for a, b in zip(matches[::2], matches[1::2], strict=True)]
        bracket.append(matches)
    return bracket


def _circle(tournament: Tournament) -> list[list[Match]]:
    """Return a round-robin's rounds. One entrant stays put and the rest rotate, so nobody fights twice in a round."""
    seats: list[int | None] = [*tournament.entrants, *[None] * (len(tournament.entrants) % 2)]
    schedule = []
    for _ in range(len(seats) - 1):
        facing = zip(seats[: len(seats) // 2], reversed(seats), strict=False)
        schedule.append([_match(tournament, red, blue) for red, blue in facing if red and blue])
        seats = [seats[0], seats[-1], *seats[1:-1]]
    return schedule


def rounds(tournament: Tournament) -> list[list[Match]]:
    return _bracket(tournament) if tournament.rules.draw == TournamentKind.KNOCKOUT else _circle(tournament)


def due(tournament: Tournament) -> list[tuple[int, int]]:
    return [(m.red, m.blue) for matches in rounds(tournament) for m in matches if m.state == "due" and m.red and m.blue]


def stages(tournament: Tournament) -> dict[str, list[Match]]:
    """Return the rounds by their names, such as "round 1" or "semi-final"."""
    every, last = rounds(tournament), _LAST_ROUNDS if tournament.rules.draw == TournamentKind.KNOCKOUT else {}
    return {last.get(len(every) - number, f"round {number}"): matches for number, matches in enumerate(every, 1)}


def stage(tournament: Tournament, red: int, blue: int) -> str | None:
    """Return the name of the round in which two entrants meet, if they do."""
    named = stages(tournament).items()
    return next((name for name, matches in named if any({m.red, m.blue} == {red, blue} for m in matches)), None)


def is_final(tournament: Tournament, red: int, blue: int) -> bool:
    if tournament.rules.draw != TournamentKind.KNOCKOUT:
        return False
    final = _bracket(tournament)[-1][0]
    return {final.red, final.blue} == {red, blue}


def champion(tournament: Tournament) -> int | None:
    if tournament.rules.draw == TournamentKind.KNOCKOUT:
        return _bracket(tournament)[-1][0].winner
    return None if due(tournament) else table(tournament)[0].boxer


def misfit(tournament: Tournament, red: Boxer, blue: Boxer) -> PairingNotDue | None:
    if tournament.rules.draw == TournamentKind.KNOCKOUT:
        fits = any({red.id, blue.id} == set(pairing) for pairing in due(tournament))
    else:
        fits = {red.id, blue.id} <= set(tournament.entrants) and _match(tournament, red.id, blue.id).state == "due"
    return None if fits else PairingNotDue(tournament.id, tournament.name, red.name, blue.name)


def _settles(tournament: Tournament, meeting: Meeting, method: Method) -> bool:
    """Return whether a result settles a pairing.

    A no contest settles nothing, and nor does a draw in a knockout: they fight again.
    """
    return bool(meeting.winner) or (method == Method.DRAW and tournament.rules.draw == TournamentKind.ROUND_ROBIN)


def settle(tournament: Tournament, red: int, blue: int, meeting: Meeting, method: Method) -> None:
    if _settles(tournament, meeting, method):
        tournament.met[pair(red, blue)] = meeting


def settle_again(tournament: Tournament, red: int, blue: int, meeting: Meeting, method: Method, reopens: bool) -> bool:
    """Follow an overturned bout, and return whether that could be done. A bracket cannot once a boxer has fought on."""
    key, meeting = pair(red, blue), meeting._replace(overturned=True)
    old, reopens = tournament.met.get(key), reopens or is_final(tournament, red, blue)
    if old is None:
        if not (reopens and any({red, blue} == set(pairing) for pairing in due(tournament))):
            return False
    elif old.bout != meeting.bout:
        return False
    elif has_fought_on(tournament, red, blue) or not (reopens or _settles(tournament, meeting, method)):
        tournament.met[key] = old._replace(overturned=True)
        return _settles(tournament, meeting, method) and old.winner == meeting.winner
    elif not _settles(tournament, meeting, method):
        del tournament.met[key]
    settle(tournament, red, blue, meeting, method)
    return True


def has_fought_on(tournament: Tournament, red: int, blue: int) -> bool:
    """Return whether either has gone on in a bracket since the two met."""
    later = list(dropwhile(pair(red, blue).__ne__, tournament.met))[1:]
    since = {int(boxer) for key in later for boxer in key.split("v")}
    return tournament.rules.draw == TournamentKind.KNOCKOUT and bool(since & {red, blue})


def still_in(tournament: Tournament) -> set[int]:
    """Return who has a pairing ahead, whether or not the opponent is known."""
    ahead = (match for matches in rounds(tournament) for match in matches if match.state in ("due", "waiting"))
    return {boxer for match in ahead for boxer in (match.red, match.blue) if boxer} - set(tournament.withdrawn)


def withdraw(tournament: Tournament, boxer: Boxer) -> NothingToWithdrawFrom | None:
    if boxer.id not in still_in(tournament):
        return NothingToWithdrawFrom(boxer.id, boxer.name, tournament.name)
    tournament.withdrawn.append(boxer.id)
    return None


def table(tournament: Tournament) -> list[Standing]:
    """Return a round-robin's standings, in the order of TIE_BREAKS. A walkover counts here, and nowhere else."""
    settled = [match for matches in _circle(tournament) for match in matches if match.state != "due"]

    def standing(boxer: int, among: list[int]) -> Standing:
        own = [m for m in settled if boxer in (m.red, m.blue) and m.red in among and m.blue in among]
        wins, draws = (sum(match.winner == winner for match in own) for winner in (boxer, None))
        knockouts = sum(meeting.knockout and meeting.winner == boxer for meeting in tournament.met.values())
        return Standing(boxer, WIN_POINTS * wins + DRAW_POINTS * draws, wins, draws, len(own) - wins - draws, knockouts)

    rows = sorted((standing(boxer, tournament.entrants) for boxer in tournament.entrants), key=lambda row: -row.points)
    ordered: list[Standing] = []
    for _, group in groupby(rows, key=lambda row: row.points):
        level = list(group)
        among = [row.boxer for row in level]
        ordered += sorted(level, key=lambda row: (-standing(row.boxer, among).points, -row.wins, -row.knockouts))
    return ordered
