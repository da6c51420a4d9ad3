"""The GM's rulings in the notation, to moves and back."""

from typing import assert_never

from campaign.games.dice import Die
from campaign.games.game import Step, dice_in
from campaign.games.ring import moves
from campaign.games.ring.vocabulary import SIDES, parse_modifier, write_modifier
from campaign.games.words import Words
from campaign.parsing.values import clean_name, clean_text
from events import detail
from events.values import Track

RULINGS = ("deduct", "hurt", "heal", "down", "effect", "clear", "towel", "cards")
TRACKS = {str(track): track for track in Track}


def parse_ruling(words: Words, first: str) -> moves.Ruling:
    if first == "cards":
        return moves.CallCards()
    on = words.one_of(SIDES, "a corner")
    match first:
        case "deduct":
            return moves.Deduct(on, words.number("the points to deduct"), _reason(words))
        case "hurt" | "heal":
            track = words.one_of(TRACKS, "a track")
            amount = words.number(f"the amount to {first}")
            return moves.MoveTrack(on, track, amount if first == "heal" else -amount, _reason(words))
        case "down":
            reason = _reason(words) if words.at_quote else ""
            rise = words.die() if words.has("count") else None
            return moves.RuleDown(on, reason or _reason(words), rise)
        case "effect":
            return moves.GiveEffect(on, _label(words), parse_modifier(words))
        case "clear":
            return moves.ClearEffect(on, _label(words))
        case _:
            return moves.ThrowTowel(on)


def _reason(words: Words) -> str:
    if not words.peek():
        return ""
    return clean_text(words.quoted('a reason in quotes, such as "low blow", or the end of the line'), "reason")


def _label(words: Words) -> str:
    return clean_name(words.quoted('the effect\'s label in quotes, such as "cut eye"'), "effect's label")


def ruling_words(ruling: moves.Ruling) -> list[object]:
    match ruling:
        case moves.Deduct(on, points, reason):
            return ["deduct", on, points, _quoted(reason)]
        case moves.MoveTrack(on, track, by, reason):
            return ["heal" if by > 0 else "hurt", on, track, abs(by), _quoted(reason)]
        case moves.RuleDown(on, reason, rise):
            return ["down", on, f"count {rise}" if rise else None, _quoted(reason)]
        case moves.GiveEffect(on, label, modifier):
            return ["effect", on, _quoted(label), write_modifier(modifier)]
        case moves.ClearEffect(on, label):
            return ["clear", on, _quoted(label)]
        case moves.ThrowTowel(who):
            return ["towel", who]
        case moves.CallCards():
            return ["cards"]
        case _:
            assert_never(ruling)


def _quoted(text: str) -> str | None:
    return f'"{text}"' if text else None


def ruling_of(ruled: detail.Ruling, step: Step) -> moves.Ruling:
    match ruled:
        case detail.PointsDeducted(on, points, reason):
            return moves.Deduct(on, points, reason)
        case detail.TrackMoved(on, track, by, reason):
            return moves.MoveTrack(on, track, by, reason)
        case detail.KnockdownRuled(on, reason):
            return moves.RuleDown(on, reason, next(map(Die.of, dice_in(step)), None))
        case detail.EffectRuled(on, label, modifier):
            return moves.GiveEffect(on, label, modifier)
        case detail.EffectCleared(on, label):
            return moves.ClearEffect(on, label)
        case detail.TowelThrown(who):
            return moves.ThrowTowel(who)
        case detail.CardsCalled():
            return moves.CallCards()
        case _:
            assert_never(ruled)
