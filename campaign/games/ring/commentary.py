"""A d20 bout in words, with every sum shown. It reads the recorded events and decides nothing."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from campaign.games.dice import BONUS
from campaign.games.game import Names, dice_in
from campaign.games.ring import tables
from campaign.games.ring.state import Boxer, Ring
from events import detail
from events.values import OTHER, Answer, Event, Method, Side, spelled

TRACKS = ("stamina", "guard", "body", "head")
_REASONS = {BONUS: "GM's bonus", "guard": "worn Guard", "body": "hurt Body", "head": "hurt Head"}
_REASONS |= {word: word for word in ("winded", "position", "corner")}
_DEFENDED = {Answer.BLOCK: "Blocked", Answer.SLIP: "Slipped", Answer.READ: "Read"}
_HALTED = {Method.STOPPAGE: "The referee steps in to protect {}", Method.DISQUALIFICATION: "{} is disqualified"}


def standing(ring: Ring) -> dict[str, Any]:
    return {
        "round": ring.round,
        "sequence": ring.sequence,
        "cards": [list(card) for card in ring.cards],
        "range": ring.range,
        "corners": {side: {name: getattr(ring.of(side), name) for name in (*TRACKS, "knockdowns")} for side in Side},
        "maxima": {
            side: dict.fromkeys(TRACKS, tables.FULL_HEALTH) | {"stamina": ring.of(side).max_stamina} for side in Side
        },
        "points": {side: 0 if ring.resting else ring.of(side).points for side in Side},
        "effects": {side: list(_effects(ring.of(side))) for side in Side},
    }


def _effects(boxer: Boxer) -> Iterator[str]:
    if boxer.winded:
        yield f"winded {tables.WINDED:+}"
    for area in TRACKS[1:]:
        if penalty := tables.penalty(getattr(boxer, area)):
            hampered = "/".join(spelled(ability) for ability, by in tables.HAMPERED_BY.items() if by == area)
            yield "cannot block" if area == "guard" and not boxer.guard else f"{hampered} {penalty:+}"
    if boxer.edge:
        yield f"position {boxer.edge:+}"
    if boxer.corner:
        yield f"corner: {spelled(boxer.corner)} {tables.CORNER:+}"
    if boxer.action_lost:
        yield "loses next action"


def added(plus: dict[str, int]) -> str:
    return " ".join(f"{amount:+} {_REASONS.get(reason) or spelled(reason)}" for reason, amount in plus.items())


def tell(
    event: Event, step: Sequence[Event], before: Ring, ring: Ring, names: Names, veiled: Collection[Side]
) -> Iterator[tuple[str, str]]:
    """An event of a step, as (tone, words). For a veiled corner, sums that would give its scores away are left out."""

    def figure(number: int) -> object:
        return "?" if veiled else number

    match event:
        case detail.InitiativeCalled():
            yield "move", "The GM names who leads off" if event.named else "Initiative"
        case detail.InitiativeSettled():
            yield "outcome", f"{names[event.first]} goes first." if event.first else "A tie, to be rolled again."
        case detail.PunchThrown(who, punch, target, answer):
            yield "move", f"{names[who]}: {punch} to the {target}; {names[OTHER[who]]} tries to {answer}"
        case detail.DieRolled():
            die = f"{'' if event.typed else '~'}{event.face}"
            sums = "" if event.who in veiled else f" {added(event.plus or {})} = {event.total}"
            yield "sum", f"{names[event.who]}, {event.why}: d20 {die}{sums}"
        case detail.PunchLanded():
            natural, points = dice_in(step)[0].face == 20, f"{event.points} point{'s' * (event.points > 1)}"
            quality = tables.quality(event.margin).name + ", a natural 20" * natural
            yield "hit", f"Lands {quality}: margin {figure(event.margin)}, {points}."
            yield from _damage(event, step, before, ring, names)
        case detail.PunchDefended(who, margin, guard) if isinstance(step[0], detail.PunchThrown):
            why = (
                "a natural 1"
                if dice_in(step)[0].face == 1
                else f"margin {figure(margin)}"
                if margin or veiled
                else "a tie"
            )
            wear = f" Guard {before.of(who).guard} - {guard} → {ring.of(who).guard}." if guard else ""
            yield "outcome", f"{_DEFENDED[step[0].answer]} ({why}).{wear}"
        case detail.KnockdownChecked(who, total, dc, down):
            fate = f"is DOWN! Knockdown {ring.of(who).knockdowns}." if down else "stays up."
            yield "drama" if down else "outcome", f"{figure(total)} against DC {figure(dc)}: {names[who]} {fate}"
        case detail.CountTaken(who, total, dc, rose):
            fate = "beats the count, and loses the next action." if rose else "is counted out."
            yield "outcome" if rose else "drama", f"{figure(total)} against {dc}: {names[who]} {fate}"
        case detail.Recovered(who):
            yield "move", f"{names[who]} recovers: Stamina {before.of(who).stamina} → {ring.of(who).stamina}"
        case detail.ActionLost(who):
            yield "move", f"{names[who]} is still shaken, and loses the action"
        case detail.RepositionTried(who):
            yield "move", f"{names[who]} repositions" + (f", looking for {event.range} range" if event.range else "")
        case detail.TechniqueUsed(who, name):
            yield "move", f'{names[who]} uses the technique "{name}"'
        case detail.ContestSettled(who, margin, edge):
            gain = f", and has {edge:+} on the next exchange" if edge else ""
            yield (
                "outcome",
                f"{names[who]} wins it by {figure(margin)}{gain}."
                if margin > 0
                else f"It fails (margin {figure(margin)}).",
            )
        case detail.BellRung():
            yield "move", "The bell ends the round early"
        case detail.RoundScored(red, blue):
            downs = f", knockdowns {ring.blue.downs}-{ring.red.downs}" if ring.red.downs or ring.blue.downs else ""
            to = "even" if red == blue else f"to {names[Side.RED if red > blue else Side.BLUE]}"
            yield (
                "card",
                f"Round {ring.round}: {red}-{blue}, {to} (points {ring.red.points}-{ring.blue.points}{downs}).",
            )
        case detail.Rested(who):
            gains = [f"{name.capitalize()} {getattr(event, name):+}" for name in TRACKS if getattr(event, name)]
            yield "rest", f"{names[who]} rests: {', '.join(gains) or 'nothing to regain'}."
        case detail.CornerCalled(who, ability):
            yield (
                "move",
                f"The corner calls for {spelled(ability)} from {names[who]}: {tables.CORNER:+} on its next roll",
            )
        case detail.BoutHalted(method, loser):
            yield "move", _HALTED.get(method, "The bout is called off").format(names[loser] if loser else "")


def _damage(
    hit: detail.PunchLanded, step: Sequence[Event], before: Ring, ring: Ring, names: Names
) -> Iterator[tuple[str, str]]:
    assert isinstance(step[0], detail.PunchThrown)
    blow, quality, natural = tables.PUNCHES[step[0].punch], tables.quality(hit.margin), dice_in(step)[0].face == 20
    tracks = (
        ("stamina", hit.stamina, blow.stamina, quality.stamina, tables.NATURAL_TWENTY[0] * natural),
        (hit.target, hit.health, blow.health, quality.health, tables.NATURAL_TWENTY[1] * natural),
    )
    for track, dealt, base, adjustment, extra in tracks:
        parts = [f"{step[0].punch} {base}"] + [f"{adjustment:+} {quality.name}"] * bool(adjustment)
        parts += ["to at least 1"] * (base + adjustment < 1) + [f"{extra:+} natural 20"] * bool(extra)
        had, has = (getattr(state.of(hit.on), track) for state in (before, ring))
        yield "sum", f"{names[hit.on]}'s {track.capitalize()} {had} - {dealt} ({' '.join(parts)}) → {has}"
