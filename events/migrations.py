"""The check of a file's format version, and the steps that bring an older one up to date."""

from collections.abc import Sequence

from events import schema
from events.database import Database
from events.refusal import Refusal

# A format version -> the statements that make it the next one. They may add tables, columns and indexes, and must
# leave alone the columns that are hashed. Version 1 is the only one so far.
MIGRATIONS: dict[int, Sequence[str]] = {}


def bring_up_to_date(database: Database) -> None:
    """Migrate an older league in one transaction, and refuse one that this ringbook has no way to read."""
    if _steps_due(database):
        with database.transaction():
            for version in _steps_due(database):  # asked again, since another process may have got in first
                for statement in MIGRATIONS[version]:
                    database.run(statement)
                database.run(f"PRAGMA user_version = {version + 1}")


def _steps_due(database: Database) -> range:
    version = database.pragma("user_version")
    found = f"{database.path} is in league format {version}, and this ringbook reads {schema.FORMAT_VERSION}."
    if version > schema.FORMAT_VERSION:
        raise Refusal(found, "It comes from a newer version: upgrade ringbook.")
    if version < schema.FORMAT_VERSION and version not in MIGRATIONS:
        raise Refusal(found, "That format is older than any release. Go back to a backup, or to an exported log.")
    return range(version, schema.FORMAT_VERSION)
