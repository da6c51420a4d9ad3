"""A d20 bout as the site tells it. It reads the recorded events and decides nothing.

The command line's commentary is for the GM, who checks sums. This is for a player, who asks what happened and why.
"""

from collections.abc import Iterator
from typing import assert_never

from campaign.games.dice import BONUS
from campaign.games.game import dice_in
from campaign.games.narration import Drawn, Sentence, Telling, Tone, counted, signed
from campaign.games.ring.effects import CORNER, POSITION, Roll, describe, label_of
from campaign.games.ring.modifiers import Reasons
from campaign.games.ring.punches import RANGE, REPEAT
from campaign.games.ring.rulebook import NATURAL_ONE, NATURAL_TWENTY, SUITED_TO, Rulebook
from campaign.games.ring.state import Ring
from events import detail
from events.detail import Detail
from events.values import BLUE, OTHER, RED, Ability, Answer, Method, Punch, Range, Side, Track, TwoDice, spelled

_REASONS: dict[str, str] = {ability: spelled(ability) for ability in Ability}
_REASONS |= {Track.GUARD: "worn Guard", Track.BODY: "hurt Body", Track.HEAD: "hurt Head"}
_REASONS |= {BONUS: "from the GM", POSITION: "better position", CORNER: "corner's advice"}
_REASONS |= {RANGE: "for the range", REPEAT: "same punch again"}
_ROLLS_TO: dict[str, str] = {
    Roll.INITIATIVE: "rolls to go first",
    Roll.PUNCH: "attacks",
    Roll.CHECK: "tries to stay up",
    Roll.COUNT: "tries to get up",
}
_ANSWERING = {Answer.BLOCK: "tries to block", Answer.SLIP: "tries to slip it", Answer.READ: "tries to read it"}
_DEFENDED = {Answer.BLOCK: "Blocked", Answer.SLIP: "Slipped", Answer.READ: "Seen coming"}
_PLURALS = {Punch.JAB: "jabs", Punch.CROSS: "crosses", Punch.HOOK: "hooks", Punch.UPPERCUT: "uppercuts"}
_WINS_BY = {
    Method.DECISION: "on the cards",
    Method.KO: "by knockout",
    Method.TKO: "by technical knockout",
    Method.STOPPAGE: "by referee's stoppage",
    Method.DISQUALIFICATION: "by disqualification",
}


def opening(ring: Ring, telling: Telling) -> Iterator[Sentence]:
    yield Sentence("move", "Before the bell")
    for side in Side:
        if conditions := dict.fromkeys(label_of(effect.reason) for effect in ring.of(side).effects):
            yield Sentence("ruling", f"{telling.names[side]} comes in with: {', '.join(conditions)}.")
    yield Sentence(
        "outcome",
        "The boxers take turns. Each rolls a twenty-sided die and adds an ability, "
        "and a punch lands if its total beats the defender's.",
    )
    yield Sentence(
        "working",
        f"At {ring.rules.check_at} Stamina or less, any punch but a jab can knock a boxer down. "
        "Blocking wears the Guard. At 0 Head or 0 Body the bout is over.",
    )
    if rules := " ".join(modifiers_in_words(ring.rules)):
        yield Sentence("working", rules)


def modifiers_in_words(rules: Rulebook) -> Iterator[str]:
    """Yield what range and repeating a punch do, where these rules have them do anything."""
    if rules.range_edge:
        edge = rules.range_edge
        yield (
            f"Each round starts at mid range. Inside, {_suited(Range.INSIDE)} get {signed(edge)} and "
            f"{_suited(Range.OUTSIDE)} {signed(-edge)}; outside, the reverse."
        )
    if rules.repeat_penalty:
        yield f"The same punch twice running in a round gets {signed(-rules.repeat_penalty)}."


def _suited(distance: Range) -> str:
    return " and ".join(_PLURALS[punch] for punch, suited in SUITED_TO.items() if suited is distance)


def sought(distance: Range | None) -> str:
    """Return what a reposition is for."""
    return f"{distance} range" if distance else "a better position"


