"""`POST /api/commands`: a command as words, answered with what its `--json` gives."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

import msgspec

from cli.dispatch.registry import Command, commands, spelled
from cli.server.desk import roles
from cli.server.desk.context import ServedContext
from cli.server.desk.serving import as_served
from cli.server.http.errors import Denied
from cli.server.http.links import Seat
from cli.terminal.typer_adapter import values_of
from events.refusal import Misuse


def run_words(context: ServedContext, seat: Seat, words: Sequence[str]) -> tuple[int, bytes]:
    """Return the status, which is 202 for a request, and the JSON."""
    command = _admitted(seat, words)
    rest = words[len(command.name.split()) :]
    try:
        values = values_of(rest, list(command.parameters.values()), signed=command.signed)
    except Misuse:
        _check_options(seat, command, rest)
        raise
    if seat.player:  # even at its default value, which is left out of `values`
        _check_options(seat, command, takewhile("--".__ne__, rest))
    roles.check(context.view(None, None).legible_book, seat, command.name, values)
    output = command.run(context, values)
    assert output
    report = as_served(context, seat, command, values, output)
    waits = seat.player and command.is_a_request and not values.get("dry_run")
    return 202 if waits else 200, msgspec.json.encode(report, enc_hook=str)


def _admitted(seat: Seat, words: Sequence[str]) -> Command:
    command = commands().get(" ".join(words[:2])) or commands().get(" ".join(words[:1]))
    if command is None or any(" " in each for each in words[: len(command.name.split())]):
        _check_options(seat, None, words)
        raise roles.not_allowed() if seat.player else Misuse("The words do not begin with a command.")
    if seat.role not in roles.roles_for(command.name):
        raise roles.not_allowed()
    if why := roles.why_kept_off(command):
        raise Denied(403, f"{command.name} cannot be run over HTTP. {why}", "Use a terminal.")
    return command


def _check_options(seat: Seat, command: Command | None, words: Iterable[str]) -> None:
    """Refuse an option that is forbidden."""
    options = {each.partition("=")[0][2:] for each in words if each.startswith("--")}
    if options & {"league", "by"}:
        raise Denied(403, "The server has one league, and an entry's author is whoever holds the link.")
    if seat.player and command and options - {"json", *map(spelled, roles.of_a_player(command))}:
        raise roles.not_allowed()
