"""Whether a row of an exported roster or ranking could be the league's, at any time.

What the GM types is looked for in the log. Scores, points and ratings are worked out, and so can be checked only for a
boxer to whom nothing has happened.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from campaign.careers.boxers import STORY
from campaign.parsing.values import read_weight
from campaign.transfer.columns.cell_kinds import reads
from campaign.transfer.earlier.past import Past
from events.about import about
from events.facts import BoutRecorded, BoxerEdited, BoxerRegistered, Fact, PresetAdopted, Retired, RuleSet, WeighedIn
from events.gym import SpecialtyChosen
from events.values import Ability, spelled
from projections.divisions import division_named, division_of
from projections.names import key, word

_RECORD = ("Wins", "Losses", "Draws", "No contests")
_SCORES = [f"{spelled(ability)}{part}" for ability in Ability for part in ("", " XP")]
_WORKED_OUT = (*_SCORES, *_RECORD, "Knockouts", "Career Points", "Rating")


class BoxerRows:
    """A judge of one file's rows, which lets each boxer stand for one row only, and one more for each belt."""

    def __init__(self, past: Past, present: Iterable[Mapping[str, str]]) -> None:
        self.past, self._facts = past, past.facts_by_person()
        self._present = {key(row["Name"]): row for row in present}
        self._rules_changed = any(isinstance(entry.fact, RuleSet | PresetAdopted) for entry in past.entries)
        self._seen = Counter[tuple[str, str]]()

    def fault(self, row: Mapping[str, str]) -> str | None:
        """Return what shows that a row is not the league's. Its blank cells hold nothing to lose."""
        name = row.get("Name", "")
        if (person := self.past.person_called(name)) is None:
            return "names no boxer"
        listing = key(name), row.get("Titles", "")
        self._seen[listing] += 1
        if self._seen[listing] > len(self.past.ever_called(name)):
            return f"lists {name} again"
        facts = self._facts[person]
        never_changed = self._present.get(key(name), {}) if len(facts) == 1 and not self._rules_changed else {}
        for column, text in row.items():
            is_changed = column in _WORKED_OUT and never_changed.get(column, text) != text
            if is_changed or not self._could_hold(column, row, facts):
                return f'has "{text[:40]}" under {column}, which the league has never had for {name}'
        return None

    def _could_hold(self, column: str, row: Mapping[str, str], facts: Sequence[Fact]) -> bool:
        text = row[column]
        typed = [fact for fact in facts if isinstance(fact, BoxerRegistered | BoxerEdited)]
        if column.lower() in STORY:
            told = {key((fact.story or {}).get(column.lower(), "")) for fact in typed} - {""}
            return key(text) in told or bool(column == "Rival" and told and self.past.ever_called(text))
        if column in _SCORES:
            return any(fact.sheet for fact in typed)
        if column in _RECORD:
            return text.isdecimal() and len(text) < 10 and int(text) <= sum(map(_bouts_in, facts))
        if column in ("Weight", "Division"):
            return "Titles" in row or _has_weighed(text, facts)  # a champion is ranked in the belt's division
        if column == "Titles":
            return any(map(_may_give_a_belt, facts))
        if column == "Specialties":
            return _has_specialties(text, facts)
        if column == "Secret":
            return set(text.split(";")) <= {field for fact in typed for field in fact.secret}
        if column == "Status":
            return word(text) == "active" or any(isinstance(fact, Retired) for fact in facts)
        return True


def _bouts_in(fact: Fact) -> int:
    if isinstance(fact, BoxerRegistered) and fact.balance and fact.balance.record:
        return fact.balance.record.bouts
    return isinstance(fact, BoutRecorded)


def _may_give_a_belt(fact: Fact) -> bool:
    return bool(fact.terms.titles) if isinstance(fact, BoutRecorded) else about(fact).kind in ("title", "tournament")


def _has_weighed(text: str, facts: Sequence[Fact]) -> bool:
    """Return whether a text is a weight or a division that the facts give."""
    weights = [
        fact.weight for fact in facts if isinstance(fact, BoxerRegistered | BoxerEdited | WeighedIn) and fact.weight
    ]
    if reads(division_named, text):
        registered = (fact.division for fact in facts if isinstance(fact, BoxerRegistered))
        return division_named(text) in (*registered, *map(division_of, weights))
    return (str(read_weight(text)) if reads(read_weight, text) else text) in map(str, weights)


def _has_specialties(text: str, facts: Sequence[Fact]) -> bool:
    sheets = [fact.sheet for fact in facts if isinstance(fact, BoxerRegistered | BoxerEdited) and fact.sheet]
    specialties = [each for sheet in sheets for each in sheet.specialties]
    specialties += [fact.specialty for fact in facts if isinstance(fact, SpecialtyChosen)]
    rest = word(text)
    for known in sorted((word(each.focus + each.ability) for each in specialties), key=len, reverse=True):
        rest = rest.replace(known, "")
    return not rest
