"""The fields of a results file, their usual headers, and which of them a file cannot do without."""

from collections.abc import Collection

from campaign.transfer.columns.headers import Shape


def _corner(number: str, letter: str, colour: str) -> str:
    nouns = ("boxer", "fighter", "opponent", "name", "player", "competitor")
    names = [f"{noun} {mark}{tail}" for noun in nouns for mark in (number, letter) for tail in ("", " name")]
    return ", ".join([f"{colour} corner", f"{colour} boxer", f"{colour} fighter", f"{colour[0]} fighter", *names])


def _score(number: str, letter: str, side: str) -> str:
    whose = (number, letter, side, f"p{number}", f"player {number}", f"player {letter}", f"team {number}")
    return ", ".join(f"score {who}, {who} score" for who in whose)


_FIELDS = {
    "date": "bout date, fight date, match date, event date, when, day, game date, date played, played on, played at, "
    "date time, timestamp",
    "time": "time of day, start time",
    "red": _corner("1", "a", "red") + ", first boxer, boxer one, fighter one, home, boxer, fighter, name, "
    "player one, p1, white, white player, home player, home team, team 1, team a",
    "blue": _corner("2", "b", "blue") + ", second boxer, boxer two, fighter two, opponent, opponent name, opp, away, "
    "versus, vs, against, player two, p2, black, black player, away player, away team, team 2, team b",
    "pair": "pairing, matchup",
    "winner": "won by, winner name, victor, winners, winner names",
    "loser": "loser name, losers, loser names",
    "result": "verdict, outcome, res, w/l, w/l/d, win/loss",
    "score": "final score",
    "red-score": _score("1", "a", "home") + ", score red, white score",
    "blue-score": _score("2", "b", "away") + ", score blue, black score",
    "drawn": "draw, is draw, tie, tied, is tie",
    "method": "type, how, by, via, win method, method of victory, win type, result type, finish, "
    "decision, decision type, win by",
    "round": "round time, rd, rnd, rd time, end round, ending round, last round, round ended, finish round",
    "rounds": "scheduled rounds, rounds scheduled, scheduled, rds, distance, number of rounds, no of rounds",
    "division": "weight class, class, weight division, category, div",
    "title": "titles, belt, belts, championship, title at stake, titles at stake, title fight, title bout",
    "format": "",
    "amateur": "is amateur",
    "major": "",
    "title-point": "",
    "missed-weight": "",
    **{f"{side}-purse": f"purse {side}, {side} corner purse" for side in ("red", "blue")},
    **{f"{side}-weighed": f"weighed {side}, {side} weigh-in" for side in ("red", "blue")},
    "bout": "bout no, bout number, bout id, fight no, fight number, fight id, match no, match number, match id, "
    "game no, game number, game id",
    "number": "no, nr, num, id",
}


def has_boxers(fields: Collection[str]) -> bool:
    return "blue" in fields or "pair" in fields or ("winner" in fields and "loser" in fields)


def has_outcome(fields: Collection[str]) -> bool:
    has_scores = "red-score" in fields and "blue-score" in fields
    return has_scores or any(field in fields for field in ("result", "winner", "loser", "score"))


def lacks_bout(fields: Collection[str]) -> str | None:
    if not has_boxers(fields):
        return "the boxers, or for the opponent"
    return None if has_outcome(fields) else "the result or the winner"


def _lacks_dated_bout(fields: Collection[str]) -> str | None:
    return lacks_bout(fields) or (None if "date" in fields else "the date")


def results_shape(*, date_given: bool) -> Shape:
    return Shape(
        _FIELDS,
        lacks_bout if date_given else _lacks_dated_bout,
        names=("red", "blue", "winner", "loser"),
        parts=("date", "method"),
        extras=("time", "score", "drawn"),
    )
