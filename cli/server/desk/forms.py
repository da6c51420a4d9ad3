"""A command's form, drawn from its parameters in the registry. The evening's jobs lay the same fields out by hand."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from campaign.reports.bout_lines import bout_line
from campaign.view import View
from cli.dispatch import amending
from cli.dispatch.fact_arguments import origin_of, values_of_fact
from cli.dispatch.parameters import Kind
from cli.dispatch.registry import REQUIRED, Command, Parameter
from cli.server.desk import actions
from cli.server.desk.choices import Choice, Choices, choices_for, narrowed
from cli.server.desk.labels import without_seed
from cli.server.desk.roles import of_a_player, served
from cli.server.http.errors import no_page
from events.climb import PlanSet
from projections.book import Book, Boxer, in_force_on
from projections.identity import story_on
from projections.names import key
from projections.summary import summary_in

_OF_A_TERMINAL = re.compile("; repeatable|, or (after )?a span such as 6w")  # in an option's help
_OF_A_CORRECTION = {"before", "because"}
_JOINED = (Kind.CARD, Kind.TOURNAMENT)  # what a bout is a part of, which is never folded away
_IN_PARTS = (Kind.PLAN, Kind.SETTING, Kind.SUPPOSITION)  # their choices are for one part of the value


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
    example: str = ""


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

    @property
    def fields(self) -> dict[str, Field]:
        return {each.name: each for group in (self.usual, *self.folded.values()) for each in group}


def values_in(command: Command, address: Mapping[str, list[str]]) -> dict[str, Any]:
    """Return the values that an address gives a command's parameters."""
    given: dict[str, Any] = {}
    for name, texts in address.items():
        if (parameter := command.parameters.get(name)) and (texts := list(filter(None, texts))):
            given[name] = (
                texts if parameter.is_list else texts[-1] == "true" if parameter.kind is Kind.FLAG else texts[-1]
            )
    return given


def form_for(view: View, command: Command, given: Mapping[str, Any]) -> Form:
    """Return a command's form, with some fields filled in."""
    book, filled = view.legible_book, dict(given)
    fixed = {each: filled.pop(each) for each in ("replaces",) if each in filled}
    heading, about, is_an_edit = command.label, actions.about(command), False
    if (subject := actions.subject_of(command, Kind.BOXER)) and given.keys() == {subject}:
        boxer = book.find_boxer(given[subject])
        filled = _standing(book, command, boxer) | filled
        if is_an_edit := _edits_the_story(command):
            fixed, filled = {subject: boxer.name}, story_on(book, boxer, view.today)
            heading += f": {boxer.name}"
    if (bout := actions.subject_of(command, Kind.BOUT)) and bout in given:
        about = summary_in(view.history, view.bout(given[bout]))
        filled |= _corners(view, command, given)
    if "entry" in given:
        about = without_seed(summary_in(view.history, view.entry(given["entry"])))
        fixed["entry"] = filled.pop("entry")
    hidden = _OF_A_CORRECTION - {*command.desk.unfolded, *given} if "replaces" in command.parameters else set()
    left_out = fixed.keys() | (set() if "replaces" in fixed else hidden)
    drawn = [each for each in command.parameters.values() if each.name not in left_out]
    fields = _fields(book, command, drawn, filled, given.keys(), is_new="replaces" not in fixed)
    return Form(command.name, heading, about, *fields, fixed, filled, is_an_edit)


def players_form(book: Book, name: str, boxer: Boxer) -> Form:
    """Return a player's form for one of their boxers, with only the parameters that they may give."""
    command = actions.on_the_desk().get(name)
    if not (command and command.player and command.player.own):
        raise no_page()
    fixed, filled = {command.player.own[0]: boxer.name}, _standing(book, command, boxer)
    own = [each for each in command.parameters.values() if each.name in of_a_player(command) - fixed.keys()]
    fields = [_field(each, filled, choices_for(book, each, for_the_gm=False)) for each in own if each.spec.on_forms]
    fields = [each for each in fields if each.required or each.choices != {"": []}]
    heading = f"{command.label}: {boxer.name}"
    about = (
        "The GM decides, and you see the answer in your corner."
        if command.is_a_request
        else "Only you and the GM see it."
    )
    return Form(name, heading, about, fields, {}, fixed, filled)


