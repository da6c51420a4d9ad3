"""Reports on pencil boxing."""

from attrs import asdict

from campaign.reports import Report
from events.values import ORIGINAL_FIGHTERS, Fighter
from projections.book import Book
from projections.names import key


def fighters(book: Book) -> list[Report]:
    return [asdict(each.sheet) | {"wins": each.wins, "losses": each.losses} for each in book.fighters.values()]


def standings(book: Book) -> list[Report]:
    return sorted(fighters(book), key=lambda row: (-row["wins"], row["losses"], key(row["name"])))


def odds(book: Book, red: str, blue: str) -> Report:
    from campaign.games.pencil.odds import red_wins

    one, other = book.find_fighter(red), book.find_fighter(blue)
    chance = red_wins(one.sheet, other.sheet)
    return {"red": chance, "blue": 1 - chance, "names": {"red": one.name, "blue": other.name}}


def balance(fighter: Fighter) -> dict[str, float]:
    """A fighter's chance against each of the original four."""
    from campaign.games.pencil.odds import red_wins

    return {other.name: red_wins(fighter, other) for other in ORIGINAL_FIGHTERS.values()}
