"""The demo's last chapter: a new division, boxers who age, belts that must be defended, and a season of styles."""

from campaign.careers.boxers import retire
from campaign.games.dice import Chance
from campaign.league import League
from campaign.rules.house_rules import adopt_preset, set_rule
from campaign.world.clock import advance_the_world
from campaign.world.create import create_world
from campaign.writing.placement import Stamp
from projections.book import Book, Boxer

RULES = {"ageing": "29", "defend-within": "32", "belt-order": "on", "purses": "500"}
DIVISION = "Middleweight"


def new_era(league: League, stamp: Stamp, seeds: Chance) -> None:
    """Live through half a year under some of the rules of a campaign. The ring then goes back to the handbook."""
    with league.write(stamp) as draft:
        for key, value in RULES.items():
            set_rule(draft, key, value)
        adopt_preset(draft, "styles")
        set_rule(draft, "world-training", "0")  # its thousands of sessions would bury the story in the log
    with league.write(stamp) as draft:
        create_world(draft, [DIVISION], size=8, seed=seeds.seed())
    with league.write(stamp) as draft:
        advance_the_world(draft, "26w", seeds.seed())
    with league.write(stamp) as draft:
        adopt_preset(draft, "handbook")
        set_rule(draft, "world-training", "match")
        if veteran := _former_champion(draft.book):
            retire(draft, veteran.name)


def _former_champion(book: Book) -> Boxer | None:
    """Return the heavyweight who made the most defenses of a belt that they no longer hold, for the hall of fame."""
    reigns = [reign for title in book.titles.values() if title.division == "Heavyweight" for reign in title.reigns]
    over = [reign for reign in reigns if not book.belts(book.boxer(reign.holder))]
    return book.boxer(max(over, key=lambda reign: reign.defenses).holder) if over else None
