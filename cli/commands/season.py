"""Commands for running a season: odds, matchmaking, tournaments and the rest of the world."""

from typing import Annotated

import typer
from typer import Argument

from cli.command import Shown, command, group
from cli.completion import names_of
from cli.options import (
    AnyDivision,
    BoxerName,
    FormatName,
    Rounds,
    Seed,
    Viewing,
    Writing,
    WritingDated,
    WritingFact,
    flag,
    text,
)  # fmt: skip

app = typer.Typer()
season = group(app, "season", "Move the rest of the world on.", "season sim --bouts 40")
tournament = group(app, "tournament", "Knockouts and round-robins.", 'tournament show "Dockside Cup"')

Tournament = Annotated[str, Argument(help="The tournament's name.", autocompletion=names_of("tournament"))]


@command(app, "odds", 'odds "Maya Torres" "Dee Okafor" --what-if "Maya Torres:power+2"')
def odds(
    red: BoxerName,
    blue: BoxerName,
    view: Viewing,
    trials: Annotated[int | None, text("N", "How many bouts to fight; more narrows the margin.")] = None,
    seed: Seed = None,
    what_if: Annotated[list[str] | None, text("NAME:ABILITY+N", "Suppose a score were different; repeatable.")] = None,
    format: FormatName = None,
    rounds: Rounds = None,
) -> Shown:
    """Estimate a bout's chances by fighting it many times. Nothing is logged."""
    from campaign.bouts.booking import Booking
    from campaign.bouts.odds import TRIALS, odds
    from cli.render.progress import progress

    booking = Booking(format, rounds, seed=seed)
    return Shown(
        odds(view, red, blue, booking, TRIALS if trials is None else trials, what_if or (), progress), "season.odds"
    )


@command(app, "matchmake", "matchmake welterweight")
def matchmake(view: Viewing, division: AnyDivision = None) -> Shown:
    """Propose a card, with a reason for each pairing."""
    from campaign.reports.records import matchmake

    return Shown(matchmake(view, division), "season.card")


@command(season, "sim", "season sim --bouts 40 --seed 7")
def season_sim(
    bouts: Annotated[int, text("N", "How many bouts to fight.")], write: Writing, seed: Seed = None
) -> Shown:
    """Let the boxers that nobody plays train and fight, and move the calendar on. One undo takes it all back."""
    from campaign.world.season import simulate_season
    from cli.render.progress import progress

    return write.at_length(lambda draft: simulate_season(draft, bouts, seed, progress), "season.news")


@command(tournament, "create", 'tournament create "Winter Cup" --kind knockout "Maya Torres" "Dee Okafor"')
def create(
    name: Annotated[str, Argument(help="The new tournament's name.")],
    boxers: Annotated[list[str], Argument(help="The entrants.", autocompletion=names_of("boxer"))],
    kind: Annotated[str, text("knockout|round-robin", "How they are paired.")],
    write: WritingFact,
    seeding: Annotated[str, text("ranking|listed", "By default, ranking.")] = "ranking",
    format: Annotated[str | None, text("NAME", "The format of its bouts.")] = None,
    title: Annotated[
        str | None, text("NAME", "At stake in a knockout's final.", autocompletion=names_of("title"))
    ] = None,
    major: Annotated[bool, flag("--major", "Each bout gives one more Career Point.")] = False,
    catchweight: Annotated[bool, flag("--catchweight", "Allow entrants of different divisions.")] = False,
) -> Shown:
    """Draw a tournament."""
    from campaign.world.tournaments import create_tournament

    return write.at_length(
        lambda draft: create_tournament(
            draft, name, kind, boxers, seeding=seeding, format=format, title=title, major=major, catchweight=catchweight
        ),
        "season.drawn",
    )


@command(tournament, "show", 'tournament show "Dockside Cup"')
def show(name: Tournament, view: Viewing) -> Shown:
    """Show the bracket or the table."""
    from campaign.reports.standings import tournament_show

    return Shown(tournament_show(view.book, view.book.find_tournament(name)), "season.tournament")


@command(tournament, "list", "tournament list")
def list_all(view: Viewing) -> Shown:
    """List the tournaments and their winners."""
    from campaign.reports.standings import tournament_show

    return Shown([tournament_show(view.book, each) for each in view.book.tournaments.values()], "season.tournaments")


@command(tournament, "withdraw", 'tournament withdraw "Winter Cup" "Dee Okafor"')
def withdraw(name: Tournament, boxer: BoxerName, write: WritingFact) -> Shown:
    """Withdraw a boxer, whose opponents get walkovers."""
    from campaign.world.tournaments import withdraw

    return write(withdraw, name, boxer)


@command(tournament, "sim", 'tournament sim "Winter Cup"')
def tournament_sim(name: Tournament, write: WritingDated, seed: Seed = None) -> Shown:
    """Let ringbook fight what is left."""
    from campaign.world.tournaments import simulate_tournament
    from cli.render.progress import progress

    return write.at_length(lambda draft: simulate_tournament(draft, name, seed, progress), "season.drawn")
