"""Reports on boxers: the sheet, and the working behind each of its numbers."""

from attrs import asdict

from campaign.reports import Report
from campaign.reports.bouts import from_corner
from campaign.view import View
from events.mentions import boxers_of
from events.values import Ability
from projections import abilities, career_points, rankings, training
from projections.book import Book, Boxer
from projections.divisions import division_named
from projections.names import key
from projections.titles import out_of_division


def sheet(book: Book, boxer: Boxer) -> Report:
    coming, belts = career_points.next_rank(boxer.points), book.belts(boxer)
    return {
        "id": boxer.id,
        "name": boxer.name,
        "division": boxer.division,
        "weight": boxer.weight and str(boxer.weight),
        "scores": dict(boxer.scores),
        "modifiers": {ability: abilities.modifier(score) for ability, score in boxer.scores.items()},
        "xp": dict(boxer.xp),
        "specialties": [asdict(specialty) for specialty in boxer.specialties],
        "specialties_available": training.specialties_available(boxer),
        "specialties_waiting": [asdict(specialty) for _, specialty in boxer.waiting],
        "career_points": boxer.points,
        "career_rank": career_points.career_rank(boxer.points),
        "next_rank": coming and {"rank": coming[0], "career_points": coming[1]},
        "max_stamina": abilities.max_stamina(boxer.scores[Ability.CONDITIONING]) if boxer.scores else None,
        "rating": boxer.rating,
        "record": asdict(boxer.record),
        "titles": [title.name for title in belts],
        "titles_out_of_division": [title.name for title in belts if out_of_division(title, boxer)],
        "retired": boxer.retired,
        "custom": boxer.custom,
        "story": dict(boxer.story),
        "last_fought": boxer.last_fought,
    }


def boxer_show(view: View, name: str) -> Report:
    book = view.book
    boxer = book.find_boxer(name)
    recent = view.bouts(boxer.recent) if boxer.recent else {}
    return sheet(book, boxer) | {
        "place": rankings.rungs(book, view.today).get((boxer.division or "", boxer.id)),
        "recent_bouts": [
            from_corner(book, recent[number], boxer.id) for number in boxer.recent[::-1] if number in recent
        ],
    }


def boxer_list(view: View, division: str | None = None) -> list[Report]:
    book, wanted = view.book, division and division_named(division)
    listed = sorted(book.boxers.values(), key=lambda boxer: key(boxer.name))
    return [sheet(book, boxer) for boxer in listed if not wanted or boxer.division == wanted]


def explain(view: View, name: str) -> Report:
    book = view.worked_book
    boxer = book.find_boxer(name)
    own = [working for working in book.workings or () if working.boxer == boxer.id]

    def made(of: str, value: float) -> Report:
        steps = [
            {
                "entry": w.entry,
                "bout": view.history.entries[w.entry].bout,
                "date": w.date,
                "sum": w.sum,
                "value": w.value,
            }
            for w in own
            if w.of == of
        ]
        return {"value": value, "steps": steps}

    return {
        "name": boxer.name,
        "scores": {ability: made(ability, score) for ability, score in boxer.scores.items()},
        "career_points": made("points", boxer.points) | {"rank": career_points.career_rank(boxer.points)},
        "rating": made("rating", boxer.rating) | {"start": boxer.first_rating},
        "ranking": _ranking(view, book, boxer),
        "without_effect": [
            {"entry": number, "cause": objection.cause}
            for number, objections in book.notes.items()
            if not (entry := view.history.entries[number]).bout
            and boxer.id in [book.boxer(each).id for each in boxers_of(entry.fact)]
            for objection in objections
        ],
    }


def _ranking(view: View, book: Book, boxer: Boxer) -> list[str]:
    reasons = []
    for division, ranked in rankings.rankings(book, view.today).items():
        for at in (n for n, each in enumerate(ranked) if each is boxer):
            reasons.append(f"#{at + 1} of {len(ranked)} at {division}, ordered by {book.rule('ranking-order')}.")
            if at:
                reasons.append(
                    f"Behind {ranked[at - 1].name}: {rankings.why_ahead(book, division, ranked[at - 1], boxer)}."
                )
            for behind in ranked[at + 1 : at + 2]:
                reasons.append(f"Ahead of {behind.name}: {rankings.why_ahead(book, division, boxer, behind)}.")
    return reasons or [f"Not ranked: {rankings.unranked(book, boxer, view.today)}."]
