"""Input past a limit is refused briefly, by that limit."""

from pathlib import Path

import pytest

from tests.gm import MAYA


@pytest.mark.parametrize("command", [("tally", MAYA, "money"), ("boxer edit", MAYA, "--age")])
def test_a_number_with_too_many_digits(gm, command):
    assert "22 digits, and the limit is 19" in gm.refused(*command, "1" * 22)


@pytest.mark.parametrize("command", ["boxer show", "title history", "card show", "bout show", "undo", "rules preset"])
def test_a_very_long_name_is_not_echoed(gm, command):
    assert len(gm.refused(command, "x" * 100_000)) < 600


def test_a_transcript_cannot_be_split(gm):
    Path("long.bout").write_text("# a remark\n" * 200_000)
    assert gm.refused("bout record long.bout").strip().endswith("the limit of 2 MB.")


def test_a_knockout_whose_pairing_only_draws_is_refused(empty):
    for name in ("Al", "Bo"):
        empty.json(
            "boxer add",
            name,
            "--weight 147 --custom --power 3 --speed 3 --footwork 20 --defense 20 --conditioning 20 --ring-iq 3",
        )
    for punch in ("jab", "cross", "hook", "uppercut"):
        empty.json("rules set", f"{punch}-accuracy", "-20")
    empty.json("tournament create Cup --kind knockout Al Bo")
    assert "drew 20 times running" in empty.refused("tournament sim Cup --seed 1")
