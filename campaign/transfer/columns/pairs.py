"""Both boxers in one cell: "Ivy Marsh vs Jo Tern"."""

import re

from events.refusal import Refusal

# The plainest first: "V." may be an initial, and a dash may be part of a name.
_BETWEEN = [
    re.compile(pattern)
    for pattern in (r" (?i:vs\.?|versus|v/s) ", r" v\.? ", r" (?:contra|contre|gegen|tegen|x|×) ", r" [-–—] ", r" V ")
]


def split_pair(text: str) -> tuple[str, str]:
    for between in _BETWEEN:
        names = between.split(text)
        if len(names) == 2:
            return names[0], names[1]
        if len(names) > 2:
            break
    raise Refusal(f'"{text}" does not name two boxers.', 'Write "A vs B".')
