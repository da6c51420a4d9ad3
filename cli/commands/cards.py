"""`ringbook card`: planning fight nights, and running them."""

from typing import TYPE_CHECKING, Annotated

import typer

from cli.commands import command, group
from cli.dispatch.access import Desk, Player
from cli.dispatch.options import (
    BlueBoxer,
    BookedTerms,
    BoxerName,
    OneDivision,
    OneLevel,
    RedBoxer,
    Seed,
    Viewing,
    Writing,
    WritingDated,
    WritingFact,
    day_of,
)
from cli.dispatch.parameters import Kind, argument, flag, text
from cli.dispatch.registry import Output, Shown

if TYPE_CHECKING:
    from campaign.draft import Draft

app = typer.Typer()
card = group(app, "card", "Plan fight nights, and run them.", 'card show "Spring Gala"')

CardName = Annotated[str, argument("A card's name.", "CARD", kind=Kind.CARD)]


Night = Annotated[str | None, text("DATE", "The night of the card, or a span such as 6w.", None, "--on", label="Night")]


@command(
    card,
    "create",
    'card create "Spring Gala" --on 6w --venue "Corn Exchange"',
    desk=Desk("New card", page="cards", needed=["on"]),
)
def create(
    name: Annotated[str, argument("The new card's name.", "CARD")],
    write: WritingFact,
    on: Night = None,
    venue: Annotated[str | None, text("TEXT", "Where it is held.")] = None,
) -> Output:
    """Announce a fight night."""
    from campaign.schedule.cards import create_card

    return write(lambda draft: create_card(draft, name, day_of(draft, on), venue))


@command(
    card,
    "book",
    'card book "Spring Gala" "Maya Torres" "Cass Greer" --title "Harbour Belt"',
    desk=Desk("Book a bout", order=3, unfolded=["purse", "title"]),
    player=Player({"name", "red", "blue", "on", "title", "rounds", "division"}, own=("red", "blue")),
)
def book(
    name: CardName,
    red: RedBoxer,
    blue: BlueBoxer,
    terms: BookedTerms,
    write: WritingFact,
    on: Annotated[
        str | None,
        text(
            "DATE", "The night of a new card, or a span such as 6w.", None, "--on", label="Night", on_corrections=False
        ),
    ] = None,
) -> Output:
    """Put a bout on a card. The boxers go on training, and fight on the sheets that they have on the night."""
    from campaign.schedule.cards import book_bout

    def act(draft: "Draft") -> None:
        night, asked = day_of(draft, on), terms
        if player := write.context.player:
            from campaign.lab.offers import with_purse

            asked = with_purse(draft.base, player, red, blue, terms, night or draft.book.find_card(name).night)
        book_bout(draft, name, red, blue, asked, night)

    return write(act)


@command(card, "fill", 'card fill "Spring Gala" --bouts 3', desk=Desk("Fill the card", order=7))
def fill(
    name: CardName,
    write: WritingDated,
    bouts: Annotated[int | None, text("N", "How many to add; by default, enough for a card of six.")] = None,
    division: OneDivision = None,
    level: OneLevel = None,
    no_titles: Annotated[bool, flag("--no-titles", "Put no belt at stake.")] = False,
) -> Output:
    """Let the matchmaker book an undercard, from the boxers that nobody plays."""
    from campaign.schedule.cards import fill_card

    return write(fill_card, name, bouts, division, level, titles=not no_titles)


@command(card, "scratch", 'card scratch "Spring Gala" "Cass Greer"', desk=Desk("Scratch a bout"))
def scratch(name: CardName, boxer: BoxerName, write: WritingFact) -> Output:
    """Take a boxer's bout off a card."""
    from campaign.schedule.cards import scratch

    return write(scratch, name, boxer)


@command(card, "swap", 'card swap "Spring Gala" "Cass Greer" "Tess Moreau"', desk=Desk("Bring in a stand-in"))
def swap(
    name: CardName,
    boxer: Annotated[str, argument("Who comes off.", "OUT", Kind.BOXER, label="Who comes off")],
    stand_in: Annotated[str, argument("Who takes their place.", "IN", Kind.BOXER, label="Stand-in")],
    write: WritingFact,
) -> Output:
    """Bring in a stand-in, on the same terms and for the same purse."""
    from campaign.schedule.cards import swap

    return write(swap, name, boxer, stand_in)


@command(card, "move", 'card move "Spring Gala" --on 8w', desk=Desk(order=8))
def move(
    name: CardName,
    on: Annotated[str, text("DATE", "Its new night, or a span such as 6w.", None, "--on", label="Night")],
    write: WritingFact,
) -> Output:
    """Give a card another date."""
    from campaign.parsing.story import read_day
    from campaign.schedule.cards import move_card

    return write(lambda draft: move_card(draft, name, read_day(on, draft.spot().date)))


@command(card, "cancel", 'card cancel "Spring Gala"', desk=Desk(previewed=True))
def cancel(name: CardName, write: WritingFact) -> Output:
    """Call off what a card has not yet fought."""
    from campaign.schedule.cards import cancel_card

    return write(cancel_card, name)


@command(card, "run", 'card run "Spring Gala"', desk=Desk("Run the undercard", order=9, fights_on="name"))
def run(name: CardName, write: Writing, seed: Seed = None) -> Output:
    """Let ringbook fight the bouts that have no player in them, and list what is left for the table."""
    from campaign.reports.season import card_run_report
    from campaign.schedule.undercard import run_card
    from cli.render import cards

    return Shown(card_run_report(*write.at_length(run_card, name, seed, write.context.progress)), cards.after_running)


@command(card, "show", 'card show "Spring Gala"')
def show(name: CardName, view: Viewing) -> Output:
    """Show a card's bouts, and their results so far."""
    from campaign.reports.cards import card_show
    from cli.render import cards

    return Shown(card_show(view, name), cards.shown)


@command(card, "list", "card list")
def list_all(view: Viewing) -> Output:
    """List the cards by date, a season's nights among them."""
    from campaign.reports.cards import card_list
    from cli.render import cards

    return Shown(card_list(view), cards.listed)
