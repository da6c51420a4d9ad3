"""Bouts: the list, one result, and its transcript."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from campaign.parsing.values import printable
from cli.render.grid import Grid
from cli.render.ringside import cards, gauges, nameplate
from cli.render.terminal import CORNER, GOLD, belts, count, draw, say, styled
from events.values import BLUE, RED, Format, Side

if TYPE_CHECKING:
    from campaign.reports.bout_lines import BoutLine
    from campaign.reports.bouts import BoutReport, TranscriptReport
    from campaign.reports.records import PunchTable


def listed(bouts: Sequence[BoutLine]) -> None:
    if not bouts:
        say("No bouts.")
        return
    draw(Grid((">Bout", "=Date", "Result"), [(bout["bout"], bout["date"], result_line(bout)) for bout in bouts]))


def result_line(bout: BoutLine) -> Text:
    aside = ""
    if bout["game"] == "pencil":
        aside = " (pencil)"
    elif bout["format"] == Format.SPARRING:
        aside = " (sparring)"
    elif "overturned" in bout:
        aside = " (overturned)"
    return styled((bout["verdict"], "" if bout["finished"] else "yellow"), (aside, "dim"), belts(bout["titles"]))


def shown(bout: BoutReport) -> None:
    draw(*bill(bout), "", verdict(bout))
    if not bout["rolled"]:
        say(("A bare result: no rolls were kept.", "dim"))
    if bout["cards"]:
        draw(cards(bout["cards"]))
    if bout["rolled"]:
        draw("", *_corners_at_the_end(bout))
    if "punches" in bout:
        draw("", punch_table({name: bout["punches"][side] for side, name in names(bout).items()}))
    taken_back(bout)


def taken_back(bout: BoutReport) -> None:
    if not bout["taken_back"]:
        return
    draw("", styled((f"Taken back or fixed while it was live: {count(bout['taken_back'], 'line')}", "bold")))
    for each in bout["take_backs"]:
        where = f"  Line {each['line']}" + (f", by {each['by']}" if each["by"] else "")
        instead = f" → {each['instead']}" if each["instead"] else ""
        changed = "  The dice changed." if each["dice_changed"] else ""
        draw(styled((f"{where}: ", "dim"), "; ".join(each["lines"]), instead, (changed, "yellow")))


def _corners_at_the_end(bout: BoutReport) -> Iterator[Text]:
    for side, name in names(bout).items():
        tracks = bout["corners"][side]
        yield nameplate(side, name, tracks.get("knockdowns"))
        yield gauges(tracks, bout["maxima"][side])


def names(bout: BoutLine) -> dict[Side, str]:
    return {RED: bout["red"], BLUE: bout["blue"]}


def bill(bout: BoutReport) -> Iterator[Text]:
    """Yield who met, under what terms, and for what."""
    yield styled((f"Bout {bout['bout']}  ", "bold"), (bout["red"], CORNER[RED]), " v ", (bout["blue"], CORNER[BLUE]))
    terms = [str(bout["date"]), bout["format"] or "pencil boxing"]
    if bout["rounds"]:
        terms.append(count(bout["rounds"], "round"))
    if bout["card"]:
        terms.append(bout["card"])
    if bout["tournament"]:
        terms.append(bout["tournament"])
    if bout["major"]:
        terms.append("major")
    if bout["catchweight"]:
        terms.append("catchweight")
    if bout["division"]:
        terms.append(f"at {bout['division']}")
    terms += [f"{names(bout)[side]} weighed {weight}" for side, weight in bout["weighed"].items()]
    terms += [f"{purse:,} to {names(bout)[side]}" for side, purse in bout["purses"].items()]
    terms += [f"{names(bout)[side]} missed weight" for side in bout["missed_weight"]]
    yield styled((" · ".join(terms), "dim"), ("".join(f"  ★ {title}" for title in bout["titles"]), GOLD))
    if rules := bout.get("house_rules"):
        differences = ", ".join(f"{rule['key']} {rule['value']} (not {rule['handbook']})" for rule in rules)
        yield styled(("House rules: ", "magenta"), (differences, "dim"))
    if bout["note"]:
        yield styled((bout["note"], "italic"))
    if bout["because"]:
        yield styled((f"{'Corrected' if bout['corrected'] else 'Because'}: {bout['because']}", "italic"))


def verdict(bout: BoutReport) -> Text:
    if overturn := bout.get("overturned"):
        ruled = f"Overturned on {overturn['date']}: {overturn['verdict']}"
        if overturn["because"]:
            ruled += f" ({overturn['because']})"
        return styled(f"As fought: {bout['as_fought']['verdict']}\n", (ruled, "bold"))
    text = styled((bout["verdict"], "bold"))
    if not bout["finished"]:
        step = "accepts its result" if bout.get("awaits_acceptance") else "goes on with it"
        text += f". `ringbook bout play --resume {bout['bout']}` {step}."
    return text


def punch_table(columns: Mapping[str, PunchTable]) -> Grid:
    """Return a column for each name, and a row for each kind of punch."""
    tables = list(columns.values())
    rows = [(kind.capitalize(), *(_landed(table[kind]) for table in tables)) for kind in tables[0]]
    return Grid(("Landed/thrown", *(f">{name[:30]}" for name in columns)), rows)


def _landed(punches: Mapping[str, int]) -> str:
    landed, thrown = punches["landed"], punches["thrown"]
    share = f"{landed / thrown:4.0%}" if thrown else "   –"
    return f"{landed}/{thrown} {share}"


def transcript(report: TranscriptReport) -> None:
    sys.stdout.buffer.write(printable(report["transcript"]).encode())  # UTF-8 whatever the terminal, as it is a file
