"""The demo's tour of its league."""

from campaign.reports.tour import TourReport
from cli.render import bouts, cards, records, season, sheets, standings, status, story, writes
from cli.render.ringside import commentary
from cli.render.terminal import draw, heading, say
from cli.terminal.completion import program

OPENING = 5  # steps of the main event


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
    _fight_night(report)
    if report["dry_run"]:
        say(("\nDry run: nothing was written.", "yellow"))
    else:
        _suggest_commands(report)


def _fight_night(report: TourReport) -> None:
    draw("", heading("A title fight was booked eight weeks ahead. It opened with a technique, and two rulings:"))
    draw(*(part for frame in report["main_event"]["frames"][:OPENING] for part in commentary(frame)))
    draw("", heading("A month later, it was overturned:"))
    writes.written(report["overturn"])
    say()
    cards.shown(report["card"])
    draw("", heading(f"Then the ladder went on, and {report['climber']} climbed it, training by a regimen:"))
    story.timeline(report["climb"])
    draw("", heading("Then boxers began to age, and champions had to defend. This is the news for the group's chat:"))
    season.digest(report["digest"])
    draw("", heading(f"The awards of {report['year']} are worked out from the log:"))
    records.awards(report["awards"])
    say()
    status.status(report["status"])


def _suggest_commands(report: TourReport) -> None:
    draw("", heading(f"The league is in {report['league']}. Try:"))
    hero, opponent, fight = report["boxer"]["name"], report["opponent"], report["title_fight"]["bout"]
    for words in (
        f"bout replay {fight}",
        f'boxer timeline "{hero}"',
        f'explain "{hero}"',
        f'offers "{report["climber"]}"',
        "calendar advance 8w --world",
        f"records --year {report['year']}",
        f"undo b{fight} --dry-run",
        f'bout play "{hero}" "{opponent}" --auto blue',
        f'tournament show "{report["tournament"]}"',
        "audit",
        "publish site",
        "serve",
    ):
        say((f"  {program(report['league'])} {words}", "cyan"), whole=True)
    player = report["boxer"]["story"]["player"]
    say(
        f"\nTo try a fight night alone, run `serve`, and open the desk's link and {player}'s side by side. "
        f"At the desk, start {hero} against {opponent}, and let ringbook play blue."
    )
    say("To start a league of your own, run `ringbook serve --open` in an empty folder.")
