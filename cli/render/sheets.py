"""The character sheet, and the roster."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import merge
from typing import TYPE_CHECKING

from rich.text import Text

from campaign.reports.sheets import BoxerReport, BoxerSheet
from cli.render import players, story
from cli.render.grid import Grid
from cli.render.terminal import GOLD, bar, count, draw, pips, plain_console, record, say, stars, styled
from events.values import Ability, spelled
from projections.abilities import CAP

if TYPE_CHECKING:
    from rich.console import RenderableType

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
    if parts := _split_record(boxer):
        yield styled((parts, "dim"))
    yield _career(boxer)
    for shot in boxer["within_reach"]:
        if shot["lacks"]:
            yield styled((f"{shot['title']} takes {shot['lacks']}", "dim"))
    if regimen := boxer["regimen"]:
        yield styled(f"Regimen: {regimen['about']}", ("" if regimen["next"] else " (nothing left to train)", "yellow"))
    if boxer["plan"]:
        yield styled(f"Plan: {boxer['plan']['about']}")
    yield from map(players.coming, boxer["coming"])
    for condition in boxer["conditions"]:
        told = f"Condition: {condition['about']}", "red" if condition["out"] else "yellow"
        yield styled(told, story.if_secret(condition["secret"]))
    for bout in boxer["booked"]:
        opponent = bout["blue" if bout["red"] == boxer["name"] else "red"]
        night = bout["card"] + ("" if str(bout["date"]) in bout["card"] else f", {bout['date']}")
        yield styled((f"Booked: {opponent}, on {night}", "cyan"), stars(bout["titles"]))
    yield ""
    yield from _abilities(boxer)
    if rows := list(_story(boxer)):
        yield ""
        yield Grid(("=", ""), [((label, "dim"), told) for label, told in rows], header=False)
    if lately := _lately(boxer):
        yield ""
        yield Grid(story.TIMELINE, lately)


def _story(boxer: BoxerSheet) -> Iterator[tuple[str, Text]]:
    for field, told in boxer["story"].items():
        now = str(boxer["age_now"]) if field == "age" and boxer["age_now"] else told
        yield field.capitalize(), styled(now, story.if_secret(field in boxer["secret"]))
    for what, total in boxer["tallies"].items():
        secret = " (some or all of it secret)" if what in boxer["secret_tallies"] else ""
        yield what[:1].upper() + what[1:20], styled((f"{total:,}", "bold"), (secret, "magenta"))


def _lately(boxer: BoxerReport) -> list[tuple[object, ...]]:
    """Return the latest bouts and journal lines together, newest first."""
    bouts = [(bout["date"], bout["entry"], story.bout_row(bout)) for bout in boxer["recent_bouts"]]
    lines = [(line["date"], line["entry"], story.story_row(line)) for line in boxer["journal"]]
    return [row for _, _, row in merge(bouts, lines, key=lambda dated: dated[:2], reverse=True)]


def _billing(boxer: BoxerReport) -> Text:
    about = [boxer["division"] or "No division"]
    if boxer["level"]:
        about.append(boxer["level"])
    if boxer["stage"] and not boxer["retired"]:
        about.append(boxer["stage"])
    if boxer["weight"]:
        about.append(boxer["weight"])
    if boxer["place"]:
        about.append(f"ranked #{boxer['place']}")
    else:
        about.append("retired" if boxer["retired"] else "unranked")
    if boxer["custom"]:
        about.append("custom sheet")
    if boxer["protected"]:
        about.append("protected")
    return styled(" · ".join(about))


def _figures(boxer: BoxerSheet) -> Text:
    return styled(
        "Record ",
        (record(boxer["record"]), "bold"),
        f" ({boxer['record']['knockouts']} KO) · Rating ",
        (round(boxer["rating"]), "bold"),
        f" · Stamina {boxer['max_stamina']}" if boxer["max_stamina"] else "",
    )


def _split_record(boxer: BoxerSheet) -> str:
    split = boxer["records"]
    parts = {"Professional": split["professional"], "Amateur": split["amateur"], "Carried in": split["carried_in"]}
    return " · ".join(f"{name} {record(part)}" for name, part in parts.items() if any(part.values()))


def _career(boxer: BoxerSheet) -> Text:
    """Return the career rank, and the way to the next."""
    points, rank = boxer["career_points"], boxer["career_rank"]
    text = styled(f"Career rank, by experience: {rank}\n{count(points, 'Career Point')} ")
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
        "max" if score == CAP else _xp(boxer["xp"][ability], boxer["xp_needed"][ability]),
        ", ".join(each["focus"] for each in boxer["specialties"] if each["ability"] == ability),
    )


def _xp(earned: int, needed: int) -> Text:
    return pips(earned, needed, "yellow") if earned <= needed <= MOST_PIPS else styled((f"{earned}/{needed}", "yellow"))


def roster(boxers: list[BoxerSheet]) -> None:
    if not boxers:
        say("No boxers yet. `ringbook boxer add` registers one.")
        return
    draw(Grid(("Name", "Division", ">Record", ">Rating", ">CP", "Experience"), map(_on_the_roster, boxers)))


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
