"""Commands for the league as a whole: starting one, its calendar and its house rules."""

from pathlib import Path
from typing import Annotated

import typer

from cli.commands import command, group
from cli.dispatch.access import Desk
from cli.dispatch.options import Seed, Turnover, Viewing, Writing, WritingFact, day
from cli.dispatch.parameters import Kind, argument, flag, text
from cli.dispatch.registry import Output, Shown

app = typer.Typer()
calendar, rules = group(app, "calendar"), group(app, "rules")
league = group(app, "league", "Change the league's name.", 'league rename "Harbour City League"')

_PRESETS = "campaign|styles|distance|handbook"


@command(app, "init", 'init "Harbour League" --preset campaign', kept_off="It makes a league.")
def init(
    write: Writing,
    name: Annotated[str | None, argument("The league's name; by default, the file's.")] = None,
    preset: Annotated[str | None, text(_PRESETS, "House rules to start with; by default, the handbook.")] = None,
) -> Output:
    """Start a league in a new file."""
    from campaign.league import found
    from campaign.parsing.values import printable
    from campaign.reports.writes import FoundingReport, written
    from campaign.rules.house_rules import adopt_preset
    from cli.render import writes

    path = write.context.path
    with write.creating() as new, new.write(write.stamp) as draft:
        found(draft, printable(Path(path).stem) if name is None else name)
        if preset is not None:
            adopt_preset(draft, preset)
    report: FoundingReport = {**written(draft), "league": path}
    return Shown(report, writes.founded)


@command(league, "rename", 'league rename "Harbour City League"', desk=Desk("Rename the league"))
def rename(name: Annotated[str, argument("The league's new name.")], write: WritingFact) -> Output:
    """Give the league another name, on every page."""
    from campaign.league import rename_league

    return write(rename_league, name)


@command(app, "demo", "demo --seed 7", kept_off="It makes a league.")
def demo(
    write: Writing, seed: Annotated[int, text("N", "Another seed makes another league.", shows_default=True)] = 1
) -> Output:
    """Make a sample league with four years of history, and tour it."""
    from campaign.demo.story import make_demo
    from campaign.reports.tour import tour_report
    from cli.terminal import tour

    with write.creating() as new:
        made = make_demo(new, seed, write.stamp)
        report = tour_report(new.view(), made, write.context.path, dry_run=write.stamp.dry_run)
    return Shown(report, tour.demo)


@command(app, "status", "status")
def status(view: Viewing) -> Output:
    """Open the evening: what is coming, who is out, and what waits."""
    from campaign.reports.status import status
    from cli.render import status as render

    return Shown(status(view), render.status)


@command(calendar, None, "calendar set 1926-09-23")
def show_calendar(view: Viewing) -> Output:
    """Show the league's date, set it, or move it on."""
    from campaign.reports.settings import calendar_report
    from cli.render import settings

    return Shown(calendar_report(view), settings.calendar)


@command(calendar, "set", "calendar set 1926-09-23", desk=Desk("Set the calendar"))
def set_today(
    today: Annotated[str, argument("The date that it is in the league.", "DATE")], write: WritingFact
) -> Output:
    """Set the league's date. New entries take it, unless they are given another."""
    from campaign.schedule.calendar import set_calendar

    return write(set_calendar, day(today))


@command(calendar, "advance", "calendar advance 2w", signed=True, desk=Desk("Advance the calendar"))
def advance(
    step: Annotated[
        str,
        argument(
            "Days, weeks, months, years, or to the next card.", "10d|2w|3m|1y|next", Kind.TEXT, example="3 months"
        ),
    ],
    write: Writing,
    world: Annotated[
        bool | None,
        flag(
            "--world/--no-world",
            "Let the boxers that nobody plays train and fight; by default, as the house rule says.",
        ),
    ] = None,
    turnover: Turnover = None,
    seed: Seed = None,
) -> Output:
    """Move the league's date on. Regimens are trained on the way. One undo takes it all back."""
    from campaign.reports.season import advance_report
    from campaign.world.clock import advance_as_ruled
    from cli.render import season

    moved = write.at_length(advance_as_ruled, step, seed, write.context.progress, world=world, turnover=turnover)
    return Shown(advance_report(*moved), season.advanced)


@command(calendar, "clear", "calendar clear", desk=Desk("Use the real date"))
def clear(write: WritingFact) -> Output:
    """Go back to the real date."""
    from campaign.schedule.calendar import set_calendar

    return write(set_calendar, None)


@command(rules, None, "rules set elo-k 24")
def show_rules(view: Viewing) -> Output:
    """Show the house rules, or change one."""
    from campaign.reports.settings import house_rules
    from cli.render import settings

    return Shown(house_rules(view.book), settings.house_rules)


@command(rules, "set", "rules set xp-carry-over on", signed=True, desk=Desk("Change a rule", page="rules"))
def set_rule(
    key: Annotated[str, argument("As `ringbook rules` lists it.", kind=Kind.RULE, label="Rule")],
    value: Annotated[str, argument("Its new value.")],
    write: WritingFact,
) -> Output:
    """Change a house rule, from its date on."""
    from campaign.rules.house_rules import set_rule

    return write(set_rule, key, value)


@command(rules, "preset", "rules preset distance", desk=Desk("Adopt a preset", page="rules"))
def preset(
    name: Annotated[
        str,
        argument("A world that lives for years, fights of styles, fights that last, or the ring as written.", _PRESETS),
    ],
    write: WritingFact,
) -> Output:
    """Set every house rule of the ring at once, and with campaign those of careers too. One undo takes it back."""
    from campaign.rules.house_rules import adopt_preset

    return write(adopt_preset, name)
