"""Mending a bout by its transcript: take the text out, and record what comes back in the bout's place."""

from campaign.bouts import pencil, record
from campaign.bouts.headers import OPTIONS
from campaign.bouts.live.stored import Overtaken
from campaign.bouts.seeds import was_published_later
from campaign.bouts.terms import Booking
from campaign.draft import Draft
from campaign.games.transcript import Unfinished, read, split_lines
from campaign.view import EntryName, View
from events.facts import BoutFact, BoutRecorded
from events.refusal import Refusal


class Edit:
    """A bout's transcript that is out for editing.

    No lock is held between taking the text out and putting it back, which may be an evening later.
    """

    def __init__(self, view: View, bout: EntryName, *, resheet: bool) -> None:
        self.entry, self.text = view.bout(bout), record.export_bout(view, bout)
        self.needs_new_seed = self.was_unfinished and was_published_later(view, self.entry)
        self._log, self._seen, self._resheet = view.log, view.upto, resheet

    @property
    def was_unfinished(self) -> bool:
        return isinstance(self.entry.fact, BoutFact) and self.entry.fact.result is None

    def put_back(self, draft: Draft, text: str, unfinished: bool) -> None:
        """Record the edited text in the bout's place.

        The draft must replace the bout's entry. A header that has been deleted is unset.
        """
        if self._log.is_replaced():
            raise Overtaken(f"{self._log.path} was replaced by another file while you edited bout {self.entry.bout}.")
        moved_on = draft.base.log.last_entry(bout=self.entry.bout) > self._seen  # a live line is an entry too
        if moved_on or (draft.replaced and draft.replaced.number != self.entry.number):
            raise Overtaken(f"Bout {self.entry.bout} was changed from another terminal while you edited it.")
        for header in read(split_lines(self.text)).headers.keys() - read(split_lines(text)).headers.keys():
            draft.replacement.drop(OPTIONS.get(header, header))
        if isinstance(self.entry.fact, BoutRecorded):
            record.record_bout(draft, text, Booking(resheet=self._resheet), unfinished=unfinished)
        else:
            pencil.record_bout(draft, text, unfinished=unfinished, resheet=self._resheet)


def what_fits(text: str, refusal: Refusal) -> str | None:
    """Return the transcript up to the line that was refused; none if the trouble is not with a move."""
    if isinstance(refusal, Unfinished):
        return text
    lines = split_lines(text)
    try:
        is_move = any(line.number == refusal.line for line in read(lines).lines)
    except Refusal:
        return None
    return "\n".join(lines[: (refusal.line or 1) - 1]) if is_move else None
