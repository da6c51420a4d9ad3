"""A cell that names a team, where a bout needs one boxer."""

import re

from campaign.transfer.columns.cell_kinds import is_full_name, share
from campaign.transfer.columns.lookalikes import KnownBoxers
from campaign.transfer.results.rows import ResultRow
from projections.names import key

_BETWEEN = re.compile(r"[,;&+/|]| and ")
_NICKNAME = re.compile(r'["“(].*?["”)]')
_SURNAME_FIRST = re.compile(r"[^,;&+/|]+, [^,;&+/|]+")


def teams(rows: list[ResultRow], known: KnownBoxers) -> dict[int, str]:
    """Return the lines that name several people in one corner, each with its cause."""
    names = {name for row in rows for name in (row.red, row.blue)}
    alone = set(map(key, names))
    surnames_come_first = share(_SURNAME_FIRST.fullmatch, names) > 0.5

    def is_team(name: str) -> bool:
        parts = [part.strip() for part in _BETWEEN.split(_NICKNAME.sub("", name)) if part.strip()]
        if len(parts) < 2 or known.find(name):
            return False
        met = [key(part) in alone or bool(known.find(part)) for part in parts]
        if _SURNAME_FIRST.fullmatch(name):  # "Marsh, Ivy", and even "García López, José María"
            return all(met) or (all(map(is_full_name, parts)) and (any(met) or not surnames_come_first))
        return bool(re.search(" (?:[&+]|and) ", name)) or all(met) or sum(map(is_full_name, parts)) > 1

    found = set(filter(is_team, names))
    return {
        row.line: f'"{name}" is more than one boxer.' for row in rows for name in (row.blue, row.red) if name in found
    }
