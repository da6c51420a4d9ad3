"""The demo's tour of its league."""

from campaign.reports.tour import TourReport
from cli.completion import program
from cli.render import bouts, sheets, standings, writes
from cli.render.terminal import draw, heading, say


def demo(report: TourReport) -> None:
    counts = report["counts"]
    say(
        (report["name"], "bold"),
        f": {counts['boxers']} boxers, {counts['bouts']} bouts, {counts['events']:,} events.\n",
    )
    sheets.sheet(report["boxer"])
    say()
    standings.rankings(report["rankings"])
    draw("", heading(report["title"]))
    standings.lineage(report["lineage"])
    say()
    bouts.shown(report["title_fight"])
    draw("", heading("A title fight was entered with the wrong winner. One command put it right:"))
    writes.written(report["correction"])
    if report["dry_run"]:
        say(("\nDry run: nothing was written.", "yellow"))
    else:
        _suggest_commands(report)


def _suggest_commands(report: TourReport) -> None:
    draw("", heading(f"The league is in {report['league']}. Try:"))
    hero, opponent, fight = report["boxer"]["name"], report["opponent"], report["title_fight"]["bout"]
    for words in (
        f"bout replay {fight}",
        f'explain "{hero}"',
        f"undo b{fight} --dry-run",
        f'bout play "{hero}" "{opponent}" --auto blue',
        f'tournament show "{report["tournament"]}"',
        "audit",
        "publish site",
    ):
        say((f"  {program(report['league'])} {words}", "cyan"), whole=True)
