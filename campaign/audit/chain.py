"""The audit of one entry as it is stored: its link in the chain, and whether its events can be read."""

from campaign.audit.findings import Finding
from events.codec import AnyEvent, Decoded, decode
from events.entry import GENESIS, LINE, Head, Stored, seal
from events.facts import Fact
from events.log import Log
from events.refusal import Unreadable


def head_before(log: Log, number: int) -> Head:
    found = log.header(number - 1)
    return Head(found[0].number, found[1], found[0].last_event) if found else Head(0, GENESIS, 0)


def check_link(stored: Stored, previous: Head) -> list[Finding]:
    """Return whether the entry is the one that was written after `previous`."""
    header, digest, rows = stored
    if header.number != previous.number + 1:
        return [Finding(f"The entry is missing: the log goes on at {header.number}.", previous.number + 1)]
    messages = []
    try:
        if seal(previous.hash, header, rows) != digest:
            messages.append("The chain breaks here: the entry is not what was written.")
        if not rows or len(rows) != header.last_event - header.first_event + 1:
            messages.append(f"Of its events {header.first_event} to {header.last_event}, only {len(rows)} are there.")
        elif header.first_event != previous.last_event + 1:
            messages.append(f"Its events should begin at {previous.last_event + 1}, not {header.first_event}.")
    except (TypeError, ValueError):
        messages.append("One of the entry's fields holds the wrong type of value.")
    return [Finding(message, header.number, header.bout) for message in messages]


def is_whole(stored: Stored) -> bool:
    first, last = stored.header.first_event, stored.header.last_event
    return type(first) is int and type(last) is int and 0 < len(stored.rows) == last - first + 1


def read_events(stored: Stored) -> Decoded | Finding:
    header, _, rows = stored
    events: list[AnyEvent] = []
    for row in rows:
        try:
            events.append(decode(*row))
        except Unreadable as refusal:
            return Finding(refusal.cause, header.number, header.bout, header.first_event + len(events))
    last = events[-1]
    if header.kind != (last.TYPE if isinstance(last, Fact) else LINE):
        message = f"The entry says {header.kind}, but ends with a {last.TYPE} event."
        return Finding(message, header.number, header.bout, header.last_event)
    return Decoded(header, events)
