"""The rules that a league may change: each one's key, its default and its sensible values.

The ring's keys are frozen into each bout. The rest are read by the fold, as they stand on each entry's date.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from events.refusal import Refusal
from events.values import Punch
from projections.names import pick, word

MOST_ROUNDS = 100
MOST_SEQUENCES = 100
MOST_WEEKS = 520  # between two defenses
ORDERS = ("rating", "points", "record")
_SWITCH = ("on", "off")
_NUMBER = re.compile(r"[-+]?[0-9]{1,8}")


class Rule(NamedTuple):
    default: str
    about: str
    numbers: range | None = None  # the whole numbers that it takes
    words: tuple[str, ...] = ()  # the words that it takes
    how_many: int = 1  # numbers; several must rise

    @property
    def choices(self) -> str:
        choices = list(self.words)
        if self.numbers:
            span = f"{self.numbers[0]} to {self.numbers[-1]}"
            choices.insert(0, span if self.how_many == 1 else f"{self.how_many} rising numbers from {span}")
        return " or ".join(choices)


def _from(least: int, most: int) -> range:
    return range(least, most + 1)


DAMAGE, ACCURACY = _from(1, 100), _from(-20, 20)


def _punch(punch: Punch, stamina: int, health: int) -> dict[str, Rule]:
    return {
        f"{punch}-stamina": Rule(str(stamina), f"The {punch}'s base damage to Stamina", DAMAGE),
        f"{punch}-health": Rule(str(health), f"The {punch}'s base damage to health", DAMAGE),
        f"{punch}-accuracy": Rule("0", f"Added to the {punch}'s attack roll", ACCURACY),
    }


# The defaults are the handbook's.
RING_RULES = {
    "repeat-penalty": Rule("0", "Taken off a punch of the same kind as the boxer's last in the round", _from(0, 10)),
    "range-edge": Rule("0", "Added to a punch that suits the range, and taken off one that does not", _from(0, 10)),
    "heavy-hands": Rule("never", "The Power from which all but a jab take 1 more Stamina", _from(3, 20), ("never",)),
    "stamina": Rule("6", "Maximum Stamina, before the Conditioning modifier", _from(1, 100)),
    "stamina-rest": Rule("1", "Stamina regained between rounds, before the modifier", _from(0, 100)),
    "health-rest": Rule("5", "Health regained between rounds, before the modifier", _from(0, 100)),
    "check-at": Rule("2", "The Stamina at which a knockdown check is due", _from(0, 100)),
    "check-dc": Rule("12", "That check's DC, before the attacker's Power", _from(0, 40)),
    "count-dc": Rule("10", "The count's DC", _from(0, 40)),
    "knockdown-limit": Rule("3", "The knockdown that is a TKO", _from(1, 100)),
    **_punch(Punch.JAB, stamina=1, health=3),
    **_punch(Punch.CROSS, stamina=2, health=6),
    **_punch(Punch.HOOK, stamina=2, health=8),
    **_punch(Punch.UPPERCUT, stamina=3, health=10),
}
RULES = {
    "sequences": Rule("12", "Sequences in a round", _from(1, MOST_SEQUENCES)),
    "rounds-sparring": Rule("3", "Rounds of gym sparring", _from(1, MOST_ROUNDS)),
    "rounds-amateur": Rule("3", "Rounds in an amateur bout", _from(1, MOST_ROUNDS)),
    "rounds-pro": Rule("4", "Rounds in a professional bout", _from(1, MOST_ROUNDS)),
    "rounds-championship": Rule("12", "Rounds in a championship bout", _from(1, MOST_ROUNDS)),
    "xp-carry-over": Rule("off", "Spare XP is kept when a score rises", words=_SWITCH),
    "sparring-points": Rule("off", "Sparring earns Career Points", words=_SWITCH),
    "elo-k": Rule("32", "The most that one bout can move a rating", _from(1, 400)),
    "idle-months": Rule("never", "Idle months after which a boxer is unranked", _from(1, 1200), ("never",)),
    "ranking-order": Rule("rating", "What rankings go by", words=ORDERS),
    "rank-points": Rule("3,6,9,13,18,24", "Where each rank after Amateur begins", _from(1, 100_000), how_many=6),
    "xp-per-rise": Rule("3", "XP for a point of score", _from(1, 100)),
    "specialty-points": Rule("6", "Career Points for a specialty", _from(1, 1000)),
    "draw-is-defense": Rule("on", "A champion's draw counts as a defense", words=_SWITCH),
    "ladder": Rule("off", "Amateurs and professionals fight and rank apart", words=_SWITCH),
    "stoppage-rest": Rule("0", "Days out after losing inside the distance", _from(0, 3650)),
    "world-training": Rule("match", "The world's sessions a week", _from(0, 7), ("match",)),
    "world": Rule("off", "The world trains and fights whenever the calendar advances", words=_SWITCH),
    "turnover": Rule("off", "The world's boxers retire, and novices take their places", words=_SWITCH),
    "world-rest": Rule("0", "Weeks that one of the world's boxers waits between bouts", _from(0, 52)),
    "build-records": Rule("off", "The matchmaker pairs good records with poor ones", words=_SWITCH),
    "slow-growth": Rule("never", "The score above which each rise takes ever more XP", _from(3, 19), ("never",)),
    "ageing": Rule("never", "The age from which a boxer's prime can end", _from(18, 100), ("never",)),
    "pro-debut": Rule("off", "A new professional starts unranked, at a newcomer's rating", words=_SWITCH),
    "defend-within": Rule("never", "Weeks in which a champion must defend", _from(1, MOST_WEEKS), ("never",)),
    "belt-order": Rule("off", "A belt that needs a higher career rank is the greater one", words=_SWITCH),
    "title-age": Rule("0", "The age from which a boxer is in line for a world title", _from(0, 100)),
    "purses": Rule("0", "The purse for a safe professional debut; the rest follow from it", _from(0, 1_000_000)),
    "fight-in-style": Rule("off", "A boxer without a plan fights by their style's", words=_SWITCH),
    **RING_RULES,
}
HANDBOOK_NUMBERS = {key: int(rule.default) for key, rule in RING_RULES.items() if rule.default not in rule.words}


def checked(key: str, text: str) -> str:
    """Return a rule's value as it is stored."""
    rule, text = RULES[key], re.sub("[−–]", "-", text.strip())
    if word(text) in rule.words:
        return word(text)
    parts = re.split(r" *, *| +", text)
    if rule.numbers and len(parts) == rule.how_many and all(map(_NUMBER.fullmatch, parts)):
        numbers = [int(part) for part in parts]
        if all(number in rule.numbers for number in numbers) and numbers == sorted(set(numbers)):
            return ",".join(map(str, numbers))
    raise Refusal(f'"{text}" is no value for {key}.', f"It takes {rule.choices}.")


