"""The door through which a report leaves the GM's own terminal. No page or command has a policy of its own.

An `Audience` gives one viewer's copy of a page's report, and a `Listener` does so for a command that came over HTTP.
"""

from campaign.reports.redaction.audience import (
    GM,
    KEPT_BACK,
    PUBLIC,
    Audience,
    Seen,
    Viewer,
    refusal_for,
    view_for,
)
from campaign.reports.redaction.listener import Listener
from campaign.reports.redaction.nameless import relabelled, relabelled_events

__all__ = [
    "GM",
    "KEPT_BACK",
    "PUBLIC",
    "Audience",
    "Listener",
    "Seen",
    "Viewer",
    "refusal_for",
    "relabelled",
    "relabelled_events",
    "view_for",
]
