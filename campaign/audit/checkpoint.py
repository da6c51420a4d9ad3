"""The audit of the checkpoint: it is made again from the log, with the bounds that it claims, and compared."""

from operator import attrgetter

from campaign.caching import read_checkpoint
from campaign.view import View
from events.history import History
from events.refusal import Unreadable
from projections.checkpoint import BEGINNING, BOOK, SHELVES, Checkpoint, Unusable, merged_in, stopped_at
from projections.fold import empty_book, overturned_in
from projections.snapshot import load


def checkpoint_is_wrong(view: View) -> bool:
    """One that is missing, or of another version, is not wrong. Nor is one that a writer replaces meanwhile."""
    try:
        stored = read_checkpoint(view.log)
        is_wrong = stored is not None and stored.bounds.known <= view.upto and not _is_true(stored, view)
    except (Unusable, Unreadable):  # the log folds, so it is these bounds that leave out what an entry needs
        is_wrong = True
    return is_wrong and view.log.head() == view.head


def _is_true(stored: Checkpoint, view: View) -> bool:
    bounds = stored.bounds
    is_current = bounds.known == view.last_fact.number
    then = view.history if is_current else History(view.log.facts(bounds.known))
    if then.illegible:
        return True  # the log has been damaged since, which is reported where it is
    held = list(filter(bounds.holds, then.effective))
    if bounds.rest_of(then) is None:
        return False
    if (list(bounds.overturned), list(bounds.merged)) != (overturned_in(held), merged_in(held)):
        return False
    true = stopped_at(bounds, BEGINNING, empty_book(then.effective, workings=True), held)
    by_boxer = attrgetter("boxer")
    return (load(stored.read(BOOK)), stored.rated()) == (load(true.read(BOOK)), true.rated()) and all(
        sorted(stored.shelf(shelf), key=by_boxer) == sorted(true.shelf(shelf), key=by_boxer) for shelf in range(SHELVES)
    )
