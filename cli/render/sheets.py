"""The character sheet, and the roster."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rich.text import Text

from campaign.reports.bout_lines import CareerBout
from campaign.reports.sheets import BoxerReport, BoxerSheet
from cli.render.grid import Grid
from cli.render.terminal import GOLD, bar, count, draw, pips, plain_console, record, say, stars, styled
from events.values import Ability, Format, Outcome, spelled
from projections.abilities import CAP

if TYPE_CHECKING:
    from rich.console import RenderableType

OUTCOME = {Outcome.WIN: "bold green", Outcome.LOSS: "bold red", Outcome.DRAW: "bold yellow", Outcome.NO_CONTEST: "dim"}
MOST_PIPS = 6


def sheet(boxer: BoxerReport) -> None:
    from rich.console import Group
    from rich.panel import Panel

    title, width = styled((f" {boxer['name']} ", "bold")), min(80, plain_console().width)
    draw(Panel(Group(*_sections(boxer)), title=title, title_align="left", border_style="dim", width=width))


def _sections(boxer: BoxerReport) -> Iterator[RenderableType]:
    yield _billing(boxer)
    for title in boxer["titles"]:
        moved = " (has left its division)" if title in boxer["titles_out_of_division"] else ""
        yield styled((f"★ {title}", GOLD), (moved, "red"))
    yield _figures(boxer)
    yield _career(boxer)
    yield ""
    yield from _abilities(boxer)
    if boxer["story"]:
        rows = [((field.capitalize(), "dim"), told) for field, told in boxer["story"].items()]
        yield ""
        yield Grid(("=", ""), rows, header=False)
    if boxer["recent_bouts"]:
        yield ""
        yield Grid((">Bout", "=Date", "=", "Opponent", "How"), map(_recent_bout, boxer["recent_bouts"]))


def _billing(boxer: BoxerReport) -> Text:
    about = [boxer["division"] or "No division"]
    if boxer["weight"]:
        about.append(boxer["weight"])
    if boxer["place"]:
        about.append(f"ranked #{boxer['place']}")
    else:
        about.append("retired" if boxer["retired"] else "unranked")
    if boxer["custom"]:
        about.append("custom sheet")
    return styled(" · ".join(about))


def _figures(boxer: BoxerSheet) -> Text:
    return styled(
        "Record ",
        (record(boxer["record"]), "bold"),
        f" ({boxer['record']['knockouts']} KO) · Rating ",
        (round(boxer["rating"]), "bold"),
        f" · Stamina {boxer['max_stamina']}" if boxer["max_stamina"] else "",
    )


def _career(boxer: BoxerSheet) -> Text:
    """The career rank, and the way to the next."""
    points, rank = boxer["career_points"], boxer["career_rank"]
    text = styled((rank, "bold"), f" · {count(points, 'Career Point')} ")
    if coming := boxer["next_rank"]:
        start = boxer["career_rank_from"]
        text += bar(points - start, coming["career_points"] - start, 6, "magenta")
        text += f" {coming['career_points'] - points} to {coming['rank']}"
    return text


def _abilities(boxer: BoxerSheet) -> Iterator[RenderableType]:
    if not boxer["scores"]:
        yield styled(("No scores yet. `ringbook boxer edit` gives them.", "yellow"))
        return
    rows = [_ability(boxer, ability) for ability in boxer["scores"]]
    yield Grid(("=Ability", ">Score", ">Mod", "=", "=XP", "Specialties"), rows)
    if boxer["techniques"]:
        yield styled(("Techniques ", "dim"), ", ".join(boxer["techniques"]))
    if available := boxer["specialties_available"]:
        yield styled((f"{count(available, 'specialty', 'specialties')} earned, and still to be chosen.", "green"))
    for specialty in boxer["specialties_waiting"]:
        yield styled((f'The specialty "{specialty["focus"]}" waits until it is earned.', "yellow"))


def _ability(boxer: BoxerSheet, ability: Ability) -> tuple[object, ...]:
    score = boxer["scores"][ability]
    return (
        spelled(ability),
        (score, "bold"),
        f"{boxer['modifiers'][ability]:+}",
        bar(score, CAP, CAP, "cyan"),
        "max" if score == CAP else _xp(boxer["xp"][ability], boxer["xp_per_rise"]),
        ", ".join(each["focus"] for each in boxer["specialties"] if each["ability"] == ability),
    )


def _xp(earned: int, needed: int) -> Text:
    return pips(earned, needed, "yellow") if earned <= needed <= MOST_PIPS else styled((f"{earned}/{needed}", "yellow"))


def _recent_bout(bout: CareerBout) -> tuple[object, ...]:
    outcome = (bout["outcome"], OUTCOME[bout["outcome"]]) if bout["outcome"] else ""
    sparring = " (sparring)" if bout["format"] == Format.SPARRING else ""
    return bout["bout"], bout["date"], outcome, bout["opponent"], styled(bout["how"], sparring, stars(bout["titles"]))


def roster(boxers: list[BoxerSheet]) -> None:
    if not boxers:
        say("No boxers yet. `ringbook boxer add` registers one.")
        return
    draw(Grid(("Name", "Division", ">Record", ">Rating", ">CP", "Rank"), map(_on_the_roster, boxers)))


def _on_the_roster(boxer: BoxerSheet) -> tuple[object, ...]:
    retired = " (retired)" if boxer["retired"] else ""
    return (
        styled(boxer["name"], stars(boxer["titles"]), (retired, "dim")),
        boxer["division"],
        record(boxer["record"]),
        round(boxer["rating"]),
        boxer["career_points"],
        boxer["career_rank"],
    )
