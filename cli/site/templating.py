"""What every template may use, beside its own page's content."""

import re
from datetime import date
from functools import cache, lru_cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from campaign.careers.boxers import STORY
from cli.render.terminal import count
from cli.site.replay_lines import signed
from events.values import Ability, Record, spelled
from projections.abilities import CAP
from projections.career_points import RANKS

_MARKUP = re.compile("[<>&'\"]")


@cache
def environment(package: str = __package__) -> Environment:
    """It knows no league, so a process compiles each template once."""
    jinja = Environment(
        loader=PackageLoader(package),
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
        "signed": signed,
        "day": _day,
        "escaped": _escaped,
        "scores_whole": _scores_whole,
        "longest_word": lambda text: max(map(len, re.split(r"[ -]", text))),
    }
    jinja.globals |= {"ABILITIES": list(Ability), "CAP": CAP, "RANKS": RANKS, "STORY": STORY}
    return jinja


def slug(division: str) -> str:
    return division.lower().replace(" ", "-")


def _day(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b} {day.year}"


@lru_cache(maxsize=1 << 13)
def _escaped(text: str) -> str:
    """For where a template escapes nothing by itself. Most text has nothing to escape, and much comes again."""
    return str(escape(text)) if _MARKUP.search(text) else text


@lru_cache(maxsize=1 << 10)
def _scores_whole(text: str) -> Markup:
    """A line may break at a hyphen, but not at the one in 30-26."""
    return Markup(re.sub(r"\b\d+(-\d+)+\b", r'<span class="whole">\g<0></span>', str(escape(text))))
