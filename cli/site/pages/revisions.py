"""When each bout, card or other entry was last written about, which tells a feed's readers to look again."""

from collections import defaultdict
from collections.abc import Iterator

from events import story
from events.entry import Entry
from events.facts import BoutRecorded, Switched
from events.history import History

Subject = tuple[str, int]  # "bout", "card" or "entry", with its number


def revisions(history: History) -> dict[Subject, list[str]]:
    """Return the time of every write about each subject, oldest first. An undo counts, so a list never shrinks."""
    found, children = defaultdict(list), defaultdict(list)
    for entry in history.entries.values():
        children[entry.parent].append(entry)
        written = [entry]
        if isinstance(entry.fact, Switched):
            switched = [history.entries[number] for number in (*entry.fact.off, *entry.fact.on)]
            written = [each for parent in switched for each in (parent, *children[parent.number])]
        for subject in {subject for each in written for subject in _subjects(each)}:
            found[subject].append(entry.recorded)
    return found


def _subjects(entry: Entry) -> Iterator[Subject]:
    fact = entry.fact
    yield ("bout", entry.bout) if entry.bout else ("entry", entry.slot)
    if isinstance(fact, story.BoutOverturned):
        yield "bout", fact.bout
    if isinstance(fact, story.CardCreated | story.CardChange | BoutRecorded) and fact.card:
        yield "card", fact.card
