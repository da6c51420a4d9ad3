"""Reports on techniques."""

from typing import TypedDict

from campaign.games.ring.definitions import in_words, write_definition
from events.values import Technique
from projections.book import Book
from projections.names import key


class TechniqueReport(TypedDict):
    """What a technique does."""

    name: str
    about: str
    definition: str  # as a transcript's `technique:` header has it


class ListedTechnique(TechniqueReport):
    """One of the league's techniques, and who has learned it."""

    learned_by: list[str]


def technique_report(technique: Technique) -> TechniqueReport:
    return {"name": technique.name, "about": in_words(technique), "definition": write_definition(technique)}


def technique_list(book: Book) -> list[ListedTechnique]:
    boxers = sorted(book.boxers.values(), key=lambda boxer: key(boxer.name))
    return [
        {**technique_report(known.sheet), "learned_by": [each.name for each in boxers if known.id in each.techniques]}
        for known in sorted(book.techniques.values(), key=lambda known: key(known.name))
    ]
