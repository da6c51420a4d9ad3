"""Importing a roster of boxers."""

import re
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from attrs import evolve

from campaign.careers import boxers as careers
from campaign.draft import Draft
from campaign.exchange.lookalikes import Names
from campaign.exchange.table import Line, Reading, Shape, Source, Table
from campaign.placement import Spot
from campaign.progress import Progress, silent
from campaign.reading import values as typed
from campaign.reports import Report
from events.facts import BoxerRegistered, Retired
from events.refusal import Refusal
from events.values import Ability, FirstSheet, Record, Weight, spelled
from projections import creation
from projections.abilities import CORE
from projections.book import Boxer
from projections.divisions import division_named, division_of
from projections.limits import within
from projections.names import key, word
from projections.training import specialties_earned

AS_IT_STANDS = "as it stands"
LIGHTEST_IN_POUNDS = 90  # a bare number below this is far likelier to be kilograms
_TALLIES = ("wins", "losses", "draws", "no-contests", "knockouts")
_WEIGHTS = {"weight": "", "weight-lb": "lb", "weight-kg": "kg", "weight-st": "st", "division": ""}
_UNITS = {"kg": r"\b(kgs?|kilo\w*)\b", "st": r"\b(st|stones?)\b", "lb": r"\b(lbs?|pounds)\b"}

SHAPE = Shape(
    {
        "name": "boxer, fighter, boxer name, fighter name, full name, character, character name, ring name",
        "first-name": "forename, given name",
        "last-name": "surname, family name",
        "weight": "weigh-in, wt, body weight, official weight",
        "weight-lb": "weight lbs, weight pounds, weight in pounds, weight in lb, weight in lbs, lb, lbs, pounds",
        "weight-kg": "weight kgs, weight kilos, weight kilograms, weight in kg, kg, kgs, kilos",
        "weight-st": "weight stone, weight stones, weight st lb, stone, stones",
        "division": "weight class, class, weight division, weight category, category, div",
        "power": "pow, pwr",
        "speed": "spd",
        "footwork": "ftw, foot",
        "defense": "defence, def",
        "conditioning": "cond, con",
        "ring-iq": "iq, riq",
        "recovery": "",
        **{f"{ability}-xp": f"xp {ability}, {ability} training xp" for ability in Ability},
        "specialty": "specialties, speciality, specialities, starting specialty, "
        + ", ".join(f"{name} {n}" for name in ("specialty", "speciality") for n in range(1, 6)),
        "specialty-ability": "speciality ability",
        "career-points": "cp, career pts, points, pts",
        "record": "w-l-d, w-l, pro record, win-loss-draw",
        "wins": "w, won, win",
        "losses": "l, lost, loss, looses, loses, defeats",
        "draws": "d, drawn, draw",
        "no-contests": "nc, no contest",
        "knockouts": "kos, ko, ko wins, wins by ko",
        "age": "",
        "identity": "pronouns, gender, sex",
        "hometown": "home, town, city, from, residence, birthplace, country",
        "style": "fighting style, stance",
        "gym": "coach or gym, coach/gym, club, coach, trainer",
        "reason": "reason to compete, motivation",
        "goal": "amateur goal",
        "rival": "",
        "stake": "personal stake",
        "player": "played by, player name",
        "status": "",
        "sheet": "",
        "as-of": "",
    },
    lambda fields: None if "name" in fields or {"first-name", "last-name"} <= fields else "the boxer's name",
    repeatable=("specialty",),
)

_ABILITY = r"power|speed|footwork|defen[sc]e|conditioning|ring[-_ ]?iq|recovery"
_SPECIALTY = re.compile(rf"\s*(.+?)\s*(?::|\(| [-–] )\s*({_ABILITY})\s*\)?\s*(?:[,;|/]|$)", re.IGNORECASE)


class Arrival(NamedTuple):
    fact: BoxerRegistered  # without its id
    retired: bool
    as_of: date | None


