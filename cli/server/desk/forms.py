"""A command's form, drawn from its parameters in the registry."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from campaign.reports.bout_lines import bout_line
from campaign.view import View
from cli.dispatch import amending
from cli.dispatch.fact_arguments import origin_of, values_of_fact
from cli.dispatch.parameters import Kind
from cli.dispatch.registry import REQUIRED, Parameter
from cli.server.desk import actions
from cli.server.desk.choices import Choice, Choices, choices_for
from cli.server.desk.labels import in_a_pages_words
from cli.server.desk.roles import of_a_player, served
from cli.server.http.errors import no_page
from events.climb import PlanSet
from projections.book import Book, Boxer, in_force_on
from projections.identity import story_on
from projections.summary import summary_in

_OF_A_TERMINAL = re.compile("; repeatable|, or (after )?a span such as 6w")  # in an option's help
_OF_A_CORRECTION = {"before", "because"}


class Field(NamedTuple):
    """One field of a form. One that is `many` has a control for each of its values, and a button for more."""

    name: str
    label: str
    kind: Kind
    about: str
    required: bool
    many: bool
    values: list[Any]
    choices: Choices | None


class Form(NamedTuple):
    """A command's fields: the usual ones, and the rest by the heading that they fold under."""

    command: str
    heading: str
    about: str
    usual: list[Field]
    folded: dict[str, list[Field]]
    fixed: Mapping[str, object]  # sent as they are
    filled: Mapping[str, Any]
    sends_changes: bool = False  # and not the fields that are as they were filled

    @property
    def is_a_write(self) -> bool:
        return served()[self.command].is_a_write

    @property
    def is_previewed(self) -> bool:
        return served()[self.command].desk.previewed


def form_for(view: View, name: str, given: Mapping[str, str]) -> Form:
    """Return a command's form, with some fields filled in."""
    if not (command := actions.on_the_desk().get(name)) or name == "amend":
        raise no_page()
    book, filled = view.book, dict[str, Any](given)
    fixed = {each: filled.pop(each) for each in ("replaces",) if each in filled}
    if is_an_edit := name == "boxer edit" and "name" in given:
        boxer = book.find_boxer(filled.pop("name"))
        fixed, filled = {"name": boxer.name}, story_on(book, boxer, view.today)
    if name in ("regimen set", "plan set") and "name" in given:
        filled = _standing(book, name, book.find_boxer(given["name"])) | filled
    drawn = [each for each in command.parameters.values() if each.name not in fixed]
    if "replaces" in command.parameters and "replaces" not in fixed:
        drawn = [each for each in drawn if each.name not in _OF_A_CORRECTION - set(command.desk.unfolded)]
    heading = f"{command.label}{': ' + fixed['name'] if is_an_edit else ''}"
    about = in_a_pages_words(actions.about(command))
    if name == "bout overturn" and "number" in given:
        about = summary_in(view.history, view.bout(given["number"]))
        filled |= _corners(view, given["number"])
    return Form(name, heading, about, *_fields(book, name, drawn, filled), fixed, filled, is_an_edit)


def players_form(book: Book, name: str, boxer: Boxer) -> Form:
    """Return a player's form for one of their boxers, with only the parameters that they may give."""
    command = actions.on_the_desk().get(name)
    if not (command and command.player and command.player.own):
        raise no_page()
    fixed = {command.player.own[0]: boxer.name}
    own = [each for each in command.parameters.values() if each.name in of_a_player(command) - fixed.keys()]
    filled: Mapping[str, Any] = boxer.story if name == "boxer edit" else _standing(book, name, boxer)
    fields = [_field(book, each, filled, False, for_the_gm=False) for each in own if each.spec.on_forms]
    fields = [each for each in fields if each.required or each.choices != {"": []}]
    fields = [each._replace(label="Opponent") if each.name in command.player.own else each for each in fields]
    heading = f"{command.player.label or command.label}: {boxer.name}"
    about = (
        "The GM decides, and you see the answer in your corner."
        if command.is_a_request
        else "Only you and the GM see it."
    )
    return Form(name, heading, about, fields, {}, fixed, filled, name == "boxer edit")


def correction_for(view: View, entry_name: str) -> Form:
    """Return the form that amends an entry, filled in as the entry stands."""
    origin = origin_of(view, entry_name)
    entry, name = origin.entry, origin.command or "amend"
    own = served()[name].parameters
    drawn = [own[each.name] for each in amending.options_of(origin) if each.name not in ("apart", "scores")]
    drawn = [each for each in drawn if (name, each.name) != ("card book", "on")]
    if origin.is_rolled:
        drawn = [each for each in drawn if each.name not in amending.FROM_THE_DICE]
    placing = ("date", "because", "before", "note") if entry.fact.DATED else ("because", "note")
    drawn += [served()["amend"].parameters[each] for each in placing]
    filled = origin.values | {"date": str(entry.date), "note": entry.note or ""}
    if name == "bout overturn":
        filled |= _corners(view, filled["number"])
    fields = _fields(view.book, name, drawn, filled, ("date", "because"))
    heading, about = f"Correct entry {entry.number}", summary_in(view.history, entry)
    return Form("amend", heading, about, *fields, {"entry": str(entry.number)}, filled, sends_changes=True)


def _standing(book: Book, name: str, boxer: Boxer) -> dict[str, Any]:
    """Return the regimen or the plan that a command would replace, for its form to start from."""
    regimen, plan = in_force_on(boxer.regimens, book.today), in_force_on(boxer.plans, book.today)
    fact = {"regimen set": regimen, "plan set": plan and PlanSet(boxer.id, plan)}.get(name)
    return values_of_fact(book, fact) if fact else {}


def _corners(view: View, bout: str) -> dict[str, str]:
    line = bout_line(view.book, view.bout(bout))
    return {"red": line["red"], "blue": line["blue"]}


def _fields(
    book: Book, name: str, parameters: Iterable[Parameter], filled: Mapping[str, Any], unfolded: Iterable[str] = ()
) -> tuple[list[Field], dict[str, list[Field]]]:
    desk = served()[name].desk
    usual, folded, always = [], dict[str, list[Field]](), {*unfolded, *desk.unfolded}
    for each in sorted(parameters, key=lambda each: each.default is not REQUIRED):
        field = _field(book, each, filled, each.name in desk.needed and not unfolded)
        if not each.spec.on_forms or (field.choices == {"": []} and not field.required):
            continue
        panel = each.spec.panel or ("More" if each.name == "seed" else None)
        if (
            panel in (None, desk.open_panel)
            or each.name in always
            or (each.name in ("card", "tournament") and field.values)
        ):
            usual.append(field)
        else:
            folded.setdefault(panel or "", []).append(field)
    return usual, folded


def _field(
    book: Book, parameter: Parameter, filled: Mapping[str, Any], needed: bool, *, for_the_gm: bool = True
) -> Field:
    value = filled.get(parameter.name, parameter.default is True)
    values = [] if value is False or value == "" else value if isinstance(value, list) else [value]
    choices = choices_for(book, parameter, for_the_gm=for_the_gm)
    if choices is not None and parameter.kind not in (Kind.PLAN, Kind.OF_A_BOXER):
        offered = {choice.value for group in choices.values() for choice in group}
        if missing := [Choice(each, each) for each in values if each not in offered]:  # such as a closed title
            choices = choices | {"As it was": missing}
    required = needed or parameter.default is REQUIRED
    about = in_a_pages_words(_OF_A_TERMINAL.sub("", parameter.spec.about))
    return Field(parameter.name, parameter.label, parameter.kind, about, required, parameter.is_list, values, choices)
