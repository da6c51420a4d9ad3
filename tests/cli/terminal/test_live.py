"""The live prompt: scripted through a pipe, and for real through a pseudo-terminal."""

import json
import os
import signal
import time

import pexpect
import pyte
import pytest

from campaign.games.ring.legal import legal_lines
from cli.terminal.prompt.keyboard import Legal
from tests.bouts import fought
from tests.gm import DEE, EXAMPLES, MAYA, PROGRAM

RESULTS = json.loads((EXAMPLES / "results.json").read_text())
PLAY = ("bout play", MAYA, DEE)


def moves(gm, number=1):
    return [
        line
        for line in gm.text("bout export", number).split("\n\n", 1)[1].splitlines()
        if line and line[:6] != "round "
    ]


@pytest.mark.parametrize("name", ["annotated.bout", "decision.bout", "ten-seven.bout", "pencil-1.bout"])
def test_a_piped_transcript_gives_the_same_bout_as_recording_it(gm, name):
    game, text = "pencil" if "pencil" in name else "bout", (EXAMPLES / "bouts" / name).read_text("utf-8")
    gm.text(f"{game} play --seed 1", input=text)
    gm.json(f"{game} record - --seed 1", input=text)
    assert RESULTS[name].items() <= gm.json("bout show 1").items()
    assert gm.text("bout export 1") == gm.text("bout export 2")
    assert gm.notes() == []


def test_a_bout_left_unfinished_resumes_and_is_then_one_thing_in_its_own_place(gm):
    assert "--resume 1" in gm.run(*PLAY, "--date 2024-01-01", input="first red\nhook head 15 slip 2\n").stderr
    assert (gm.json("bout list")[0]["finished"], gm.record(MAYA)) == (False, "0-0-0")
    gm.json("train", MAYA, "power")
    gm.text("bout play --resume 1", input="stop blue\n")
    assert [(line["kind"], line["date"]) for line in gm.json("log")][2] == ("bout", "2024-01-01")
    assert len(gm.json("log")) == 4
    assert gm.record(MAYA) == "1-0-0"
    assert "is finished" in gm.refused("bout play --resume 1", input="")
    assert "one line of bout 1" in gm.refused("undo 8")
    gm.json("undo")
    assert (gm.json("bout list"), gm.sheet(MAYA)["xp"]["power"]) == ([], 1)
    gm.json("redo")
    gm.win(DEE, MAYA, "--replaces b1")
    assert gm.record(MAYA) == "0-1-0"
    assert gm.notes() == []


def test_a_wrong_piped_line_stops_with_its_number_and_keeps_those_before(gm):
    result = gm.run(*PLAY, input="first red\njab knee\nrecover\n")
    assert result.exit_code == 1
    assert "line 2" in result.stderr
    assert moves(gm) == ["first red"]


def test_taking_a_line_back_is_no_reroll(gm):
    gm.text(*PLAY, input="first red\njab head slip\n")
    once = moves(gm)
    gm.text("bout play --resume 1", input="undo\nundo\nfirst red\njab head slip\n")
    assert moves(gm) == once
    assert "~" in once[1]
    assert gm.notes() == []


def test_fix_replays_later_lines_and_goes_on_from_the_first_that_no_longer_fits(gm):
    lines = "first red\nuppercut body 19 slip 2\njab head 3 slip 9\nhook body 19 slip 2 check 20\nrecover\n"
    told = gm.text(*PLAY, input=lines + "fix 2 jab body 2 slip 19\n")
    assert "No knockdown check is due" in told
    assert "blue recover" in told
    assert moves(gm) == ["first red", "red jab body 2 slip 19", "blue jab head 3 slip 9"]
    (note,) = gm.notes()
    assert note.startswith("Line 2 was taken back, and its dice changed.")


def test_a_recorded_unfinished_bout_can_be_resumed_and_its_lines_taken_back(gm):
    gm.json("bout record - --unfinished", input=f"red: {MAYA}\nblue: {DEE}\nfirst red\nrecover\n")
    gm.text("bout play --resume 1", input="undo\nstop red\n")
    assert moves(gm) == ["first red", "stop red"]
    assert gm.notes() == []


