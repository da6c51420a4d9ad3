"""A live bout whose corners sit apart: whose turn it is, what each may say, and what the bout remembers."""

from random import Random

import pytest

from campaign import Booking, League, Refusal, Stamp
from campaign.bouts import pencil
from campaign.bouts.live.shared_table import NotYours, SharedTable
from campaign.bouts.live.stored import Live
from campaign.bouts.opening import ready_bout
from events.detail import SeatsTaken
from events.values import BLUE, RED
from tests.gm import DEE, MAYA


@pytest.fixture
def league(gm):
    with League.open(gm.path) as opened:
        yield opened


def start(league, game="d20", seed=1, **seats):
    makers = {
        "d20": lambda draft: ready_bout(draft, MAYA, DEE, Booking(rounds=3, seed=seed)),
        "pencil": lambda draft: pencil.book_bout(draft, "Black Joe", "White Tiger", seed),
    }
    table = SharedTable(Live.start(league, Stamp(), makers[game], SeatsTaken(**seats))[0])
    table.play_on()
    return table


def again(league):
    return SharedTable(Live.resume(league, Stamp(), 1))


def say(table, *lines, corners=None):
    for words in lines:
        table.say(words, table.state.version, "Sam" if corners else "GM", corners)
    return table.state.waiting


@pytest.mark.parametrize("auto", [(), (RED,), (BLUE,), (RED, BLUE)])
@pytest.mark.parametrize("typed", [False, True])
@pytest.mark.parametrize("game", ["d20", "pencil"])
def test_each_corners_own_choices_carry_a_bout_to_its_result(gm, league, game, typed, auto):
    for technique in ("Feint", "Combination"):
        gm.json("technique learn", MAYA, technique)
    chance, table = Random(len(auto) + typed), start(league, game, typed_dice=typed, auto=auto)
    versions = [table.state.version]
    while waiting := table.state.waiting:
        assert waiting.who not in auto
        assert waiting.who or waiting.what == "acceptance"
        say(table, chance.choice(waiting.choices), corners=waiting.who and [waiting.who])
        versions.append(table.state.version)
    assert len(set(versions)) == len(versions)
    assert gm.json("bout show 1")["finished"]
    assert gm.notes() == []


def test_each_choice_shows_what_its_die_then_gets(gm, league):
    table = start(league)
    say(table, "first red", 'effect red "cut" -2 power bout', "hurt blue guard 15")
    attacks = {offer.words: offer.plus for offer in table.state.waiting.offers}
    answers = {offer.words: offer.plus for offer in say(table, "hook head").offers}
    say(table, "block")
    dice = [event for event in table.live.lines[-1] if event.TYPE == "die-rolled"]
    assert [attacks["hook head"], answers["block"]] == [die.total - die.face for die in dice[:2]]
    modifiers = gm.sheet(MAYA)["modifiers"]
    assert (attacks["hook head"], attacks["jab body"]) == (modifiers["power"] - 2, modifiers["speed"])
    assert attacks["recover"] is None


@pytest.mark.parametrize("words", ["hook head 20", "hook head slip", "stop blue", "undo", "fix 1 bell", "# hi", ""])
def test_a_player_says_nothing_but_a_choice(league, words):
    table = start(league)
    say(table, "first red")
    before = table.state
    with pytest.raises(NotYours):
        say(table, words, corners=[RED])
    with pytest.raises(NotYours):
        say(table, "hook head", corners=[BLUE])
    assert table.state == before


def test_what_the_rules_refuse_is_refused_with_their_reason_and_changes_nothing(league):
    table = start(league, typed_dice=True)
    say(table, "first red", "recover", "recover")
    for before, words, why in (((), "recover", "two actions running"), (("jab head", "slip"), "21", "from 1 to 20")):
        say(table, *before)
        state = table.state
        for corners in ([RED], None):
            with pytest.raises(Refusal, match=why) as refused:
                say(table, words, corners=corners)
            assert not isinstance(refused.value, NotYours)
            assert (table.state.version, table.state.waiting) == (state.version, state.waiting)
    with pytest.raises(NotYours):
        say(table, "15 +2", corners=[RED])


def test_a_punch_that_is_not_known_is_refused_before_anyone_answers_it(league):
    table = start(league)
    with pytest.raises(Refusal, match="has not learned"):
        say(table, "first red", 'technique "Bolo" head')


def test_both_corners_call_in_every_rest_though_an_old_call_stands(league):
    table = start(league)
    for _ in range(2):
        waiting = say(table, "first red", "bell")
        assert (waiting.who, waiting.what, waiting.then.who) == ("red", "call", "blue")
        assert say(table, "corner red ring-iq", corners=[RED]).who == "blue"
        assert say(table, "corner blue power", corners=[BLUE]).choices == ["initiative"]


def test_a_ruling_does_not_wait_for_an_answer_and_a_wrong_one_leaves_the_punch_declared(gm, league):
    table = start(league, auto=(BLUE,))
    asked = say(table, "first blue")
    with pytest.raises(Refusal):
        say(table, "deduct green 1")
    assert table.state.waiting == asked
    assert asked.what == "answer"
    assert say(table, 'deduct blue 1 "low blow"').declared == asked.declared
    assert say(table, "stop red").what == "acceptance"
    assert gm.text("bout export 1").endswith('first blue\ndeduct blue 1 "low blow"\nstop red\n')


def test_the_seats_outlast_an_undo_and_a_restart(gm, league):
    table = start(league)
    say(table, "first red")
    table.take_seats(SeatsTaken(typed_dice=True, auto=(BLUE,)), "GM")
    say(table, "undo")
    assert say(again(league), "initiative", corners=[RED]).what == "die"
    assert again(league).live.seats.auto == (BLUE,)
    assert gm.json("audit")["errors"] == []


def test_sitting_down_writes_nothing_even_where_it_is_ringbooks_move(gm, league):
    start(league, auto=(BLUE,))
    gm.text("bout play --resume 1", input="first red\nbell\n")
    before, table = gm.path.read_bytes(), again(league)
    assert (table.state.waiting.who, table.state.waiting.choices) == ("red", ["go on"])
    assert gm.path.read_bytes() == before
    assert say(table, "go on", corners=[RED]).what == "call"
    assert "corner blue" in gm.text("bout export 1")


def test_a_line_is_logged_under_whoever_made_it_whole(gm, league):
    table = start(league)
    say(table, "first red", "jab head")
    say(table, "slip", corners=[BLUE])
    assert gm.sql("SELECT author FROM entries ORDER BY number DESC LIMIT 2") == [("Sam",), ("GM",)]
