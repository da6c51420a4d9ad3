"""Reports on importing a spreadsheet, which tell both how it was read and what was written."""

from campaign.draft import Draft
from campaign.reports.writes import WriteReport, written
from campaign.transfer.results.importing import BoutsImported
from campaign.transfer.rosters.importing import BoxersImported


class RosterImportReport(WriteReport, BoxersImported):
    """An imported roster."""


class ResultsImportReport(WriteReport, BoutsImported):
    """The report of an import of results."""


def roster_import_report(draft: Draft, imported: BoxersImported) -> RosterImportReport:
    return {**written(draft), **imported}


def results_import_report(draft: Draft, imported: BoutsImported) -> ResultsImportReport:
    return {**written(draft), **imported}
