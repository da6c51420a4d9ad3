"""The rulings that a league may change, their defaults and their sensible values."""

from typing import NamedTuple

from events.refusal import Refusal
from projections.names import word

MOST_ROUNDS = 100
MOST_SEQUENCES = 100
ORDERS = ("rating", "points", "record")


class Rule(NamedTuple):
    default: str
    about: str
    words: tuple[str, ...] = ()
    most: int = 0  # whole numbers from 1 up to this

    @property
    def choices(self) -> str:
        return " or ".join(([f"1 to {self.most}"] if self.most else []) + list(self.words))


RULES = {
    "sequences": Rule("12", "Sequences in a round", most=MOST_SEQUENCES),
    "rounds-sparring": Rule("3", "Rounds of gym sparring", most=MOST_ROUNDS),
    "rounds-amateur": Rule("3", "Rounds in an amateur bout", most=MOST_ROUNDS),
    "rounds-pro": Rule("4", "Rounds in a professional bout", most=MOST_ROUNDS),
    "rounds-championship": Rule("12", "Rounds in a championship bout", most=MOST_ROUNDS),
    "xp-carry-over": Rule("off", "Spare XP is kept when a score rises", ("on", "off")),
    "sparring-points": Rule("off", "Sparring earns Career Points", ("on", "off")),
    "elo-k": Rule("32", "The most that one bout can move a rating", most=400),
    "idle-months": Rule("never", "Idle months after which a boxer is unranked", ("never",), 1200),
    "ranking-order": Rule("rating", "What rankings go by", ORDERS),
}


def checked(name: str, text: str) -> str:
    """A rule's value as it is stored."""
    rule, text = RULES[name], text.strip()
    if word(text) in rule.words:
        return word(text)
    if text.isascii() and text.isdigit() and len(text) < 9 and 1 <= int(text) <= rule.most:
        return str(int(text))
    raise Refusal(f'"{text}" is no value for {name}.', f"It takes {rule.choices}.")
