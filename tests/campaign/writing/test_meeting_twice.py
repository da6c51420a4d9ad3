"""A second result for one pair on one day draws a warning."""

import pytest

from tests.gm import DEE, MAYA, SEAN

WARNING = f"{DEE} and {MAYA} already have bout 1 on 2030-01-05, so this may be the same bout entered twice."


@pytest.fixture
def met(gm):
    gm.json("calendar set 2030-01-05")
    gm.win(MAYA, DEE)
    return gm


@pytest.mark.parametrize("command", ["bout result --draw", "bout result --draw --format sparring", "bout sim"])
def test_either_corner_and_any_result_is_warned_of(met, command):
    assert met.json(command, DEE, MAYA)["warnings"] == [WARNING]


def test_a_back_dated_result_is_warned_of(met):
    met.json("calendar advance 52w")
    met.win(MAYA, DEE)
    met.win(MAYA, SEAN)
    assert met.win(DEE, MAYA, "--date 2030-01-05")["warnings"] == [WARNING]


@pytest.mark.parametrize("meanwhile", ["undo b1", "calendar advance 1d", "amend b1 --date 2030-01-04"])
def test_a_bout_that_is_undone_or_on_another_day_does_not_count(met, meanwhile):
    met.win(MAYA, SEAN)
    met.json(meanwhile)
    assert met.win(MAYA, DEE)["warnings"] == []


def test_a_correction_is_not_a_second_bout(met):
    assert met.json("amend b1 --method ko")["warnings"] == []


def test_a_live_bout_is_warned_of_only_if_it_is_the_second(gm):
    first, second = (gm.run("bout play", MAYA, DEE, input="stop blue\naccept\n").stderr for _ in range(2))
    assert "already have" not in first
    assert "already have bout 1" in second
