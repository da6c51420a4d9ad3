"""The everyday commands of a career: training, specialties, weigh-ins, and the working behind a sheet."""

from typing import Annotated

import typer

from cli.dispatch.command import command
from cli.dispatch.options import BoxerName, Viewing, WritingDated, WritingFact
from cli.dispatch.parameters import Kind, argument, flag, text
from cli.dispatch.registry import Output, Shown

app = typer.Typer()

Bonus = Annotated[bool, flag("--bonus", "The GM awards a second XP.")]
Times = Annotated[int, text("N", "So many sessions of each, which one undo takes back.")]


@command(app, "train", 'train "Maya Torres" power --bonus')
def train(
    name: BoxerName,
    ability: Annotated[str, argument("The one ability worked on.", kind=Kind.ABILITY)],
    write: WritingFact,
    bonus: Bonus = False,
    times: Times = 1,
) -> Output:
    """Record a training session: 1 XP, and at 3 the score rises."""
    from campaign.careers.training import run_camp

    return write(run_camp, [(name, ability)], times, bonus=bonus)


@command(app, "camp", 'camp "Maya Torres:power,speed" "Dee Okafor:defense" --times 3')
def camp(
    plans: Annotated[
        list[str],
        argument("Who trains what.", "NAME:ABILITY[,ABILITY]…", kind=Kind.PLAN),
    ],
    write: WritingDated,
    bonus: Bonus = False,
    times: Times = 1,
) -> Output:
    """Train a whole party in one command."""
    from campaign.careers.training import read_plan, run_camp

    return write(run_camp, [session for plan in plans for session in read_plan(plan)], times, bonus=bonus)


@command(app, "specialty", 'specialty "Maya Torres" "Double jab:speed"')
def specialty(
    name: BoxerName,
    choice: Annotated[str, argument("It adds 2.", "FOCUS:ABILITY", kind=Kind.SPECIALTY)],
    write: WritingFact,
) -> Output:
    """Choose a specialty that has been earned."""
    from campaign.careers.training import choose_specialty

    return write(choose_specialty, name, choice)


@command(app, "weigh-in", 'weigh-in "Maya Torres" 66.2kg')
def weigh_in(
    name: BoxerName, weight: Annotated[str, argument('147, 66.7kg or "10st 7".')], write: WritingFact
) -> Output:
    """Record a weigh-in, which sets the boxer's division."""
    from campaign.careers.training import weigh_in

    return write(weigh_in, name, weight)


@command(app, "explain", 'explain "Maya Torres"')
def explain(name: BoxerName, view: Viewing) -> Output:
    """Show the entries and sums behind each number on a sheet."""
    from campaign.reports.explanations import explain
    from cli.terminal.render import explanations

    return Shown(explain(view, name), explanations.explained)
