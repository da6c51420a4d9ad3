"""Finding the write that a form would repeat: one that does the same, and has landed since its page was opened."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from campaign.draft import Draft
from campaign.view import View
from cli.server.http.errors import Denied
from events.entry import Entry
from events.facts import BatchOpened, BoutFact, CalendarSet, Fact, Switched
from events.gym import Trained
from events.refusal import Refusal
from projections.names import key
from projections.summary import summary_in

_LEFT_TO_CHANCE = re.compile(r"[0-9]+ (bout|boxer)s?|, seed .*")  # in the words of a batch


class Repeat(Refusal):
    """A write would do again what an entry has just done."""

    def __init__(self, entry: Entry, summary: str, version: str) -> None:
        super().__init__(f"Entry {entry.number} has just done that: {summary}.", "Nothing was written.")
        self.entry, self.summary = entry, summary
        self.version = version  # the league's, with that entry in it


def entry_at(view: View, version: str) -> int:
    """Return the last entry of one of the league's versions. Refuses a version that this file never had."""
    if number := view.last_fact.number if version == view.version else view.log.find_hash(version):
        return number
    cause = "The league's file has been replaced since this page was opened."
    raise Denied(409, cause, "Nothing was written. Look, and try again.")


def check_not_repeated(draft: Draft, facts: Sequence[Fact], version: str, player: str | None = None) -> None:
    """Raise `Repeat` if a command with these facts does what one since that version did.

    A player is compared only with their own writes, so that the question tells them no secret.
    """
    deeds = _deeds(facts)
    for command in _commands_after(draft.base, entry_at(draft.base, version)):
        first = command[0]
        is_comparable = draft.stamp.date in (None, first.date) and (
            not player or key(first.author or "") == key(player)
        )
        if is_comparable and any(deed in deeds for deed in _deeds([entry.fact for entry in command])):
            raise Repeat(first, summary_in(draft.history, first), draft.base.version)


def _commands_after(view: View, since: int) -> Iterator[list[Entry]]:
    """Yield the entries of each command that has been written or redone after an entry, and still stands.

    The latest comes first.
    """
    if since >= view.last_fact.number:
        return
    commands = defaultdict[int, list[Entry]](list)
    for entry in view.log.facts(view.upto, after=since):
        if isinstance(entry.fact, Switched):
            commands.update(
                {each.number: [each] for each in view.numbered(entry.fact.on).values() if each.number <= since}
            )
        elif entry.slot > since:  # and so it is no correction of what the page already had
            commands[entry.parent or entry.number].append(entry)
    history = view.history
    for number in sorted(commands, reverse=True):
        if (first := history.entries.get(number)) and first.slot in history.slots:
            yield [first, *(entry for entry in commands[number] if entry.number != number)]


def _deeds(facts: Sequence[Fact]) -> list[object]:
    """Return what one command does, in terms that are the same when it is given a second time.

    Where ringbook picks the parts of a batch, they differ each time, so the batch goes by its words.
    """
    first, *parts = facts
    if any(isinstance(fact, CalendarSet) for fact in facts):
        return [CalendarSet]
    if not isinstance(first, BatchOpened):
        return [_deed(first)]
    if first.by_hand or (parts and isinstance(parts[0], Trained)):  # a camp's sessions are typed too
        return [_deed(fact) for fact in parts]
    return [_LEFT_TO_CHANCE.sub("", first.what)]


def _deed(fact: Fact) -> object:
    """Return a fact as it is compared. A bout goes by its pair, since two tellings of one bout may differ."""
    return (type(fact), {fact.red, fact.blue}) if isinstance(fact, BoutFact) else fact
