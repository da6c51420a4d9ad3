"""The everyday entries of a career: training and camps, specialties and weigh-ins."""

from collections.abc import Sequence

from campaign.draft import Draft
from campaign.parsing.values import read_ability, read_specialty, typed_weight
from events.facts import SpecialtyChosen, Trained, WeighedIn
from events.refusal import Refusal, option
from projections.limits import within


def train(draft: Draft, name: str, ability: str, *, bonus: bool = False) -> int:
    """Record a training session, and return its entry. With `bonus`, the GM awards a second XP."""
    boxer = draft.names.find_boxer(name)
    return draft.record(draft.replacement.patch(Trained(boxer.id, read_ability(ability), bonus))).number


def choose_specialty(draft: Draft, name: str, specialty: str) -> int:
    """Take a specialty that has been earned, such as "Left hook:power", and return its entry."""
    boxer = draft.names.find_boxer(name)
    return draft.record(SpecialtyChosen(boxer.id, read_specialty(specialty))).number


def weigh_in(draft: Draft, name: str, weight: str | float) -> int:
    """Record a weigh-in, and return its entry. The weight is in pounds, or text such as "66.7kg" or "10st 7"."""
    return draft.record(WeighedIn(draft.names.find_boxer(name).id, typed_weight(weight))).number


MOST_TIMES = 100


def read_plan(text: str) -> list[tuple[str, str]]:
    """Return a boxer's sessions, from such as "Maya Torres:power,speed"."""
    name, colon, abilities = text.rpartition(":")
    if not colon:
        raise Refusal(f'"{text}" does not say what is trained.', 'Write NAME:ABILITY, as in "Maya Torres:power".')
    return [(name, ability) for ability in abilities.split(",")]


def run_camp(draft: Draft, sessions: Sequence[tuple[str, str]], times: int = 1, *, bonus: bool = False) -> None:
    """Record training sessions. Each session is a name and an ability, and is done so many times."""
    total = len(sessions) * within(option("times"), times, 1, MOST_TIMES)
    names = dict.fromkeys(draft.names.find_boxer(name).name for name, _ in sessions)
    if total > 1:
        if draft.replaced:
            raise Refusal("Several sessions cannot replace one entry.", "Undo it, and enter the camp again.")
        draft.open_batch(f"Camp: {total} sessions for {', '.join(names)}")
    for name, ability in sessions:
        for done in range(times):
            try:
                train(draft, name, ability, bonus=bonus)
            except Refusal as refusal:
                if not done:
                    raise
                raise Refusal(
                    f"After {done} of the {times} sessions: {refusal.cause}", f"Try {option('times')} {done}."
                ) from None
