"""Programs written against a release keep working. Their texts are never edited."""

from hashlib import sha256
from pathlib import Path

import pytest

import campaign
from campaign import League, award_title, create_title, record_result, redo, title_history, train, undo, vacate_title
from tests.gm import DEE, MAYA, ROOT
from tests.manual import run_examples

EXAMPLE = (Path(__file__).parent / "release_1_0_example.txt").read_text("utf-8")
MANUAL_1_2 = Path(__file__).parent / "release_1_2"  # each page's examples, and the files that they read
NAMES_IN_1_0 = (
    "Refusal League Stamp Booking add_boxer choose_specialty train weigh_in record_bout record_result simulate_bout "
    "create_title redo undo audit_league boxer_list boxer_show bout_show rankings title_history"
)


def test_the_example_of_release_1_0_runs_as_it_was_printed():
    assert sha256(EXAMPLE.encode()).hexdigest()[:16] == "be5b18a431f5e0ce"
    exec(EXAMPLE, names := {})
    assert names["result"].bout == 2


def test_the_examples_of_release_1_2_are_as_they_were_printed():
    kept = b"".join(path.name.encode() + path.read_bytes() for path in sorted(MANUAL_1_2.glob("*/*")))
    assert sha256(kept).hexdigest()[:16] == "26fc58c258a9db26"


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, id=page.stem, marks=[pytest.mark.slow] if b"ringbook demo" in page.read_bytes() else [])
        for page in sorted(MANUAL_1_2.glob("pages/*"))
    ],
)
def test_the_examples_of_release_1_2_run(page):
    run_examples(page, [*MANUAL_1_2.glob("files/*"), ROOT / "tests" / "format" / "league-1.ringbook"])


def test_every_public_name_is_still_there_and_says_what_it_is():
    assert set(NAMES_IN_1_0.split()) <= set(campaign.__all__)
    assert [name for name in campaign.__all__ if len(getattr(campaign, name).__doc__ or "") < 20] == []


def test_each_write_returns_its_entry(gm):
    with League.open(gm.path) as league:
        with league.write() as draft:
            entries = [
                create_title(draft, "Belt", "welter"),
                award_title(draft, "Belt", MAYA),
                train(draft, DEE, "speed"),
                record_result(draft, MAYA, DEE, draw=True),
                vacate_title(draft, "Belt", stripped=True),
            ]
        assert entries == [7, 8, 9, 10, 11]
        assert title_history(league.view(), "Belt")[0]["how_ended"] == "stripped"
        with league.write() as draft:
            assert undo(draft, entries[-1]) == 12
        assert gm.reigns() == [(MAYA, 0, True)]
        with league.write() as draft:
            assert redo(draft) == 13
