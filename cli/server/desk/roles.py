"""Who may run which command over HTTP, with which parameters. The GM runs all but those that are kept off."""

from collections.abc import Mapping
from functools import cache

from campaign.bouts.live.shared_table import NotYours
from cli.dispatch.parameters import Kind
from cli.dispatch.registry import Command, commands
from cli.server.http.errors import Denied
from cli.server.http.links import Role, Seat
from projections.book import Book
from projections.names import key


def why_kept_off(command: Command) -> str | None:
    if any(each.spec.kind is Kind.PATH for each in command.parameters.values()):
        return "It names a file or a folder on the server."
    return command.kept_off


@cache
def served() -> dict[str, Command]:
    return {name: command for name, command in commands().items() if not why_kept_off(command)}


def roles_for(name: str) -> frozenset[Role]:
    return frozenset({Role.GM, Role.PLAYER} if commands()[name].player else {Role.GM})


def of_a_player(command: Command) -> set[str]:
    """Return the parameters that a player may give."""
    return {*command.player.may_give, *(["dry_run"] if command.is_a_write else [])} if command.player else set()


def not_allowed() -> Denied:
    return Denied(403, "Your link does not let you do that.", "Ask the GM.")


def check(book: Book, seat: Seat, name: str, values: Mapping[str, object]) -> None:
    """Refuse values that this seat may not give. A player learns nothing of a boxer who is not theirs."""
    if "by" in values:
        raise Denied(403, "An entry's author is whoever holds the link.")
    if values.get("play"):
        raise Denied(403, f"{name} cannot be played over HTTP. It needs a prompt.", "Use a terminal.")
    if seat.player:
        command = commands()[name]
        if not command.player or values.keys() - of_a_player(command):
            raise not_allowed()
        own = {key(each.name) for each in book.played_by(seat.player)}
        subjects = command.player.own
        if subjects and values.keys() >= set(subjects) and own.isdisjoint(key(str(values[each])) for each in subjects):
            raise NotYours("That boxer is not yours.")
