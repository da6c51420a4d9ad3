"""Commands for running a season: matchmaking, tournaments and the rest of the world."""

from typing import Annotated

import typer

from cli.commands import command, group
from cli.dispatch.access import Desk
from cli.dispatch.options import (
    AnyDivision,
    BoxerName,
    OneDivision,
    Seed,
    Turnover,
    Viewing,
    Writing,
    WritingDated,
    WritingFact,
    day_of,
)
from cli.dispatch.parameters import Kind, argument, flag, text
from cli.dispatch.registry import Output, Shown
from events.refusal import Misuse
from events.words import option, words

app = typer.Typer()
seasons = group(app, "season", "Simulate the bouts of the boxers that nobody plays.", "season sim --bouts 40")
world = group(app, "world", "Make up a world for the players to climb.", "world create --division welterweight")
tournament = group(app, "tournament", "Run a knockout or a round-robin.", 'tournament show "Dockside Cup"')

Tournament = Annotated[str, argument("The tournament's name.", kind=Kind.TOURNAMENT)]


@command(app, "matchmake", "matchmake welterweight", desk=Desk(page="cards"))
def matchmake(view: Viewing, division: AnyDivision = None) -> Output:
    """Propose a card, with a reason for each pairing."""
    from campaign.reports.matchmaking import matchmake
    from cli.render import season

    return Shown(matchmake(view, division), season.card)


@command(
    world,
    "create",
    "world create --division middleweight --division heavyweight --size 16",
    desk=Desk("Create a world", page="boxers", needed=["division"]),
)
def create_world(
    write: WritingDated,
    division: Annotated[list[str] | None, text("D", "A division to fill; repeatable.", kind=Kind.DIVISION)] = None,
    size: Annotated[int | None, text("N", "Boxers in each, from 8 to 100; by default, 24.")] = None,
    seed: Seed = None,
) -> Output:
    """Fill divisions with boxers of every age, and three belts each. One undo takes it all back."""
    from campaign.world.create import create_world

    return write(create_world, division or (), size, seed)


@command(seasons, "sim", "season sim --bouts 40 --seed 7", desk=Desk("Move the world on", page="cards", previewed=True))
def season_sim(
    write: Writing,
    bouts: Annotated[int | None, text("N", "Stop after this many bouts.")] = None,
    until: Annotated[str | None, text("DATE", "Stop on this date, or after a span such as 6w.")] = None,
    division: OneDivision = None,
    turnover: Turnover = None,
    seed: Seed = None,
) -> Output:
    """Let the boxers that nobody plays train and fight, and move the calendar on. One undo takes it all back."""
    from campaign.reports.season import season_report
    from campaign.world.season import Plan, simulate_season
    from cli.render import season

    if bouts is None and until is None:
        raise Misuse(words("give ", option("bouts"), " N or ", option("until"), " DATE"))
    plan, progress = Plan(bouts, None, division, turnover), write.context.progress
    draft, fought = write.at_length(
        lambda draft: simulate_season(draft, plan._replace(until=day_of(draft, until)), seed, progress)
    )
    return Shown(season_report(draft, fought), season.news)


@command(
    tournament,
    "create",
    'tournament create "Winter Cup" --kind knockout "Maya Torres" "Eddie Dahl"',
    desk=Desk("New tournament", page="tournaments", needed=["kind"]),
)
def create(
    name: Annotated[str, argument("The new tournament's name.")],
    boxers: Annotated[list[str], argument("The entrants.", kind=Kind.BOXER)],
    write: WritingFact,
    kind: Annotated[str | None, text("knockout|round-robin", "How they are paired.")] = None,
    seeding: Annotated[
        str | None, text("ranking|listed", "Draw them by the rankings, which is the default, or in the order listed.")
    ] = None,
    format: Annotated[str | None, text("NAME", "The format of its bouts.", kind=Kind.FORMAT)] = None,
    title: Annotated[
        str | None, text("NAME", "A title that is at stake in a knockout's final.", kind=Kind.TITLE)
    ] = None,
    major: Annotated[bool, flag("--major", "Each bout gives one more Career Point.")] = False,
    catchweight: Annotated[bool, flag("--catchweight", "Allow entrants of different divisions.")] = False,
) -> Output:
    """Draw a tournament."""
    from campaign.reports.season import tournament_write_report
    from campaign.schedule.tournaments import create_tournament
    from cli.render import tournaments

    draft, drawn = write.at_length(
        create_tournament,
        name,
        kind,
        boxers,
        seeding=seeding,
        format=format,
        title=title,
        major=major,
        catchweight=catchweight,
    )
    return Shown(tournament_write_report(draft, drawn), tournaments.after_write)


@command(tournament, "show", 'tournament show "Dockside Cup"')
def show(name: Tournament, view: Viewing) -> Output:
    """Show the bracket or the table."""
    from campaign.reports.tournaments import tournament_show
    from cli.render import tournaments

    return Shown(tournament_show(view.book, view.book.find_tournament(name)), tournaments.shown)


@command(tournament, "list", "tournament list")
def list_all(view: Viewing) -> Output:
    """List the tournaments and their winners."""
    from campaign.reports.tournaments import tournament_list
    from cli.render import tournaments

    return Shown(tournament_list(view.book), tournaments.listed)


@command(tournament, "withdraw", 'tournament withdraw "Winter Cup" "Eddie Dahl"')
def withdraw(name: Tournament, boxer: BoxerName, write: WritingFact) -> Output:
    """Withdraw a boxer, whose opponents get walkovers."""
    from campaign.schedule.tournaments import withdraw

    return write(withdraw, name, boxer)


@command(tournament, "sim", 'tournament sim "Winter Cup"', desk=Desk("Fight what is left", previewed=True))
def tournament_sim(
    name: Tournament,
    write: WritingDated,
    seed: Seed = None,
    spare_players: Annotated[
        bool, flag("--spare-players/--no-spare-players", "Leave the bouts of players' and protected boxers.")
    ] = True,
) -> Output:
    """Let ringbook fight what is left."""
    from campaign.reports.season import tournament_write_report
    from campaign.schedule.tournaments import simulate_tournament
    from cli.render import tournaments

    draft, fought = write.at_length(
        simulate_tournament, name, seed, write.context.progress, spare_players=spare_players
    )
    return Shown(tournament_write_report(draft, fought), tournaments.after_write)
