"""Which plan ringbook fights a boxer by: their own, or else their style's."""

from collections.abc import Mapping
from datetime import date

from campaign.games.game import Plans
from campaign.games.ring.styles import STYLES, style_named
from events.detail import BoutOpened
from events.values import Plan, Side
from projections.book import Book, Boxer, in_force_on


def style_fought_in(book: Book, boxer: Boxer) -> str | None:
    """Return the style that a boxer fights in when they have no plan, if the rules and their story give them one."""
    return style_named(boxer.story.get("style", "")) if book.rule("fight-in-style") == "on" else None


def style_plans(book: Book, boxers: Mapping[Side, Boxer], opening: BoutOpened) -> Plans:
    """Return the plans that the boxers' styles give them in a bout."""
    styles = {side: style_fought_in(book, boxer) for side, boxer in boxers.items()}
    return {side: STYLES[style].plan(opening.rules) for side, style in styles.items() if style}


def standing_plans(book: Book, boxers: Mapping[Side, Boxer], opening: BoutOpened, day: date = date.max) -> Plans:
    """Return the boxers' own plans as they are on a day, and their style's for whoever has none."""
    plans: dict[Side, Plan] = dict(style_plans(book, boxers, opening))
    return plans | {side: own for side, boxer in boxers.items() if (own := in_force_on(boxer.plans, day))}
