"""What holds of every bout, whatever its house rules, techniques and rulings."""

from attrs import evolve
from hypothesis import given

from campaign.bouts.own_rules import own_rule_headers, with_own_rules
from campaign.games import transcript
from campaign.games.frames import frames
from campaign.games.game import steps
from campaign.games.ring.legal import legal_lines
from campaign.games.rulebooks import begin
from events.codec import decode, encode
from events.values import BLUE, RED, Side, Track
from tests.bouts import openings, ruled_bouts


def check_bounds(fight):
    state = fight.with_events(()).state
    for event in fight.events:
        state = fight.game.evolve(state, event)
        assert state.round <= fight.opening.rounds
        assert state.sequence <= fight.opening.sequences
        assert all(0 <= score <= 10 for card in state.cards for score in card)
        for side in Side:
            corner = state.of(side)
            assert all(0 <= corner.level(track) <= state.maximum(side, track) for track in Track)
            assert corner.knockdowns <= state.rules.knockdown_limit
            assert all(corner.used.count(t.name) <= t.uses for t in state.rules.techniques[side] if t.uses)
    assert state == fight.state
    assert fight.result
    assert not legal_lines(state)


@given(openings())
def test_ringbook_plays_any_bout_to_its_end_within_bounds(opening):
    check_bounds(begin(opening).play_out())


@given(ruled_bouts())
def test_any_rulings_keep_the_bounds_and_can_be_stored_told_and_fought_again(fight):
    check_bounds(fight)
    assert all(decode(*encode(event)) == event for event in (fight.opening, *fight.events))
    assert all(frames(begin(fight.opening), fight.events, {RED: "A", BLUE: "B"}))
    again = begin(fight.opening)
    assert all(again.play_again(step) == step for step in steps(fight.events))


@given(ruled_bouts(), openings())
def test_an_export_gives_the_same_bout_under_any_other_rules(fight, elsewhere):
    headers = list(own_rule_headers(fight.opening, {"stamina": 7}))
    script = transcript.read(transcript.write(headers, fight).splitlines())
    red, blue = (evolve(own, techniques=elsewhere.red.techniques) for own in (fight.opening.red, fight.opening.blue))
    again = begin(with_own_rules(evolve(fight.opening, red=red, blue=blue, rules=elsewhere.rules), script))
    transcript.play(again, script)
    assert (again.opening, again.events) == (fight.opening, fight.events)
