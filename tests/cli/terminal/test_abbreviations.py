"""Short words at the prompt, and only there."""

import pytest

from campaign.games.ring.legal import legal_lines
from campaign.games.ring.notation import parse, write
from campaign.games.words import Words
from cli.terminal.prompt.keyboard import Legal
from events.refusal import Refusal
from tests.bouts import fought
from tests.gm import DEE, MAYA

PLAY = ("bout play", MAYA, DEE)


@pytest.mark.parametrize(
    ("short", "whole"),
    [
        ("u h 12 s 10", "uppercut head 12 slip 10"),
        ("bl j b 12 b 10", "blue jab body 12 block 10"),
        ("j b 12 b +2 b 10 b -1", "jab body 12 bonus +2 block 10 bonus -1"),
        ("str h a 3 4 p d 5 6 ch 7 co 8", "cross head advantage 3 4 block disadvantage 5 6 check 7 count 8"),
        ("rep i f 12 r 7", "reposition inside footwork 12 ring-iq 7"),
        ('te "x" def 3 p 4', 'technique "x" defense 3 power 4'),
        ('te "x" b 3 r 4', 'technique "x" body 3 read 4'),
        ('de b 1 "low b"', 'deduct blue 1 "low b"'),
        ("hu r g 5", "hurt red guard 5"),
        ("do b c 14", "down blue count 14"),
        ('e b "cut" -1 s,ri b', 'effect blue "cut" -1 speed,ring-iq bout'),
        ('e b "cut" +1 a n', 'effect blue "cut" +1 all next'),
        ("ca", "cards"),
    ],
)
def test_the_start_of_a_word_will_do_but_not_in_a_transcript(short, whole):
    assert write(parse(Words(short, abbreviated=True))) == whole
    with pytest.raises(Refusal):
        parse(Words(short))


@pytest.mark.parametrize(
    ("short", "could_be"),
    [("h b", "heal, hook or hurt"), ("b", "bell or blue"), ("u h 19 s 2 c 3", "check or count")],
)
def test_a_doubtful_start_is_refused_with_what_it_could_be(short, could_be):
    with pytest.raises(Refusal, match=could_be):
        parse(Words(short, abbreviated=True))


def test_two_numbers_are_initiative_and_the_log_has_whole_words(gm):
    gm.text(*PLAY, input="14 9\nu h 12 s 10\nde b 1\nundo\nfix 2 j b 3 r 9\nto b\n")
    assert gm.text("bout export 1").endswith("initiative 14 9\nred jab body 3 read 9\ntowel blue\n")


@pytest.mark.parametrize(
    ("lines", "named"),
    [
        ("14", "blue's die"),
        ("14 9 3", '"3"'),
        ("14 9\n14 9", "already settled"),
        ("14 9\nund", '"und"'),
        ("qui", '"qui"'),
        ("lin", '"lin"'),
    ],
)
def test_stray_numbers_and_shortened_commands_are_refused(gm, lines, named):
    result = gm.run(*PLAY, input=lines)
    assert result.exit_code == 1
    assert named in result.stderr


def test_completion_goes_on_after_short_words_and_the_gms_own_label():
    legal = Legal(legal_lines(fought('first red; effect blue "cut eye" -1 all bout').state), "red")
    assert legal.next_words("u h 12 ")[0] == ["block", "slip", "read"]
    assert legal.next_words("cl b ")[0] == ['"cut eye"']
    assert legal.next_words('effect red "fired up" +2 p')[0] == ["power"]
    assert legal.next_words('e r "fired up" +2 all ')[0] == ["next", "round", "bout"]
