"""Which entry an undo or a redo means."""

from campaign.view import EntryName, View
from events.climb import StandingOrder
from events.entry import Entry, asked_to_undo
from events.facts import (
    BoxerEdited,
    BoxerRegistered,
    HidingSet,
    LeagueFounded,
    RequestConsented,
    Requested,
    RequestWithdrawn,
    Switched,
)
from events.history import History
from events.refusal import Refusal
from events.words import either, run, words
from projections.names import key


def latest_command(history: History) -> Entry:
    """Return what a bare `undo` takes back. A live bout is as late as its result.

    It passes over what is hidden, so that no slip gives that away, and over what players write for themselves.
    """
    stories = (
        each.fact.story for each in history.slots.values() if isinstance(each.fact, BoxerRegistered | BoxerEdited)
    )
    players = {key(story["player"]) for story in stories if story and story.get("player")}

    def is_command(entry: Entry) -> bool:
        fact, author = entry.fact, key(entry.author or "")
        if isinstance(fact, RequestWithdrawn | RequestConsented):
            return author != key(fact.player)
        is_a_players = isinstance(fact, StandingOrder) and author in players
        return not (is_a_players or isinstance(fact, LeagueFounded | HidingSet | Requested))

    commands = [entry for entry in history.slots.values() if entry.parent is None and is_command(entry)]
    if not commands:
        raise Refusal("There is nothing to undo.")
    return max(commands, key=lambda entry: history.finished_by.get(entry.number, entry.number))


def latest_undo(history: History) -> Entry:
    """Return what a bare `redo` reverses."""
    undos = [switch for switch in history.switched_off.values() if asked_to_undo(switch)]
    if not undos:
        raise Refusal("There is nothing to redo.")
    return max(undos, key=lambda switch: switch.number)


def named(view: View, name: EntryName) -> Entry:
    """Return the entry that a GM has named, unless it is one that cannot be switched."""
    entry = view.entry(name)
    if isinstance(fact := entry.fact, Switched):
        way, number = ("undo", fact.on[0]) if fact.on else ("redo", fact.off[0])
        hint = words("To reverse it: ", either(f"ringbook {way} {number}", run(way, number)))
        raise Refusal(f"Entry {entry.number} is itself an undo or a redo.", hint)
    if isinstance(fact, LeagueFounded):
        raise Refusal("The founding of the league cannot be undone.")
    return entry


def undone_version(history: History, bout: Entry) -> Entry:
    """Return the version of a bout that `redo b12` means: the original if that is off, or else the last undone."""
    off = history.switched_off
    if bout.slot in off:
        return history.entries[bout.slot]
    if bout.slot not in history.slots:
        return bout  # it went with its import or season
    undone = [entry for number in off if (entry := history.entries.get(number)) and entry.slot == bout.slot]
    return max(undone, key=lambda entry: off[entry.number].number, default=bout)
