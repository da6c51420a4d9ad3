"""All that a league gives by way of its snapshots, held against a bare fold of the log."""

from functools import partial
from operator import attrgetter

import msgspec
from attrs import evolve

from campaign import View
from campaign.snapshots import Books


def as_text(book):
    """Return a Book as JSON, in which 15 is not 15.0, and the order of each table counts."""
    return msgspec.json.encode(evolve(book, workings=sorted(book.workings or (), key=attrgetter("boxer"))))


def check_view(view):
    plain = View(view.log, view.as_of, view.as_known, partial(Books, view.log))
    plain.upto = view.upto
    assert view.history.effective == plain.history.effective
    assert as_text(view.book) == as_text(plain.book)
    assert as_text(view.worked_book) == as_text(plain.worked_book)


def check_against_a_fold_from_nothing(league):
    check_view(league.view())
    check_view(View(league.log, league.view().today))
