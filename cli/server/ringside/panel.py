"""What goes on a live bout's panel: the corners, the last few lines, and the buttons of whoever is looking."""

from collections.abc import Collection
from hashlib import sha256
from typing import NamedTuple

from campaign.bouts.live.shared_table import SharedTable
from campaign.games.fight import AnyFight, Fight
from campaign.games.game import Scoreboard, steps
from campaign.games.host import Waiting
from campaign.games.narration import Telling, ring_names
from campaign.games.ring.effects import Roll
from campaign.reports.audience import Audience
from campaign.reports.bout_lines import BoutLine, bout_line
from campaign.reports.unknown import relabelled, relabelled_events
from cli.server.http.links import Role, Seat
from cli.server.state import ServerState
from cli.site.pages.replay import Moment, moments_of
from events.detail import Detail
from events.facts import BoutFact, BoutRecorded
from events.values import Side

RECENT = 4  # lines


class ToldLine(NamedTuple):
    key: str  # by which a page tells a line that it has not yet shown
    moments: list[Moment]


class Panel(NamedTuple):
    """A bout as one seat has it. Only whoever may answer a question is given its offers and modifiers."""

    bout: BoutLine
    version: str
    situation: str
    board: Scoreboard
    lines: list[ToldLine]  # the latest first
    own: list[Side]  # a player's corners
    waiting_for: Side | None
    declared: str
    is_down: bool  # whoever is waited for, until they have rolled against the count
    is_decided: bool
    asked: Waiting | None
    is_early: bool  # it is the question after this one, and its answer is held until it is asked


def panel(server: ServerState, seat: Seat, number: int) -> Panel | None:
    """Return a bout's panel, or None for a bare result."""
    tables, audience = server.tables, server.audience(seat.viewer)
    table, entry, fight = tables.table(number), tables.entry(number), tables.fight(number)
    if fight is None:
        return None
    assert isinstance(entry.fact, BoutFact)
    book = server.view.book
    boxers = book.corners(entry.fact) if isinstance(entry.fact, BoutRecorded) else {}
    veiled = [side for side, boxer in boxers.items() if audience.veils(boxer)]
    telling = Telling((), ring_names(book.corner_names(entry.fact)), veiled, mixed_dice=False)

    line, lines = bout_line(book, entry), table.live.lines if table else steps(fight.events)
    if boxers and (aliases := audience.aliases((entry.fact.red, entry.fact.blue))):
        fight, lines = relabelled(fight, aliases), [relabelled_events(each, aliases) for each in lines]
        table_as_seen = None
    else:
        table_as_seen = table
    own = tables.corners_of(seat.player, number) if seat.player else []
    waiting = table.state.waiting if table else None
    asked = waiting if seat.role is Role.GM else _asked_of(own, waiting)
    return Panel(
        bout=line,
        version=tables.version(number),
        situation=table.state.situation if table else line["verdict"],
        board=fight.scoreboard(),
        lines=_recent(table_as_seen, fight, lines, audience, telling),
        own=own,
        waiting_for=waiting.who if waiting else None,
        declared=waiting.declared if waiting else "",
        is_down=bool(waiting and waiting.due and waiting.due.why == Roll.COUNT),
        is_decided=fight.verdict is not None,
        asked=asked,
        is_early=asked is not waiting,
    )


def _asked_of(own: Collection[Side], waiting: Waiting | None) -> Waiting | None:
    while waiting and waiting.who not in own:
        waiting = waiting.then
    return waiting


def _recent(
    table: SharedTable | None, fight: AnyFight, lines: list[list[Detail]], audience: Audience, telling: Telling
) -> list[ToldLine]:
    first = max(0, len(lines) - RECENT)
    if table:
        before = table.table.lines.fight_before(first + 1)
    else:
        before = fight.with_events(event for line in lines[:first] for event in line)
    state, told = before.state, []
    for number, line in enumerate(lines[first:], first):
        one_line = Fight(fight.game, fight.opening, state, audience.sees_detail(line))
        state = one_line.state
        if one_line.events:
            told.append(ToldLine(_key(number, one_line), moments_of(one_line, telling)[1:]))
    if not lines:
        told.append(ToldLine("opening", moments_of(fight, telling)))
    return told[::-1]


def _key(number: int, line: AnyFight) -> str:
    """Return a key that is made of nothing but what everyone sees."""
    return sha256(f"{number} {list(map(line.line_of, steps(line.events)))}".encode()).hexdigest()[:12]