def test_ringbook_takes_the_corners_that_are_left_to_it(gm):
    gm.text(*PLAY, "--auto blue --seed 1", input="first blue\njab head 2\n")
    assert [line.split()[0] for line in moves(gm)] == ["first", "blue", "red", "blue"]
    assert "read" in moves(gm)[2]
    gm.text("bout play --resume 1 --auto blue", input="undo\n")
    assert len(moves(gm)) == 2
    gm.text(*PLAY, "--auto red --auto blue --seed 1", input="")
    gm.json("bout sim", MAYA, DEE, "--seed 1")
    assert moves(gm, 2) == moves(gm, 3)


def test_a_dry_run_at_the_table_writes_nothing(gm):
    before = gm.path.read_bytes()
    assert "record 0-0-0 → 1-0-0" in gm.text(*PLAY, "--dry-run", input="first red\nstop blue\n")
    assert gm.path.read_bytes() == before


def test_a_script_against_ringbook_may_have_lines_to_spare(gm):
    result = gm.run(*PLAY, "--auto blue --seed 3", input="jab head\n" * 60)
    assert result.exit_code == 0
    assert "the rest is not read" in result.stderr
    assert gm.json("bout show 1")["finished"]


def test_resuming_keeps_the_bouts_headers_takes_a_note_and_leaves_the_past_as_it_was(gm):
    gm.text(*PLAY, input="first red\n")
    gm.json("train", MAYA, "power")
    assert "keeps its own" in gm.refused("bout play --resume 1", input="red: Yuki Hamada\nstop red\n")
    gm.text("bout play --resume 1 --note later", input=f"red: {MAYA}\nstop red\naccept\n")
    assert gm.json("bout show 1")["note"] == "later"
    assert [gm.json("bout show 1 --as-known", entry)["finished"] for entry in (7, "b1")] == [False, True]


class Terminal:
    """An 80 by 24 screen, with the real program behind it."""

    def __init__(self, *words, **env):
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.child = pexpect.spawn(PROGRAM, list(words), dimensions=(24, 80), env=os.environ | {"TERM": "xterm"} | env)
        self.screen.write_process_input = self.child.send  # answers the question of where the cursor is

    def until(self, wanted):
        deadline = time.monotonic() + 60
        while not wanted():
            assert time.monotonic() < deadline, self.text
            try:
                self.stream.feed(self.child.read_nonblocking(65536, 0.05))
            except pexpect.TIMEOUT:
                continue
            except pexpect.EOF:
                assert wanted(), self.text

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def asks(self, words):
        line = lambda: self.screen.display[self.screen.cursor.y]  # noqa: E731
        self.until(lambda: words in line() and "›" in line())

    def answer(self, question, typed):
        self.asks(question)
        self.child.send(f"{typed}\r")

    def shows(self, words):
        self.until(lambda: words in self.text)

    def ends(self):
        self.stream.feed(self.child.read())
        self.child.close()
        return self.child.exitstatus


@pytest.mark.parametrize("colour", [True, False])
@pytest.mark.slow
def test_the_prompt_asks_for_what_is_due_and_keeps_the_bout_in_view(gm, colour):
    table = Terminal("bout", "play", MAYA, DEE, **({} if colour else {"NO_COLOR": "1"}))
    table.answer("1 ›", "jab knee")
    table.shows('found "knee"')
    table.child.send("first red\r")
    table.asks("2 ›")
    table.child.send("upp\t")
    table.shows("head  body")
    table.child.send("body\r")
    table.answer("Dee Okafor answers (block, slip, read)", "read")
    table.answer("Maya Torres, punch: d20 +2 Power", "21")
    table.shows("from 1 to 20")
    table.child.send("20\r")
    table.answer("Dee Okafor, defense", "9")
    table.answer("check: d20 +1 Conditioning, needs 14", "12")
    table.answer("count", "9")
    table.asks("3 ›")
    for words in (
        "Round 1 of 4 · sequence 3 of 12 · Maya Torres to act",
        "loses next action",
        "Body ███████░ 86",
        "3 points",
        "cross +2 · hook +2 · uppercut +2",
    ):
        assert words in table.text
    assert colour == any(char.fg != "default" for row in table.screen.buffer.values() for char in row.values())
    table.child.send("stop red\r")
    table.answer("Enter accepts", "undo")
    table.answer("3 ›", "stop blue")
    table.answer("Enter accepts", "")
    assert table.ends() == 0
    assert moves(gm) == ["first red", "red uppercut body 20 read 9 check 12 count 9", "stop blue"]
    assert gm.record(MAYA) == "1-0-0"


