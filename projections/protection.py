"""What the GM keeps out of the world's reach."""

from collections.abc import Iterator

from projections.book import Boxer, Title
from projections.objections import AnyObjection
from projections.objections.careers import ProtectionUnchanged


def protect(subject: Boxer | Title, protected: bool) -> Iterator[AnyObjection]:
    if subject.protected == protected:
        yield ProtectionUnchanged(subject.id, subject.name, protected)
    subject.protected = protected


def kept_for_the_table(boxer: Boxer) -> str | None:
    """Return why ringbook does not play for a boxer unless it is told to."""
    if "player" in boxer.story:
        return f"{boxer.name} is played by {boxer.story['player']}."
    return f"{boxer.name} is protected." if boxer.protected else None
