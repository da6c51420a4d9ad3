"""Who knows which technique. The handbook names "a trained technique" and gives it no rules, so these are rulings."""

from collections.abc import Iterator

from events.facts import TechniqueForgotten, TechniqueLearned
from projections.book import Book
from projections.objections import AnyObjection
from projections.objections.careers import KnowledgeUnchanged


def learn(book: Book, fact: TechniqueLearned) -> Iterator[AnyObjection]:
    """Put a technique on a boxer's sheet.

    The GM says when a technique has been learned. It costs no XP, and there is no limit.
    """
    boxer, technique = book.boxer(fact.boxer), book.techniques[fact.technique]
    if technique.id in boxer.techniques:
        yield KnowledgeUnchanged(boxer.id, boxer.name, technique.name, knows=True)
    else:
        boxer.techniques.append(technique.id)


def forget(book: Book, fact: TechniqueForgotten) -> Iterator[AnyObjection]:
    boxer, technique = book.boxer(fact.boxer), book.techniques[fact.technique]
    if technique.id in boxer.techniques:
        boxer.techniques.remove(technique.id)
    else:
        yield KnowledgeUnchanged(boxer.id, boxer.name, technique.name, knows=False)
