"""Reports on the log itself: its entries, one entry down to its dice, and what a write did."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING

import msgspec

from campaign.reports import Report
from campaign.view import EntryName, View
from events import facts
from events.entry import Entry
from events.history import History
from events.mentions import boxers_of
from projections.names import pick
from projections.summary import summary, summary_in

if TYPE_CHECKING:
    from campaign.draft import Draft

KINDS: dict[str, tuple[type[facts.Fact], ...]] = {
    "boxer": (facts.BoxerRegistered, facts.BoxerEdited, facts.BoxerRenamed, facts.BoxersMerged),
    "retirement": (facts.Retired, facts.Unretired),
    "train": (facts.Trained,),
    "specialty": (facts.SpecialtyChosen,),
    "weigh-in": (facts.WeighedIn,),
    "bout": (facts.BoutRecorded,),
    "title": (facts.TitleCreated, facts.TitleAwarded, facts.TitleVacated, facts.TitleKept),
    "tournament": (facts.TournamentCreated, facts.Withdrew),
    "pencil": (facts.FighterAdded, facts.PencilBoutRecorded),
    "league": (facts.LeagueFounded, facts.CalendarSet, facts.RuleSet),
    "batch": (facts.BatchOpened,),
    "undo": (facts.Switched,),
    "damaged": (facts.Illegible,),
}
_KIND_OF = {fact: kind for kind, members in KINDS.items() for fact in members}
_COMMANDS = (facts.BatchOpened, facts.Switched, facts.CalendarSet)  # undated, but they bring nothing into being


def _by(entry: Entry) -> Report:
    return {"entry": entry.number, "recorded": entry.recorded, "by": entry.author, "note": entry.note}


def log_lines(history: History, entries: Iterable[Entry]) -> list[Report]:
    parts = Counter(entry.parent for entry in history.entries.values())
    versions = [
        entry for entry in history.entries.values() if entry.slot != entry.number and not history.undone_by(entry)
    ]
    lines = []
    for entry in entries:
        undo, newer = history.undone_by(entry), None
        if not undo and not history.in_force(entry):
            newer = next((each for each in versions if each.slot == entry.slot and each.number > entry.number), None)
        if newer and newer.note == entry.note:
            newer = newer._replace(note=None)  # the bout's own note, carried over by its transcript, is no reason
        lines.append(
            _by(entry)
            | {
                "date": entry.date,
                "kind": _KIND_OF[type(entry.fact)],
                "summary": summary_in(history, entry),
                "bout": entry.bout,
                "parent": entry.parent,
                "parts": parts[entry.number],
                "replaces": entry.slot if entry.slot != entry.number else None,
                "status": "undone" if undo else "replaced" if newer else "in force",
                "undone_by": undo and _by(undo),
                "replaced_by": newer and _by(newer),
            }
        )
    return lines


def log(
    view: View,
    boxer: str | None = None,
    kind: str | None = None,
    since: date | None = None,
    until: date | None = None,
    *,
    parts: bool = False,
) -> list[Report]:
    """In the order written. An import or a season is one line, unless a filter or `parts` opens it."""
    history, book = view.history, view.legible_book
    wanted = None if boxer is None else book.find_boxer(boxer).id
    aliases = KINDS | {fact.TYPE: (fact,) for fact in _KIND_OF if fact is not facts.Illegible}
    kinds = None if kind is None else aliases.get(kind) or pick("kind of entry", kind, KINDS)
    opened = parts or any(each is not None for each in (boxer, kind, since, until, view.as_of))

    def about_boxer(entry: Entry) -> bool:
        if isinstance(entry.fact, facts.Switched):
            return any(about_boxer(history.entries[number]) for number in entry.fact.off + entry.fact.on)
        return wanted in [book.merged.get(each, each) for each in boxers_of(entry.fact)]

    def shown(entry: Entry) -> bool:
        return (
            (opened or entry.parent is None)
            and (since or date.min) <= entry.date <= (until or date.max)
            and (entry.date <= (view.as_of or date.max) or not (entry.fact.DATED or isinstance(entry.fact, _COMMANDS)))
            and (kinds is None or isinstance(entry.fact, kinds))
            and (wanted is None or about_boxer(entry))
        )

    return log_lines(history, filter(shown, history.entries.values()))


def log_entry(view: View, name: EntryName) -> Report:
    """One entry with all its events. A live bout's lines are shown as the bout's own."""
    history, number = view.history, view.number(name)
    stored = next(view.log.stored(view.upto, only=number))
    entry = history.entries[number if number in history.entries else stored.header.parent or 0]
    own = [stored]
    if entry.bout:
        own = [
            s for s in view.log.stored(view.upto, bout=entry.bout) if entry.number in (s.header.number, s.header.parent)
        ]
    return log_lines(history, [entry])[0] | {
        "hash": own[0].hash,
        "events": [
            {"event": at, "entry": header.number, "type": kind, "version": version, "data": _parsed(data)}
            for header, _, rows in own
            for at, (kind, version, data) in enumerate(rows, header.first_event)
        ],
        "children": log_lines(history, (child for child in history.entries.values() if child.parent == entry.number)),
    }


def _parsed(data: str) -> object:
    try:
        return msgspec.json.decode(data)
    except msgspec.DecodeError:
        return data  # damaged, and this is where a GM looks to see how


def written(draft: "Draft", entry: Entry | None = None) -> Report:
    """What a write did. A live bout passes its own entry, which stands for all its lines."""
    first = entry or (draft.entries[0] if draft.entries else None)
    report: Report = {"entry": first and first.number} | ({"bout": first.bout} if first and first.bout else {})
    if first and isinstance(first.fact, facts.Switched):
        words = summary_in(draft.history, first)
    else:  # the books know every name that it can need, which saves reading the history
        words = summary(first, draft.base.book.names() | draft.book.names()) if first else "Nothing new"
    return report | {
        "summary": words,
        "date": first and first.date,
        "replaces": first.slot if first and first.slot != first.number else None,
        "dry_run": draft.stamp.dry_run,
        "impact": [change._asdict() for change in draft.changes],
        "warnings": draft.warnings,
    }
