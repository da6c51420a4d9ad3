"""A d20 bout in words, with every sum shown. It reads the recorded events and decides nothing."""

from collections.abc import Iterator, Mapping
from typing import assert_never

from campaign.games.dice import BONUS, Die, Face
from campaign.games.game import Scene, Tone, dice_in
from campaign.games.ring.effects import describe, label_of
from campaign.games.ring.punches import REPEAT
from campaign.games.ring.rulebook import NATURAL_ONE, NATURAL_TWENTY, Blow, Damage
from campaign.games.ring.state import Ring
from events import detail
from events.detail import Detail
from events.values import BLUE, OTHER, RED, Ability, Answer, Method, Track, spelled

Sentence = tuple[Tone, str]

_REASONS: dict[str, str] = {ability: spelled(ability) for ability in Ability}
_REASONS |= {BONUS: "GM's bonus", Track.GUARD: "worn Guard", Track.BODY: "hurt Body", Track.HEAD: "hurt Head"}
_REASONS |= {REPEAT: "repeated"}
_DEFENDED = {Answer.BLOCK: "Blocked", Answer.SLIP: "Slipped", Answer.READ: "Read"}
_HALTED = {Method.STOPPAGE: "The referee steps in to protect {}", Method.DISQUALIFICATION: "{} is disqualified"}


def added(plus: Mapping[str, int]) -> str:
    return " ".join([f"{amount:+} {_REASONS.get(reason) or label_of(reason)}" for reason, amount in plus.items()])


def tell(event: Detail, before: Ring, after: Ring, scene: Scene) -> Iterator[Sentence]:
    if not isinstance(event, detail.RingEvent):
        return
    names = scene.names
    match event:
        case detail.DieRolled():
            yield "sum", _die(event, scene)
        case detail.PunchThrown(who, punch, target, answer, technique):
            yield "move", f"{names[who]}: {technique or punch} to the {target}; {names[OTHER[who]]} tries to {answer}"
        case detail.PunchLanded():
            yield from _landed(event, before, after, scene)
        case detail.PunchDefended():
            yield from _defended(event, before, after, scene)
        case detail.InitiativeCalled():
            yield "move", "The GM names who leads off" if event.named else "Initiative"
        case detail.InitiativeSettled():
            yield "outcome", f"{names[event.first]} goes first." if event.first else "A tie, to be rolled again."
        case detail.KnockdownChecked(who, total, dc, down):
            against = f"{total} against DC {dc}: {names[who]}"
            if down:
                yield "drama", f"{against} is DOWN! Knockdown {after.of(who).knockdowns}."
            else:
                yield "outcome", f"{against} stays up."
        case detail.CountTaken(who, total, dc, rose):
            against = f"{total} against {dc}: {names[who]}"
            if rose:
                yield "outcome", f"{against} beats the count, and loses the next action."
            else:
                yield "drama", f"{against} is counted out."
        case detail.Recovered(who):
            yield "move", f"{names[who]} recovers: Stamina {before.of(who).stamina} → {after.of(who).stamina}"
        case detail.ActionLost(who):
            yield "move", f"{names[who]} is still shaken, and loses the action"
        case detail.RepositionTried(who):
            sought = f", looking for {event.range} range" if event.range else ""
            yield "move", f"{names[who]} repositions{sought}"
        case detail.TechniqueUsed(who, name):
            yield "move", f'{names[who]} uses the technique "{name}"'
        case detail.ContestSettled():
            yield "outcome", _contest(event, scene)
        case detail.BellRung():
            yield "move", "The bell ends the round early"
        case detail.RoundScored():
            yield "card", _card(event, after, scene)
        case detail.Rested(who):
            regained = zip(Track, (event.stamina, event.guard, event.body, event.head), strict=True)
            gains = ", ".join(f"{track.capitalize()} {gain:+}" for track, gain in regained if gain)
            yield "rest", f"{names[who]} rests: {gains or 'nothing to regain'}."
        case detail.CornerCalled(who, ability):
            gain = f"{after.rules.corner:+} on its next roll"
            yield "move", f"The corner calls for {spelled(ability)} from {names[who]}: {gain}"
        case detail.BoutHalted(method, loser):
            yield "move", _HALTED.get(method, "The bout is called off").format(names[loser] if loser else "")
        case detail.TechniquePaid(who, name, stamina):
            if stamina:
                yield (
                    "sum",
                    f"{names[who]}'s Stamina {before.of(who).stamina} - {stamina} ({name}) → {after.of(who).stamina}",
                )
        case detail.EffectWon(on, label, modifier):
            yield "outcome", f"{label}: {names[on]} has {describe(modifier)}."
        case detail.RoundBegan() | detail.BoutDecided():
            pass  # a replay shows these as its headings and its last line
        case _:
            yield "ruling", f"GM's ruling: {_ruling(event, before, after, scene)}"


