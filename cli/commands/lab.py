"""Commands that fight many bouts and log none: one bout's odds, and the balance of the rules."""

from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cli.commands import command
from cli.dispatch.access import Desk, Player
from cli.dispatch.context import Context
from cli.dispatch.options import SEED, BlueBoxer, BoxerName, FormatName, OneDivision, RedBoxer, Rounds, Seed, Viewing
from cli.dispatch.parameters import Kind, Options, flag, text
from cli.dispatch.registry import Output, Shown

if TYPE_CHECKING:
    from campaign.lab.tried_rules import Proposal
else:
    Proposal = Any  # as in cli.options

app = typer.Typer()

_TRIED = "Rules to try"


def _proposal(
    settings: Annotated[
        list[str] | None,
        text(
            "KEY=VALUE",
            "Try a house rule, on top of any preset; repeatable.",
            _TRIED,
            "--set",
            kind=Kind.SETTING,
            label="Rule to try",
        ),
    ] = None,
    preset: Annotated[str | None, text("styles|distance|handbook", "Try a preset of house rules.", _TRIED)] = None,
) -> Proposal:
    from campaign.lab.tried_rules import Proposal

    return Proposal(preset, settings or ())


Trying = Annotated[Proposal, Options(_proposal)]


@command(app, "odds", 'odds "Maya Torres" "Eddie Dahl" --what-if "Maya Torres:power+2"', desk=Desk("Odds", tool=True))
def odds(
    context: Context,
    red: RedBoxer,
    blue: BlueBoxer,
    view: Viewing,
    proposal: Trying,
    trials: Annotated[
        int | None, text("N", "How many bouts to fight; more narrows the margin.", label="Bouts to fight")
    ] = None,
    seed: Seed = None,
    what_if: Annotated[
        list[str] | None,
        text("NAME:ABILITY+N", "Suppose a score were different; repeatable.", "What if", kind=Kind.SUPPOSITION),
    ] = None,
    no_plans: Annotated[bool, flag("--no-plans", "Leave both boxers to ringbook's own picks.")] = False,
    format: FormatName = None,
    rounds: Rounds = None,
) -> Output:
    """Estimate a bout's chances by fighting it many times.

    The boxers fight by their plans. Nothing is logged.
    """
    from campaign.bouts.terms import Booking
    from campaign.lab.odds import TRIALS, estimate
    from campaign.reports.odds import odds_report
    from cli.render import odds

    booking = Booking(format, rounds, seed=seed)
    trials = TRIALS if trials is None else trials
    estimated = estimate(
        view, red, blue, booking, trials, what_if or (), context.progress, proposal, plans=not no_plans
    )
    return Shown(odds_report(estimated), odds.chances)


@command(
    app,
    "offers",
    'offers "Maya Torres"',
    desk=Desk(order=5, tool=True, template="offers"),
    player=Player({"name", "on"}, at_once=True),
)
def offers(
    name: BoxerName,
    view: Viewing,
    on: Annotated[
        str | None,
        text("DATE", "The night, or a span such as 6w; by default, their next free card.", None, "--on", label="Night"),
    ] = None,
    seed: Annotated[int | None, SEED._replace(about="Estimate the chances with other dice.")] = None,
) -> Output:
    """Offer three fights, with what a win and a loss would bring.

    Nothing is logged.
    """
    from campaign.lab.offers import offers
    from campaign.parsing.story import read_day
    from campaign.reports.offers import offer_report
    from cli.render import offers as render

    found = offers(view, name, None if on is None else read_day(on, view.today), seed)
    report, renderer = list(map(offer_report, found)), partial(render.offered, view.book.find_boxer(name).name)
    return Shown(report, renderer, served=lambda listener: listener.offers(report))


@command(
    app,
    "balance",
    "balance --preset distance --set stamina=12",
    desk=Desk("Balance lab", page="rules", tool=True, waits=True),
)
def balance(
    context: Context,
    view: Viewing,
    proposal: Trying,
    division: OneDivision = None,
    bouts: Annotated[
        int | None, text("N", "How many bouts to fight; more narrows the margins.", label="Bouts to fight")
    ] = None,
    techniques: Annotated[bool, flag("--techniques", "Also measure what knowing each technique is worth.")] = False,
    plans: Annotated[
        bool, flag("--plans", "Also measure the one-punch plans, and the styles against each other.")
    ] = False,
    seed: Seed = None,
    format: FormatName = None,
    rounds: Rounds = None,
) -> Output:
    """Chart how the ring's rules play, or try others beside them.

    Nothing is logged.
    """
    from campaign.bouts.terms import Booking
    from campaign.lab.balance import BOUTS, weigh_rules
    from campaign.reports.balance import balance_report
    from cli.render import balance

    weighed = weigh_rules(
        view,
        Booking(format, rounds, seed=seed),
        proposal,
        division=division,
        bouts=BOUTS if bouts is None else bouts,
        techniques=techniques,
        plans=plans,
        progress=context.progress,
    )
    return Shown(balance_report(weighed), balance.charts)
