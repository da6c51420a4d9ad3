"""A Book as JSON: the form that it has in the cache, and the way that it is copied."""

import msgspec

from projections.book import Book

# Raise it when the Book's shape, a rule of the fold or the vocabulary of events changes: older caches are then ignored.
FOLD_VERSION = 11


def dump(book: Book) -> bytes:
    return msgspec.json.encode(book)


def load(json: bytes) -> Book | None:
    """A Book from its cached JSON; none if that is not one."""
    try:
        return msgspec.json.decode(json, type=Book)
    except (msgspec.MsgspecError, TypeError, UnicodeDecodeError, RecursionError):
        return None


def copy(book: Book) -> Book:
    """One that shares nothing with the original."""
    return msgspec.json.decode(msgspec.json.encode(book), type=Book)
