"""Bouts: the list, the result, and the ringside report."""

import sys
from collections.abc import Iterator, Mapping

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from campaign.reading.values import printable
from campaign.reports import Report
from cli.render.grid import Grid
from cli.render.terminal import CORNER, GOLD, bar, count, draw, pips, say, styled

SIDES = ("red", "blue")
TONES = {"move": "bold", "sum": "dim", "hit": "yellow", "drama": "bold red", "card": "bold cyan", "rest": "dim"}
TONES |= {"outcome": "", "comment": "italic green"}


def listed(bouts: list[Report]) -> None:
    if not bouts:
        return say("No bouts.")
    rows = (
        (
            bout["bout"],
            bout["date"],
            styled(
                (bout["verdict"], "" if bout["finished"] else "yellow"),
                (f" ({kind})" if (kind := bout["format"] or "pencil") in ("sparring", "pencil") else "", "dim"),
                ("".join(f" ★ {title}" for title in bout["titles"]), GOLD),
            ),
        )
        for bout in bouts
    )
    return draw(Grid((">Bout", "=Date", "Result"), rows))


def _bill(bout: Report) -> Iterator[RenderableType]:
    yield styled(
        (f"Bout {bout['bout']}  ", "bold"), (bout["red"], CORNER["red"]), " v ", (bout["blue"], CORNER["blue"])
    )
    about = [str(bout["date"]), bout["format"] or "pencil boxing", bout["rounds"] and count(bout["rounds"], "round")]
    about += [bout["tournament"], "major" * bout["major"], "catchweight" * bout["catchweight"]]
    yield styled((" · ".join(filter(None, about)), "dim"), ("".join(f"  ★ {title}" for title in bout["titles"]), GOLD))
    if bout["note"]:
        yield styled((bout["note"], "italic"))


def gauges(standing: Report, side: str) -> Text:
    """One corner's tracks, within 80 columns."""
    parts = []
    for track, most in standing["maxima"][side].items():
        value = standing["corners"][side][track]
        if track == "stamina":
            parts.append(styled("Stamina ", pips(value, most), f" {value}"))
        elif track == "hp":
            parts.append(styled("HP ", bar(value, most, min(40, 2 * most)), f" {value}/{most}"))
        else:
            parts.append(styled(f"{track.capitalize()} ", bar(value, most, 8), f" {value:<3}"))
    return Text("  ").join(parts)


def corners(standing: Report, names: Mapping[str, str]) -> Iterator[Text]:
    for side in SIDES:
        about = [count(standing["points"][side], "point")] if standing.get("points") else []
        if downs := standing["corners"][side].get("knockdowns"):
            about.append(f"down {downs}×")
        effects = standing.get("effects", {}).get(side, ())
        yield styled(
            (f"{side:<4} {names[side]}", CORNER[side]),
            "".join(f" · {each}" for each in about),
            ("".join(f" · {each}" for each in effects), "yellow"),
        )
        yield gauges(standing, side)


def cards(scored: list[list[int]]) -> Text:
    red, blue = (sum(card[side] for card in scored) for side in (0, 1))
    return styled(("Cards ", "dim"), " ".join(f"{r}-{b}" for r, b in scored), (f" = {red}-{blue}", "bold"))


def _verdict(bout: Report) -> Text:
    step = "accepts its result" if bout.get("awaits_acceptance") else "goes on with it"
    resume = "" if bout["finished"] else f". `ringbook bout play --resume {bout['bout']}` {step}."
    return styled((bout["verdict"], "bold"), resume)


def punch_table(columns: Mapping[str, Report]) -> RenderableType:
    def landed(of: Report) -> str:
        return f"{of['landed']}/{of['thrown']}" + (f" {of['landed'] / of['thrown']:4.0%}" if of["thrown"] else "    –")

    kinds = next(iter(columns.values()))
    rows = ((kind.capitalize(), *(landed(column[kind]) for column in columns.values())) for kind in kinds)
    return Grid(("Landed/thrown", *(f">{name[:30]}" for name in columns)), rows)


def shown(bout: Report) -> None:
    draw(*_bill(bout), "", _verdict(bout))
    if not bout["rolled"]:
        return say(("A bare result: no rolls were kept.", "dim"))
    draw(*([cards(bout["cards"])] if bout["cards"] else []), "", *corners(bout, bout))
    return draw("", punch_table({bout[side]: bout["punches"][side] for side in SIDES})) if "punches" in bout else None


def commentary(frame: Report, label: object = "") -> Iterator[RenderableType]:
    for at, told in enumerate(frame["told"]):
        words = styled((("# " if told["tone"] == "comment" else "") + told["text"], TONES[told["tone"]]))
        yield styled((f"{label:>3} ", "dim"), words) if at == 0 else Padding(words, (0, 0, 0, 6), expand=False)


def _report(bout: Report, *, every_step: bool) -> Iterator[list[RenderableType]]:
    """One list for each step."""
    last = bout["start"] if not bout["frames"] or bout["frames"][0]["round"] <= 1 else bout["frames"][0] | {"round": 0}
    for frame in bout["frames"]:
        parts: list[RenderableType] = []
        if frame["round"] != last["round"]:
            parts += ["", styled((f"── Round {frame['round']} ".ljust(60, "─"), "bold cyan"))]
        advanced = frame["sequence"] and (frame["round"], frame["sequence"]) != (last["round"], last["sequence"])
        parts += commentary(frame, frame["sequence"] if advanced else "")
        tones = {told["tone"] for told in frame["told"]}
        if "card" in tones or (every_step and "comment" not in tones):
            parts += ["", *corners(frame | {"points": None} if "card" in tones else frame, bout)]
            parts += [cards(frame["cards"])] if frame["cards"] else []
        elif "hit" in tones:
            hurt = next(side for side in SIDES if frame["corners"][side] != last["corners"][side] or side == "blue")
            parts.append(styled(("▌ ", CORNER[hurt]), gauges(frame, hurt)))
        yield parts
        last = frame


def replay(bout: Report, *, every_step: bool = False) -> None:
    draw(
        *_bill(bout),
        styled(("A die marked ~ was rolled by ringbook.", "dim")),
        "",
        *corners(bout["start"] | {"points": None}, bout),
    )
    if not every_step:
        draw(*(part for parts in _report(bout, every_step=False) for part in parts))
    for parts in _report(bout, every_step=True) if every_step else ():
        say(("Enter for the next, q to stop", "dim"), stderr=True)
        if sys.stdin.readline().strip().lower().startswith("q"):
            return
        draw(*parts)
    draw("", _verdict(bout), *([cards(bout["cards"])] if bout["cards"] else []))


def stepped(bout: Report) -> None:
    replay(bout, every_step=True)


def transcript(report: Report) -> None:
    sys.stdout.buffer.write(printable(report["transcript"]).encode())  # UTF-8 whatever the terminal, as it is a file
