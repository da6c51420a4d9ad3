"""Which game an opening begins, and under which rules. A bout is only ever fought under its own."""

from collections.abc import Iterable
from typing import assert_never

from campaign.games.fight import AnyFight, Fight
from campaign.games.pencil import rules as pencil
from campaign.games.pencil.game import PencilGame
from campaign.games.ring import state as ring
from campaign.games.ring.game import RingGame
from campaign.games.ring.moves import RingMove
from campaign.games.ring.rulebook import REVISION, Rulebook, rulebook
from events.detail import BoutOpened, Detail, Opening, PencilBoutOpened
from events.refusal import FromNewerVersion
from projections.house_rules import RING_RULES


def begin(opening: Opening, events: Iterable[Detail] = ()) -> AnyFight:
    """Return the bout that an opening begins, as it stands after some events."""
    match opening:
        case BoutOpened():
            return ring_fight(opening, events)
        case PencilBoutOpened():
            return pencil_fight(opening, events)
        case _:
            assert_never(opening)


def ring_fight(opening: BoutOpened, events: Iterable[Detail] = ()) -> Fight[ring.Ring, RingMove]:
    return Fight(RingGame(), opening, ring.start(opening, rulebook_of(opening)), events)


def pencil_fight(opening: PencilBoutOpened, events: Iterable[Detail] = ()) -> Fight[pencil.Paper, pencil.Janken]:
    _check_revision(opening, pencil.REVISION)
    return Fight(PencilGame(), opening, pencil.start(opening), events)


def rulebook_of(opening: BoutOpened) -> Rulebook:
    _check_revision(opening, REVISION)
    house_rules = opening.rules or {}
    if unknown := house_rules.keys() - RING_RULES.keys():
        raise FromNewerVersion(f"a bout fought under the house rule {min(unknown)!r}")
    return rulebook(tuple(house_rules.items()), opening.red.techniques, opening.blue.techniques)


def _check_revision(opening: Opening, known: int) -> None:
    if opening.revision != known:
        raise FromNewerVersion(f"a bout fought under revision {opening.revision} of the rules")
