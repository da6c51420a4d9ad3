"""The queries that the log runs often. They are built once, because building one takes longer than running it."""

from sqlalchemy import bindparam, func, select

from events.entry import LINE, Entry, Header
from events.facts import Switched
from events.reason import ReasonGiven
from events.schema import entries, events

PAGE_SIZE = 200  # entries read at once
# Columns go by name, so that one which a later format adds changes neither a query nor a hash.
ENTRY_COLUMNS = (*Header._fields, "hash")
EVENT_COLUMNS = ("id", "entry", "type", "version", "data")
ENTRIES = select(*(entries.c[name] for name in ENTRY_COLUMNS))
_EVENT = (events.c.type, events.c.version, events.c.data)
EVENTS = select(*_EVENT).where(events.c.id.between(bindparam("first"), bindparam("last"))).order_by(events.c.id)
_NEXT = entries.c.number > bindparam("after"), entries.c.number <= bindparam("upto")
PAGE = ENTRIES.where(*_NEXT).order_by(entries.c.number).limit(PAGE_SIZE)
PAGE_OF_BOUT = PAGE.where(entries.c.bout == bindparam("bout"))
HEAD = select(entries.c.number, entries.c.hash, entries.c.last_event).order_by(entries.c.number.desc()).limit(1)
HASH = select(entries.c.hash).where(entries.c.number == bindparam("number"))
LAST_FACT = HEAD.where(entries.c.kind != LINE, entries.c.number <= bindparam("upto"))
_reasons = events.alias("reasons")
_ITS_REASON = (
    (entries.c.first_event < entries.c.last_event)
    & (_reasons.c.id == entries.c.last_event - 1)
    & (_reasons.c.type == ReasonGiven.TYPE)
)
_FACTS = (
    select(*(entries.c[name] for name in Entry._fields[:-2]), *_EVENT, _reasons.c.version, _reasons.c.data)
    .select_from(entries)
    .outerjoin(events, events.c.id == entries.c.last_event)
    .outerjoin(_reasons, _ITS_REASON)
    .where(entries.c.kind != LINE, entries.c.number + 0 <= bindparam("upto"))  # + 0 leaves the index to what follows
)
FACTS_AFTER = _FACTS.where(entries.c.number > bindparam("after"))
LAST_OF_BOUT = select(func.max(entries.c.number)).where(entries.c.bout == bindparam("bout"))
BEGINS_WITH = (
    select(entries.c.number)
    .join(events, events.c.id == entries.c.first_event)
    .where(entries.c.bout == bindparam("bout"), events.c.type == bindparam("kind"))
    .limit(1)
)
FACTS_OF_BOUTS = _FACTS.where(entries.c.bout.in_(bindparam("bouts")) | (entries.c.kind == Switched.TYPE))
_NUMBERED = entries.c.number.in_(bindparam("numbers", expanding=True))
NUMBERED_FACTS = _FACTS.where(_NUMBERED | entries.c.bout.in_(select(entries.c.bout).where(_NUMBERED).correlate(None)))
