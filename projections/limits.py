"""The check of a number against its limits."""

from events.refusal import Refusal
from events.words import Text, words


def within(what: Text, number: int, least: int, most: int) -> int:
    if not least <= number <= most:
        raise Refusal(words(what, f" must be from {least:,} to {most:,}, not {number}."))
    return number
