"""A training camp: many sessions, for one boxer or a whole party, which one undo takes back."""

from collections.abc import Sequence

from campaign.careers.training import train
from campaign.draft import Draft
from events.refusal import Refusal, option
from projections.limits import within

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
