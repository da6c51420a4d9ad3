"""Confirming a preview. It is written only if it still does what was shown; otherwise it is shown afresh."""

import re
from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from typing import Any, NamedTuple

import msgspec

from campaign.league import ATTEMPTS
from cli.server.desk.context import Moved, ServedContext
from cli.server.pages import Reply

_NUMBERING = {"entry", "bout", "first_bout", "last_bout", "seed"}  # what any other write, or fresh dice, would change
_SEED = re.compile(r", seed .*")


class Preview(NamedTuple):
    """A dry run: the reply that shows it, and the receipt that its Confirm button sends back."""

    reply: Reply
    receipt: str


def receipt_for(version: str, report: Mapping[str, Any], along: Sequence[str] = ()) -> str:
    """Return the version that a dry run was made at, and a hash of what it would do."""
    told = {name: value for name, value in report.items() if name not in _NUMBERING}
    told["summary"] = _SEED.sub("", told["summary"])
    return f"{version}-{sha256(msgspec.json.encode([told, along], enc_hook=str)).hexdigest()[:24]}"


def confirm(context: ServedContext, receipt: str, preview: Callable[[], Preview], write: Callable[[], Reply]) -> Reply:
    """Write what a receipt was given for, or return a new preview if it would now do something else.

    A bare version will do as a receipt, for as long as the league is at that version.
    """
    previewed_at, _, shown = receipt.partition("-")
    for _attempt in range(ATTEMPTS):
        context.must_find = None
        if context.league().view().version != previewed_at:
            fresh = preview()
            previewed_at, _, would_do = fresh.receipt.partition("-")
            if would_do != shown:
                return fresh.reply
        context.must_find = previewed_at
        try:
            return write()
        except Moved:
            continue
    raise Moved