def tell(event: Detail, before: Ring, after: Ring, telling: Telling) -> Iterator[Sentence]:
    if isinstance(event, detail.DieRolled):  # half of all events
        yield _roll(event, telling)
        return
    if not isinstance(event, detail.RingEvent):
        return
    names = telling.names
    match event:
        case detail.PunchThrown(who, punch, target, _, technique):
            article = "an" if punch is Punch.UPPERCUT else "a"
            thrown = f"“{technique}”, {article} {punch}" if technique else f"{article} {punch}"
            yield Sentence("move", f"{names[who]} throws {thrown} to the {target}")
            if who in telling.veiled:
                yield from _in_plain_view(event, before)
        case detail.PunchLanded():
            yield from _landed(event, before, after, telling)
        case detail.PunchDefended():
            yield from _defended(event, before, after, telling)
        case detail.KnockdownChecked(who, down=down):
            yield Sentence("working", _to_stay_up(event, after, telling))
            if down:
                yield Sentence("drama", f"{names[who]} is DOWN{_again(after, who)}!")
            else:
                yield Sentence("outcome", f"{names[who]} stays up.")
        case detail.CountTaken(who, _, dc, rose):
            if rose:
                yield Sentence("outcome", f"Beats the count, which takes {dc}, but loses the next action.")
            else:
                yield Sentence("drama", f"Counted out! Beating the count takes {dc}.")
        case detail.RoundBegan(number):
            yield Sentence("move", f"Round {number} begins")
        case detail.InitiativeCalled():
            if not before.resting:
                yield Sentence("move", "Who goes first?")
        case detail.InitiativeSettled(first):
            whose_pick = "" if dice_in(telling.step) else ", as the GM chooses"
            told = f"{names[first]} goes first{whose_pick}." if first else "A tie, so they roll again."
            yield Sentence("outcome", told)
        case detail.Recovered(who, stamina):
            yield Sentence("move", f"{names[who]} takes a breather")
            yield Sentence("outcome", f"Regains {stamina} Stamina." if stamina else "Stamina is already full.")
        case detail.ActionLost(who):
            yield Sentence("move", f"{names[who]} is still shaken")
            yield Sentence("outcome", "The knockdown costs them this action.")
        case detail.RepositionTried(who):
            yield Sentence("move", f"{names[who]} moves for {sought(event.range)}")
        case detail.TechniqueUsed(who, name):
            yield Sentence("move", f"{names[who]} uses “{name}”")
        case detail.TechniquePaid(_, _, stamina):
            if stamina:
                yield Sentence("working", f"The technique costs {stamina} Stamina.")
        case detail.ContestSettled():
            yield _contest(event, telling)
            if event.range and after.rules.range_edge:
                yield Sentence("working", _at_range(event.range, after.rules))
        case detail.EffectWon(on, _, modifier):
            yield Sentence("outcome", f"{names[on]} has {describe(modifier)}.")
        case detail.RoundScored():
            yield from _card(event, after, telling)
        case detail.Rested(who):
            regained = zip(Track, (event.stamina, event.guard, event.body, event.head), strict=True)
            gains = ", ".join(f"{gain} {track.capitalize()}" for track, gain in regained if gain)
            yield Sentence("working", f"{names[who]} rests, and regains {gains or 'nothing'}.")
        case detail.CornerCalled(who, ability):
            yield Sentence("move", f"Advice from {names[who]}'s corner")
            yield Sentence("outcome", f"{signed(after.rules.corner)} on their next {spelled(ability)} roll.")
        case detail.BoutHalted():
            yield Sentence("move", "The referee waves it off")
        case detail.BellRung() | detail.BoutDecided():
            pass  # the round's card tells the one, and `ending` the other
        case _:
            yield Sentence("move", "GM's ruling")
            tone: Tone = "drama" if type(event) is detail.KnockdownRuled else "ruling"
            yield Sentence(tone, _ruling(event, before, after, telling))


def _in_plain_view(thrown: detail.PunchThrown, ring: Ring) -> Iterator[Sentence]:
    """Yield what range and repeating add to a punch whose sum is not shown. They give no sheet away."""
    amounts = {
        RANGE: ring.rules.for_range(thrown.punch, ring.range),
        REPEAT: ring.rules.for_repeating(thrown.punch, ring.of(thrown.who).last_punch),
    }
    if told := ", ".join(f"{signed(by)} {_REASONS[reason]}" for reason, by in amounts.items() if by):
        yield Sentence("working", f"It gets {told}.")


def _at_range(distance: Range, rules: Rulebook) -> str:
    if distance is Range.MID:
        return "Both are at mid range, which favours no punch."
    edge = rules.range_edge
    return f"Both are now {distance}: {_suited(distance)} get {signed(edge)}, and the others {signed(-edge)}."


def _roll(die: detail.DieRolled, telling: Telling) -> Sentence:
    plus = None if die.who in telling.veiled else tuple((die.plus or {}).items())
    drawn = _drawn(die.who, die.sides, die.face, die.both, plus, telling.mixed_dice and not die.typed)
    return Sentence("roll", f"{telling.names[die.who]} {_purpose(die, telling.step[0])}", drawn)


