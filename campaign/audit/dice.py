"""The audit of one bout: it is fought again from its recorded choices and dice, and must come out the same."""

from collections.abc import Sequence

from attrs import fields

from campaign.audit.chain import Decoded
from campaign.audit.findings import Finding
from campaign.bouts.replay import StoredBout, assemble
from campaign.games.fight import AnyFight
from campaign.games.game import steps
from campaign.games.rulebooks import begin
from events.codec import encode
from events.detail import BoutOpened, Detail, LinesTakenBack, Opening, SeatsTaken
from events.entry import LINE
from events.facts import BoutFact, BoutRecorded, PencilBoutRecorded
from events.refusal import Refusal
from events.values import Result


def check_bout(entries: Sequence[Decoded], bout: StoredBout) -> Finding | None:
    """The first thing wrong with a bout, given its own entry and then any live lines."""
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


def _belong_together(opening: Opening, fact: BoutFact) -> bool:
    if not isinstance(opening, BoutOpened):
        return isinstance(fact, PencilBoutRecorded)
    opened = opening.red.boxer, opening.blue.boxer, opening.rounds
    return isinstance(fact, BoutRecorded) and (fact.red, fact.blue, fact.terms.rounds) == opened


def _refight(fight: AnyFight, events: Sequence[Detail]) -> tuple[int, str] | None:
    """The index of the first event that the recorded choices and dice do not give, and what is wrong with it."""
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
    """The entry and id of a bout's standing event. The ids go through the same take-backs as the events did."""
    header, events = entries[0]
    ids = iter(range(header.first_event + 1, header.last_event))
    lines = [[(header.number, next(ids)) for _ in step] for step in assemble([events]).lines]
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
