"""Which plan ringbook fights a boxer by: their own, or else their style's."""

from collections.abc import Mapping
from datetime import date

from campaign.games.game import Plans
from campaign.games.ring.strength import strength
from campaign.games.ring.styles import STYLES, style_named
from events.detail import BoutOpened
from events.values import Plan, Side
from projections.book import Book, Boxer, in_force_on


def style_fought_in(book: Book, story: Mapping[str, str]) -> str | None:
    """Return the style that a boxer fights in when they have no plan, if the rules and their story give them one."""
    return style_named(story.get("style", "")) if book.rule("fight-in-style") == "on" else None


def strength_of(book: Book, boxer: Boxer) -> float:
    """Return a boxer's rough strength, by no more than a style that anyone may know."""
    return strength(boxer.scores, style_fought_in(book, boxer.story) if has_a_public_style(book, boxer) else None)


def has_a_public_style(book: Book, boxer: Boxer) -> bool:
    return "style" not in boxer.secret and "stories" not in (book.hidden or ())


def style_plans(book: Book, boxers: Mapping[Side, Boxer], opening: BoutOpened) -> Plans:
    """Return the plans that the boxers' styles give them in a bout."""
    styles = {side: style_fought_in(book, boxer.story) for side, boxer in boxers.items()}
    return {side: STYLES[style].plan(opening.rules) for side, style in styles.items() if style}


def standing_plans(book: Book, boxers: Mapping[Side, Boxer], opening: BoutOpened, day: date = date.max) -> Plans:
    """Return the boxers' own plans as they are on a day, and their style's for whoever has none."""
    plans: dict[Side, Plan] = dict(style_plans(book, boxers, opening))
    return plans | {side: own for side, boxer in boxers.items() if (own := in_force_on(boxer.plans, day))}
