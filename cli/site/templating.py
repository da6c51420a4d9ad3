"""What every template may use, beside its own page's content."""

import re
from collections.abc import Mapping
from datetime import date

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from campaign.careers.boxers import STORY
from cli.render.terminal import count
from cli.site.edition import Edition
from events.values import Record, spelled
from projections.abilities import CAP
from projections.career_points import RANKS


def environment(edition: Edition, more: Mapping[str, str]) -> Environment:
    book = edition.book
    jinja = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.filters |= {
        "spelled": spelled,
        "slug": slug,
        "record": lambda counts: str(Record(**counts)),
        "counted": count,
        "day": _day,
        "scores_whole": _scores_whole,
        "longest_word": lambda text: max(map(len, re.split(r"[ -]", text))),
    }
    jinja.globals |= {
        "league": book.name,
        "url": edition.url,
        "menu": {**more, **_menu(edition)},
        "boxer_ids": {boxer.name: boxer.id for boxer in book.boxers.values()},
        "title_ids": {title.name: title.id for title in book.titles.values()},
        "card_ids": {card.name: card.id for card in edition.cards},
        "tournament_ids": {tournament.name: tournament.id for tournament in book.tournaments.values()},
        "bout_pages": {entry.bout for entry in edition.finished},
        "not_at_stake": edition.not_at_stake(),
        "CAP": CAP,
        "RANKS": RANKS,
        "STORY": STORY,
    }
    return jinja


def _menu(edition: Edition) -> dict[str, str]:
    """Labels by address, without what this league does not do."""
    menu = {"cards": "Cards", "archive": "Results", "rankings": "Rankings", "titles": "Titles"}
    if edition.book.tournaments:
        menu["tournaments"] = "Tournaments"
    menu |= {"boxers": "Boxers", "news": "News", "records": "Records"}
    if edition.pencil:
        menu["pencil"] = "Pencil"
    return menu


def slug(division: str) -> str:
    return division.lower().replace(" ", "-")


def _day(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b} {day.year}"


def _scores_whole(text: str) -> Markup:
    """A line may break at a hyphen, but not at the one in 30-26."""
    return Markup(re.sub(r"\b\d+(-\d+)+\b", r'<span class="whole">\g<0></span>', str(escape(text))))