def import_boxers(draft: Draft, source: Source, reading: Reading, progress: Progress = silent) -> Report:
    table = Table(source, SHAPE, reading)
    units = _units(table)
    read_date, names = table.date_reader("as-of"), Names(draft.book)
    arrivals: dict[str, dict[int, Arrival]] = {}
    for line in progress(table.lines, len(table.lines), "Reading"):
        with table.row(line.number):
            arrival = _arrival(table, line, units, read_date)
            arrivals.setdefault(key(arrival.fact.name), {})[line.number] = arrival

    new: list[tuple[Arrival, Boxer | None]] = []
    for rows in arrivals.values():
        number, arrival = next(iter(rows.items()))
        if any(other._replace(fact=evolve(other.fact, name=arrival.fact.name)) != arrival for other in rows.values()):
            table.bad |= dict.fromkeys(
                rows, f"Lines {', '.join(map(str, rows))} give {arrival.fact.name} different sheets."
            )
            continue
        known = names.find(arrival.fact.name)
        with table.row(number):
            if not (known and _already_in(draft, known, arrival.fact)):
                new.append((arrival, known))
    report = table.settle()

    draft.open_batch(f"Import: {len(new)} boxer{'s' * (len(new) != 1)} from {table.name}")
    draft.warnings += table.warnings + names.lookalikes([arrival.fact.name for arrival, known in new if not known])
    for (fact, retired, as_of), known in new:
        spot = draft.spot(as_of)
        if known:  # registered by an import of results: the roster's row becomes a new version of that entry
            first = draft.base.history.slots[known.id]
            assert isinstance(first.fact, BoxerRegistered)
            spot = Spot(spot.date, first.place, known.id)
            fact = evolve(fact, name=first.fact.name, division=fact.division or first.fact.division)
        draft.record(evolve(fact, boxer=spot.slot), (), spot, judged=False)
        if retired and not (known and known.retired):
            draft.record(Retired(spot.slot), (), draft.spot(as_of), judged=False)
    good = sum(line.number not in table.bad for line in table.lines)
    return report | {"added": len(new), "already_there": good - len(new)}


def _already_in(draft: Draft, boxer: Boxer, row: BoxerRegistered) -> bool:
    """True if the row says nothing new, false if it fills in a boxer who is only a name; otherwise it is refused."""
    versions = [
        draft.base.history.slots[n].fact for n in (boxer.id, *draft.book.merged) if draft.book.boxer(n) is boxer
    ]
    if any(isinstance(v, BoxerRegistered) and evolve(row, boxer=v.boxer, name=v.name) == v for v in versions):
        return True
    balance = row.balance
    if (
        (not row.sheet or row.sheet.scores == boxer.scores)
        and (
            not balance
            or (balance.points in (None, boxer.points) and str(balance.record or boxer.record) == str(boxer.record))
        )
        and row.weight in (None, boxer.weight)
        and row.division in (None, boxer.division)
        and (row.story or {}).items() <= boxer.story.items()
    ):
        return True
    if not (boxer.scores or boxer.balance or boxer.weight or boxer.story):
        return False
    raise Refusal(f"{boxer.name} is already registered, with another sheet.", "An import changes no boxer's sheet.")