def correction_for(view: View, entry_name: str) -> Form:
    """Return the form that amends an entry, filled in as the entry stands."""
    origin, amend = origin_of(view, entry_name), served()["amend"]
    entry, command = origin.entry, served()[origin.command or "amend"]
    drawn = [own for each in amending.options_of(origin) if (own := command.parameters[each.name]).spec.on_corrections]
    if origin.is_rolled:
        drawn = [each for each in drawn if each.name not in amending.FROM_THE_DICE]
    placing = ("date", "because", "before", "note") if entry.fact.DATED else ("because", "note")
    drawn += [amend.parameters[each] for each in placing]
    filled = (
        origin.values | {"date": str(entry.date), "note": entry.note or ""} | _corners(view, command, origin.values)
    )
    fields = _fields(view.book, command, drawn, filled, ("date", "because"), is_new=False)
    heading, about = f"Correct entry {entry.number}", summary_in(view.history, entry)
    return Form("amend", heading, about, *fields, {"entry": str(entry.number)}, filled, sends_changes=True)


def _has(command: Command, kind: Kind) -> bool:
    return any(each.kind is kind for each in command.parameters.values())


def _edits_the_story(command: Command) -> bool:
    return _has(command, Kind.STORY_FIELD) and _has(command, Kind.BOXER)


def _standing(book: Book, command: Command, boxer: Boxer) -> dict[str, Any]:
    """Return the regimen or the plan that a command would replace, for its form to start from."""
    if _has(command, Kind.GOAL) and (regimen := in_force_on(boxer.regimens, book.today)):
        return values_of_fact(book, regimen)
    if _has(command, Kind.STYLE) and (plan := in_force_on(boxer.plans, book.today)):
        return values_of_fact(book, PlanSet(boxer.id, plan))
    return {}


def _corners(view: View, command: Command, values: Mapping[str, Any]) -> dict[str, str]:
    """Return who fought the bout that a command is about, if it is about one."""
    if not (bout := actions.subject_of(command, Kind.BOUT)):
        return {}
    line = bout_line(view.book, view.bout(values[bout]))
    return {"red": line["red"], "blue": line["blue"]}


def subjects_of(book: Book, command: Command, filled: Mapping[str, Any]) -> dict[Kind, Any]:
    """Return the boxer, card, belt and tournament that a form has been given, as far as the league has them."""
    subjects = {}
    for kind in actions.SUBJECTS.values():
        if name := filled.get(actions.subject_of(command, kind) or ""):
            subjects[kind] = next((each for each in book.named()[kind].values() if key(each.name) == key(name)), None)
    return subjects


def _fields(
    book: Book,
    command: Command,
    parameters: Iterable[Parameter],
    filled: Mapping[str, Any],
    unfolded: Iterable[str],
    *,
    is_new: bool,
) -> tuple[list[Field], dict[str, list[Field]]]:
    desk, subjects = command.desk, subjects_of(book, command, filled) if is_new else {}
    usual, folded, always = [], dict[str, list[Field]](), {*unfolded, *desk.unfolded}
    for each in sorted(parameters, key=lambda each: each.default is not REQUIRED):
        choices = narrowed(book, each, subjects) or choices_for(book, each)
        field = _field(each, filled, choices, needed=is_new and each.name in desk.needed)
        if not each.spec.on_forms or (field.choices == {"": []} and not field.required):
            continue
        panel = each.spec.panel or ("More" if each.name == "seed" else None)
        if panel in (None, desk.open_panel) or each.name in always or (each.kind in _JOINED and field.values):
            usual.append(field)
        else:
            folded.setdefault(panel or "", []).append(field)
    return usual, folded


def _field(parameter: Parameter, filled: Mapping[str, Any], choices: Choices | None, *, needed: bool = False) -> Field:
    value, spec, kind = filled.get(parameter.name, parameter.default is True), parameter.spec, parameter.kind
    values = [] if value is False or value == "" else value if isinstance(value, list) else [value]
    if kind is Kind.FLAG and parameter.default is None:  # neither on nor off, unless it is given
        kind, choices = Kind.CHOICE, {"": [Choice("true", "Yes"), Choice("false", "No")]}
        values = [str(value).lower()] if parameter.name in filled else []
    if choices is not None and kind not in _IN_PARTS:
        offered = {choice.value for group in choices.values() for choice in group}
        if missing := [Choice(each, each) for each in values if each not in offered]:  # such as a closed title
            choices = choices | {"As it was": missing}
    required = needed or parameter.default is REQUIRED
    return Field(
        parameter.name,
        parameter.label,
        kind,
        _help(parameter),
        required,
        parameter.is_list,
        values,
        choices,
        spec.example,
    )


def _help(parameter: Parameter) -> str:
    """Return a field's help. A terminal's help that points to another command is of no use here."""
    spec = parameter.spec
    if spec.on_a_page is not None:
        return spec.on_a_page
    return "" if "`" in spec.about else _OF_A_TERMINAL.sub("", spec.about)
