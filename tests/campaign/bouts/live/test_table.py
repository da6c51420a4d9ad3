"""A live bout as a state machine, with no terminal in front of it."""

from random import Random

import pytest

from campaign import Booking, League, Refusal, Stamp
from campaign.bouts import pencil
from campaign.bouts.live.lines import Played, TakenBack
from campaign.bouts.live.stored import Live
from campaign.bouts.live.table import Dropped, Stale, seat
from campaign.bouts.opening import ready_bout
from campaign.games.host import Seating
from events.values import BLUE
from tests.bouts import ENDINGS, RULINGS
from tests.gm import DEE, MAYA

ASKED = Seating(asks=True, typed_dice=True)


@pytest.fixture
def league(gm):
    with League.open(gm.path) as opened:
        yield opened


def ring(league, seating=ASKED):
    live, _ = Live.start(league, Stamp(), lambda draft: ready_bout(draft, MAYA, DEE, Booking(rounds=2, seed=1)))
    return seat(live, seating)


def say(table, *lines):
    for words in lines:
        state = table.say(words, table.state.version)
    return state


def waits(state):
    return state.waiting.who, state.waiting.what


def test_a_punch_waits_for_its_answer_and_its_dice_and_only_then_is_in_the_log(gm, league):
    table = ring(league)
    assert waits(say(table, "first red")) == ("red", "line")
    answer = say(table, "jab head").waiting
    assert (answer.who, answer.what, answer.choices) == ("blue", "answer", ["block", "slip", "read"])
    assert waits(say(table, "slip")) == ("red", "die")
    assert waits(say(table, "15 +2")) == ("blue", "die")
    assert "jab" not in gm.text("bout export 1")
    (played,) = say(table, "3").news
    assert played.number == 2
    assert gm.text("bout export 1").endswith("red jab head 15 bonus +2 slip 3\n")


def test_a_wrong_answer_is_asked_again_and_undo_drops_the_open_line(league):
    table = ring(league)
    asked = say(table, "first red", "jab head")
    with pytest.raises(Refusal, match="Expected an answer"):
        say(table, "duck")
    assert table.state.waiting == asked.waiting
    state = say(table, "undo")
    assert (state.news, waits(state), table.lines.texts()) == ([Dropped()], ("red", "line"), ["first red"])


def test_words_for_an_earlier_version_do_nothing_even_after_a_restart(league):
    table = ring(league)
    old = table.state.version
    declared = say(table, "first red", "jab head").version
    again = seat(Live.resume(league, Stamp(), 1), ASKED)
    for each, version in ((table, old), (again, declared)):
        with pytest.raises(Stale):
            each.say("slip", version)
    assert waits(again.state) == ("red", "line")


def test_undo_in_answer_to_ringbooks_punch_goes_back_to_the_players_own_line(league):
    table = ring(league, Seating(frozenset({BLUE}), asks=True))
    assert waits(say(table, "first red", "recover")) == ("red", "answer")
    assert say(table, "undo").news == [TakenBack(2, "red recover")]


def test_a_fix_asks_for_a_die_that_a_later_line_now_needs(league):
    table = ring(league)
    say(table, "first red", "jab body 2 slip 19", "recover", "hook body 19 slip 12")
    assert say(table, "fix 2").waiting.suggestion == "red jab body 2 slip 19"
    assert (
        "check"
        in say(
            table,
            "uppercut body 19 slip 2",
        ).waiting.question
    )
    assert [news.number for news in say(table, "20").news if isinstance(news, Played)] == [2, 3, 4]


@pytest.mark.parametrize("game", ["d20", "pencil"])
def test_the_choices_alone_carry_a_bout_to_its_accepted_result(gm, league, game):
    chance, seating = Random(1), Seating(asks=True)
    make = lambda draft: pencil.book_bout(draft, "Black Joe", "White Tiger", 1)  # noqa: E731
    table = ring(league, seating) if game == "d20" else seat(Live.start(league, Stamp(), make)[0], seating)
    versions = {table.state.version}
    while waiting := table.state.waiting:
        choices = [words for words in waiting.choices if not words.startswith(ENDINGS + RULINGS)]
        version = say(table, chance.choice(choices)).version
        assert version not in versions
        versions.add(version)
    assert len(versions) > 8
    assert gm.json("bout show 1")["finished"]
    assert gm.notes() == []
