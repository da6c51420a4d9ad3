"""Write docs/commands.md from the registry of commands: `python -m tests.command_reference`."""

import inspect
from collections import Counter

import typer

from cli.dispatch.registry import REQUIRED, commands, spelled
from cli.main import COMMANDS, app
from tests.gm import ROOT

PAGE = ROOT / "docs" / "commands.md"
SHARED_BY = 8  # commands, from which an option is described only once
OPENING = """# Commands

<!-- Do not edit this page: `python -m tests.command_reference` writes it from the commands themselves. -->

This is every command, as `ringbook COMMAND --help` describes it.
[The command line](command-line.md) has what they share, such as how to write a date.
[JSON](json.md) has what `--json` prints.
"""


def page():
    uses = Counter(row(each) for command in commands().values() for each in options(command))
    shared = sorted(line for line, count in uses.items() if count >= SHARED_BY)
    parts = [OPENING, "## Options that many commands take\n", table(shared)]
    for heading, first_words in COMMANDS.items():
        parts.append(f"## {heading}\n")
        for word in first_words:
            parts += [section(each, shared) for each in commands().values() if each.name.split()[0] == word]
    return "\n".join(parts)


def options(command):
    return [each for each in command.parameters.values() if not each.spec.is_argument]


def section(command, shared):
    arguments = [each for each in command.parameters.values() if each.spec.is_argument]
    usage = " ".join([command.name, *map(placeholder, arguments)])
    own = [row(each) for each in (*arguments, *options(command)) if row(each) not in shared]
    common = [f"`{flag(each)}`" for each in options(command) if row(each) in shared]
    parts = [f"### `{usage}`\n", f"{inspect.getdoc(command.function)}\n", f"```sh\n{example(command)}\n```\n"]
    return "\n".join(
        [*parts, *([table(own)] if own else []), *([f"It also takes {', '.join(common)}.\n"] if common else [])]
    )


def placeholder(argument):
    name = argument.spec.metavar or spelled(argument.name).upper() + "…" * argument.is_list
    return name if argument.default is REQUIRED else f"[{name}]"


def flag(option):
    return " ".join(option.spec.names) or f"--{spelled(option.name)}"


def row(parameter):
    spec = parameter.spec
    typed = placeholder(parameter) if spec.is_argument else " ".join(filter(None, (flag(parameter), spec.metavar)))
    return "| `{}` | {} |".format(typed.replace("|", "\\|"), spec.about)


def table(rows):
    return "\n".join(["| Give | For |", "|---|---|", *rows, ""])


def example(command):
    found = typer.main.get_command(app)
    for word in command.name.split():
        found = found.get_command(None, word)
    return found.epilog.removeprefix("Example: ")


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
