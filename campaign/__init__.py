"""Everything that a GM does. The names in `__all__` are the public Python API; docs/api.md describes them.

They load on first use, so that a command pays only for what it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from campaign.audit import AuditReport as AuditReport
    from campaign.audit import audit_league as audit_league
    from campaign.bouts.bare_result import record_result as record_result
    from campaign.bouts.record import record_bout as record_bout
    from campaign.bouts.record import simulate_bout as simulate_bout
    from campaign.bouts.terms import Booking as Booking
    from campaign.careers.boxers import add_boxer as add_boxer
    from campaign.careers.titles import award_title as award_title
    from campaign.careers.titles import create_title as create_title
    from campaign.careers.titles import vacate_title as vacate_title
    from campaign.careers.training import choose_specialty as choose_specialty
    from campaign.careers.training import train as train
    from campaign.careers.training import weigh_in as weigh_in
    from campaign.corrections.redoing import redo as redo
    from campaign.corrections.undoing import undo as undo
    from campaign.draft import Draft as Draft
    from campaign.league import League as League
    from campaign.reports.bouts import BoutReport as BoutReport
    from campaign.reports.bouts import bout_show as bout_show
    from campaign.reports.sheets import BoxerReport as BoxerReport
    from campaign.reports.sheets import BoxerSheet as BoxerSheet
    from campaign.reports.sheets import boxer_list as boxer_list
    from campaign.reports.sheets import boxer_show as boxer_show
    from campaign.reports.standings import DivisionRanking as DivisionRanking
    from campaign.reports.standings import ReignReport as ReignReport
    from campaign.reports.standings import rankings as rankings
    from campaign.reports.standings import title_history as title_history
    from campaign.view import View as View
    from campaign.writing.placement import Stamp as Stamp
    from events.refusal import Refusal as Refusal
    from projections.change import Change as Change

_MODULES = {
    "events.refusal": ["Refusal"],
    "campaign.league": ["League"],
    "campaign.draft": ["Draft"],
    "campaign.view": ["View"],
    "projections.change": ["Change"],
    "campaign.writing.placement": ["Stamp"],
    "campaign.bouts.opening": ["Booking"],
    "campaign.careers.boxers": ["add_boxer"],
    "campaign.careers.training": ["choose_specialty", "train", "weigh_in"],
    "campaign.bouts.record": ["record_bout", "simulate_bout"],
    "campaign.bouts.bare_result": ["record_result"],
    "campaign.careers.titles": ["award_title", "create_title", "vacate_title"],
    "campaign.corrections.redoing": ["redo"],
    "campaign.corrections.undoing": ["undo"],
    "campaign.audit": ["AuditReport", "audit_league"],
    "campaign.reports.sheets": ["BoxerReport", "BoxerSheet", "boxer_list", "boxer_show"],
    "campaign.reports.bouts": ["BoutReport", "bout_show"],
    "campaign.reports.standings": ["DivisionRanking", "ReignReport", "rankings", "title_history"],
}
__all__ = [name for names in _MODULES.values() for name in names]


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(module), name)
    raise AttributeError(name)
