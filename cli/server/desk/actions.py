"""Where each command is on the desk, and what it is called there. A new one finds its place by its parameters."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from cli.dispatch.parameters import Kind
from cli.dispatch.registry import REQUIRED, Command
from cli.server.desk.roles import served

# Views that no page of the site shows.
TOOLS = {
    "explain",
    "offers",
    "odds",
    "h2h",
    "boxer stats",
    "boxer timeline",
    "matchmake",
    "balance",
    "audit",
    "bout recap",
    "pencil odds",
}
ON_A_ROW = {"amend", "undo", "redo", "reveal", "request approve", "request decline"}  # which names their entry
_LABELS = {
    **{"boxer add": "New boxer", "boxer generate": "Make up opponents", "boxer edit": "Edit", "camp": "Training camp"},
    **{"condition add": "Injure or suspend", "condition end": "End a condition", "weigh-in": "Weigh in"},
    **{"bout result": "Enter a result", "bout sim": "Let ringbook fight a bout", "card run": "Run the undercard"},
    **{"card create": "New card", "card fill": "Fill the card", "title create": "New belt", "h2h": "Head to head"},
    **{"title keep": "Keep the belt with its holder", "tournament create": "New tournament", "odds": "Odds"},
    **{"tournament sim": "Fight what is left", "season sim": "Move the world on", "journal add": "Write the journal"},
    **{"calendar set": "Set the calendar", "calendar clear": "Use the real date", "rules set": "Change a rule"},
    **{"calendar advance": "Advance the calendar", "rules preset": "Adopt a preset", "balance": "Balance lab"},
    **{"technique create": "New technique", "technique learn": "Teach a technique", "amend": "Correct"},
    **{"technique forget": "Forget a technique", "pencil add": "New pencil fighter", "pencil sim": "Pencil bout"},
    **{"pencil odds": "Pencil odds", "pencil gauntlet": "Pencil gauntlet", "title protect": "Protect the belt"},
    **{"title unprotect": "Unprotect the belt", "title award": "Award a belt", "card scratch": "Scratch a bout"},
    **{"regimen set": "Set a regimen", "regimen clear": "End the regimen", "boxer turn-pro": "Turn professional"},
    **{"card swap": "Bring in a stand-in", "plan set": "Set a game plan", "plan clear": "Drop the game plan"},
}
_USUAL = (
    "train",
    "condition add",
    "card book",
    "boxer edit",
    "offers",
    "regimen set",
    "card fill",
    "card move",
    "card run",
)
# The page of the site that has a command without a subject, by the command's first word. The rest are the league's.
_LISTS = {
    **{"boxer": "boxers", "camp": "boxers", "card": "cards", "season": "cards", "matchmake": "cards"},
    **{"title": "titles", "tournament": "tournaments", "journal": "news", "pencil": "pencil", "bout": "archive"},
    **{"rules": "rules", "technique": "rules", "balance": "rules"},
}
SUBJECTS = {"boxers": Kind.BOXER, "cards": Kind.CARD, "titles": Kind.TITLE, "tournaments": Kind.TOURNAMENT}


class Action(NamedTuple):
    """A link to a command's form."""

    label: str
    address: str
    about: str


def label_of(name: str) -> str:
    return _LABELS.get(name) or name.split()[-1].capitalize()


def about(command: Command) -> str:
    """Return the first sentence of a command's help."""
    return (command.function.__doc__ or "").partition("\n")[0].partition(". ")[0].rstrip(".") + "."


def on_the_desk() -> dict[str, Command]:
    return {name: each for name, each in served().items() if "dry_run" in each.parameters or name in TOOLS}


def action(name: str, given: Mapping[str, object] | None = None) -> Action:
    return Action(label_of(name), f"form.html?{urlencode({'do': name, **(given or {})})}", about(served()[name]))


def _subject(command: Command, kind: Kind) -> str | None:
    required = (each for each in command.parameters.values() if each.default is REQUIRED and not each.is_list)
    return next((each.name for each in required if each.kind is kind), None)


def actions_on(kind: Kind, name: str) -> list[Action]:
    """Return all that can be done with one boxer, card, belt or tournament, the usual first."""
    rank = {each: at for at, each in enumerate(_USUAL)}
    group = f"{kind} "
    ordered = sorted(on_the_desk().values(), key=lambda each: (rank.get(each.name, len(rank)), group not in each.name))
    return [action(each.name, {subject: name}) for each in ordered if (subject := _subject(each, kind))]


def actions_of_list(page: str) -> Iterator[Action]:
    """Yield the actions of a page that lists things: those that need no boxer, card, belt or tournament."""
    for name, command in on_the_desk().items():
        has_subject = any(_subject(command, kind) for kind in SUBJECTS.values())
        is_listed = not has_subject and name not in (*ON_A_ROW, "bout overturn", "bout recap")
        if is_listed and _LISTS.get(name.split()[0], "index") == page:
            yield action(name)


def actions_on_bout(number: int) -> list[Action]:
    correct = Action("Correct", f"form.html?entry=b{number}", "")
    overturn, recap = (action(name, {"number": number}) for name in ("bout overturn", "bout recap"))
    return [correct, overturn, recap, action("undo", {"entry": f"b{number}"})]
