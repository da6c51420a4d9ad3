"""When each player last looked at their corner.

The news stays for a whole visit, through reloads. It is cleared when the player says so, or has been away for a while.
"""

from contextlib import suppress
from time import time

from campaign.reports.lately import Mark, first_mark, is_of, mark_now
from cli.server.http import bodies
from cli.server.http.links import Look
from cli.server.request import PageRequest
from events.refusal import Refusal

AWAY = 30 * 60  # seconds without a look that end a visit
NOTED_EVERY = 60  # seconds, if nothing has changed


def last_seen(request: PageRequest) -> Mark:
    """Return the mark from which a player's news begins."""
    look = request.server.links.looks.get(request.seat.path)
    if not (look and is_of(request.known, look.latest)):
        first = first_mark(request.known, request.seat.player or "")
        _keep(request, look := Look(first, first, 0))
    return look.latest if time() - look.at > AWAY else look.before


def note_a_look(request: PageRequest, looked: bodies.Looked) -> None:
    """Note that a player has their corner in view. A page that is behind the league has not shown them all of it."""
    if looked.version != request.server.version:
        return
    now = mark_now(request.known, request.seat.player or "")
    look = Look(now if looked.clears else last_seen(request), now, time())
    was = request.server.links.looks.get(request.seat.path)
    if not was or (was.before, was.latest) != (look.before, look.latest) or look.at - was.at > NOTED_EVERY:
        _keep(request, look)


def _keep(request: PageRequest, look: Look) -> None:
    links = request.server.links
    with suppress(Refusal):  # in a folder that cannot be written to, the news is only told again
        links.keep(looks=links.looks | {request.seat.path: look})
