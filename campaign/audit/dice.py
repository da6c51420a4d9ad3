"""The audit of one bout: it is fought again from its recorded choices and dice, and must come out the same."""

from collections.abc import Iterator, Mapping, Sequence

from attrs import fields

from campaign.audit.findings import Finding
from campaign.bouts.replay import StoredBout, assemble
from campaign.games.dice import Dice
from campaign.games.fight import AnyFight
from campaign.games.game import steps
from campaign.games.rulebooks import begin
from events.codec import Decoded, encode
from events.detail import BoutOpened, Detail, LinesTakenBack, Opening, SeatsTaken
from events.entry import LINE
from events.facts import BoutFact, BoutRecorded, PencilBoutRecorded
from events.history import History
from events.refusal import Refusal
from events.values import Result


def check_bout(entries: Sequence[Decoded], bout: StoredBout) -> Finding | None:
    """Return the first thing wrong with a bout, given its own entry and then any live lines."""
    header = entries[0].header
    last, events = next(entry for entry in reversed(entries) if entry.header.kind != LINE)
    fact = events[-1]

    def at_opening(message: str) -> Finding:
        return Finding(message, header.number, header.bout, header.first_event)

    def at_result(message: str) -> Finding:
        return Finding(message, last.number, header.bout, last.last_event)

    if not isinstance(fact, BoutFact):
        return Finding("The entry has a bout number, but is no bout.", header.number, header.bout)
    if bout.opening is None:
        bare = fact.result is not None and not fact.result.punches and not bout.lines
        return None if bare else at_opening("The bout's opening is missing.")
    try:
        fight = begin(bout.opening)
        wrong = _refight(fight, bout.events)
    except Refusal as refusal:  # no revision of the rules excuses a bout: one that is unknown cannot vouch for it
        return at_opening(refusal.cause)
    except (LookupError, AttributeError, TypeError):
        return at_opening("The bout's sheets or rules are damaged.")
    if wrong:
        entry, event = _locate(entries, wrong[0])
        return Finding(wrong[1], entry, header.bout, event)
    if fact.result and fact.result != fight.result:
        return at_result(f"The dice do not give the recorded result. {_difference(fact.result, fight.result)}")
    if not _belong_together(bout.opening, fact):
        return at_result("The result is for other boxers or rounds than the bout opened with.")
    return None


def note_changed_dice(number: int | None, bout: StoredBout) -> Iterator[Finding]:
    """Note each take-back after which other dice were played."""
    for each in bout.take_backs():
        if each["dice_changed"]:
            who = f" by {each['by']}" if each["by"] else ""
            instead = f" Then came: {each['instead']}." if each["instead"] else ""
            message = f"Line {each['line']} was taken back{who}, and its dice changed. It was: {each['lines'][0]}."
            yield Finding(message + instead, each["entry"], number)


def check_carried(history: History, openings: Mapping[int, Opening]) -> Iterator[Finding]:
    """Find each reopened bout that claims a die for ringbook which no earlier version of it gives."""
    for number, opening in openings.items():
        if not opening.carried or number not in history.entries:
            continue
        entry, sides = history.entries[number], 20 if isinstance(opening, BoutOpened) else 6
        earlier = (n for n in openings if n < number and n in history.entries and history.entries[n].slot == entry.slot)
        carried = opening.carried.items()
        sources = (Dice.of(openings[version]) for version in earlier)
        if not any(all(dice.gives(address, sides, shown) for address, shown in carried) for dice in sources):
            yield Finding("The dice that it carries over are not those of the bout it replaces.", number, entry.bout)


def _belong_together(opening: Opening, fact: BoutFact) -> bool:
    if not isinstance(opening, BoutOpened):
        return isinstance(fact, PencilBoutRecorded)
    opened = opening.red.boxer, opening.blue.boxer, opening.rounds
    return isinstance(fact, BoutRecorded) and (fact.red, fact.blue, fact.terms.rounds) == opened


def _refight(fight: AnyFight, events: Sequence[Detail]) -> tuple[int, str] | None:
    """Return the index of the first event that the recorded choices and dice do not give, and what is wrong with it."""
    at = 0
    for step in steps(events):
        try:
            given = fight.play_again(step)
        except Refusal as refusal:
            return at, f"The rules do not allow this {step[0].TYPE} event. {refusal.cause}"
        if given != step:
            same = 0
            while step[same : same + 1] == given[same : same + 1]:
                same += 1
            message = f"Recorded: {_shown(step, same)}. The seed, dice and rules give: {_shown(given, same)}."
            return at + min(same, len(step) - 1), message
        at += len(step)
    return None


def _shown(events: Sequence[Detail], index: int) -> str:
    if index >= len(events):
        return "nothing"
    name, _, data = encode(events[index])
    return f"{name} {data}"


def _locate(entries: Sequence[Decoded], index: int) -> tuple[int, int]:
    """Return the entry and id of a bout's standing event. The ids go through the same take-backs as the events did."""
    header = entries[0].header
    ids = iter(range(header.first_event + 1, header.last_event))
    lines = [[(header.number, next(ids)) for _ in step] for step in assemble(entries[:1]).lines]
    for header, events in entries[1:]:
        if isinstance(events[0], LinesTakenBack):
            del lines[events[0].keep :]
        elif not isinstance(events[0], SeatsTaken):
            lines.append([(header.number, header.first_event + n) for n in range(len(events))])
    return [event for line in lines for event in line][index]


def _difference(recorded: Result, given: Result | None) -> str:
    if given is None:
        return "They leave the bout unfinished."
    names = ["winner", *(field.name for field in fields(Result))]
    name = next(name for name in names if getattr(recorded, name) != getattr(given, name))
    return f"Its {name}: recorded {getattr(recorded, name)}, but they give {getattr(given, name)}."
