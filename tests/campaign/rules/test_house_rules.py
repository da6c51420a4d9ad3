"""House rules for the ring and for careers, and a bout's keeping of those that it was fought under."""

from hashlib import sha256

import pytest
from msgspec.structs import asdict

from events.values import Method
from projections.house_rules import HANDBOOK_NUMBERS, RING_RULES, preset
from tests.bouts import fought
from tests.gm import DEE, EXAMPLES, GM, MAYA, SEAN, YUKI

CORNERS = f"red: {MAYA}\nblue: {DEE}\n"


def values(gm):
    return {rule["key"]: str(rule["value"]) for rule in gm.json("rules")}


def rule_headers(gm, number=1):
    return [line for line in gm.text("bout export", number).splitlines() if line.startswith(("rule:", "league-"))]


@pytest.mark.parametrize(
    ("rules", "lines", "blue"),
    [
        ({"stamina": 9}, "", {"stamina": 9}),
        ({"stamina-rest": 3}, "hurt blue stamina 5; bell", {"stamina": 4}),
        ({"stamina-rest": 0}, "hurt blue stamina 5; bell", {"stamina": 1}),
        ({"health-rest": 12}, "hurt blue head 20; bell", {"head": 92}),
        ({"health-rest": 0}, "hurt blue head 20; bell", {"head": 81}),
        ({"check-at": 4}, "hook head 15 slip 10 check 11 count 10", {"knockdowns": 1}),
        ({"check-at": 4, "check-dc": 11}, "hook head 15 slip 10 check 11", {"knockdowns": 0}),
        ({"count-dc": 3}, "down blue count 3", {"action_lost": True}),
        ({"knockdown-limit": 4}, "down blue count 10; " * 3, {"knockdowns": 3, "action_lost": True}),
        ({"jab-stamina": 5, "jab-health": 20}, "jab body 15 slip 10", {"stamina": 1, "body": 80}),
        ({"hook-health": 5}, "hook head 2 block 10", {"guard": 97}),
        ({"cross-accuracy": 5}, "cross head 10 slip 10", {"head": 94}),
        ({"uppercut-accuracy": -1}, "uppercut head 11 slip 10", {"head": 100}),
        ({"jab-accuracy": 20}, "jab head 1 slip 1", {"head": 100}),
    ],
)
def test_each_key_of_the_ring(rules, lines, blue):
    fight = fought(f"first red; {lines}", rules=rules)
    assert blue.items() <= asdict(fight.state.blue).items()
    assert not fight.verdict


def test_the_first_knockdown_can_be_the_last():
    assert fought("first red; down blue", rules={"knockdown-limit": 1}).verdict.method is Method.TKO


@pytest.mark.parametrize(
    ("red", "blue", "seed", "rounds", "ending", "digest"),
    [
        (DEE, SEAN, 1, 12, ("red", "tko", 2), "7cb6fb1e49d2"),
        (SEAN, YUKI, 2, 3, ("blue", "decision", 3), "5db7d96ac77b"),
        (YUKI, MAYA, 3, 4, ("blue", "ko", 1), "41e57572ff83"),
        (SEAN, MAYA, 6, 4, ("red", "tko", 3), "a2d0cbb01bc0"),
        (SEAN, MAYA, 114, 4, ("blue", "decision", 4), "329559a94b65"),
    ],
)
def test_by_the_handbook_a_seed_gives_the_bout_and_export_of_release_1_0(gm, red, blue, seed, rounds, ending, digest):
    gm.json("bout sim", red, blue, f"--seed {seed} --rounds {rounds} --date 2024-01-01")
    bout = gm.json("bout show 1")
    assert (bout["winner"], bout["method"], bout["round"]) == ending
    assert sha256(gm.text("bout export 1").replace("league-rules: no\n", "").encode()).hexdigest().startswith(digest)


def test_a_bout_stays_as_it_was_fought_when_the_rules_change(gm, monkeypatch, tmp_path):
    gm.json("rules set stamina 9")
    gm.json("rules set jab-accuracy -1")
    gm.json("bout sim", MAYA, DEE, "--seed 2")
    gm.text("bout play", MAYA, DEE, input="first red\n")
    replay, corners = gm.text("bout replay 1"), gm.json("bout show 1")["corners"]
    assert "stamina 9 (not 6), jab-accuracy -1 (not 0)" in replay

    gm.json("rules preset handbook")
    gm.json("rules set hook-health 30 --date 2020-01-01")
    gm.json("rules set uppercut-health 30")
    assert gm.text("bout replay 1") == replay
    assert "-1 accuracy" in gm.text("bout play --resume 2", input="jab head 9 slip 9\ncards\n")
    monkeypatch.setenv("EDITOR", "sed -i '$a#mended'")
    gm.text("bout edit 1")
    export = gm.text("bout export 1")
    assert "mended" in export
    assert gm.json("bout show 1")["corners"] == corners

    other = GM.founding(tmp_path / "other.ringbook")
    other.json("import boxers", EXAMPLES / "boxers.csv")
    other.json("rules set check-dc 30")
    for league, number in ((gm, 3), (other, 1)):
        league.json("bout record -", input=export)
        assert league.json("bout show", number)["corners"] == corners
        assert league.notes() == []


