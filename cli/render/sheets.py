"""The character sheet, the roster, and the working behind a sheet."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.panel import Panel

from campaign.reports import Report
from cli.render.grid import Grid
from cli.render.terminal import GOLD, Plain, bar, count, draw, heading, pips, record, say, styled
from events.values import spelled
from projections.abilities import CAP
from projections.career_points import RANKS
from projections.training import XP_TO_RISE

OUTCOME = {"W": "bold green", "L": "bold red", "D": "bold yellow", "NC": "dim"}


def sheet(boxer: Report) -> None:
    title = styled((f" {boxer['name']} ", "bold"))
    draw(
        Panel(
            Group(*_sections(boxer)), title=title, title_align="left", border_style="dim", width=min(80, Plain().width)
        )
    )


def _sections(boxer: Report) -> Iterator[RenderableType]:
    place = f"ranked #{boxer['place']}" if boxer["place"] else "retired" if boxer["retired"] else "unranked"
    about = [boxer["division"] or "No division", boxer["weight"], place, "custom sheet" * boxer["custom"]]
    yield styled(" · ".join(filter(None, about)))
    for title in boxer["titles"]:
        moved = " (has left its division)" * (title in boxer["titles_out_of_division"])
        yield styled((f"★ {title}", GOLD), (moved, "red"))
    yield styled(
        "Record ",
        (record(boxer["record"]), "bold"),
        f" ({boxer['record']['knockouts']} KO) · Rating ",
        (round(boxer["rating"]), "bold"),
        f" · Stamina {boxer['max_stamina']}" if boxer["max_stamina"] else "",
    )
    points, rank, coming = boxer["career_points"], boxer["career_rank"], boxer["next_rank"]
    progress = styled((rank, "bold"), f" · {count(points, 'Career Point')} ")
    if coming:
        progress += bar(points - RANKS[rank], coming["career_points"] - RANKS[rank], 6, "magenta")
        progress += f" {coming['career_points'] - points} to {coming['rank']}"
    yield progress
    yield ""
    if boxer["scores"]:
        yield Grid(
            ("=Ability", ">Score", ">Mod", "=", "=XP", "Specialties"),
            (
                (
                    spelled(ability),
                    (score, "bold"),
                    f"{boxer['modifiers'][ability]:+}",
                    bar(score, CAP, CAP, "cyan"),
                    "max" if score == CAP else pips(boxer["xp"][ability], XP_TO_RISE, "yellow"),
                    ", ".join(each["focus"] for each in boxer["specialties"] if each["ability"] == ability),
                )
                for ability, score in boxer["scores"].items()
            ),
        )
        if available := boxer["specialties_available"]:
            yield styled((f"{count(available, 'specialty', 'specialties')} earned, and still to be chosen.", "green"))
        for each in boxer["specialties_waiting"]:
            yield styled((f'The specialty "{each["focus"]}" waits until it is earned.', "yellow"))
    else:
        yield styled(("No scores yet. `ringbook boxer edit` gives them.", "yellow"))
    if boxer["story"]:
        yield ""
        yield Grid(
            ("=", ""), (((name.capitalize(), "dim"), told) for name, told in boxer["story"].items()), header=False
        )
    if boxer["recent_bouts"]:
        yield ""
        yield Grid(
            (">Bout", "=Date", "=", "Opponent", "How"),
            (
                (
                    bout["bout"],
                    bout["date"],
                    (bout["outcome"], OUTCOME[bout["outcome"]]),
                    bout["opponent"],
                    styled(
                        bout["how"], " (sparring)" * (bout["format"] == "sparring"), (" ★" * len(bout["titles"]), GOLD)
                    ),
                )
                for bout in boxer["recent_bouts"]
            ),
        )


def roster(boxers: list[Report]) -> None:
    if not boxers:
        return say("No boxers yet. `ringbook boxer add` registers one.")
    rows = (
        (
            styled(boxer["name"], (" ★" * len(boxer["titles"]), GOLD), (" (retired)" * boxer["retired"], "dim")),
            boxer["division"],
            record(boxer["record"]),
            round(boxer["rating"]),
            boxer["career_points"],
            boxer["career_rank"],
        )
        for boxer in boxers
    )
    return draw(Grid(("Name", "Division", ">Record", ">Rating", ">CP", "Rank"), rows))


def explained(report: Report) -> None:
    def section(title: str, made: Report, figure: str = "g") -> Iterator[RenderableType]:
        yield heading(title)
        rows = [
            (
                (f"  entry {s['entry']}" + (f", b{s['bout']}" if s["bout"] else ""), "dim"),
                s["date"],
                s["sum"],
                f"→ {s['value']:{figure}}",
            )
            for s in made["steps"]
        ]
        yield Grid(("=", "=", "", ">"), rows, header=False) if rows else "  Nothing has changed it yet."

    points, rating = report["career_points"], report["rating"]
    draw(
        heading(report["name"]),
        "",
        *(
            part
            for name, made in report["scores"].items()
            for part in section(f"{spelled(name)} {made['value']}", made)
        ),
        "",
        *section(f"Career Points {points['value']}: {points['rank']}", points),
        "",
        *section(
            f"Rating {rating['value']:.1f}, from {rating['start']:g}: each bout adds K × (score - expected)",
            rating,
            ".1f",
        ),
        "",
        heading("Ranking"),
        *(styled(f"  {reason}") for reason in report["ranking"]),
        *(
            styled((f"Entry {each['entry']} is without effect: {each['cause']}", "yellow"))
            for each in report["without_effect"]
        ),
    )
