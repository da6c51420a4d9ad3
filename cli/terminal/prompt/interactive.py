"""A table driven from the keyboard."""

from campaign.bouts.live.stored import Overtaken
from campaign.bouts.live.table import AnyTable, TableState
from campaign.games.host import Waiting, Wanted
from campaign.games.transcript import split_comment
from cli.render.terminal import refuse, say
from cli.terminal.prompt.keyboard import Keyboard, Legal
from cli.terminal.prompt.showing import COMMANDS, QUIT, look, say_and_tell, status, tell
from events.refusal import Refusal
from events.values import BLUE, RED

_BETWEEN_LINES = (Wanted.LINE, Wanted.ACCEPTANCE)


def sit(table: AnyTable) -> None:
    """Play from the keyboard until the result is accepted, or the GM leaves."""
    keyboard, live = Keyboard(), table.live
    say((f"Bout {live.entry.bout}: {live.names[RED]} v {live.names[BLUE]}. ", "bold"), "? lists what you can type.")
    tell(table.state.news)
    while waiting := (state := table.state).waiting:
        try:
            text = _ask(keyboard, table, state, waiting)
        except EOFError:
            return
        if text.lower() in QUIT:
            return
        try:
            if waiting.what in _BETWEEN_LINES and look(table, split_comment(text)[0].lower(), waiting.choices):
                continue
            say_and_tell(table, text)
        except Overtaken:
            raise
        except Refusal as refusal:
            refuse(refusal)


def _ask(keyboard: Keyboard, table: AnyTable, state: TableState, waiting: Waiting) -> str:
    above = status(state, table.live.names)
    if waiting.what is Wanted.HAND:
        return keyboard.secret(above, waiting.question, [choice[0] for choice in waiting.choices])
    offered = [*waiting.choices, *COMMANDS] if waiting.what in _BETWEEN_LINES else waiting.choices
    return keyboard.ask(above, waiting.question, Legal(offered, waiting.who) if offered else None, waiting.suggestion)
