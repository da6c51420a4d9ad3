"""The headers that give a bout house rules, techniques and conditions of its own, whatever its league has by now.

league-rules: no
rule: stamina 10
technique: red "Feint" contest ring-iq ring-iq self +3 power,speed round
condition: blue "cut eye" speed:-1 ring-iq:-1
"""

import re
from collections.abc import Iterator

from attrs import evolve

from campaign.games.ring.definitions import parse_definition, write_definition
from campaign.games.ring.vocabulary import SIDES
from campaign.games.transcript import Transcript, at_line
from campaign.games.words import Words
from campaign.parsing.story import read_condition
from campaign.parsing.values import read_flag
from events.detail import BoutOpened
from events.refusal import Refusal
from events.values import BLUE, RED, Condition, Contender, Side, Technique
from projections.house_rules import RING_RULES, ring_differences, ring_rule
from projections.names import key, pick


def by_the_handbook(script: Transcript) -> bool:
    """Return whether it says `league-rules: no`, so that whatever has no header is as in the handbook."""
    if not (header := script.header("league-rules")):
        return False
    with at_line(header.number):
        return not read_flag(header.text, "league-rules")


def with_own_rules(opening: BoutOpened, script: Transcript) -> BoutOpened:
    """Return the opening with the transcript's own rules, which win over the league's."""
    if by_the_handbook(script):
        red, blue = (evolve(each, techniques=(), conditions=()) for each in (opening.red, opening.blue))
        opening = evolve(opening, red=red, blue=blue, rules=None)
    techniques, conditions = _techniques(script), _conditions(script)
    return evolve(
        opening,
        red=_carrying(_knowing(opening.red, techniques[RED]), conditions[RED]),
        blue=_carrying(_knowing(opening.blue, techniques[BLUE]), conditions[BLUE]),
        rules=ring_differences({**(opening.rules or {}), **_rules(script)}) or None,
    )


def _rules(script: Transcript) -> dict[str, str]:
    rules: dict[str, str] = {}
    for header in script.headers.get("rule", ()):
        with at_line(header.number):
            name, _, value = header.text.replace("=", " ").strip().rpartition(" ")
            if not name:
                raise Refusal(f'"{header.text}" is not a rule and its value.', 'Write it as in "rule: stamina 10".')
            name, value = ring_rule(name, value)
            if name in rules:
                raise Refusal(f'There is already a "rule" header for {name}.')
            rules[name] = value
    return rules


def _techniques(script: Transcript) -> dict[Side, list[Technique]]:
    techniques: dict[Side, list[Technique]] = {RED: [], BLUE: []}
    for header in script.headers.get("technique", ()):
        with at_line(header.number):
            words = Words(header.text)
            side, technique = words.one_of(SIDES, "a corner"), parse_definition(words)
            if any(key(other.name) == key(technique.name) for other in techniques[side]):
                raise Refusal(f'There is already a "technique" header for {side}\'s "{technique.name}".')
            techniques[side].append(technique)
    return techniques


def _knowing(contender: Contender, techniques: list[Technique]) -> Contender:
    known = {key(technique.name): technique for technique in (*contender.techniques, *techniques)}
    return evolve(contender, techniques=tuple(known.values()))


def _conditions(script: Transcript) -> dict[Side, list[Condition]]:
    conditions: dict[Side, list[Condition]] = {RED: [], BLUE: []}
    for header in script.headers.get("condition", ()):
        with at_line(header.number):
            if not (match := re.fullmatch(r'(\w+) +["“”](.+)["“”] +(.+)', header.text.strip())):
                raise Refusal(f'"{header.text}" is not a condition.', 'Write it as in: condition: red "cut" speed:-1')
            condition = read_condition(match[2], match[3].split())
            conditions[pick("corner", match[1], SIDES)].append(condition)
    return conditions


def _carrying(contender: Contender, conditions: list[Condition]) -> Contender:
    carried = {key(condition.label): condition for condition in (*contender.conditions, *conditions)}
    return evolve(contender, conditions=tuple(carried.values()))


def own_rule_headers(opening: BoutOpened, leagues: dict[str, int]) -> Iterator[tuple[str, object]]:
    """Yield all that makes the bout the same in any league. `leagues` is its own league's ring rules."""
    fought_under, corners = opening.rules or {}, {RED: opening.red, BLUE: opening.blue}
    yield "league-rules", "no"
    for name, rule in RING_RULES.items():
        if name in fought_under or name in leagues:
            yield "rule", f"{name} {fought_under.get(name, rule.default)}"
    for side, contender in corners.items():
        for technique in contender.techniques:
            yield "technique", f"{side} {write_definition(technique)}"
        for condition in contender.conditions:
            effects = " ".join(f"{ability}:{amount:+}" for ability, amount in (condition.effects or {}).items())
            yield "condition", f'{side} "{condition.label}" {effects}'
