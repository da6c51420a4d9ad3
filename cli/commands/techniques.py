"""Commands for techniques: defining them, and who has learned which."""

from typing import Annotated

import typer

from cli.commands import command, group
from cli.dispatch.access import Desk
from cli.dispatch.options import BoxerName, Viewing, WritingFact
from cli.dispatch.parameters import Kind, argument, text
from cli.dispatch.registry import Output, Shown

app = typer.Typer()
technique = group(app, "technique", "Invent moves, and teach them to boxers.", 'technique learn "Maya Torres" feint')

TechniqueName = Annotated[str, argument("A technique's name.", kind=Kind.TECHNIQUE)]
_PUNCH, _CONTEST = "A special punch", "A contest"


@command(
    technique,
    "create",
    'technique create "Liver shot" --punch hook --stamina 4 --accuracy -1 --uses 2',
    desk=Desk("New technique", page="rules"),
)
def create(
    name: Annotated[str, argument("The new technique's name.")],
    write: WritingFact,
    punch: Annotated[
        str | None, text("KIND", "jab, cross, hook or uppercut, which gives the defaults.", _PUNCH)
    ] = None,
    ability: Annotated[str | None, text("NAME", "What it is thrown with.", _PUNCH, kind=Kind.ABILITY)] = None,
    stamina: Annotated[int | None, text("N", "Its base damage to Stamina.", _PUNCH)] = None,
    health: Annotated[int | None, text("N", "Its base damage to health.", _PUNCH)] = None,
    accuracy: Annotated[int | None, text("±N", "Added to its attack roll.", _PUNCH)] = None,
    contest: Annotated[str | None, text("ABILITY", "What the boxer rolls.", _CONTEST, kind=Kind.ABILITY)] = None,
    against: Annotated[str | None, text("ABILITY", "What the opponent rolls; by default, the same.", _CONTEST)] = None,
    effect: Annotated[int | None, text("±N", "The bonus or penalty that a win gives.", _CONTEST)] = None,
    to: Annotated[str | None, text("ABILITIES", "Which rolls it counts in; by default, all.", _CONTEST)] = None,
    on: Annotated[str | None, text("self|opponent", "Who gets it; by default, by its sign.", _CONTEST, "--on")] = None,
    lasting: Annotated[str | None, text("next|round|bout", "How long; by default, the round.", _CONTEST)] = None,
    cost: Annotated[int | None, text("N", "Stamina paid for each use, win or lose.", None, "--cost")] = None,
    uses: Annotated[int | None, text("N", "How often in one bout; by default, without limit.", None, "--uses")] = None,
) -> Output:
    """Define a special punch, or a contest that gives an effect."""
    from campaign.rules.techniques import ContestAsked, PunchAsked, define_technique

    of_a_punch = PunchAsked(punch, ability, stamina, health, accuracy)
    return write(
        define_technique, name, of_a_punch, ContestAsked(contest, against, effect, to, on, lasting), cost, uses
    )


@command(technique, "list", "technique list")
def list_techniques(view: Viewing) -> Output:
    """List the techniques, what each does, and who has learned it."""
    from campaign.reports.settings import technique_list
    from cli.render import settings

    return Shown(technique_list(view.book), settings.listed)


@command(technique, "learn", 'technique learn "Maya Torres" feint', desk=Desk("Teach a technique"))
def learn(boxer: BoxerName, name: TechniqueName, write: WritingFact) -> Output:
    """Put a technique on a boxer's sheet."""
    from campaign.rules.techniques import learn_technique

    return write(learn_technique, boxer, name)


@command(technique, "forget", 'technique forget "Maya Torres" feint', desk=Desk("Forget a technique"))
def forget(boxer: BoxerName, name: TechniqueName, write: WritingFact) -> Output:
    """Take a technique off a boxer's sheet. Bouts already fought keep it."""
    from campaign.rules.techniques import forget_technique

    return write(forget_technique, boxer, name)
