"""The cache and the checkpoint, on their way into the league's file and out of it."""

import msgspec

from events.entry import Head
from events.log import Log
from projections.book import Book
from projections.checkpoint import PARTS, Bounds, Checkpoint, Unusable
from projections.snapshot import FOLD_VERSION, dump

BOUNDS = "bounds"


def save(log: Log, last_fact: Head, book: Book, checkpoint: Checkpoint | None) -> None:
    """Without a checkpoint, the stored one stays, unless the log has been found damaged since it was made."""
    log.save_cache(last_fact.hash, FOLD_VERSION, dump(book))
    if book.illegible:
        log.save_checkpoint(last_fact.hash, FOLD_VERSION, {})
    elif checkpoint:
        bounds = msgspec.json.encode(checkpoint.bounds)
        parts = {part: (_label(part, bounds), checkpoint.read(part)) for part in PARTS}
        head = log.last_fact(checkpoint.bounds.known).hash
        log.save_checkpoint(head, FOLD_VERSION, {BOUNDS: (BOUNDS, bounds), **parts})


def _label(part: str, bounds: bytes) -> str:
    """It goes into the part's checksum, so that parts of two checkpoints are never taken for one."""
    return f"{part} {bounds.decode()}"


def checkpoint_is_altered(log: Log) -> bool:
    """As far as its checksums tell, which takes no fold."""
    try:
        if stored := read_checkpoint(log):
            for part in PARTS:
                stored.read(part)
    except Unusable:
        return True
    return False


def read_checkpoint(log: Log) -> Checkpoint | None:
    """The one that this version made of this log, if there is any. Raises Unusable if it has been altered."""
    first = log.checkpoint_part(BOUNDS)
    if first is None or first.fold != FOLD_VERSION:
        return None
    try:
        bounds = msgspec.json.decode(first.json, type=Bounds)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise Unusable from error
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

    return Checkpoint(bounds, read)
