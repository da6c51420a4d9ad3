"""Advice for whoever makes a boxer: what each score is good for and what each style wants, by the league's rules."""

from typing import TypedDict

from campaign.games.narration import signed
from campaign.games.ring.narration import modifiers_in_words
from campaign.games.ring.rulebook import Rulebook, rulebook
from campaign.games.ring.styles import STYLES
from events.values import Ability, Punch, spelled
from projections import plans
from projections.book import Book

WANTED = 3  # how many of a style's abilities are named


class StyleAdvice(TypedDict):
    name: str
    wants: list[str]  # abilities, the most needed first
    plan: str  # in words


class BuildingAdvice(TypedDict):
    uses: dict[Ability, str]  # of each core score
    rules: list[str]  # those of range and repeating, in words, where the league has them
    styles: list[StyleAdvice]
    fights_in_style: bool  # a boxer without a plan does


def building_advice(book: Book) -> BuildingAdvice:
    house_rules = book.ring_rules()
    rules = rulebook(tuple(house_rules.items()))
    return {
        "uses": _uses(rules),
        "rules": list(modifiers_in_words(rules)),
        "styles": [
            {
                "name": name.capitalize(),
                "wants": [spelled(ability) for ability in style.build[:WANTED]],
                "plan": plans.in_words(style.plan(house_rules)),
            }
            for name, style in STYLES.items()
        ],
        "fights_in_style": book.rule("fight-in-style") == "on",
    }


def _uses(rules: Rulebook) -> dict[Ability, str]:
    heavy = f". From {rules.heavy_hands}, each takes {rules.heavy_stamina} more Stamina" if rules.heavy_hands else ""
    accuracy = rules.blows[Punch.JAB].accuracy
    jabs = f"Jabs, at {signed(accuracy)} to hit" if accuracy else "Jabs"
    ranging = ", and winning the range" if rules.range_edge else ""
    return {
        Ability.POWER: f"Crosses, hooks and uppercuts{heavy}",
        Ability.SPEED: f"{jabs}, and going first",
        Ability.FOOTWORK: f"Slipping{ranging}",
        Ability.DEFENSE: "Blocking, which wears the Guard",
        Ability.CONDITIONING: f"Stamina ({rules.stamina} plus its modifier), and staying up",
        Ability.RING_IQ: f"Reading a punch{ranging}",
    }