def ring_rule(key: str, text: str) -> tuple[str, str]:
    """Return a key of the ring and its value, from how they were typed."""
    key = pick("rule of the ring", key, list(RING_RULES))
    return key, checked(key, text)


def ring_differences(values: Mapping[str, str | int]) -> dict[str, int]:
    """Return the ring's keys among `values` that differ from the handbook, in the order of the table.

    They are all numbers, since a key of the ring takes no word but its default.
    """
    given = {key: str(values[key]) for key in RING_RULES if key in values}
    return {key: int(value) for key, value in given.items() if value != RING_RULES[key].default}


# What differs from the handbook.
PRESETS: dict[str, dict[str, int | str]] = {
    "handbook": {},
    "distance": {
        # A fresh boxer outlasts round 1, and the rest gives back about what a round takes.
        "stamina": 12,
        "stamina-rest": 6,
        "health-rest": 20,
        # The lighter the punch, the more often it lands, and even a slugger has a use for the jab.
        "jab-stamina": 2,
        "jab-accuracy": 4,
        "cross-accuracy": 1,
        "uppercut-accuracy": -2,
    },
    "styles": {
        # No punch is right every time.
        "repeat-penalty": 3,
        "range-edge": 4,
        "heavy-hands": 18,
        "fight-in-style": "on",
        # About half of all twelve-rounders are stopped, and few of them early.
        "stamina": 15,
        "stamina-rest": 8,
        "health-rest": 15,
        "check-at": 4,
        "check-dc": 14,
        "count-dc": 6,
        # The punches are close enough in worth for range and repeating to decide between them.
        "jab-stamina": 2,
        "jab-health": 4,
        "jab-accuracy": 1,
        "cross-health": 5,
        "hook-stamina": 3,
        "hook-accuracy": -1,
        "uppercut-health": 9,
        "uppercut-accuracy": -1,
    },
}
PRESETS["campaign"] = PRESETS["styles"] | {
    # The world lives whenever the calendar moves.
    "world": "on",
    "turnover": "on",
    "world-rest": 8,
    "build-records": "on",
    "stoppage-rest": 56,
    "rounds-pro": 6,
    # A career has a beginning, a prime and an end.
    "ladder": "on",
    "pro-debut": "on",
    "rank-points": "3,6,9,20,30,90",
    "slow-growth": 10,
    "ageing": 29,
    # Belts are worth having, and must be defended.
    "defend-within": 32,
    "belt-order": "on",
    "title-age": 23,
    "purses": 1000,
}


def preset(name: str) -> tuple[str, dict[str, str]]:
    """Return a preset's own name, and its value for every key that it sets."""
    name = pick("preset", name, list(PRESETS))
    return name, preset_values(PRESETS[name])


def preset_values(differences: Mapping[str, int | str]) -> dict[str, str]:
    """Return all that a preset sets: its differences, and the handbook for the rest of the ring and for styles."""
    handbook = {key: RULES[key].default for key in (*RING_RULES, "fight-in-style")}
    return handbook | {key: str(value) for key, value in differences.items()}
