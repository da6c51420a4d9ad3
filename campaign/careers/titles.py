"""What a GM does with titles outside the ring."""

from campaign.draft import Draft
from campaign.parsing.values import clean_name
from campaign.view import EntryName
from events.facts import TitleAwarded, TitleCreated, TitleKept, TitleVacated
from events.refusal import Refusal
from events.story import TitleClosed, TitleProtected
from events.words import option, words
from projections.career_points import RANKS
from projections.divisions import division_named
from projections.house_rules import MOST_WEEKS
from projections.limits import within
from projections.names import pick

MOST_CONTENDERS = 1000


def create_title(
    draft: Draft,
    title: str,
    division: str | None,
    *,
    amateur: bool = False,
    needs: str | None = None,
    top: int | None = None,
    defend_within: int | None = None,
) -> int:
    """Create a vacant title in a division, and return its entry. Only a replacement can do without the division.

    A challenger must have the career rank that it `needs`, and be among the `top` so many contenders. Its holder
    must `defend_within` so many weeks.
    """
    old = draft.replacement.stored(TitleCreated)
    if division is None and not old:
        raise Refusal(words("A new title needs a ", option("division"), "."))
    own = old.division if old and division is None else division_named(division or "")
    rank = None if needs is None else pick("career rank", needs, RANKS)
    places = None if top is None else within(option("top"), top, 1, MOST_CONTENDERS)
    weeks = None if defend_within is None else within(option("defend-within"), defend_within, 1, MOST_WEEKS)
    fact = TitleCreated(draft.spot().slot, clean_name(title, "title"), own, amateur, rank, places, weeks)
    return draft.record(draft.replacement.patch(fact)).number


def award_title(draft: Draft, title: str, name: str) -> int:
    """Give a title to a boxer without a bout, which ends any reign before it, and return the entry."""
    return draft.record(TitleAwarded(draft.directory.find_title(title).id, draft.directory.find_boxer(name).id)).number


def vacate_title(draft: Draft, title: str, *, stripped: bool = False) -> int:
    """End the reign of whoever holds a title on the write's date, and return the entry."""
    spot = draft.spot()
    belt = draft.book_at(spot).find_title(title)
    if belt.holder is None:
        raise Refusal(f"{belt.name} is already vacant on {spot.date}.")
    return draft.record(TitleVacated(belt.id, belt.holder, "stripped" if stripped else "vacated")).number


def keep_title(draft: Draft, title: str, bout: EntryName) -> None:
    """Record a ruling that an imported bout for the title, fought without its holder, did not take it from them."""
    belt, number = draft.book.find_title(title), draft.base.bout(bout).bout
    if number is None or number not in [reign.implied_by for reign in belt.reigns]:
        raise Refusal(
            f"Bout {number} implies no vacancy of {belt.name}.",
            "Only an imported bout does, when it is for the title and lacks the holder.",
        )
    draft.record(TitleKept(belt.id, number))


def protect_title(draft: Draft, title: str, protected: bool) -> None:
    draft.record(TitleProtected(draft.directory.find_title(title).id, protected))


def close_title(draft: Draft, title: str) -> None:
    draft.record(TitleClosed(draft.directory.find_title(title).id))
