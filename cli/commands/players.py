"""Commands for what players do for themselves: game plans, and the requests that the GM answers."""

from typing import Annotated

import typer

from cli.commands import command, group
from cli.dispatch.access import Desk, Player
from cli.dispatch.options import BoxerName, Viewing, Writing, WritingCorrection, WritingFact, day_of
from cli.dispatch.parameters import Kind, argument, text
from cli.dispatch.registry import Output, Shown

app = typer.Typer()
plan = group(app, "plan", "Say how ringbook fights for a boxer.", 'plan set "Maya Torres" --like out-boxer')
request = group(app, "request", "Answer or withdraw what the players have asked for.", "request list")

RequestNumber = Annotated[int, argument("A request's number, from `request list`.", "N", label="Request")]
_A_BOOKING = "For one booking"
_OF_A_REQUEST = Player({"number"}, at_once=True, own=())


@command(
    plan,
    "set",
    'plan set "Maya Torres" --like out-boxer --target body',
    desk=Desk("Set a game plan"),
    player=Player({"name", "like", "punch", "target", "answer", "recover_at", "call", "range"}, at_once=True),
)
def set_plan(
    name: BoxerName,
    write: WritingFact,
    like: Annotated[
        str | None,
        text(
            "STYLE",
            "slugger, swarmer, out-boxer, peek-a-boo, pressure-fighter or counterpuncher.",
            kind=Kind.STYLE,
            label="Style",
        ),
    ] = None,
    punch: Annotated[list[str] | None, text("jab|cross|hook|uppercut", "Throw only this; repeatable.")] = None,
    target: Annotated[str | None, text("head|body|weaker", "Where to aim.")] = None,
    answer: Annotated[str | None, text("block|slip|read|best", "How to meet a punch.")] = None,
    recover_at: Annotated[int | None, text("N", "Recover whenever Stamina is this low.")] = None,
    call: Annotated[str | None, text("ABILITY", "The corner's call between rounds.", kind=Kind.ABILITY)] = None,
    range: Annotated[str | None, text("inside|mid|outside", "Where to fight, under range-edge.")] = None,
) -> Output:
    """Give a boxer a game plan, in place of any before. What it leaves open is ringbook's pick."""
    from campaign.careers.climb import set_plan
    from campaign.games.ring.plans import PlanAsked

    return write(set_plan, name, PlanAsked(like, tuple(punch or ()), target, answer, recover_at, call, range))


@command(plan, "show", 'plan show "Maya Torres"', player=Player({"name"}, at_once=True))
def show_plan(name: BoxerName, view: Viewing) -> Output:
    """Show the plan that a boxer has today, and any that is dated ahead."""
    from campaign.reports.climb import plan_show
    from cli.render import players

    report = plan_show(view.book, name, view.today)
    return Shown(report, players.plan, served=lambda listener: report)  # a player may ask only of their own boxer


@command(
    plan, "clear", 'plan clear "Maya Torres"', desk=Desk("Drop the game plan"), player=Player({"name"}, at_once=True)
)
def clear_plan(name: BoxerName, write: WritingFact) -> Output:
    """Leave a boxer to ringbook's own tactics, or under fight-in-style to their style."""
    from campaign.careers.climb import clear_plan

    return write(clear_plan, name)


@command(request, "list", "request list")
def list_requests(view: Viewing) -> Output:
    """List the requests that wait, each with what it would change."""
    from campaign.reports.requests import request_list
    from cli.render import players

    return Shown(request_list(view), players.requests)


@command(request, "approve", "request approve 212 214", desk=Desk(page="row"))
def approve(
    numbers: Annotated[list[int], argument("A request's number, from `request list`.", "N…")],
    write: Writing,
    purse: Annotated[
        list[str] | None, text("NAME:AMOUNT", "What a boxer is paid; repeatable.", _A_BOOKING, kind=Kind.OF_A_BOXER)
    ] = None,
    rounds: Annotated[int | None, text("N", "Instead of the rounds that were asked for.", _A_BOOKING)] = None,
    on: Annotated[str | None, text("DATE", "Another night, or a span such as 6w.", _A_BOOKING, "--on")] = None,
) -> Output:
    """Grant requests, from today. One undo puts them back."""
    from campaign.requests.answering import Amendments, approve

    return write(lambda draft: approve(draft, numbers, Amendments(purse or (), rounds, day_of(draft, on))))


@command(request, "decline", 'request decline 212 --because "not before the rematch"', desk=Desk(page="row"))
def decline(number: RequestNumber, write: WritingCorrection) -> Output:
    """Turn a request down. Its player is told the reason."""
    from campaign.requests.answering import decline

    return write(decline, number)


@command(request, "withdraw", "request withdraw 212", desk=Desk(page="row"), player=_OF_A_REQUEST)
def withdraw(number: RequestNumber, write: Writing) -> Output:
    """Take back a request that waits. It stays in the log."""
    from campaign.requests.responding import withdraw

    return write(withdraw, number, write.context.player)


@command(request, "accept", "request accept 212", desk=Desk(page="row"), player=_OF_A_REQUEST)
def accept(number: RequestNumber, write: Writing) -> Output:
    """Accept a call-out, as the opponent's player. It then waits only for the GM."""
    from campaign.requests.responding import consent

    return write(consent, number, write.context.player, accepted=True)


@command(request, "refuse", "request refuse 212", desk=Desk(page="row"), player=_OF_A_REQUEST)
def refuse(number: RequestNumber, write: Writing) -> Output:
    """Refuse a call-out, as the opponent's player. That ends it."""
    from campaign.requests.responding import consent

    return write(consent, number, write.context.player, accepted=False)
