"""The check of a number against its limits."""

from events.refusal import Refusal


def within(what: str, number: int, least: int, most: int) -> int:
    if not least <= number <= most:
        raise Refusal(f"{what} must be from {least:,} to {most:,}, not {number}.")
    return number
