"""The demo's tour of its league."""

from campaign.reports import Report
from cli.completion import program
from cli.render import bouts, ledger, sheets, standings
from cli.render.terminal import draw, heading, say


def demo(report: Report) -> None:
    counts, hero, fight = report["counts"], report["boxer"]["name"], report["title_fight"]["bout"]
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
    ledger.written(report["correction"])
    if report["dry_run"]:
        return say(("\nDry run: nothing was written.", "yellow"))
    draw("", heading(f"The league is in {report['league']}. Try:"))
    opponent = report["opponent"]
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
    return None