def _drawn(who: Side, sides: int, face: int, both: TwoDice | None, plus: Reasons | None, marked: bool) -> Drawn:
    """Return a die as it is drawn. `plus` is none where it would give a hidden sheet away."""
    notes, dropped = [], None
    if both:
        first, second = both.faces
        dropped = second if first == face else first
        notes.append(f"with {both.luck}")
    notes += [f"{signed(by)} {_REASONS.get(reason) or label_of(reason)}" for reason, by in plus or ()]
    if marked:
        notes.append("rolled by ringbook")
    total = None if plus is None else face + sum(by for _, by in plus)
    return Drawn(who, sides, face, dropped, ", ".join(notes), total)


def _purpose(die: detail.DieRolled, choice: Detail) -> str:
    if isinstance(choice, detail.PunchThrown):
        return _ROLLS_TO.get(die.why) or _ANSWERING[choice.answer]
    if isinstance(choice, (detail.RepositionTried, detail.TechniqueUsed)):
        return "tries it" if die.who is choice.who else "resists"
    return _ROLLS_TO[die.why]


def _by(margin: int, telling: Telling) -> str:
    """Return a margin in words, if it may be told. With one total in view, the margin would give away the other."""
    return "" if telling.veiled else f" by {abs(margin)}"


def _landed(hit: detail.PunchLanded, before: Ring, after: Ring, telling: Telling) -> Iterator[Sentence]:
    quality = after.rules.quality(hit.margin).name
    ahead = f"Ahead{_by(hit.margin, telling)}"
    yield Sentence("hit", f"{ahead}: a {quality} hit, worth {counted(hit.points, 'point')}.")
    had, has = before.of(hit.on), after.of(hit.on)
    losses = [
        f"{lost} {track.capitalize()}"
        for track in (Track.STAMINA, hit.target.track)
        if (lost := had.level(track) - has.level(track))
    ]
    natural = "A natural 20 hits harder: " if dice_in(telling.step)[0].face == NATURAL_TWENTY else ""
    yield Sentence("outcome", f"{natural}{telling.names[hit.on]} loses {' and '.join(losses)}.")


def _defended(event: detail.PunchDefended, before: Ring, after: Ring, telling: Telling) -> Iterator[Sentence]:
    thrown = telling.step[0]
    assert isinstance(thrown, detail.PunchThrown)
    if dice_in(telling.step)[0].face == NATURAL_ONE:
        why = "a natural 1 always fails"
    elif telling.veiled:
        why = "the attack does not beat the defense"
    elif event.margin:
        why = f"the attack falls short by {-event.margin}"
    else:
        why = "a tie goes to the defender"
    yield Sentence("outcome", f"{_DEFENDED[thrown.answer]}: {why}.")
    if worn := before.of(event.who).guard - after.of(event.who).guard:
        yield Sentence("working", f"The block costs {telling.names[event.who]} {worn} Guard.")


def _to_stay_up(check: detail.KnockdownChecked, ring: Ring, telling: Telling) -> str:
    """Return why a roll to stay up was due, and where its DC comes from."""
    base, tired = ring.rules.check_dc, f"On {ring.of(check.who).stamina} Stamina, staying up takes"
    if telling.veiled:
        return f"{tired} {base} plus the puncher's Power."
    power = check.dc - base
    return f"{tired} {check.dc}: a base of {base}, {signed(power)} for the puncher's Power."


def _again(ring: Ring, who: Side) -> str:
    knockdowns = ring.of(who).knockdowns
    return f" (knockdown {knockdowns} of {ring.rules.knockdown_limit})" if knockdowns > 1 else ""


def _contest(contest: detail.ContestSettled, telling: Telling) -> Sentence:
    if contest.margin > 0:
        gain = f": {signed(contest.edge)} on their next exchange" if contest.edge else ""
        return Sentence("hit", f"{telling.names[contest.who]} wins it{_by(contest.margin, telling)}{gain}.")
    if contest.margin == 0 and not telling.veiled:
        return Sentence("outcome", "A tie is not enough, so it fails.")
    return Sentence("outcome", f"It fails{_by(contest.margin, telling)}.")


