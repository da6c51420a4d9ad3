"""What goes on a live bout's panel: the corners, the last few lines, and the buttons of whoever is looking."""

from collections.abc import Collection
from hashlib import sha256
from typing import NamedTuple

from campaign.bouts.live.shared_table import SharedTable
from campaign.games.fight import AnyFight, Fight
from campaign.games.game import Scoreboard, steps
from campaign.games.host import Waiting, Wanted
from campaign.games.moments import Moment, moments_of
from campaign.games.narration import Telling, ring_names
from campaign.games.ring.effects import Roll
from campaign.games.ring.state import Ring
from campaign.reports.bout_lines import BoutLine, bout_line
from campaign.reports.recap import key_moments, recap, told_from
from campaign.reports.redaction import PUBLIC, Audience, relabelled, relabelled_events
from cli.server.http.links import Role, Seat
from cli.server.ringside.planning import RoundPlan, round_plan
from cli.server.state import ServerState
from events.detail import Detail, DieRolled, HandsThrown, RoundBegan
from events.entry import Entry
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
    key_moments: list[Moment]  # of the last round, if it is fought by rounds
    own: list[Side]  # a player's corners
    waiting_for: Side | None
    waits_for_both: bool
    declared: str
    declared_by: Side | None
    is_down: bool  # whoever is waited for, until they have rolled against the count
    is_decided: bool
    asked: Waiting | None
    sealed: list[Side]  # whose choices are in
    last_die: tuple[Side, int] | None  # a typed face that this seat may take back
    by_rounds: bool
    plan: RoundPlan | None  # that this seat is asked for, or has sealed and can change
    recap: str  # of the bout once it is over, and between rounds of the last one
    is_mended: bool  # by an undo or a fix, just now


def panel(server: ServerState, seat: Seat, number: int) -> Panel | None:
    """Return a bout's panel, or None for a bare result."""
    tables, audience = server.tables, server.audience(seat.viewer)
    view = server.view_for(seat.viewer)
    table, entry, fight = tables.table(number), tables.entry(number, view), tables.fight(number)
    if fight is None:
        return None
    assert isinstance(entry.fact, BoutFact)
    book = view.book
    boxers = book.corners(entry.fact) if isinstance(entry.fact, BoutRecorded) else {}
    veiled = [side for side, boxer in boxers.items() if audience.veils(boxer)]
    telling = Telling((), ring_names(book.corner_names(entry.fact)), veiled, mixed_dice=False)

    line, lines = bout_line(book, entry), table.live.lines if table else steps(fight.events)
    waiting, by_rounds = table.state.waiting if table else None, tables.seats(number).by_rounds
    by_rounds &= isinstance(fight.state, Ring)
    told, shown = _recap(server, entry, fight), _in_the_last_round(lines) if by_rounds else RECENT
    falling = list(waiting.so_far) if table and waiting and table.table.is_at_the_end else []
    if boxers and (aliases := audience.aliases((entry.fact.red, entry.fact.blue))):
        fight, lines = relabelled(fight, aliases), [relabelled_events(each, aliases) for each in lines]
        table_as_seen, falling = None, relabelled_events(falling, aliases)
    else:
        table_as_seen = table
    own = tables.corners_of(seat.player, number) if seat.player else []
    asked = waiting if seat.role is Role.GM else _asked_of(own, waiting)
    die = table.table.last_die if table else None
    latest = [*_falling(fight, falling, telling), *_recent(table_as_seen, fight, lines, shown, audience, telling)]
    return Panel(
        bout=line,
        version=tables.version(number),
        situation=table.state.situation if table else line["verdict"],
        board=fight.scoreboard(),
        lines=latest,
        key_moments=key_moments([each for told in reversed(latest) for each in told.moments]) if by_rounds else [],
        own=own,
        waiting_for=waiting.who if waiting else None,
        waits_for_both=bool(waiting and waiting.then),
        declared=waiting.declared if waiting else "",
        declared_by=table.declared_by if table else None,
        is_down=bool(waiting and waiting.due and waiting.due.why == Roll.COUNT),
        is_decided=fight.verdict is not None,
        asked=asked and asked._replace(so_far=(), then=None),
        sealed=list(table.sealing.chosen) if table and table.sealing else [],
        last_die=(die.who, die.face) if die and (seat.role is Role.GM or die.who in own) else None,
        by_rounds=by_rounds,
        plan=_plan(table, asked, own),
        recap=told,
        is_mended=bool(table and table.live.mended_at is not None and len(lines) <= table.live.mended_at + 1),
    )


def _plan(table: SharedTable | None, asked: Waiting | None, own: Collection[Side]) -> RoundPlan | None:
    if not (table and table.sealing):
        return None
    side = asked.who if asked and asked.what is Wanted.PLAN else table.sealing.changeable_by(own)
    return round_plan(table, side) if side else None


def _recap(server: ServerState, entry: Entry, fight: AnyFight) -> str:
    board = fight.scoreboard()
    if not (fight.verdict or 0 < board["round"] == len(board["cards"])):
        return ""
    only_round = None if fight.verdict else board["round"]
    return recap(told_from(server.view_for(PUBLIC), entry).book, server.audience(PUBLIC), entry, fight, only_round)


def _in_the_last_round(lines: list[list[Detail]]) -> int:
    """Return how many lines there are from the last round's first on."""
    firsts = [at for at, line in enumerate(lines) if any(isinstance(event, RoundBegan) for event in line)]
    return len(lines) - (firsts[-1] if firsts else 0)


def _asked_of(own: Collection[Side], waiting: Waiting | None) -> Waiting | None:
    return next((each for each in waiting.of_each() if each.who in own), None) if waiting else None


def _falling(fight: AnyFight, events: list[Detail], telling: Telling) -> list[ToldLine]:
    """Return the line that waits for a real die, as far as it has come. A punch is told once it has a die."""
    if not any(isinstance(event, DieRolled | HandsThrown) for event in events):
        return []
    so_far = Fight(fight.game, fight.opening, fight.state, events)
    return [ToldLine(f"falling-{len(fight.events)}-{len(events)}", moments_of(so_far, telling)[1:])]


def _recent(
    table: SharedTable | None,
    fight: AnyFight,
    lines: list[list[Detail]],
    count: int,
    audience: Audience,
    telling: Telling,
) -> list[ToldLine]:
    first = max(0, len(lines) - count)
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
