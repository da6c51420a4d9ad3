"""The fields of a roster, and their usual headers."""

from collections.abc import Collection

from campaign.transfer.columns.headers import Shape
from events.values import Ability


def _lacks(fields: Collection[str]) -> str | None:
    has_name = "name" in fields or ("first-name" in fields and "last-name" in fields)
    return None if has_name else "the boxer's name"


SHAPE = Shape(
    {
        "name": "boxer, fighter, boxer name, fighter name, full name, character, character name, ring name",
        "first-name": "forename, given name",
        "last-name": "surname, family name",
        "weight": "weigh-in, wt, body weight, official weight",
        "weight-lb": "weight lbs, weight pounds, weight in pounds, weight in lb, weight in lbs, lb, lbs, pounds",
        "weight-kg": "weight kgs, weight kilos, weight kilograms, weight in kg, kg, kgs, kilos",
        "weight-st": "weight stone, weight stones, weight st lb, stone, stones",
        "division": "weight class, class, weight division, weight category, category, div",
        "power": "pow, pwr",
        "speed": "spd",
        "footwork": "ftw, foot",
        "defense": "defence, def",
        "conditioning": "cond, con",
        "ring-iq": "iq, riq",
        "recovery": "",
        **{f"{ability}-xp": f"xp {ability}, {ability} training xp" for ability in Ability},
        "specialty": "specialties, speciality, specialities, starting specialty, "
        + ", ".join(f"{name} {n}" for name in ("specialty", "speciality") for n in range(1, 6)),
        "specialty-ability": "speciality ability",
        "career-points": "cp, career pts, points, pts",
        "rating": "elo, elo rating",
        "record": "w-l-d, w-l-t, w-l, pro record, win-loss-draw",
        "wins": "w, won, win",
        "losses": "l, lost, loss, looses, loses, defeats",
        "draws": "d, drawn, draw, ties, tied, tie, t",
        "no-contests": "nc, no contest",
        "knockouts": "kos, ko, ko wins, wins by ko",
        "age": "",
        "identity": "pronouns, gender, sex",
        "hometown": "home, town, city, from, residence, birthplace, country",
        "style": "fighting style, stance",
        "gym": "coach or gym, coach/gym, club, coach, trainer",
        "reason": "reason to compete, motivation",
        "goal": "amateur goal",
        "rival": "",
        "stake": "personal stake",
        "player": "played by, player name",
        "status": "",
        "sheet": "",
        "as-of": "",
        "level": "",
        "secret": "secrets, secret fields, is secret, keep secret, secrecy, private, hidden, confidential, gm only",
    },
    _lacks,
    names=("name", "first-name", "last-name"),
    lists=("specialty",),
    only_mapped=("rating",),  # an exported roster's ratings already hold its bouts, which may be imported beside it
)