def _card(card: detail.RoundScored, ring: Ring, telling: Telling) -> Iterator[Sentence]:
    early = " early" if isinstance(telling.step[0], detail.BellRung) else ""
    yield Sentence("move", f"The bell ends round {ring.round}{early}")
    yield Sentence("hit", f"The judges' card: {telling.both(card.red, card.blue)}.")
    if ring.red.downs or ring.blue.downs:
        yield Sentence(
            "outcome", f"Knockdowns scored, which count first: {telling.both(ring.blue.downs, ring.red.downs)}."
        )
    yield Sentence("outcome", f"Points for punches: {telling.both(ring.red.points, ring.blue.points)}.")
    if downs := abs(ring.red.downs - ring.blue.downs):
        loser = min(ring.rules.score_round(downs, 0))
        yield Sentence("outcome", f"A lead of {counted(downs, 'knockdown')} makes it 10-{loser}.")
    elif abs(ring.red.points - ring.blue.points) >= ring.rules.wide_lead:
        yield Sentence("outcome", f"A lead of {counted(ring.rules.wide_lead, 'point')} or more makes it 10-8.")
    if ring.red.deducted or ring.blue.deducted:
        yield Sentence("outcome", f"Taken off the card: {telling.both(ring.red.deducted, ring.blue.deducted)}.")


def _ruling(ruled: detail.Ruling, before: Ring, after: Ring, telling: Telling) -> str:
    names = telling.names
    match ruled:
        case detail.PointsDeducted(on, points, reason):
            told = f"{names[on]} loses {counted(points, 'point')} on the card for round {after.round}{_why(reason)}."
            return f"{told} It is now {telling.both(*after.cards[-1])}." if after.resting else told
        case detail.TrackMoved(on, track, by, reason):
            had, has = before.of(on).level(track), after.of(on).level(track)
            moved = f"regains {has - had}" if by > 0 else f"loses {-by}"
            return f"{names[on]} {moved} {track.capitalize()}{_why(reason)}, and has {has}."
        case detail.KnockdownRuled(on, reason):
            return f"{names[on]} is DOWN{_again(after, on)}{_why(reason)}!"
        case detail.EffectRuled(on, label, modifier):
            return f"{names[on]} has “{label}”: {describe(modifier)}."
        case detail.EffectCleared(on, label):
            return f"{names[on]} no longer has “{label}”."
        case detail.TowelThrown(who):
            return f"{names[who]}'s corner throws in the towel."
        case detail.CardsCalled():
            return "The bout stops here, and goes to the cards."
        case _:
            assert_never(ruled)


def _why(reason: str) -> str:
    return f" ({reason})" if reason else ""


def ending(ring: Ring, telling: Telling) -> Iterator[Sentence]:
    """Yield the result as it was fought, and why. `telling.step` is the step that decided it."""
    assert ring.verdict
    method, winner = ring.verdict.method, ring.verdict.winner
    if winner:
        when = f" in round {ring.round}" if ring.round and method is not Method.DECISION else ""
        yield Sentence("verdict", f"{telling.names[winner]} wins {_WINS_BY[method]}{when}")
    else:
        yield Sentence("verdict", "A draw" if method is Method.DRAW else "No contest")
    if method in (Method.DECISION, Method.DRAW):
        yield from _on_the_cards(ring, telling)
    elif winner:
        yield Sentence("outcome", _why_stopped(ring, OTHER[winner], telling))
    else:
        yield Sentence("outcome", "The bout was called off, and nobody wins.")


def _on_the_cards(ring: Ring, telling: Telling) -> Iterator[Sentence]:
    rounds = counted(len(ring.cards), "round")
    if isinstance(telling.step[0], detail.CardsCalled):
        yield Sentence("outcome", f"The GM stopped the bout, so the judges add up the {rounds} completed.")
    else:
        yield Sentence("outcome", f"Both are standing after {rounds}, so the judges add up their cards.")
    totals = {RED: sum(red for red, _ in ring.cards), BLUE: sum(blue for _, blue in ring.cards)}
    yield Sentence("hit", f"{telling.both(totals[RED], totals[BLUE])}.")


def _why_stopped(ring: Ring, loser: Side, telling: Telling) -> str:
    name, corner = telling.names[loser], ring.of(loser)
    match telling.step[0]:
        case detail.BoutHalted(Method.DISQUALIFICATION):
            return f"The referee disqualified {name}."
        case detail.BoutHalted():
            return f"The referee stepped in to protect {name}."
        case detail.TowelThrown():
            return f"{name}'s corner threw in the towel."
    if not corner.head:
        return f"{name}'s Head is down to 0, which is a knockout."
    if not corner.body:
        return f"{name}'s Body is down to 0, and they cannot go on."
    if any(isinstance(event, detail.CountTaken) for event in telling.step):
        return f"{name} was knocked down, and did not beat the count."
    return f"{name} has been down {counted(corner.knockdowns, 'time')}, which ends a bout without a count."
