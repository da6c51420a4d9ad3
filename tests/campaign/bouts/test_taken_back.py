"""Nothing at a live bout can be hidden: take-backs show, and a reopened bout rolls fresh dice."""

from pathlib import Path

import pytest

from tests.gm import DEE, MAYA, SEAN

SWAP = "first red; uppercut head slip; undo; uppercut head 3 slip 18; stop red"


def play(gm, lines, *options, command=("bout play", MAYA, DEE)):
    return gm.text(*command, *options, input="".join(f"{line.strip()}\n" for line in lines.split(";")))


def resume(gm, lines, bout=1):
    return play(gm, lines, command=(f"bout play --resume {bout}",))


def page(gm, name="bouts/1.html"):
    gm.json("publish site")
    return Path("site", name).read_text()


def transcript(gm, bout=1):
    return gm.json("bout export", bout)["transcript"]


def test_a_swapped_die_shows_everywhere_with_who_swapped_it(gm):
    play(gm, SWAP, "--seed 5 --by Pat")
    [taken] = gm.json("bout show 1")["take_backs"]
    assert (taken["by"], taken["line"], taken["instead"]) == ("Pat", 2, "red uppercut head 3 slip 18")
    assert taken["lines"][0].startswith("red uppercut head ~")
    assert taken["lines"][0] in gm.text("bout replay 1")
    assert taken["lines"][0] in page(gm)
    assert "Every die was rolled" not in page(gm)
    [note] = gm.notes()
    assert note.startswith("Line 2 was taken back by Pat, and its dice changed.")


@pytest.mark.parametrize(
    ("lines", "count", "changed"),
    [
        ("jab head slip", 0, False),
        ("jab head slip; undo; hook body block", 1, False),  # the same dice, for another punch
        ("jab head slip; undo; deduct blue 1; jab head slip", 1, False),
        ("jab head 9 slip 12; jab head 9 slip 12; undo; undo", 2, False),
        ("jab head 9 slip 12; jab head slip; jab head slip; fix 2 jab body 9 slip 12", 1, False),
        ("jab head 9 slip 12; jab head slip; jab head slip; fix 2 jab head 8 slip 12", 1, True),
        ("jab head 9 slip 12; jab head slip; jab head slip; fix 1 first blue", 4, False),  # the others no longer fit
    ],
)
def test_a_line_counts_once_and_only_other_dice_draw_a_note(gm, lines, count, changed):
    gm.run("bout play", MAYA, DEE, "--seed 5", input="first red\n" + lines.replace("; ", "\n") + "\n")
    assert gm.json("bout show 1")["taken_back"] == count
    assert bool(gm.notes()) is changed


def test_an_undo_against_ringbook_counts_its_reply_too(gm):
    play(gm, "first red; jab head 2 slip 19; undo; jab head 2 slip 19", "--seed 5 --auto blue")
    assert gm.json("bout show 1")["taken_back"] >= 2


def test_withdrawn_comments_and_labels_do_not_show(gm):
    slips = '# XYZZY; undo; effect red "XYZZY" -1 speed bout; undo; deduct red 1 "XYZZY" # XYZZY; undo'
    play(gm, f'first red; {slips}; technique "XYZZY"; undo; stop red')
    assert gm.json("bout show 1")["taken_back"] == 4
    assert "XYZZY" not in gm.text("bout replay 1") + gm.text("bout replay 1 --json") + page(gm)


@pytest.mark.parametrize("mend", [("bout sim", MAYA, DEE), ("bout result", MAYA, DEE, "--draw")])
def test_take_backs_outlast_a_replacement(gm, mend):
    play(gm, SWAP, "--seed 5")
    gm.json(*mend, "--replaces b1")
    assert gm.json("bout show 1")["taken_back"] == 1
    assert "The dice changed" in gm.text("bout show 1")
    assert "The dice changed" in page(gm)
    assert len(gm.notes()) == 1


