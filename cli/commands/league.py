"""Commands for the league as a whole: starting one, its calendar and its house rules."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from cli.command import Shown, command
from cli.completion import league_path
from cli.options import Viewing, Writing, WritingFact, day

app = typer.Typer()
calendar, rules = typer.Typer(), typer.Typer()
app.add_typer(calendar, name="calendar")
app.add_typer(rules, name="rules")


@command(app, "init", 'init "Harbour League"')
def init(write: Writing, name: Annotated[str | None, Argument(help="By default, the file's name.")] = None) -> Shown:
    """Start a league in a new file."""
    from campaign.founding import found
    from campaign.reading.values import printable
    from campaign.reports.ledger import written

    path = league_path(write.ctx)
    with write.creating() as league, league.write(write.stamp) as draft:
        found(draft, printable(Path(path).stem) if name is None else name)
    return Shown(written(draft) | {"league": path}, "ledger.founded")


@command(app, "demo", "demo --seed 7")
def demo(
    write: Writing, seed: Annotated[int, Option(metavar="N", help="Another seed makes another league.")] = 1
) -> Shown:
    """Make a league with two years of history, and show it off."""
    from campaign.world.demo import make_demo

    with write.creating() as league:
        report = make_demo(league, seed, write.stamp)
    return Shown(report | {"league": league_path(write.ctx), "dry_run": write.stamp.dry_run}, "tour.demo")


@command(calendar, None, "calendar set 1926-09-23")
def show_calendar(view: Viewing) -> Shown:
    """Show the league's today, or give it a calendar of its own."""
    return Shown({"today": view.today, "own": view.book.calendar is not None}, "standings.calendar")


@command(calendar, "set", "calendar set 1926-09-23")
def set_today(today: Annotated[str, Argument(metavar="DATE", help="The league's today.")], write: WritingFact) -> Shown:
    """Set the date that writes take by default."""
    from campaign.world.calendar import set_calendar

    return write(set_calendar, day(today))


@command(calendar, "clear", "calendar clear")
def clear(write: WritingFact) -> Shown:
    """Go back to the real date."""
    from campaign.world.calendar import set_calendar

    return write(set_calendar, None)


@command(rules, None, "rules set elo-k 24")
def show_rules(view: Viewing) -> Shown:
    """Show the house rules, or change one."""
    from campaign.reports.standings import house_rules

    return Shown(house_rules(view.book), "standings.house_rules")


@command(rules, "set", "rules set xp-carry-over on")
def set_rule(
    key: Annotated[str, Argument(help="As `ringbook rules` lists it.")],
    value: Annotated[str, Argument(help="Its new value.")],
    write: WritingFact,
) -> Shown:
    """Change a house rule, from its date on."""
    from campaign.world.house_rules import set_rule

    return write(set_rule, key, value)
