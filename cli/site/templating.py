"""What every template may use, beside its own page's content."""

import re
from datetime import date
from functools import cache
from importlib.resources import files

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup, escape

from campaign.careers.boxers import STORY
from campaign.games.narration import signed
from cli.render.terminal import count
from events.values import Ability, Record, spelled
from projections.abilities import CAP
from projections.career_points import RANKS
from projections.creation import STANDARD_ARRAY
from projections.specialties import SPECIALTY_BONUS


class _Unindented(Extension):
    """Takes a template's indentation off before it is compiled, so that no page is the larger for it."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        a_tag_to_a_line = re.sub(r"""\n +(?=[a-z-]+=["'])""", " ", source)
        return re.sub(r"(?m)^ +", "", a_tag_to_a_line)


@cache
def environment(package: str = __package__) -> Environment:
    """Return the Jinja environment for a package's templates, and after them the site's.

    It knows no league, so a process compiles each template once.
    """
    jinja = Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader(__package__)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        extensions=[_Unindented],
    )
    jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    jinja.filters |= {
        "spelled": spelled,
        "slug": slug,
        "record": lambda counts: str(Record(**counts)),
        "counted": count,
        "signed": signed,
        "day": _day,
        "undated": _undated,
        "figure": _figure,
        "scores_whole": _scores_whole,
        "longest_word": lambda text: max(map(len, re.split(r"[ -]", text))),
    }
    jinja.globals |= {
        "players_guide": _players_guide,
        "ABILITIES": list(Ability),
        "CAP": CAP,
        "RANKS": RANKS,
        "SPECIALTY_BONUS": SPECIALTY_BONUS,
        "STORY": STORY,
        "STANDARD_ARRAY": STANDARD_ARRAY,
    }
    return jinja


def slug(division: str) -> str:
    return division.lower().replace(" ", "-")


def _day(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b} {day.year}"


def _undated(name: str, day: date | None) -> str:
    """Return a card's name without the day that ringbook has put in it, for where that day stands beside it."""
    return re.sub(rf"(?<=\S) {day}(?= \([0-9]+\)$|$)", "", name) if day else name


@cache
def _players_guide() -> Markup:
    """Return the manual's page for a player, which is kept as Markdown so that it can also be read in a clone."""
    from markdown_it import MarkdownIt

    return Markup(MarkdownIt().enable("table").render((files(__package__) / "playing.md").read_text("utf-8")))


def _figure(macro: str, *values: object) -> Markup:
    """Draw one of the figures in figures.html."""
    drawn: Markup = getattr(environment().get_template("figures.html").module, macro)(*values)
    return drawn


def _scores_whole(text: str) -> Markup:
    """Return a text whose scores cannot be broken across lines.

    A line may break at a hyphen, but not at the one in 30-26.
    """
    return Markup(re.sub(r"\b\d+(-\d+)+\b", r'<span class="whole">\g<0></span>', str(escape(text))))
