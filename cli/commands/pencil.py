"""`ringbook pencil`: the small game."""

from typing import Annotated

import typer

from cli.commands import command, group
from cli.dispatch.access import Desk
from cli.dispatch.options import (
    Encoding,
    Resheet,
    Seating,
    Seats,
    Seed,
    TranscriptFile,
    Unfinished,
    Viewing,
    WritingDated,
    WritingFact,
)
from cli.dispatch.parameters import Kind, argument, flag, text
from cli.dispatch.registry import Output, Shown
from events.refusal import Misuse
from events.words import option, words

app = typer.Typer()
commands = group(
    app, "pencil", "Play pencil boxing: rock-paper-scissors and a d6.", 'pencil sim "Black Joe" "White Tiger"'
)

_FIGHTER = argument("A pencil fighter's name.", kind=Kind.FIGHTER)
Fighter = Annotated[str, _FIGHTER]
RedFighter = Annotated[str, _FIGHTER._replace(label="Red corner")]
BlueFighter = Annotated[str, _FIGHTER._replace(label="Blue corner")]


@command(commands, "fighters", "pencil fighters")
def fighters(view: Viewing) -> Output:
    """List the fighters, with their HP, favourites and specials."""
    from campaign.reports.pencil import fighters
    from cli.render import pencil

    return Shown(fighters(view.book), pencil.fighters)


@command(
    commands,
    "add",
    'pencil add "Iron Ida" --hp 11 --special "Anvil:5" --favourite hook',
    desk=Desk("New pencil fighter", page="pencil", needed=["hp", "special"]),
)
def add(
    name: Annotated[str, argument("The new fighter's name.")],
    write: WritingFact,
    hp: Annotated[int | None, text("N", "Hit points.", label="HP")] = None,
    special: Annotated[str | None, text("NAME:DAMAGE", "What a 4 on the die does.", kind=Kind.SPECIAL)] = None,
    favourite: Annotated[
        list[str] | None,
        text("STRIKE[:DAMAGE]", "straight, hook or uppercut; repeatable.", kind=Kind.STRIKE, on_a_page=""),
    ] = None,
) -> Output:
    """Add a fighter of your own, and see their odds against the original four."""
    from campaign.bouts.pencil import add_fighter
    from campaign.reports.pencil import new_fighter_report
    from campaign.reports.writes import written
    from cli.render import pencil

    draft, fighter = write.at_length(add_fighter, name, hp, special, favourite or ())
    return Shown(new_fighter_report(written(draft), fighter), pencil.added)


@command(commands, "record", "pencil record break.bout")
def record(
    file: TranscriptFile,
    write: WritingFact,
    seed: Seed = None,
    unfinished: Unfinished = False,
    resheet: Resheet = False,
    encoding: Encoding = None,
) -> Output:
    """Record a pencil bout from its transcript."""
    from campaign.bouts.pencil import record_bout
    from campaign.transfer.formats.text import read_transcript

    return write(record_bout, read_transcript(file, encoding), seed, unfinished=unfinished, resheet=resheet)


@command(commands, "sim", 'pencil sim "Black Joe" "White Tiger" --seed 7', desk=Desk("Pencil bout", page="pencil"))
def sim(red: RedFighter, blue: BlueFighter, write: WritingFact, seed: Seed = None) -> Output:
    """Let ringbook throw the hands and roll the die."""
    from campaign.bouts.pencil import simulate_bout

    return write(simulate_bout, red, blue, seed)


@command(commands, "play", 'pencil play "Black Joe" "White Tiger"', json=False, kept_off="It needs a prompt.")
def play(
    seats: Seating,
    write: WritingFact,
    red: Annotated[str | None, _FIGHTER] = None,
    blue: Annotated[str | None, _FIGHTER] = None,
    seed: Seed = None,
) -> Output | None:
    """Play live. Enter lets two players at one keyboard choose their hands unseen."""
    from campaign.bouts.pencil import book_transcript
    from cli.terminal.prompt import play

    return play(
        write,
        seats,
        red,
        blue,
        lambda draft, script, names: book_transcript(draft, script, seed, names),
        seed is not None,
    )


@command(commands, "odds", 'pencil odds "Black Joe" "White Tiger"', desk=Desk("Pencil odds", page="pencil", tool=True))
def odds(red: RedFighter, blue: BlueFighter, view: Viewing) -> Output:
    """Work out the exact chances."""
    from campaign.reports.pencil import odds
    from cli.render import pencil

    return Shown(odds(view.book, red, blue), pencil.odds)


@command(
    commands,
    "gauntlet",
    'pencil gauntlet "Black Joe" "White Tiger" "Mister Question" --carry-hp',
    desk=Desk("Pencil gauntlet", page="pencil"),
)
def gauntlet(
    hero: Fighter,
    opponents: Annotated[list[str], _FIGHTER],
    write: WritingDated,
    seed: Seed = None,
    carry_hp: Annotated[bool, flag("--carry-hp", "The hero's damage carries over from bout to bout.")] = False,
    play: Annotated[bool, flag("--play", "Play each bout at the prompt.", on_forms=False)] = False,
    auto: Annotated[
        list[str] | None, text("red|blue", "With --play, leave this corner to ringbook.", on_forms=False)
    ] = None,
    roll: Annotated[bool, flag("--roll", "With --play, never ask for a die.", on_forms=False)] = False,
) -> Output | None:
    """Send one fighter against others in turn, until the first loss."""
    from campaign.bouts.pencil import gauntlet
    from campaign.reports.pencil import gauntlet_report
    from cli.render import pencil

    if play and write.context.json:
        raise Misuse(words(option("play"), " is live, and prints no ", option("json")))
    if play:
        from cli.terminal.prompt.gauntlet import play_gauntlet

        play_gauntlet(write, Seats(None, auto or [], roll), hero, opponents, seed, carry=carry_hp)
        return None
    if auto or roll:
        raise Misuse(words(option("auto"), " and ", option("roll"), " go with ", option("play")))
    draft, run = write.at_length(gauntlet, hero, opponents, seed, carry=carry_hp)
    return Shown(gauntlet_report(draft, run), pencil.gauntlet)


@command(commands, "standings", "pencil standings")
def standings(view: Viewing) -> Output:
    """Show the fighters' records."""
    from campaign.reports.pencil import standings
    from cli.render import pencil

    return Shown(standings(view.book), pencil.standings)