def _ruling(ruled: detail.Ruling, before: Ring, after: Ring, scene: Scene) -> str:
    names = scene.names
    match ruled:
        case detail.PointsDeducted(on, points, reason):
            told = f"{names[on]} loses {_points(points)} in round {after.round}{_because(reason)}"
            return f"{told}, which is now {after.cards[-1][0]}-{after.cards[-1][1]}" if after.resting else told
        case detail.TrackMoved(on, track, by, reason):
            had, has = before.of(on).level(track), after.of(on).level(track)
            return (
                f"{names[on]}'s {track.capitalize()} {had} {'+' if by > 0 else '-'} {abs(by)}{_because(reason)} → {has}"
            )
        case detail.KnockdownRuled(on, reason):
            return f"{names[on]} is DOWN{_because(reason)}! Knockdown {after.of(on).knockdowns}."
        case detail.EffectRuled(on, label, modifier):
            return f'{names[on]} has "{label}": {describe(modifier)}'
        case detail.EffectCleared(on, label):
            return f'{names[on]} no longer has "{label}"'
        case detail.TowelThrown(who):
            return f"{names[who]}'s corner throws in the towel, and retires them"
        case detail.CardsCalled():
            return "the bout is stopped, and goes to the cards"
        case _:
            assert_never(ruled)


def _because(reason: str) -> str:
    return f" ({reason})" if reason else ""


def _points(points: int) -> str:
    return "1 point" if points == 1 else f"{points} points"


def _die(die: detail.DieRolled, scene: Scene) -> str:
    told = f"{scene.names[die.who]}, {die.why}: d20 {Face(die.face, not die.typed)}"
    if die.both:
        given = Die.of(die)
        told += f" (GM's {die.both.luck}: {given.face} and {given.second})"
    return f"{told} {added(die.plus or {})} = {die.total}"


def _landed(hit: detail.PunchLanded, before: Ring, after: Ring, scene: Scene) -> Iterator[Sentence]:
    thrown, rules = scene.step[0], after.rules
    if not isinstance(thrown, detail.PunchThrown):
        return
    natural = dice_in(scene.step)[0].face == NATURAL_TWENTY
    technique = rules.technique(thrown.who, thrown.technique) if thrown.technique else None
    blow = Blow.of(technique.punch) if technique and technique.punch else rules.blows[thrown.punch]
    quality = rules.quality(hit.margin)
    how = f"{quality.name}, a natural 20" if natural else quality.name
    yield "hit", f"Lands {how}: margin {hit.margin}, {_points(hit.points)}."
    heavier = 0 if technique else rules.blow(blow.kind, before.of(thrown.who).heavy_hands).stamina - blow.stamina
    extra = rules.natural_twenty if natural else Damage(0, 0)
    for track, dealt, base, hands, adjustment, more in (
        (Track.STAMINA, hit.stamina, blow.stamina, heavier, quality.stamina, extra.stamina),
        (hit.target.track, hit.health, blow.health, 0, quality.health, extra.health),
    ):
        working = f"{thrown.technique or thrown.punch} {base}"
        if hands:
            working += f" {hands:+} heavy hands"
        if adjustment:
            working += f" {adjustment:+} {quality.name}"
        if base + hands + adjustment < 1:
            working += " to at least 1"
        if more:
            working += f" {more:+} natural 20"
        had, has = before.of(hit.on).level(track), after.of(hit.on).level(track)
        yield "sum", f"{scene.names[hit.on]}'s {track.capitalize()} {had} - {dealt} ({working}) → {has}"


def _defended(event: detail.PunchDefended, before: Ring, after: Ring, scene: Scene) -> Iterator[Sentence]:
    thrown = scene.step[0]
    if not isinstance(thrown, detail.PunchThrown):
        return
    if dice_in(scene.step)[0].face == NATURAL_ONE:
        why = "a natural 1"
    elif event.margin:
        why = f"margin {event.margin}"
    else:
        why = "a tie"
    told = f"{_DEFENDED[thrown.answer]} ({why})."
    if event.guard:
        told += f" Guard {before.of(event.who).guard} - {event.guard} → {after.of(event.who).guard}."
    yield "outcome", told


def _contest(contest: detail.ContestSettled, scene: Scene) -> str:
    margin = contest.margin
    if contest.margin <= 0:
        return f"It fails (margin {margin})."
    gain = f", and has {contest.edge:+} on the next exchange" if contest.edge else ""
    return f"{scene.names[contest.who]} wins it by {margin}{gain}."


def _card(card: detail.RoundScored, ring: Ring, scene: Scene) -> str:
    to = "even" if card.red == card.blue else f"to {scene.names[RED if card.red > card.blue else BLUE]}"
    why = f"points {ring.red.points}-{ring.blue.points}"
    if ring.red.downs or ring.blue.downs:
        why += f", knockdowns {ring.blue.downs}-{ring.red.downs}"
    if ring.red.deducted or ring.blue.deducted:
        why += f", deducted {ring.red.deducted}-{ring.blue.deducted}"
    return f"Round {ring.round}: {card.red}-{card.blue}, {to} ({why})."
