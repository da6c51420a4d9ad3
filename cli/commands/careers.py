"""The everyday commands of a career: training, specialties, weigh-ins, and the working behind a sheet."""

from typing import Annotated

import typer

from cli.commands import command, group
from cli.dispatch.access import Desk, Player
from cli.dispatch.options import BoxerName, Viewing, WritingDated, WritingFact
from cli.dispatch.parameters import Kind, argument, flag, text
from cli.dispatch.registry import Output, Shown

app = typer.Typer()
regimen = group(app, "regimen", "Give a boxer a standing order to train.", 'regimen set "Maya Torres" power:16 speed')

Bonus = Annotated[bool, flag("--bonus", "The GM awards a second XP.")]
Times = Annotated[int, text("N", "How many times to do it. One undo takes them all back.", label="Sessions")]


@command(app, "train", 'train "Maya Torres" power --bonus', desk=Desk(order=1))
def train(
    name: BoxerName,
    ability: Annotated[str, argument("The one ability worked on.", kind=Kind.ABILITY)],
    write: WritingFact,
    bonus: Bonus = False,
    times: Times = 1,
) -> Output:
    """Record a training session: 1 XP, and at 3 the score rises."""
    from campaign.careers.training import Session, run_camp

    return write(run_camp, [Session(name, ability)], times, bonus=bonus)


@command(
    app,
    "camp",
    'camp "Maya Torres:power,speed" "Eddie Dahl:defense" --times 3',
    desk=Desk("Training camp", page="boxers"),
)
def camp(
    write: WritingDated,
    plans: Annotated[
        list[str] | None,
        argument(
            "Who trains what, with + for a bonus XP. By default, everyone follows their regimen.",
            "NAME:ABILITY[+],…",
            kind=Kind.PLAN,
            label="Who trains what",
        ),
    ] = None,
    bonus: Bonus = False,
    times: Times = 1,
) -> Output:
    """Train a whole party in one command."""
    from campaign.careers.training import read_sessions, run_camp

    return write(run_camp, [session for plan in plans or () for session in read_sessions(plan)], times, bonus=bonus)


@command(
    regimen,
    "set",
    'regimen set "Maya Torres" power:16 speed --per-week 2',
    desk=Desk("Set a regimen", order=6),
    player=Player({"name", "goals"}, at_once=True),
)
def set_regimen(
    name: BoxerName,
    goals: Annotated[
        list[str],
        argument(
            "The abilities to train, in order. Each is trained up to its score, or to 20.",
            "ABILITY[:SCORE]…",
            Kind.GOAL,
            label="What to train",
        ),
    ],
    write: WritingFact,
    per_week: Annotated[
        int | None, text("N", "Sessions a week, from 1 to 7; by default, as before, or 1.", label="Sessions a week")
    ] = None,
) -> Output:
    """Have a boxer train by themselves, as the calendar advances."""
    from campaign.careers.climb import set_regimen

    return write(set_regimen, name, goals, per_week)


@command(
    regimen, "clear", 'regimen clear "Maya Torres"', desk=Desk("End the regimen"), player=Player({"name"}, at_once=True)
)
def clear_regimen(name: BoxerName, write: WritingFact) -> Output:
    """End a boxer's regimen."""
    from campaign.careers.climb import clear_regimen

    return write(clear_regimen, name)


@command(
    app, "specialty", 'specialty "Maya Torres" "Double jab:speed"', player=Player({"name", "choice"}, at_once=True)
)
def specialty(
    name: BoxerName,
    choice: Annotated[
        str,
        argument(
            "What the specialty is called, and the ability that it adds 2 to.",
            "FOCUS:ABILITY",
            kind=Kind.SPECIALTY,
            label="Specialty",
        ),
    ],
    write: WritingFact,
) -> Output:
    """Choose a specialty that has been earned."""
    from campaign.careers.training import choose_specialty

    return write(choose_specialty, name, choice)


@command(app, "weigh-in", 'weigh-in "Maya Torres" 66.2kg', desk=Desk("Weigh in"), player=Player({"name", "weight"}))
def weigh_in(
    name: BoxerName,
    weight: Annotated[str, argument('The weight, such as 147, 66.7kg or "10st 7".')],
    write: WritingFact,
) -> Output:
    """Record a weigh-in, which sets the boxer's division."""
    from campaign.careers.training import weigh_in

    return write(weigh_in, name, weight)


@command(app, "explain", 'explain "Maya Torres"', desk=Desk(tool=True))
def explain(name: BoxerName, view: Viewing) -> Output:
    """Show the entries and sums behind each number on a sheet."""
    from campaign.reports.explanations import explain
    from cli.render import explanations

    return Shown(explain(view, name), explanations.explained)