def test_an_export_names_only_rules_on_which_the_bout_or_its_league_leaves_the_handbook(gm):
    gm.json("rules set xp-per-rise 5")
    gm.json("rules set stamina 6")
    gm.json("bout sim", MAYA, DEE)
    assert rule_headers(gm) == ["league-rules: no"]
    assert "House rules" not in gm.text("bout replay 1")
    gm.json("rules set count-dc 7")
    assert rule_headers(gm) == ["league-rules: no", "rule: count-dc 10"]
    gm.json("rules preset handbook")
    assert rule_headers(gm) == ["league-rules: no"]


def test_an_export_keeps_out_a_rule_that_held_only_on_its_date(gm):
    gm.json("bout sim", MAYA, DEE, "--seed 2 --date 2024-01-01")
    gm.json("rules set stamina 20 --date 2024-01-01")
    gm.json("rules preset handbook --date 2024-01-02")
    gm.json("bout record -", input=gm.text("bout export 1"))
    assert gm.json("bout show 2")["corners"] == gm.json("bout show 1")["corners"]


def test_a_header_wins_over_the_league_for_its_own_key_and_bout(gm):
    gm.json("rules set stamina 9")
    gm.json("rules set count-dc 7")
    gm.json("bout record -", input=f"{CORNERS}Rule: Stamina = 12\ncards")
    assert [(rule["key"], rule["value"]) for rule in gm.json("bout show 1")["house_rules"]] == [
        ("stamina", 12),
        ("count-dc", 7),
    ]
    assert values(gm)["stamina"] == "9"


@pytest.mark.parametrize(
    ("headers", "named"),
    [
        ("rule: stamina 0", '"0" is no value for stamina'),
        ("rule: stamina", "not a rule and its value"),
        ("rule: elo-k 20", '"elo-k"'),
        ("league-rules: maybe", "maybe"),
        ("rule: stamina 7\nrule: stamina 8", "already"),
    ],
)
def test_a_bad_header_is_refused_at_its_line(gm, headers, named):
    message = gm.refused("bout record -", input=f"{CORNERS}{headers}\ncards")
    assert named in message
    assert f"line {3 + headers.count(chr(10))}" in message


def test_a_value_out_of_range_is_refused_as_it_was_typed(empty):
    for key, rule in RING_RULES.items():
        for value in (rule.numbers[0] - 1, rule.numbers[-1] + 1):
            assert f'"{value}" is no value for {key}' in empty.refused("rules set", key, value)
    for value in ("1,2,3", "3,6,6,13,18,24", "0,1,2,3,4,5"):
        assert "6 rising numbers" in empty.refused("rules set rank-points", value)


def test_a_preset_sets_every_key_of_the_ring_and_no_other_and_is_undone_as_one(empty):
    for key, value in (("sequences", 8), ("knockdown-limit", 50), ("xp-per-rise", 4)):
        empty.json("rules set", key, value)
    before = values(empty)
    for name, numbers in (preset("distance"), ("handbook", HANDBOOK_NUMBERS)):
        empty.json("rules preset", name)
        assert values(empty) == before | {key: str(number) for key, number in numbers.items()}
        empty.json("undo")
        assert values(empty) == before


def test_sheets_and_explanations_follow_the_rules(gm):
    gm.json("rules set xp-per-rise 2")
    gm.json("rules set stamina 10")
    gm.json("train", MAYA, "power")
    assert "1 → 0 of 2" in gm.text("train", MAYA, "power")
    gm.win(MAYA, DEE)
    assert "rank Amateur → Elite Amateur" in gm.text("rules set rank-points 1,2,3,4,5,6")
    assert "may choose a specialty" in gm.text("rules set specialty-points 2")
    sheet, explained = gm.sheet(MAYA), gm.json("explain", MAYA)
    assert (sheet["career_rank"], sheet["specialties_available"], sheet["max_stamina"]) == ("Elite Amateur", 1, 11)
    assert (explained["scores"]["power"]["value"], explained["career_points"]["rank"]) == (15, "Elite Amateur")


def test_a_draw_is_a_defense_only_while_the_rule_says_so(gm):
    gm.belt()
    gm.win(MAYA, DEE, "--title Belt")
    gm.json("bout result", MAYA, DEE, "--draw --title Belt")
    gm.json("rules set draw-is-defense off")
    gm.json("bout result", MAYA, DEE, "--draw --title Belt")
    gm.win(MAYA, DEE, "--title Belt")
    assert gm.reigns() == [(MAYA, 2, True)]