def _arrival(table: Table, line: Line, units: dict[str, str], read_date: Callable[[str], date]) -> Arrival:
    def number(field: str) -> int | None:
        return typed.read_number(line.cells[field], table.header_of(field)) if field in line.cells else None

    name = typed.clean_name(line.get("name") or f"{line.get('first-name')} {line.get('last-name')}")
    weight, division = _weight(table, line, units, name)
    if line.cells.keys() == {"name"} and len(set(table.fields) - {""}) > 2:
        table.warnings.append(f'Line {line.number} holds only "{name}", which is taken as a boxer. Is it a remark?')
    as_of = read_date(line.cells["as-of"]) if "as-of" in line.cells else None
    tallies = {field.replace("-", "_"): n for field in _TALLIES if (n := number(field)) is not None}
    for field, count in tallies.items():
        within(field.capitalize(), count, 0, 99_999)
    record = None
    if "record" in line.cells or tallies.keys() - {"knockouts"}:
        written = typed.read_record(line.cells["record"]) if "record" in line.cells else Record()
        record = evolve(written, **tallies)
        if "record" in line.cells and str(evolve(record, no_contests=written.no_contests)) != str(written):
            raise Refusal(f"The record {written} disagrees with the columns, which give {record}.")
    points = number("career-points")
    fact = BoxerRegistered(
        0,
        name,
        weight,
        division,
        _sheet(line, number, points or 0),
        creation.opening_balance(points, record, covers_day=as_of is not None),
        careers.clean_story({field: line.cells[field] for field in careers.STORY if field in line.cells}) or None,
    )
    return Arrival(fact, word(line.get("status")) == "retired", as_of)


def _units(table: Table) -> dict[str, str]:
    """The unit of a bare number in each column that may hold a weight: its field's, its header's, or pounds."""
    units = {}
    for field, unit in _WEIGHTS.items():
        header = table.header_of(field)
        units[field] = unit or next((u for u, named in _UNITS.items() if re.search(named, header.lower())), "")
        for line in () if units[field] else table.lines:
            bare = line.get(field).replace(",", ".")
            if re.fullmatch(r"[0-9]+(\.[0-9]+)?", bare) and 0 < float(bare) < LIGHTEST_IN_POUNDS:
                hint = f'Say which with --map "{header}=weight-kg", or weight-lb or weight-st.'
                raise Refusal(f"The weight {bare} has no unit, and does not look like pounds.", hint, line=line.number)
    return {field: unit or "lb" for field, unit in units.items()}


def _weight(table: Table, line: Line, units: dict[str, str], name: str) -> tuple[Weight | None, str | None]:
    """Either column may hold either thing: "Weight: welter" and "Class: 147" are both common."""
    weight = division = None
    for field, unit in units.items():
        if text := line.get(field):
            if text[0].isdigit():
                weight = weight or typed.read_weight(text, unit)
            else:
                division = division_named(re.sub(r"\(.*\)", "", text))
    if weight and division and division_of(weight) != division:
        table.warnings.append(
            f"Line {line.number}: {name} weighs {weight}, so is a {division_of(weight)}, not a {division}."
        )
    return weight, None if weight else division


def _sheet(line: Line, number: Callable[[str], int | None], points: int) -> FirstSheet | None:
    scores = {str(ability): score for ability in Ability if (score := number(ability)) is not None}
    xp = {str(ability): earned for ability in Ability if (earned := number(f"{ability}-xp"))}
    text = line.get("specialty") + (f":{line.get('specialty-ability')}" if "specialty-ability" in line.cells else "")
    if not scores.keys() & set(CORE):
        if text or xp:
            raise Refusal("There are specialties or XP, but no scores for them.")
        return None
    if re.fullmatch(rf":?({_ABILITY})", text, re.IGNORECASE):  # only the ability is named
        text = f"{spelled(typed.read_ability(text))}:{text.lstrip(':')}"
    if rest := _SPECIALTY.sub("", text).strip():
        raise Refusal(f'"{rest}" is not a specialty.', 'Write FOCUS:ABILITY, as in "Left hook:Power".')
    specialties = [f"{focus}:{ability}" for focus, ability in _SPECIALTY.findall(text)]
    custom = word(line.get("sheet")) == word(AS_IT_STANDS) or not creation.is_standard(careers.full_scores(scores))
    if not custom and len(specialties) > specialties_earned(points):
        raise Refusal(f"A new boxer with {points} Career Points cannot have {len(specialties)} specialties.")
    return careers.first_sheet(scores, specialties, custom, xp)
