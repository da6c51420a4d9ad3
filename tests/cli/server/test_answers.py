"""A request's answer is judged whenever it is given, and time can spoil a request."""

import pytest

from tests.served import Server


@pytest.fixture
def sam(trio):
    with Server(trio) as server:
        yield server.players["Sam"]


@pytest.mark.parametrize(
    ("meanwhile", "cause"),
    [
        ("request decline 6", "not waiting"),
        ("request approve 6", "not waiting"),
        ("boxer edit Ana --player Quin", "no longer plays"),
        ("undo 6", "not waiting"),
    ],
)
def test_an_approval_is_redone_only_if_it_could_be_given_again(trio, sam, meanwhile, cause):
    sam.command("weigh-in Ana 146")
    approval = trio.json("request approve 6")["entry"]
    trio.json("undo")
    trio.json(meanwhile)
    assert cause in trio.refused("redo", approval)


def test_an_approval_that_still_fits_is_redone(trio, sam):
    sam.command("card book Gala Ana Bo --on 2w")
    approval = trio.json("request approve 6")["entry"]
    trio.json("undo")
    trio.json("train Ana speed")
    trio.json("redo", approval)
    assert trio.json("card show Gala")["to_come"] == 1


def test_a_refusal_is_not_redone_over_an_approval(trio, sam):
    sam.command("weigh-in Ana 146")
    declined = trio.json("request decline 6")["entry"]
    trio.json("undo")
    trio.json("request approve 6")
    assert "not waiting" in trio.refused("redo", declined)


@pytest.mark.parametrize("way", ["calendar advance 3w", "calendar advance 3w --world", "season sim --until 3w"])
def test_an_advance_names_the_request_that_it_has_spoiled_and_status_marks_it(trio, sam, way):
    sam.command("card book Gala Ana Bo --on 2w")
    [warning] = trio.json(way)["warnings"]
    assert warning.startswith("Sam's request 6 (Ana v Bo")
    assert warning.endswith("has passed.")
    assert "Cannot be approved  6, Sam" in trio.text("status")
    assert trio.json("calendar advance 1d")["warnings"] == []


def test_an_advance_that_moves_a_belt_names_the_request_for_it(trio, sam):
    trio.belt()
    request = sam.command("card book Gala Ana Bo --title Belt --on 20w").json["request"]
    trio.json("title award Belt Cy --date 2030-01-10")
    trio.json("title vacate Belt --date 2030-01-11")
    trio.add("Di")
    trio.json("boxer protect Bo")
    [warning] = trio.json("calendar advance 8w --world --seed 1")["warnings"]
    assert f"request {request}" in warning
    assert "who is not in this bout" in warning


@pytest.mark.parametrize("change", ["boxer rename Cy Cyrus", "boxer merge Cy Bo"])
def test_a_rival_who_was_asked_for_follows_a_new_name(trio, sam, change):
    sam.command("boxer edit Ana --rival Cy")
    trio.json(change)
    trio.json("request approve 6")
    assert trio.sheet("Ana")["story"]["rival"] == change.split()[-1]
