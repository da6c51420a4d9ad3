"""Reports on the pencil writes that have more to tell than their impact: a new fighter, and a gauntlet."""

from campaign.bouts.pencil import Gauntlet
from campaign.draft import Draft
from campaign.reports.bouts import BoutReport, bout_report
from campaign.reports.pencil import against_the_originals
from campaign.reports.writes import WriteReport, written
from events.values import Fighter


class NewFighterReport(WriteReport):
    """A fighter has been added. Their odds show whether the sheet is a fair one."""

    odds: dict[str, float]


class GauntletReport(WriteReport):
    """How far one fighter got."""

    hero: str
    bouts: list[BoutReport]
    beaten: int
    completed: bool


def new_fighter_report(write: WriteReport, fighter: Fighter) -> NewFighterReport:
    return {**write, "odds": against_the_originals(fighter)}


def gauntlet_report(draft: Draft, gauntlet: Gauntlet) -> GauntletReport:
    return {
        **written(draft),
        "hero": gauntlet.hero,
        "bouts": [bout_report(draft.book, entry, fight) for entry, fight in gauntlet.bouts],
        "beaten": gauntlet.beaten,
        "completed": gauntlet.completed,
    }
