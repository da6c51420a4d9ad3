"""Where each command is on the desk, and what it is called there. Its `Desk` and its parameters decide."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from cli.dispatch.parameters import Kind
from cli.dispatch.registry import REQUIRED, Command
from cli.server.desk.roles import served

SUBJECTS = {"boxers": Kind.BOXER, "cards": Kind.CARD, "titles": Kind.TITLE, "tournaments": Kind.TOURNAMENT}


class Action(NamedTuple):
    """A link to a command's form, or to the page that does its job."""

    label: str
    address: str
    about: str = ""


# The commands whose job a whole page does.
PAGES_OF = {
    "balance": Action("House rules and the lab", "house-rules.html", "Change the rules, or try others first."),
    "matchmake": Action("Build a card", "matchmaker.html", "Book bouts from the matchmaker's list."),
    "rules": Action("House rules", "house-rules.html"),
    "technique list": Action("Techniques", "rules.html"),
    "request list": Action("Desk", "desk.html"),
    "log": Action("Log", "log.html"),
    "boxer list": Action("Boxers", "boxers.html"),
    "title list": Action("Titles", "titles.html"),
    **dict.fromkeys(("bout list", "bout show"), Action("Results", "archive.html")),
    **dict.fromkeys(("card list", "card show"), Action("Cards", "cards.html")),
    **dict.fromkeys(("tournament list", "tournament show"), Action("Tournaments", "find.html?q=tournament")),
    **dict.fromkeys(("pencil", "pencil fighters"), Action("Pencil boxing", "pencil.html")),
}


def about(command: Command) -> str:
    """Return the first sentence of a command's help."""
    return (command.function.__doc__ or "").partition("\n")[0].partition(". ")[0].rstrip(".") + "."


def on_the_desk() -> dict[str, Command]:
    return {name: each for name, each in served().items() if each.is_a_write or each.desk.tool}


def offered() -> dict[str, Command]:
    """Return the commands that have a button of their own: those with a form, or a page that is made for them."""
    return on_the_desk() | {name: served()[name] for name, page in PAGES_OF.items() if page.about}


def action(name: str, given: Mapping[str, object] | None = None) -> Action:
    """Return the link to a command's form, with some of its fields filled in."""
    if name in PAGES_OF:
        return PAGES_OF[name]
    command = served()[name]
    values = {key: str(value).lower() if isinstance(value, bool) else value for key, value in (given or {}).items()}
    return Action(command.label, f"form.html?{urlencode({'do': name, **values}, doseq=True)}", about(command))


def by_name(command: Command, arguments: Sequence[object]) -> dict[str, object]:
    """Return some arguments, which are in a terminal's order, by the names of their parameters."""
    names = (name for name, each in command.parameters.items() if each.spec.is_argument)
    return dict(zip(names, arguments, strict=False))


def correction_of(entry: object) -> Action:
    return Action(served()["amend"].label, f"form.html?entry={entry}")


def building(card: str) -> Action:
    """Return the link to the matchmaker's list for one card."""
    return Action("Add bouts", f"{PAGES_OF['matchmake'].address}?{urlencode({'card': card})}")


def subject_of(command: Command, kind: Kind) -> str | None:
    """Return the parameter that names the one boxer, card, belt, tournament or bout that a command is about."""
    required = (each for each in command.parameters.values() if each.default is REQUIRED and not each.is_list)
    return next((each.name for each in required if each.kind is kind), None)


def actions_on(kind: Kind, name: str) -> dict[str, Action]:
    """Return all that can be done with one boxer, card, belt or tournament, by command and the usual first."""
    group = f"{kind} "
    ordered = sorted(on_the_desk().values(), key=lambda each: (each.desk.order, group not in each.name))
    return {each.name: action(each.name, {subject: name}) for each in ordered if (subject := subject_of(each, kind))}


def actions_of_list(page: str) -> Iterator[Action]:
    """Yield the actions of a page that lists things: those that need no boxer, card, belt or tournament."""
    for name, command in offered().items():
        has_subject = any(subject_of(command, kind) for kind in SUBJECTS.values())
        if not has_subject and command.desk.page == page:
            yield action(name)


def actions_on_bout(number: int) -> list[Action]:
    own = (each for each in on_the_desk().values() if each.desk.page == "bout")
    return [action(each.name, by_name(each, [number])) for each in own]
