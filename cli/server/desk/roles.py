"""Who may run which command over HTTP, with which parameters. Whatever is not here is refused."""

from collections.abc import Mapping
from functools import cache

from campaign.bouts.live.shared_table import NotYours
from campaign.careers.boxers import STORY
from cli.dispatch.parameters import Kind
from cli.dispatch.registry import Command, commands
from cli.server.http.errors import Denied
from cli.server.http.links import Role, Seat
from projections.abilities import CORE
from projections.book import Book
from projections.names import key

# The GM runs every command but these, and those that take a path.
KEPT_OFF = {
    "init": "It makes a league.",
    "demo": "It makes a league.",
    "serve": "It is the server itself.",
    "bout edit": "It needs an editor.",
    "bout play": "It needs a prompt.",
    "pencil play": "It needs a prompt.",
}
_STORY = {*STORY, "secret"} - {"player"}
_PLAN = {"like", "punch", "target", "answer", "recover_at", "call", "range"}
_SHEET = {"weight", "scores", "specialty", *(ability.replace("-", "_") for ability in CORE)}

# The parameters that a player may give. `name` is their own boxer, but for a new boxer and a card.
AT_ONCE = {
    "specialty": {"name", "choice", "dry_run"},
    "regimen set": {"name", "goals", "dry_run"},
    "regimen clear": {"name", "dry_run"},
    "plan set": {"name", *_PLAN, "dry_run"},
    "plan show": {"name"},
    "plan clear": {"name", "dry_run"},
    "offers": {"name", "on"},
}
REQUESTS = {
    "boxer add": {"name", *_SHEET, *_STORY, "dry_run"},
    "boxer edit": {"name", *_STORY, "reveal", "dry_run"},
    "weigh-in": {"name", "weight", "dry_run"},
    "boxer turn-pro": {"name", "dry_run"},
    "card book": {"name", "red", "blue", "on", "title", "rounds", "division", "dry_run"},
}
OF_A_PLAYER = AT_ONCE | REQUESTS


def why_kept_off(command: Command) -> str | None:
    if any(each.takes.kind is Kind.PATH for each in command.parameters.values()):
        return "It names a file or a folder on the server."
    return KEPT_OFF.get(command.name)


@cache
def served() -> dict[str, Command]:
    return {name: command for name, command in commands().items() if not why_kept_off(command)}


def roles_for(name: str) -> frozenset[Role]:
    return frozenset({Role.GM, Role.PLAYER} if name in OF_A_PLAYER else {Role.GM})


def not_allowed() -> Denied:
    return Denied(403, "Your link does not let you do that.", "Ask the GM.")


def check(book: Book, seat: Seat, name: str, values: Mapping[str, object]) -> None:
    """Refuse values that this seat may not give. A player learns nothing of a boxer who is not theirs."""
    if "by" in values:
        raise Denied(403, "An entry's author is whoever holds the link.")
    if values.get("play"):
        raise Denied(403, f"{name} cannot be played over HTTP. It needs a prompt.", "Use a terminal.")
    if seat.player:
        if values.keys() - OF_A_PLAYER[name]:
            raise not_allowed()
        own = {key(each.name) for each in book.played_by(seat.player)}
        subjects = {"boxer add": (), "card book": ("red", "blue")}.get(name, ("name",))
        if subjects and values.keys() >= set(subjects) and own.isdisjoint(key(str(values[each])) for each in subjects):
            raise NotYours("That boxer is not yours.")
