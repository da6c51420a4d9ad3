"""Commands for the story between bouts: conditions, the journal and tallies."""

from typing import Annotated

import typer

from cli.commands import command, group
from cli.dispatch.access import Desk
from cli.dispatch.options import BoxerName, OneBoxer, Viewing, WritingCorrection, WritingFact, day_of
from cli.dispatch.parameters import Kind, argument, flag, text
from cli.dispatch.registry import Output, Shown

app = typer.Typer()
condition = group(app, "condition", "Injure or suspend a boxer, or end that.", 'condition end "Maya Torres" "cut eye"')
journal = group(app, "journal", "Write and read dated lines of story.", "journal list")

_LABEL = argument('What it is called, such as "cut eye".', label="Condition")
Label = Annotated[str, _LABEL]
Secret = Annotated[bool, flag("--secret", "For the GM alone, until it is revealed.")]


@command(
    condition,
    "add",
    'condition add "Maya Torres" "cut eye" --effect speed:-1 --until 6w',
    desk=Desk("Injure or suspend", order=2),
)
def add_condition(
    name: BoxerName,
    label: Label,
    write: WritingFact,
    out: Annotated[bool, flag("--out", "They cannot fight or spar meanwhile.", label="Out of the ring")] = False,
    effect: Annotated[
        list[str] | None,
        text(
            "ABILITY:±N",
            "Added to its rolls in every bout; repeatable. all:-1 is every roll.",
            kind=Kind.ADJUSTMENT,
            on_a_page="Added to those rolls in every bout.",
        ),
    ] = None,
    until: Annotated[str | None, text("DATE", "Its last day, or a span such as 6w; by default, until ended.")] = None,
    secret: Annotated[bool, flag("--secret", "Only you and the boxer's player know, until it is revealed.")] = False,
) -> Output:
    """Give a boxer a condition, which bars them or follows them into the ring."""
    from campaign.story.boxers import add_condition

    return write(
        lambda draft: add_condition(
            draft, name, label, effect or (), out=out, until=day_of(draft, until), secret=secret
        )
    )


@command(condition, "end", 'condition end "Maya Torres" "cut eye"', desk=Desk("End a condition", order=2))
def end_condition(
    name: BoxerName, label: Annotated[str, _LABEL._replace(kind=Kind.CONDITION, on_a_page="")], write: WritingFact
) -> Output:
    """End a condition."""
    from campaign.story.boxers import end_condition

    return write(end_condition, name, label)


@command(
    journal,
    "add",
    'journal add "Her father comes to the gym at last." --boxer "Maya Torres"',
    desk=Desk("Write the journal", page="news"),
)
def add_line(
    line: Annotated[str, argument("What happened.", "TEXT", Kind.LONG_TEXT, label="What happened")],
    write: WritingFact,
    boxer: Annotated[list[str] | None, text("NAME", "Whom it is about; repeatable.", kind=Kind.BOXER)] = None,
    secret: Secret = False,
) -> Output:
    """Write a line of the story."""
    from campaign.story.journal import write_line

    return write(write_line, line, boxer or (), secret=secret)


@command(journal, "list", 'journal list --boxer "Maya Torres"')
def list_lines(view: Viewing, boxer: OneBoxer = None) -> Output:
    """Read the journal, oldest first."""
    from campaign.reports.story import journal_lines
    from cli.render import story

    return Shown(journal_lines(view.book, None if boxer is None else view.book.find_boxer(boxer)), story.journal)


@command(app, "tally", 'tally "Maya Torres" money -200 --note "the rent"', signed=True, desk=Desk("Pay money", order=5))
def tally(
    name: BoxerName,
    what: Annotated[str, argument("What is counted, such as money or fame.", label="What is counted")],
    amount: Annotated[str, argument("What to add, or take away.", "±N", Kind.SIGNED, on_a_page="")],
    write: WritingFact,
    secret: Secret = False,
) -> Output:
    """Add to a boxer's money, fame or any other count, or take away."""
    from campaign.story.journal import tally

    return write(tally, name, what, amount, secret=secret)


@command(app, "reveal", "reveal 212", desk=Desk(page="row"))
def reveal(
    entry: Annotated[str, argument("Its number, from `journal list` or `explain`.")], write: WritingCorrection
) -> Output:
    """Make a secret journal line, tally or condition known.

    It keeps its date.
    """
    from campaign.story.journal import reveal

    return write._replace(stamp=write.stamp._replace(replaces=entry))(reveal)
