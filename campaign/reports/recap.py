"""A recap of a round or a bout, to paste into a chat. It is in the site's voice, and tells only what is public."""

from collections.abc import Collection, Iterator
from typing import TypedDict

from campaign.bouts.replay import no_rolls, read_bout
from campaign.games.fight import AnyFight
from campaign.games.moments import Moment, moments_of
from campaign.games.narration import Sentence, Telling, Tone, ring_names
from campaign.reports.bout_lines import BoutLine, bout_line
from campaign.reports.chat import chat_text
from campaign.reports.redaction import PUBLIC, Audience, view_for
from campaign.story.hiding import Hidden, hidden_in
from campaign.view import EntryName, View
from events.entry import Entry
from events.facts import BoutFact, BoutRecorded
from events.refusal import Refusal
from events.values import Side, Track
from projections.book import Book

LONGEST = 2000  # characters, which is what chats take
# A moment is told if it has a sentence of one of these tones. The first that fits is taken.
_WORTH_TELLING: tuple[set[Tone], ...] = ({"outcome", "hit", "drama", "ruling"}, {"hit", "drama", "ruling"}, {"drama"})
_TOLD: set[Tone] = {"move", "outcome", "hit", "drama", "ruling", "verdict"}


class RecapReport(TypedDict):
    """Plain text for a chat."""

    bout: int | None
    text: str


def bout_recap(
    view: View, bout: EntryName, only_round: int | None = None, *, also_hidden: Collection[Hidden] = ()
) -> RecapReport:
    """Return a bout's recap. It hides what the league hides now, whichever moment the view is of."""
    now = View(view.log, source=view.source) if view.as_known else view
    entry, public = view.bout(bout), view_for(PUBLIC, view)
    audience = Audience(public, PUBLIC, {*hidden_in(now.book), *also_hidden})
    fight = read_bout(view, entry).fight()
    if only_round is not None and fight is None:
        raise no_rolls(entry)
    if only_round is not None and fight and not 1 <= only_round <= (last := fight.scoreboard()["round"]):
        raise Refusal(f"Bout {entry.bout} has no round {only_round}: the last one begun is {last}.")
    return {"bout": entry.bout, "text": recap(told_from(public, entry).book, audience, entry, fight, only_round)}


def told_from(public: View, bout: Entry) -> View:
    """Return the view that a recap goes by: the public's, or for a bout that is dated ahead, theirs on its night."""
    whole = public.whole
    if bout.number in public.history.entries:
        return public
    return view_for(PUBLIC, View(whole.log, bout.date, whole.as_known, whole.source))


def recap(book: Book, public: Audience, entry: Entry, fight: AnyFight | None, only_round: int | None) -> str:
    """Return as much as fits: every exchange, or the punches that landed, or the knockdowns and the cards."""
    fact, line = entry.fact, bout_line(book, entry)
    assert isinstance(fact, BoutFact)
    moments = []
    if fight:
        boxers = book.corners(fact) if isinstance(fact, BoutRecorded) else {}
        veiled = [side for side, boxer in boxers.items() if public.veils(boxer)]
        telling = Telling((), ring_names(book.corner_names(fact)), veiled, mixed_dice=False)
        every = moments_of(public.sees_fight(fight, (fact.red, fact.blue)), telling)[1:]
        moments = [each for each in every if only_round in (None, max(1, each.board["round"]))]
    first, last = _bill(line, only_round), _result(line) if only_round is None else ""
    for tones in _WORTH_TELLING:
        lines = [chat_text(text) for text in (first, *_told(moments, tones), last) if text]
        if len("\n".join(lines)) <= LONGEST:
            break
    while len(text := "\n".join(lines)) > LONGEST and len(lines) > 3:
        lines[1:3] = ["…"]
    return text[:LONGEST]


def _bill(line: BoutLine, only_round: int | None) -> str:
    told = f"Bout {line['bout']}{f', round {only_round}' if only_round else ''}: {line['red']} v {line['blue']}"
    return told + (f", for {' and '.join(line['titles'])}" if line["titles"] else "") + f" ({line['date']})"


def _result(line: BoutLine) -> str:
    if not line["finished"]:
        return "The bout is not yet in the book."
    return f"{'Overturned: ' if 'overturned' in line else ''}{line['verdict']}."


def _told(moments: list[Moment], tones: set[Tone]) -> Iterator[str]:
    for moment in moments:
        sentences = [each for each in moment.told if each.tone in _TOLD]
        if moment.label == "Bell" and "hit" not in tones:
            sentences = sentences[:2]  # the bell, and the card
        if moment.label in ("Bell", "End") or any(each.tone in tones for each in sentences):
            yield " ".join(each.text for each in _with_full_stops(sentences))


def _with_full_stops(sentences: list[Sentence]) -> list[Sentence]:
    return [each if each.text.endswith((".", "!", "?")) else each._replace(text=f"{each.text}.") for each in sentences]


def key_moments(moments: list[Moment]) -> list[Moment]:
    """Return what mattered in a round, without its dice.

    How it ended comes first. Then, in their order, come the knockdowns, the rulings and each boxer's best punch.
    """
    endings = [each._replace(told=each.told[:2]) for each in reversed(moments) if each.label in ("Bell", "End")]
    turns = {at for at, each in enumerate(moments) if any(told.tone in ("drama", "ruling") for told in each.told)}
    for side in Side:
        damage = {at: _health(moments[at - 1], side) - _health(moments[at], side) for at in range(1, len(moments))}
        if damage and damage[hardest := max(damage, key=damage.__getitem__)] > 0:
            turns.add(hardest)
    chosen = [*endings, *(moments[at] for at in sorted(turns))]
    return [each._replace(told=_with_full_stops([told for told in each.told if told.tone in _TOLD])) for each in chosen]


def _health(moment: Moment, side: Side) -> int:
    corner = moment.board["corners"][side]
    return corner[Track.HEAD] + corner[Track.BODY]
