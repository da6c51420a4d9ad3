"""All that a league gives by way of its checkpoint or its memory, held against a fold of the log alone."""

from operator import attrgetter

from attrs import evolve

from campaign import View
from projections.snapshot import dump


def by_boxer(book):
    """As JSON, in which 15 is not 15.0."""
    return dump(evolve(book, workings=sorted(book.workings, key=attrgetter("boxer"))))


def check_against_a_fold_from_nothing(league):
    fresh, view = View(league.log), league.view()
    assert view.history.effective == fresh.history.effective
    assert dump(view.book) == dump(fresh.fold())  # as text, so that the order of each table counts too
    assert by_boxer(view.worked_book) == by_boxer(fresh.fold(workings=True))
    if view.past.checkpoint or view.book.last:
        assert dump(View(league.log).past.resumed()) == dump(view.book)
        day = view.past.checkpoint.bounds.day
        assert View(league.log, day).past.resumed(day) == View(league.log, day).fold()