@pytest.mark.parametrize("rounds", [1, 4])
def test_enter_at_a_lost_action_that_ends_the_round_brings_the_minute_between_rounds(gm, rounds):
    floored = "sequences: 2\nfirst red\nuppercut body 20 read 9 check 12 count 9\n"
    gm.text(*PLAY, "--rounds", rounds, input=f"{floored}quit\n")
    table = Terminal("bout", "play", "--resume", "1")
    table.answer("3 ›", "")
    table.shows("Round 1: 10-8")
    if rounds > 1:
        table.answer("4 ›", "corner blue power")
    table.answer("5 ›" if rounds > 1 else "Enter accepts", "quit")
    assert table.ends() == 0
    assert moves(gm)[2:] == ["blue skip", "corner blue power"][:rounds]


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGHUP, "ctrl-c"])
@pytest.mark.slow
def test_a_bout_killed_in_mid_round_resumes_at_that_very_point(gm, how):
    table = Terminal("bout", "play", MAYA, DEE, "--roll")
    table.answer("1 ›", "first red")
    table.answer("2 ›", "jab head slip")
    table.asks("3 ›")
    table.child.sendintr() if how == "ctrl-c" else table.child.kill(how)
    table.ends()
    assert "Traceback" not in table.text
    assert len(before := moves(gm)) == 2

    table = Terminal("bout", "play", "--resume", "1")
    table.shows("sequence 2 of 12 · Dee Okafor to act")
    table.answer("3 ›", "?")
    table.shows("head|body block|slip|read")
    table.child.send("fix 1\r")
    table.answer("1 › first red", "")
    table.answer("3 ›", "quit")
    assert table.ends() == 0
    assert moves(gm) == before


def test_other_commands_work_meanwhile_and_a_second_terminal_cannot_fork_the_bout(gm):
    table = Terminal("bout", "play", MAYA, DEE)
    table.answer("1 ›", "first red")
    table.asks("2 ›")
    gm.json("train", MAYA, "power")
    table.child.send("recover\r")
    table.asks("3 ›")
    gm.text("bout play --resume 1", input="recover\n")
    table.child.send("bell\r")
    assert table.ends() == 1
    assert "another terminal" in table.text
    assert moves(gm) == ["first red", "red recover", "blue recover"]
    assert gm.notes() == []


def test_two_players_choose_their_hands_unseen(gm):
    table = Terminal("pencil", "play", "Black Joe", "White Tiger")
    table.answer("1 ›", "")
    table.asks("Black Joe: press")
    table.child.send("s")
    table.asks("White Tiger: press")
    assert "scissors" not in table.text
    assert "› s" not in table.text
    table.child.send("p")
    table.answer("Black Joe, strike: d6", "4")
    table.shows("Big Magnum!")
    table.answer("2 ›", "quit")
    assert table.ends() == 0
    assert moves(gm) == ["scissors paper 4"]


def test_only_what_is_legal_is_offered():
    def offered(lines, typed="", **terms):
        return Legal(legal_lines(fought(lines, **terms).state), "red").next_words(typed)[0]

    assert offered("") == [
        "initiative",
        "first",
        "stop",
        "disqualify",
        "no-contest",
        "hurt",
        "heal",
        "effect",
        "towel",
        "cards",
    ]
    assert "corner" in offered("first red; bell")
    assert "corner" not in offered("first red")
    assert "recover" not in offered("first red; recover; recover")
    assert "skip" not in offered("first red")
    assert offered("first red", "red hook head 12 bonus +1 ", hurt={"blue": {"guard": 0}}) == ["slip", "read"]


def test_one_name_finds_tonights_booking_and_a_slip_after_the_end_says_how_to_accept(gm):
    gm.json("card book Gala", MAYA, DEE, "--on", gm.json("calendar")["today"], "--rounds 2")
    table = Terminal("bout", "play", "okafor")
    table.shows("of 2")
    table.answer("1 ›", "first red")
    table.answer("2 ›", "stop blue")
    table.answer("accepts", "jab head")
    table.shows("Press Enter to accept")
    table.answer("accepts", "")
    assert table.ends() == 0
    assert gm.json("card show Gala")["bouts"][0]["bout"] == 1
