"""Reading and writing the two stored snapshots. One that is wrong in any way is ignored."""

import msgspec

from campaign.snapshots.snapshot import PARTS, Bounds, Snapshot, Unusable, decoded
from events.entry import Head
from events.log import Log
from projections.book import Book
from projections.fold import FOLD_VERSION

BOUNDS = "bounds"


def save(log: Log, last_fact: Head, book: Book, snapshot: Snapshot | None) -> None:
    """Store the newest Book, and an older snapshot if one is given. A damaged log drops the older one."""
    log.save_cache(last_fact.hash, FOLD_VERSION, msgspec.json.encode(book))
    if book.illegible:
        log.save_checkpoint(last_fact.hash, FOLD_VERSION, {})
    elif snapshot:
        bounds = msgspec.json.encode(snapshot.bounds)
        parts = {part: (_label(part, bounds), snapshot.read(part)) for part in PARTS}
        head = log.last_fact(snapshot.bounds.known).hash
        log.save_checkpoint(head, FOLD_VERSION, {BOUNDS: (BOUNDS, bounds), **parts})


def _label(part: str, bounds: bytes) -> str:
    """Return what goes into a part's checksum, so that parts of two snapshots are never taken for one."""
    return f"{part} {bounds.decode()}"


def newest(log: Log, last_fact: Head) -> Book | None:
    """Return the stored Book, if it is sound and is that of this fact."""
    row = log.cached()
    if row is None or (row.head, row.fold) != (last_fact.hash, FOLD_VERSION) or not row.is_intact():
        return None
    try:
        return decoded(row.json, Book)
    except Unusable:
        return None


def older_is_altered(log: Log) -> bool:
    """Return whether the older snapshot fails a checksum, which takes no fold."""
    try:
        if stored := older(log):
            for part in PARTS:
                stored.read(part)
    except Unusable:
        return True
    return False


def older(log: Log) -> Snapshot | None:
    """Return the older snapshot that this version made of this log, if any. Raises Unusable if it has been altered."""
    first = log.checkpoint_part(BOUNDS)
    if first is None or first.fold != FOLD_VERSION:
        return None
    bounds = decoded(first.json, Bounds)
    made_at = log.header(bounds.known)
    if not first.is_intact(BOUNDS) or made_at is None or made_at[1] != first.head:
        raise Unusable

    def read(part: str) -> bytes:
        row = log.checkpoint_part(part)
        if row is None or (row.head, row.fold) != (first.head, first.fold):
            raise Unusable
        if not row.is_intact(_label(part, first.json)):
            raise Unusable
        return row.json

    return Snapshot(bounds, read)
