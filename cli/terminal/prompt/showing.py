"""What the prompt shows of a table: its news, its status, its lines and its help."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from rich.text import Text

from campaign.bouts.live.lines import Misfit, Played, TakenBack
from campaign.bouts.live.table import AnyTable, Dropped, News, TableState
from campaign.games.game import Names
from campaign.games.host import Wanted
from campaign.games.words import split
from cli.render.grid import Grid
from cli.render.ringside import cards, commentary, corners
from cli.render.terminal import draw, plain_console, say, styled

COMMANDS = {
    "undo": "take back the last line",
    "fix": "fix N retypes line N, and replays the later ones",
    "lines": "list the lines so far",
    "quit": "leave; the bout is saved",
}
QUIT = ("quit", "exit")


def say_and_tell(table: AnyTable, words: str) -> None:
    """Say some words at a table, and print what they brought about, even if they were then refused."""
    try:
        table.say(words, table.version)
    finally:
        tell(table.state.news)


def tell(news: Iterable[News]) -> None:
    for item in news:
        match item:
            case Played(number, frames):
                for at, frame in enumerate(frames):
                    draw(*commentary(frame, number if at == 0 else ""))
            case TakenBack(number, text):
                say((f"Took back line {number}: {text}", "yellow"))
            case Misfit(refusal, texts):
                say(
                    (
                        f"The old {refusal} It no longer fits, so the bout goes on from here. `undo` brings back:",
                        "yellow",
                    )
                )
                say(("\n".join(f"    {text}" for text in texts), "dim"))
            case Dropped():
                say(("That line is dropped.", "dim"))
            case _:
                assert_never(item)


def status(state: TableState, names: Names) -> list[Text]:
    """Return the lines that stay above the cursor."""
    rule = styled((f"── {state.situation} ", "bold cyan"))
    rule.append("─" * (min(80, plain_console().width) - 1 - rule.cell_len), "dim")
    lines = [rule, *corners(state.scoreboard, names)]
    if state.scoreboard["cards"]:
        lines.append(cards(state.scoreboard["cards"]))
    if state.modifiers and state.waiting and state.waiting.what in (Wanted.LINE, Wanted.RETYPED):
        punches = " · ".join(f"{punch} {plus:+}" for punch, plus in state.modifiers.items())
        lines.append(styled(("To hit ", "dim"), punches))
    return lines


def look(table: AnyTable, command: str, choices: Sequence[str]) -> bool:
    """Run a command that only looks at the bout, and return whether it was one."""
    if command in ("?", "help"):
        _help(choices)
    elif command == "lines":
        draw(Grid((">", ""), enumerate(table.lines.texts(), 1), header=False))
    else:
        return False
    return True


def _help(choices: Sequence[str]) -> None:
    following: dict[str, list[list[str]]] = {}
    for first, *rest in map(split, choices):
        following.setdefault(first, []).append(rest)
    patterns = {first: _pattern(rests) for first, rests in following.items()}
    moves = [((first, "cyan"), pattern) for first, pattern in patterns.items() if pattern]
    alone = styled(("  ".join(first for first, pattern in patterns.items() if not pattern), "cyan"))
    commands = [((name, "cyan"), (about, "dim")) for name, about in COMMANDS.items()]
    draw(
        Grid(("=", ""), [*moves, *commands], header=False),
        alone,
        styled(("A die goes after each side's choice, or is asked for. # starts a comment.", "dim")),
        styled(("The start of a word will do, as in: u h 12 s 10", "dim")),
    )


def _pattern(rests: list[list[str]]) -> str:
    """Return what may follow a first word, as "head|body block|slip|read".

    A word that only some lines have is bracketed.
    """
    longest = max(map(len, rests))
    if any(word.startswith('"') for rest in rests for word in rest[:1]):  # a name decides what follows it
        return "|".join(dict.fromkeys(rest[0] for rest in rests))
    padded = [[""] * (longest - len(rest)) + rest for rest in rests]
    parts = []
    for column in zip(*padded, strict=True):
        words = "|".join(word for word in dict.fromkeys(column) if word)
        parts.append(f"[{words}]" if "" in column else words)
    return " ".join(parts)
