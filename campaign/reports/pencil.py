"""Reports on pencil boxing: its fighters and odds, a new fighter, and a gauntlet."""

from typing import TypedDict

from campaign.bouts.pencil import Gauntlet
from campaign.draft import Draft
from campaign.games.pencil.odds import red_wins
from campaign.reports.bouts import BoutReport, bout_report
from campaign.reports.writes import WriteReport, written
from events.stock import ORIGINAL_FIGHTERS
from events.values import BLUE, RED, Fighter, Side
from projections.book import Book
from projections.names import key


class FighterReport(TypedDict):
    """A pencil fighter's sheet and record."""

    name: str
    hp: int
    special: str
    special_damage: int
    favourites: dict[str, int]  # strike -> damage
    wins: int
    losses: int


class PencilOdds(TypedDict):
    """Each corner's exact chance, from 0 to 1."""

    red: float
    blue: float
    names: dict[Side, str]


def fighters(book: Book) -> list[FighterReport]:
    return [
        {
            "name": fighter.sheet.name,
            "hp": fighter.sheet.hp,
            "special": fighter.sheet.special,
            "special_damage": fighter.sheet.special_damage,
            "favourites": dict(fighter.sheet.favourites),
            "wins": fighter.wins,
            "losses": fighter.losses,
        }
        for fighter in book.fighters.values()
    ]


def standings(book: Book) -> list[FighterReport]:
    return sorted(fighters(book), key=lambda row: (-row["wins"], row["losses"], key(row["name"])))


def odds(book: Book, red: str, blue: str) -> PencilOdds:
    one, other = book.find_fighter(red), book.find_fighter(blue)
    chance = red_wins(one.sheet, other.sheet)
    return {"red": chance, "blue": 1 - chance, "names": {RED: one.name, BLUE: other.name}}


def against_the_originals(fighter: Fighter) -> dict[str, float]:
    """Return a fighter's chance against each of the original four, by name."""
    return {other.name: red_wins(fighter, other) for other in ORIGINAL_FIGHTERS.values()}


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
