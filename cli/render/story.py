"""The journal, and a boxer's timeline."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.text import Text

from cli.render.grid import Grid
from cli.render.terminal import Piece, belts, draw, styled
from events.values import Format, Outcome

if TYPE_CHECKING:
    from campaign.reports.bout_lines import CareerBout
    from campaign.reports.story import JournalReport, Moment

OUTCOME = {Outcome.WIN: "bold green", Outcome.LOSS: "bold red", Outcome.DRAW: "bold yellow", Outcome.NO_CONTEST: "dim"}
TIMELINE = (">Bout", "=Date", "=", "What happened")


def if_secret(secret: bool) -> Piece:
    return " (secret)" if secret else "", "magenta"


def journal(lines: list[JournalReport]) -> None:
    rows = [
        (
            line["entry"],
            line["date"],
            styled(line["text"], if_secret(line["secret"])),
            (", ".join(line["boxers"]), "dim"),
        )
        for line in lines
    ]
    draw(Grid((">Entry", "=Date", "", "About"), rows) if rows else "Nothing yet. `ringbook journal add` writes a line.")


def timeline(moments: list[Moment]) -> None:
    rows = [bout_row(moment["bout"]) if "bout" in moment else story_row(moment) for moment in moments]
    draw(Grid(TIMELINE, rows) if rows else "Nothing has happened to them yet.")


def bout_row(bout: CareerBout) -> tuple[object, ...]:
    outcome = (bout["outcome"], OUTCOME[bout["outcome"]]) if bout["outcome"] else ""
    return bout["bout"], bout["date"], outcome, styled(bout["opponent"], (" · ", "dim"), _how(bout))


def _how(bout: CareerBout) -> Text:
    sparring = " (sparring)" if bout["format"] == Format.SPARRING else ""
    return styled(
        bout["how"], sparring, (" (overturned)" if "overturned" in bout else "", "red"), belts(bout["titles"])
    )


def story_row(line: JournalReport | Moment) -> tuple[object, ...]:
    because = f" ({reason})" if (reason := line.get("because")) else ""
    return "", line["date"], "", styled((line["text"], "italic"), (because, "dim"), if_secret(line["secret"]))
