"""How a command describes its parameters, for every front: a terminal's words, and a page's fields."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import Any, NamedTuple


class Kind(StrEnum):
    """What a parameter holds. A terminal completes and abbreviates by it, and a page draws its field by it."""

    TEXT = auto()
    NUMBER = auto()
    FLAG = auto()
    CHOICE = auto()
    DATE = auto()
    PATH = auto()
    BOXER = auto()
    WINNER = auto()  # a boxer, and one of the bout's two
    BOUT = auto()
    TITLE = auto()
    CARD = auto()
    TOURNAMENT = auto()
    TECHNIQUE = auto()
    FIGHTER = "pencil fighter"
    DIVISION = auto()
    FORMAT = auto()
    ABILITY = auto()
    STORY_FIELD = auto()
    RULE = auto()
    LONG_TEXT = auto()
    SPECIALTY = auto()  # FOCUS:ABILITY
    ADJUSTMENT = auto()  # ABILITY:±N
    PLAN = auto()  # NAME:ABILITY,ABILITY
    GOAL = auto()  # ABILITY[:SCORE]
    OF_A_BOXER = auto()  # NAME:AMOUNT
    SETTING = auto()  # KEY=VALUE
    SUPPOSITION = auto()  # NAME:ABILITY+N
    SPECIAL = auto()  # NAME:DAMAGE
    STRIKE = auto()  # STRIKE[:DAMAGE]
    SIGNED = auto()  # ±N
    METHOD = auto()
    CONDITION = auto()  # one that a boxer has
    RANK = auto()
    STYLE = auto()
    OPTIONS = auto()  # the words of another command's options


class ParameterSpec(NamedTuple):
    """The description of one parameter, which goes in its annotation."""

    about: str
    metavar: str | None = None
    panel: str | None = None  # the group that it is shown in
    names: tuple[str, ...] = ()  # its flags, where they do not follow from its name
    kind: Kind = Kind.TEXT
    is_argument: bool = False  # a terminal takes it by position
    shows_default: bool = False
    least: int | None = None
    most: int | None = None
    variable: str | None = None  # of the environment, which gives it at a terminal
    label: str | None = None  # of its field, where that does not follow from its name
    on_forms: bool = True  # false if a form gives it in some other way, or never
    on_corrections: bool = True  # false if the form that amends an entry has no use for it
    on_a_page: str | None = None  # its help on a form, where a terminal's will not do
    example: str = ""  # shown in its empty field

    @property
    def choices(self) -> list[str]:
        return (self.metavar or "").split("|") if self.kind is Kind.CHOICE else []


class Options(NamedTuple):
    """A mark in an annotation: this argument is made by a function, whose own parameters are the command's."""

    make: Callable[..., Any]


def argument(about: str, metavar: str | None = None, kind: Kind | None = None, **more: Any) -> ParameterSpec:
    """Describe a parameter that a terminal takes by position. `more` are the other fields of `ParameterSpec`."""
    return ParameterSpec(about, metavar, kind=kind or _kind_of(metavar or ""), is_argument=True, **more)


def flag(name: str, about: str, panel: str | None = None, **more: Any) -> ParameterSpec:
    """Describe an option that takes no value."""
    return ParameterSpec(about, None, panel, (name,), Kind.FLAG, shows_default=True, **more)


def text(
    metavar: str, about: str, panel: str | None = None, *names: str, kind: Kind | None = None, **more: Any
) -> ParameterSpec:
    """Describe an option that takes a value. `more` are the other fields of `ParameterSpec`."""
    return ParameterSpec(about, metavar, panel, names, kind or _kind_of(metavar), **more)


def _kind_of(metavar: str) -> Kind:
    """Return the kind that a placeholder such as DATE or red|blue stands for."""
    return Kind.DATE if metavar == "DATE" else Kind.CHOICE if "|" in metavar else Kind.TEXT
