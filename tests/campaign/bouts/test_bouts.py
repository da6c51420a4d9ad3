"""Recording, replaying, exporting and editing bouts, through the commands."""

import json
import re
import sys
from pathlib import Path

import pytest

from tests.gm import DEE, EXAMPLES, MAYA

RESULTS = json.loads((EXAMPLES / "results.json").read_text())
ANNOTATED = EXAMPLES / "bouts" / "annotated.bout"


@pytest.mark.parametrize("name", RESULTS)
def test_each_example_gives_its_result_and_so_does_its_export(gm, name):
    record = "pencil record" if name.startswith("pencil") else "bout record"
    gm.json(record, EXAMPLES / "bouts" / name)
    gm.json(record, "-", input=gm.text("bout export 1"))
    for number in (1, 2):
        assert RESULTS[name].items() <= gm.json("bout show", number).items()
    assert gm.text("bout export 1") == gm.text("bout export 2")
    assert gm.json("bout show 1")["verdict"] in gm.text("bout replay 1")
    assert gm.notes() == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac_roman"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_transcript_is_read_however_it_was_saved(gm, encoding, line_end):
    text = (EXAMPLES / "bouts" / "decision.bout").read_text("utf-8").replace("\n", f"  {line_end}")
    Path("saved.bout").write_bytes(text.encode(encoding))
    gm.json("bout record saved.bout", *([] if encoding.startswith("utf") else ["--encoding", encoding]))
    assert RESULTS["decision.bout"].items() <= gm.json("bout show 1").items()


def test_headers_set_the_terms_and_an_option_overrides_a_header(gm):
    gm.belt("Belt #1")
    text = (
        f"RED : {MAYA}\nblue: {DEE}\ndate: 2 March 2024\ntitle: belt #1\nmajor: yes\nrounds: 9\nnote: No. #1\nstop blue"
    )
    gm.json("bout record -", "--rounds 5", input=text)
    wanted = {"date": "2024-03-02", "titles": ["Belt #1"], "major": True, "rounds": 5, "note": "No. #1"}
    assert wanted.items() <= gm.json("bout show 1").items()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"red: {MAYA}\nblue: Di Okafor\n", "line 2: There is no boxer"),
        (f"red: {MAYA}\nfirst red\n", 'no "blue:" header'),
        (f"red: {MAYA}\nblue: {DEE}\nround: 3\n", 'line 3: There is no header "round"'),
        (f"red: {MAYA}\nblue: {DEE}\ndate: 01/02/2024\n", 'line 3: "01/02/2024" could be day first'),
        (
            f"red: {MAYA}\nblue: {DEE}\n\nfirst red\nrecover\n",
            "line 5: The transcript stops before the bout does. Expected blue's",
        ),
        (f"red: {MAYA}\nblue: {DEE}\nstop red\nbell\n", "line 4: The bout is already over"),
        ("", 'no "red:" header'),
    ],
)
def test_a_wrong_transcript_is_refused_whole(gm, text, message):
    assert message in gm.refused("bout record -", input=text)


def test_an_unfinished_bout_counts_for_nothing(gm):
    gm.json("bout record - --unfinished", input=f"red: {MAYA}\nblue: {DEE}\nfirst red\nbell\n")
    shown = gm.json("bout show 1")
    assert (shown["method"], shown["winner"], shown["cards"]) == (None, None, [[10, 10]])
    assert "unfinished" in gm.text("bout list")
    assert gm.sheet(MAYA)["career_points"] == 0


def test_the_replay_shows_every_sum(gm):
    gm.json("bout record", ANNOTATED)
    told = gm.text("bout replay 1")
    for words in (
        "d20 11 +2 Power +1 corner +1 GM's bonus = 15",
        "Lands flush, a natural 20: margin 11, 3 points.",
        "Body 100 - 14 (uppercut 10 +2 flush +2 natural 20) → 86",
        "13 against DC 14: Dee Okafor is DOWN!",
        "# Dee loses her action here",
        "Cards 10-8 9-10 = 19-18",
        "Body ███████░ 86",
    ):
        assert words in told
    second = gm.text("bout replay 1 --round 2")
    assert "Round 2" in second
    assert "DOWN" not in second
    assert "no round 3" in gm.refused("bout replay 1 --round 3")
    stepped = gm.text("bout replay 1 --step", input="\n\n\nq\n")
    assert "A tie, to be rolled again" in stepped
    assert "hook" not in stepped


def test_a_seed_repeats_a_bout_and_its_dice_stay_ringbooks_through_an_export(gm):
    for seed in (7, 7, 8):
        gm.json("bout sim", MAYA, DEE, "--seed", seed)
    gm.json("bout record -", input=gm.text("bout export 1"))
    one, same, other, again = (gm.text("bout export", number) for number in (1, 2, 3, 4))
    assert one == same == again != other
    assert re.search(r"~\d+", one)
    assert not re.search(r"(head|body|slip|read|block) \d", one)


def test_a_bare_result_must_make_sense(gm):
    assert "not in this bout" in gm.refused("bout result", MAYA, DEE, "--winner", "Yuki Hamada")
    assert "draw cannot" in gm.refused("bout result", MAYA, DEE, "--draw --method ko")
    assert "no round 5" in gm.refused("bout result", MAYA, DEE, "--winner", MAYA, "--round 5")
    assert gm.run("bout result", MAYA, DEE).exit_code == 2
    gm.win(MAYA, DEE)
    assert "bare result" in gm.refused("bout replay 1")


@pytest.fixture
def editor(gm, monkeypatch, tmp_path):
    """Each run of the editor makes the next replacement."""
    gm.json("bout record", ANNOTATED, "--date 2024-01-01")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))

    def will(*changes):
        Path("changes.json").write_text(json.dumps(changes))
        Path("editor.py").write_text(
            "import json, pathlib, sys\n"
            "file, left = pathlib.Path(sys.argv[1]), pathlib.Path('changes.json')\n"
            "first, *rest = json.loads(left.read_text())\n"
            "file.write_text(file.read_text().replace(*first))\n"
            "left.write_text(json.dumps(rest))\n"
        )
        monkeypatch.setenv("EDITOR", f"{sys.executable} editor.py")

    return will


def test_editing_a_die_replaces_the_bout_in_its_place(gm, editor):
    editor(["cross head 11", "cross head 2"])
    assert gm.json("bout edit 1")["bout"] == 1
    shown = gm.json("bout show 1")
    assert (shown["cards"], shown["date"], len(gm.json("bout list"))) == ([[10, 8], [10, 10]], "2024-01-01", 1)
    assert not list(Path().glob("*.bout"))


def test_an_edit_that_changes_what_follows_can_be_redone_kept_or_left(gm, editor):
    missed = ["check 12 count 9", "check 19"]
    editor(missed)
    message = gm.refused("bout edit 1", input="q\n")
    assert "blue skip" in message
    assert "no lost action" in message
    assert "check 19" in Path(message.split("kept in ")[1].splitlines()[0]).read_text()

    editor(missed, ["blue skip", 'blue technique "clinch"'])
    assert gm.json("bout edit 1", input="e\n")["bout"] == 1
    assert gm.json("bout show 1")["method"] == "draw"
    gm.json("undo")

    editor(missed)
    gm.json("bout edit 1", input="k\n")
    assert gm.json("bout show 1")["method"] is None
    assert "check 19" in gm.text("bout export 1")


def test_an_edit_without_a_change_writes_nothing(gm, editor):
    editor(["", ""])
    before = gm.path.read_bytes()
    assert "nothing was written" in gm.text("bout edit 1")
    assert gm.path.read_bytes() == before
