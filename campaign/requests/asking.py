"""A player's write. It is tried on the league as they know it, and its fact is then stored or kept for the GM."""

from collections.abc import Callable

from attrs import evolve

from campaign.draft import Draft
from campaign.known import known_to, trial
from events.climb import TurnedPro
from events.facts import BoxerEdited, BoxerRegistered, Requested, WeighedIn
from events.refusal import Refusal
from events.story import BoutBooked, CardCreated
from projections import requests
from projections.book import Card
from projections.names import key

MOST_WAITING = 20  # for one player


def write_at_once(draft: Draft, player: str, write: Callable[[Draft], object]) -> Draft:
    """Record a write that needs no approval. Returns its trial, which has the impact as far as the player can know."""
    tried = _tried(draft, player, write)
    try:
        draft.record(tried.entries[0].fact)
    except Refusal:
        raise Refusal("That cannot be done just now.", "Ask the GM.") from None
    return tried


def ask(draft: Draft, player: str, write: Callable[[Draft], object]) -> Draft:
    """Record a request for a write, unless that is hopeless as far as the player can know. Returns its trial."""
    own = {n: each.fact for n, each in requests.waiting(draft.book).items() if key(each.fact.player) == key(player)}
    tried = _tried(draft, player, write)
    request = _request_for(tried, player)
    if same := next((number for number, each in own.items() if evolve(each, withdraws=()) == request), None):
        raise Refusal(f"You have already asked for that, in request {same}.", "It waits for the GM.")
    outdated = tuple(number for number, each in own.items() if _is_a_new_version(request, each))
    if len(own) - len(outdated) >= MOST_WAITING:
        hint = "Withdraw one, or ask the GM to answer them."
        raise Refusal(f"You have {MOST_WAITING} requests waiting, which is the limit.", hint)
    draft.record(evolve(request, withdraws=outdated))
    tried.warnings += [f"It takes the place of your request {number}." for number in outdated]
    if opponent := requests.called_out(tried.book, request):
        tried.warnings.append(f"{opponent} plays that opponent, and is asked to accept the bout.")
    return tried


def _is_a_new_version(request: Requested, earlier: Requested) -> bool:
    """Return whether two requests are for one new boxer, or are weigh-ins of one boxer."""
    if request.new_boxer and earlier.new_boxer:
        return key(request.new_boxer.name) == key(earlier.new_boxer.name)
    return bool(request.weigh_in and earlier.weigh_in and request.weigh_in.boxer == earlier.weigh_in.boxer)


def _tried(draft: Draft, player: str, write: Callable[[Draft], object]) -> Draft:
    tried = trial(known_to(draft.base, player))
    write(tried)
    tried.conclude()
    return tried


def _request_for(tried: Draft, player: str) -> Requested:
    match fact := tried.entries[-1].fact:
        case BoxerRegistered():
            return Requested(player, new_boxer=evolve(fact, boxer=0, story=(fact.story or {}) | {"player": player}))
        case BoxerEdited():
            return Requested(player, edit=fact)
        case WeighedIn():
            return Requested(player, weigh_in=fact)
        case TurnedPro():
            return Requested(player, turn_pro=fact)
        case BoutBooked():
            check_still_ahead(tried, tried.book.cards[fact.card])
            if new := next((each.fact for each in tried.entries if isinstance(each.fact, CardCreated)), None):
                return Requested(player, booking=evolve(fact, card=0), new_card=evolve(new, card=0))
            return Requested(player, booking=fact)
        case _:
            raise Refusal("That cannot be asked for.")


def check_still_ahead(draft: Draft, card: Card | CardCreated) -> None:
    if card.night < draft.today:
        raise Refusal(f"The night of {card.name}, {card.night}, has passed.")
