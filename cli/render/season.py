"""Odds, cards, tournaments and a season's news."""

from rich.cells import cell_len
from rich.text import Text

from campaign.reports import Report
from cli.render import bouts, ledger
from cli.render.grid import Grid
from cli.render.terminal import CORNER, GOLD, Plain, bar, count, draw, heading, say, styled

NEWSWORTHY = ("belt", "rank", "specialty", "score")
ROUTINE = ("added", "record", "knockouts", "points", "rating", "ranking")
MOST_NEWS = 15


def odds(report: Report) -> None:
    plain = report.get("as_they_are")

    def row(outcome: str, name: object) -> list[object]:
        stoppage = f"{report['stoppage'][outcome]:.0%}" if outcome in CORNER else ""
        chance = report[outcome]
        cells = [name, f"{chance:.1%}", bar(chance, 1, 20, outcome if outcome in CORNER else "white"), stoppage]
        return cells + ([f"{plain[outcome]:.1%}"] if plain else [])

    for change in report.get("what_if", ()):
        say((f"What if {change}", "cyan"))
    rows = [row(side, (name, CORNER[side])) for side, name in report["names"].items()] + [row("draw", "Draw")]
    draw(Grid(("", ">Chance", "=", ">By stoppage", *[">As they are"] * bool(plain)), rows))
    trials = f"{count(report['trials'], 'bout')} of {count(report['rounds'], 'round')}"
    say((f"Margin of error ±{report['margin']:.1%} (95%), from {trials}; seed {report['seed']}.", "dim"))


def card(pairings: list[Report]) -> None:
    rows = [
        (
            p["division"],
            styled((p["red"], CORNER["red"]), " v ", (p["blue"], CORNER["blue"]), (" ★" * len(p["titles"]), GOLD)),
            p["reason"],
        )
        for p in pairings
    ]
    nothing = "No pairing to propose: it takes two active boxers of one division who have not just met."
    draw(Grid(("Division", "Bout", "Why"), rows) if rows else nothing)


def news(report: Report) -> None:
    ledger.headline(report)
    say(f"Bouts {report['first_bout']} to {report['last_bout']}, {report['from']} to {report['to']}, now today.")
    if fights := report["title_fights"]:
        draw("", heading("Title fights" + f" (the last {MOST_NEWS} of {len(fights):,})" * (len(fights) > MOST_NEWS)))
        bouts.listed(fights[-MOST_NEWS:])
    items = [change for kind in NEWSWORTHY for change in report["impact"] if change["kind"] == kind]
    subjects = list(dict.fromkeys(change["subject"] for change in items))
    if items:
        draw("", heading("News"))
        ledger.changes(change for change in items if change["subject"] in subjects[:MOST_NEWS])
    more = f"{len(subjects) - MOST_NEWS:,} more boxers made news. " * (len(subjects) > MOST_NEWS)
    say((f"{more}`ringbook rankings --since {report['date']}` shows who moved.", "dim"))


def tournaments(every: list[Report]) -> None:
    rows = [(t["name"], t["kind"], len(t["entrants"]), t["winner"] or ("under way", "dim")) for t in every]
    draw(Grid(("Tournament", "Kind", ">Entrants", "Winner"), rows) if rows else "No tournaments yet.")


def drawn(report: Report) -> None:
    ledger.written(report | {"impact": [change for change in report["impact"] if change["kind"] not in ROUTINE]})
    say()
    tournament(report["tournament"])


def tournament(report: Report) -> None:
    about = [report["kind"], "major" * report["major"], report["title"] and f"the final is for {report['title']}"]
    say((report["name"], "bold"), (" · " + " · ".join(filter(None, about)), "dim"))
    if "table" in report:
        rows = (
            (place, row["boxer"], row["points"], row["wins"], row["draws"], row["losses"], row["knockouts"])
            for place, row in enumerate(report["table"], 1)
        )
        draw(Grid((">#", "Boxer", ">Points", ">W", ">D", ">L", ">KO"), rows))
        say((f"Ordered by {report['tie_breaks']}.", "dim"))
    else:
        draw(*_bracket(report))
    if report["withdrawn"]:
        say(f"Withdrawn: {', '.join(report['withdrawn'])}")
    for match in (match for matches in report["rounds"] for match in matches if match["state"] == "due"):
        say(("Due: ", "cyan"), f"{match['red']} v {match['blue']}")
    if report["winner"]:
        say((f"Winner: {report['winner']}", GOLD))


def _bracket(report: Report) -> list[Text]:
    """Each round is a column. Its names stand on the rows midway between the two that they came from."""
    rounds, seeds = report["rounds"], {name: seed for seed, name in enumerate(report["entrants"], 1)}
    first = [
        f"{seeds[name]} {name}" if name else "bye" for match in rounds[0] for name in (match["red"], match["blue"])
    ]
    how = {"walkover": " w/o", "bye": ""}
    later = [
        [m["winner"] + how.get(m["state"], f" b{m['bout']}") if m["winner"] else "" for m in matches]
        for matches in rounds
    ]
    room = max(6, Plain().width // (len(rounds) + 1) - 3)
    lines = [Text() for _ in range(2 * len(first) - 1)]
    for depth, names in enumerate([first, *later]):
        width, step, last = min(room, max(4, *map(cell_len, names))) + 1, 1 << depth, depth == len(rounds)
        for row, line in enumerate(lines):
            at, off = divmod(row + 1 - step, 2 * step)
            between = step <= (row + 1) % (4 * step) <= 3 * step
            if off == 0:
                name = styled((names[at], GOLD if last else "dim" if names[at] == "bye" else ""))
                name.truncate(width - 1, overflow="ellipsis")
                rule = "" if last else " " + "─" * (width - 1 - name.cell_len) + ("┘" if at % 2 else "┐")
                line.append_text(styled(" " * bool(depth), name, (rule, "dim")))
            elif not last:
                joint = " " if not between else "├" if (row + 1) % (4 * step) == 2 * step else "│"
                line.append(" " * (width + bool(depth)) + joint, "dim")
    return lines