def test_a_page_follows_take_backs_in_a_version_that_was_undone(gm):
    gm.win(MAYA, DEE)
    page(gm)
    play(gm, SWAP, "--replaces b1")
    gm.json("undo")
    assert "The dice changed" in page(gm)


@pytest.fixture
def accepted(gm):
    """Bout 1 is finished, and start.bout is its transcript without the last line."""
    play(gm, "initiative; jab head slip; jab head slip; stop red", "--seed 5")
    Path("start.bout").write_text(transcript(gm).replace("stop red\n", ""))
    return gm


@pytest.mark.parametrize("way", ["record", "edit", "play"])
def test_a_reopened_bout_takes_a_new_seed_and_its_dice_stay_ringbooks(accepted, way, monkeypatch):
    start = Path("start.bout").read_text()
    monkeypatch.setenv("EDITOR", "cp start.bout")
    if way == "play":
        accepted.text("bout play --replaces b1", input=start)
    else:
        accepted.json("bout record start.bout --replaces b1" if way == "record" else "bout edit 1", "--unfinished")
    assert accepted.json("bout show 1")["seed"] != 5
    assert transcript(accepted).partition("\n\n")[2] == start.partition("\n\n")[2]
    resume(accepted, "jab head slip; stop red")
    Path("whole.bout").write_text(whole := transcript(accepted))
    accepted.json("bout record whole.bout --replaces b1")
    assert transcript(accepted) == whole
    assert accepted.json("audit")["errors"] == []


def test_only_the_option_gives_a_reopened_bout_its_old_seed(accepted):
    accepted.json("bout record start.bout --replaces b1 --unfinished --seed 5")
    assert accepted.json("bout show 1")["seed"] == 5


def test_a_bare_result_in_between_does_not_free_the_seed(accepted):
    accepted.win(MAYA, DEE, "--replaces b1")
    accepted.json("bout record start.bout --replaces b1 --unfinished")
    assert accepted.json("bout show 1")["seed"] != 5


def test_a_reopened_pencil_bout_takes_a_new_seed(empty):
    empty.json("pencil sim", "Kamikaze Sansuki", "Black Joe", "--seed 5")
    Path("start.bout").write_text(start := transcript(empty).rstrip().rpartition("\n")[0])
    empty.json("pencil record start.bout --replaces b1 --unfinished")
    assert empty.json("bout show 1")["seed"] != 5
    assert transcript(empty).count("~") == start.count("~")
    assert empty.json("audit")["errors"] == []


def test_an_undo_does_not_bring_back_a_bout_whose_seed_is_public(gm, monkeypatch):
    play(gm, "first red", "--seed 5")
    Path("whole.bout").write_text(transcript(gm) + "stop red\n")
    gm.json("bout record whole.bout --replaces b1")
    gm.json("undo")
    assert "can be foretold" in gm.refused("bout play --resume 1", input="jab head slip\n")
    monkeypatch.setenv("EDITOR", "true")
    gm.json("bout edit 1")
    resume(gm, "jab head slip")
    assert gm.json("bout show 1")["seed"] != 5


def test_a_sheet_is_judged_without_results_that_came_later(gm):
    for _ in range(3):
        gm.win(MAYA, DEE)
    gm.json("specialty", MAYA, "Feet:speed")
    play(gm, "first red", "--replaces b3")
    gm.json("bout sim", MAYA, SEAN)
    resume(gm, "stop blue", bout=3)
    assert gm.json("audit")["errors"] == []


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        ('effect red "e{}" -1 speed bout', "at most 100 `effect` lines"),
        ('technique: red "t{}" contest power power self +1 speed round', 'at most 100 "technique" headers'),
        ('condition: red "c{}" speed:-1', 'at most 100 "condition" headers'),
    ],
)
def test_effects_and_headers_have_a_limit(gm, line, limit):
    def written(count):
        return f"red: {MAYA}\nblue: {DEE}\n" + "".join(line.format(n) + "\n" for n in range(count)) + "stop red\n"

    assert limit in gm.refused("bout record -", input=written(101))
    assert gm.json("bout record -", input=written(100))["bout"] == 1
