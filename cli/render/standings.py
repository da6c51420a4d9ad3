"""Rankings and titles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.text import Text

from campaign.reports.standings import DivisionRanking, RankedBoxer, ReignReport, TitleReport
from cli.render.grid import Grid
from cli.render.terminal import GOLD, Piece, belts, draw, draw_sections, record, styled
from projections.rankings import heading

if TYPE_CHECKING:
    from rich.console import RenderableType

LEFT_THE_DIVISION = (" (has left the division)", "red")


def rankings(divisions: list[DivisionRanking]) -> None:
    sections = [(heading((each["division"], each["level"])), _ranking(each["boxers"])) for each in divisions]
    draw_sections(sections, otherwise="Nobody is ranked yet: a boxer needs a division and a bout.")


def _ranking(boxers: list[RankedBoxer]) -> RenderableType:
    if not boxers:
        return "Nobody is ranked here."
    headers = [">#", "Boxer", ">Rating", ">Record", ">CP"]
    if "movement" in boxers[0]:
        headers.insert(1, "=")
    return Grid(headers, map(_ranked, boxers))


def _ranked(boxer: RankedBoxer) -> list[object]:
    row: list[object] = [
        boxer["place"],
        _champion(boxer) if boxer["titles"] else boxer["name"],
        round(boxer["rating"]),
        record(boxer["level_record"] or boxer["record"]),
        boxer["career_points"],
    ]
    if "movement" in boxer:
        row.insert(1, _movement(boxer["movement"]))
    return row


def _champion(boxer: RankedBoxer) -> Text:
    return styled(boxer["name"], belts(boxer["titles"]), LEFT_THE_DIVISION if boxer["out_of_division"] else "")


def _movement(gained: int | None) -> Piece:
    if gained is None:
        return "new", "cyan"
    if gained > 0:
        return f"▲{gained}", "green"
    if gained < 0:
        return f"▼{-gained}", "red"
    return "–", "dim"


def lineage(reigns: list[ReignReport]) -> None:
    rows = [
        (
            (reign["holder"], "" if reign["ended"] else GOLD),
            reign["won"],
            _won_by(reign),
            f"{reign['ended']}, {reign['how_ended']}" if reign["ended"] else "still holds it",
            reign["days"],
            reign["defenses"],
        )
        for reign in reigns
    ]
    draw(Grid(("Holder", "=Won", "=By", "Ended", ">Days", ">Defenses"), rows) if rows else "Nobody has held it yet.")


def _won_by(reign: ReignReport) -> str:
    if reign["by_overturn"]:
        return f"overturn of {reign['bout']}"
    return f"bout {reign['bout']}" if reign["bout"] else "award"


def titles(reports: list[TitleReport]) -> None:
    rows = [
        (
            styled((title["name"], GOLD), (" (protected)" if title["protected"] else "", "dim")),
            ", ".join(filter(None, (title["division"], title["terms"]))),
            styled(
                title["holder"] or ("closed" if title["closed"] else "vacant", "dim"),
                LEFT_THE_DIVISION if title["out_of_division"] else "",
            ),
            title["since"] or title["closed"],
            title["defenses"] if title["holder"] else None,
        )
        for title in reports
    ]
    draw(Grid(("Title", "Division", "Holder", "=Since", ">Defenses"), rows) if rows else "No titles yet.")
