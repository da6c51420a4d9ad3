"""Rankings, titles, the calendar and the house rules."""

from rich.console import RenderableType

from campaign.reports import Report
from cli.render.grid import Grid
from cli.render.terminal import GOLD, Piece, draw, heading, record, say, styled


def _movement(row: Report) -> Piece:
    if (moved := row["movement"]) is None:
        return "new", "cyan"
    return (f"▲{moved}", "green") if moved > 0 else (f"▼{-moved}", "red") if moved else ("–", "dim")


def _champion(row: Report) -> Piece:
    belts = "".join(f" ★ {title}" for title in row["titles"])
    return styled(row["name"], (belts, GOLD), (" (has left the division)" * row["out_of_division"], "red"))


def rankings(divisions: list[Report]) -> None:
    parts: list[RenderableType] = []
    for division in divisions:
        moving = any("movement" in row for row in division["boxers"])
        rows = [
            (
                row["place"],
                *([_movement(row)] if moving else []),
                _champion(row) if row["titles"] else row["name"],
                round(row["rating"]),
                record(row["record"]),
                row["career_points"],
                row["career_rank"],
            )
            for row in division["boxers"]
        ]
        headers = (">#", *["="] * moving, "Boxer", ">Rating", ">Record", ">CP", "Rank")
        parts += ["", heading(division["division"]), Grid(headers, rows) if rows else "Nobody is ranked here."]
    draw(*parts[1:] or ["Nobody is ranked yet: a boxer needs a division and a bout."])


def lineage(reigns: list[Report]) -> None:
    rows = [
        (
            (reign["holder"], "" if reign["ended"] else GOLD),
            reign["won"],
            f"bout {reign['bout']}" if reign["bout"] else "award",
            f"{reign['ended']}, {reign['how_ended']}" if reign["ended"] else "still holds it",
            reign["days"],
            reign["defenses"],
        )
        for reign in reigns
    ]
    draw(Grid(("Holder", "=Won", "=By", "Ended", ">Days", ">Defenses"), rows) if rows else "Nobody has held it yet.")


def titles(belts: list[Report]) -> None:
    rows = [
        (
            (belt["name"], GOLD),
            belt["division"],
            styled(belt["holder"] or ("vacant", "dim"), (" (has left the division)" * belt["out_of_division"], "red")),
            belt["since"],
            belt["defenses"] if belt["holder"] else None,
        )
        for belt in belts
    ]
    draw(Grid(("Title", "Division", "Holder", "=Since", ">Defenses"), rows) if rows else "No titles yet.")


def calendar(report: Report) -> None:
    say(
        "Today is ",
        (report["today"], "bold"),
        ", by the league's own calendar." if report["own"] else ", the real date.",
    )


def house_rules(rules: list[Report]) -> None:
    rows = (
        (
            rule["key"],
            (rule["value"], "" if rule["value"] == rule["default"] else GOLD),
            rule["default"],
            styled(rule["about"], (f" ({rule['choices']})", "dim")),
        )
        for rule in rules
    )
    draw(Grid(("=Key", "=Value", "=Default", "Rule"), rows))
