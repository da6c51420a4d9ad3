"""Odds, matchmaking, tournaments, seasons and the record book."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.audit import audit_league
from campaign.careers.titles import create_title
from campaign.league import League
from campaign.world.generate import generate_boxers
from campaign.world.season import Plan, simulate_season
from events.facts import TournamentCreated
from events.values import Method, TournamentKind
from projections import tournaments
from projections.book import Boxer, Meeting, Tournament
from tests.counts import examples
from tests.gm import DEE, EXAMPLES, GM, MAYA, SEAN, YUKI


def played_out(draw, size, chance, withdrawals):
    """A tournament with random results, and the (winner, loser) of each bout that settled a pairing."""
    entrants = list(range(1, size + 1))
    tournament = Tournament(0, "", 0, TournamentCreated(0, "", draw, tuple(entrants)), entrants)
    settled = []
    while due := tournaments.due(tournament):
        if withdrawals and chance.random() < 0.2:
            tournaments.withdraw(tournament, Boxer(chance.choice(entrants), "", 0, None))
            continue
        pair = chance.sample(chance.choice(due), 2)
        drawn = draw is TournamentKind.KNOCKOUT and chance.random() < 0.1
        tournaments.settle(
            tournament, *pair, Meeting(1, None if drawn else pair[0], False), Method.DRAW if drawn else Method.KO
        )
        settled += [] if drawn else [pair]
    return tournament, settled


@pytest.mark.parametrize("size", range(2, 65))
def test_every_entrant_but_the_winner_of_a_knockout_loses_or_withdraws_exactly_once(size):
    tournament, settled = played_out(TournamentKind.KNOCKOUT, size, Random(size), withdrawals=True)
    out = [loser for _, loser in settled] + tournament.withdrawn
    assert sorted([*out, tournaments.champion(tournament)]) == tournament.entrants
    byes = sorted(match.red for match in tournaments.rounds(tournament)[0] if match.state == "bye")
    assert byes == list(range(1, 2 ** (size - 1).bit_length() - size + 1))


@pytest.mark.parametrize("size", range(2, 14))
def test_everyone_meets_everyone_once_in_a_round_robin(size):
    tournament, settled = played_out(TournamentKind.ROUND_ROBIN, size, Random(size), withdrawals=False)
    assert sorted(tuple(sorted(pair)) for pair in settled) == list(combinations(tournament.entrants, 2))
    for matches in tournaments.rounds(tournament):
        assert max(Counter(boxer for match in matches for boxer in (match.red, match.blue)).values()) == 1


def test_a_knockout_with_a_draw_a_walkover_and_a_title(gm):
    gm.belt()
    gm.win(YUKI, DEE)
    drawn = gm.json("tournament create Cup --kind knockout --major --title Belt", MAYA, DEE, SEAN, YUKI)["tournament"]
    assert drawn["entrants"] == [YUKI, DEE, MAYA, SEAN]
    assert "not a pairing that is due" in gm.refused("bout sim", YUKI, DEE, "--tournament Cup")
    gm.json("bout result", DEE, MAYA, "--draw --tournament Cup")
    assert "Due: Dee Okafor v Maya Torres" in gm.text("tournament show Cup")
    gm.win(MAYA, DEE, "--tournament Cup")
    gm.json("tournament withdraw Cup", SEAN)
    assert (gm.record(YUKI), gm.record(SEAN)) == ("1-0-0", "0-0-0")
    gm.win(MAYA, YUKI, "--tournament Cup")
    assert (gm.json("tournament show Cup")["winner"], gm.reigns(), gm.sheet(MAYA)["career_points"]) == (
        MAYA,
        [(MAYA, 0, True)],
        8,
    )
    assert "nothing left" in gm.refused("tournament sim Cup")

    told = gm.text("bout result", DEE, MAYA, "--winner", DEE, "--tournament Cup --replaces b3")
    assert "no longer belongs to the tournament" in told
    assert "no longer has a winner" in told
    assert gm.record(YUKI) == "1-1-0"


def test_a_round_robin_breaks_ties_by_the_bouts_among_those_level(gm):
    gm.json("tournament create Pool --kind round-robin --seeding listed", MAYA, DEE, SEAN, YUKI)
    for winner, loser in ((MAYA, SEAN), (MAYA, YUKI), (DEE, MAYA), (DEE, SEAN), (YUKI, DEE), (SEAN, YUKI)):
        gm.win(winner, loser, "--tournament Pool")
    assert [row["boxer"] for row in gm.json("tournament show Pool")["table"]] == [DEE, MAYA, SEAN, YUKI]


@pytest.mark.parametrize("kind", ["knockout", "round-robin"])
def test_sim_fights_what_is_left_and_is_undone_as_one(gm, kind):
    gm.json("tournament create Cup --kind", kind, MAYA, DEE, SEAN, YUKI)
    gm.json("boxer retire", SEAN)
    before = gm.views()
    shown = gm.json("tournament sim Cup --seed 1")["tournament"]
    assert shown["winner"]
    assert shown["withdrawn"] == [SEAN]
    assert gm.notes() == []
    gm.json("undo")
    assert gm.views() == before


def test_odds_repeat_from_a_seed_answer_a_what_if_and_log_nothing(gm):
    before, options = gm.path.read_bytes(), "--trials 150 --seed 1"
    odds = gm.json("odds", MAYA, DEE, options)
    assert odds == gm.json("odds", MAYA, DEE, options)
    assert odds["red"] + odds["blue"] + odds["draw"] == pytest.approx(1)
    assert odds["margin"] == pytest.approx(1.96 * (0.25 / 150) ** 0.5, rel=0.1)
    assert odds["stoppage"]["red"] <= odds["red"]
    better = gm.json("odds", MAYA, DEE, options, "--what-if", f"{MAYA}:power+6", "--what-if", f"{MAYA}:footwork+5")
    assert better["red"] > odds["red"] + 0.1
    assert better["as_they_are"]["red"] == odds["red"]
    assert "3 to 20" in gm.refused("odds", MAYA, DEE, "--what-if", f"{MAYA}:power+9")
    assert gm.path.read_bytes() == before


def test_a_card_has_its_reasons_nobody_twice_and_no_instant_rematch(gm):
    gm.belt()
    gm.add("Ada", "--rival Bo")
    gm.add("Bo")
    gm.add("Cy")
    gm.win(DEE, SEAN)
    gm.win(DEE, YUKI)
    gm.win(MAYA, DEE, "--title Belt")
    title, rivals, rest = gm.json("matchmake welterweight")
    assert (title["red"], title["titles"]) == (MAYA, ["Belt"])
    assert title["blue"] in (YUKI, SEAN)
    assert (rivals["red"], rivals["blue"]) == ("Ada", "Bo")
    assert "rival" in rivals["reason"]
    assert rest["red"] == "Cy"
    assert len({pairing[side] for pairing in (title, rivals, rest) for side in ("red", "blue")}) == 6


def test_a_season_repeats_from_a_seed_leaves_players_alone_and_is_undone_as_one(gm):
    gm.belt()
    gm.json("boxer edit", MAYA, "--player Sam")
    gm.json("calendar set 2024-01-01")
    before, maya = gm.views(), gm.sheet(MAYA)
    news = gm.json("season sim --bouts 25 --seed 5")
    after = gm.views()
    assert len(after[-1]) == 25
    assert news["title_fights"]
    assert gm.sheet(MAYA) == maya
    assert gm.json("calendar")["today"] == after[-1][-1]["date"] > "2024-01-01"
    assert gm.json("log --kind specialty")
    assert gm.json("log --kind train")
    gm.json("undo")
    assert (gm.views(), gm.json("calendar")["today"]) == (before, "2024-01-01")
    assert "\nTitles\n" in gm.text("season sim --bouts 25 --seed 5")
    assert gm.views()[:3] == after[:3]


def test_a_season_needs_two_boxers_who_can_meet(empty):
    assert "boxer generate" in empty.refused("season sim --bouts 3")


@settings(max_examples=examples(12))
@given(st.integers(2, 20), st.integers(1, 60), st.integers(0, 999))
def test_any_simulated_season_passes_audit_with_no_note(tmp_path_factory, boxers, bouts, seed):
    with League.create(tmp_path_factory.mktemp("season") / "league") as league:
        with league.write() as draft:
            for title in ("Belt", "Crown"):
                create_title(draft, title, "welterweight")
            generate_boxers(draft, boxers, seed=seed)
        with league.write() as draft:
            simulate_season(draft, Plan(bouts), seed)
        report = audit_league(league)
    assert (report["errors"], report["notes"], report["checked"]["bouts"]) == ([], [], bouts)


def test_generated_boxers_are_legal_and_repeat_from_a_seed(empty):
    other = GM.founding("other.ringbook")
    for gm in (empty, other):
        gm.json("boxer generate --count 30 --division bantam --seed 2")
    boxers = empty.json("boxer list")
    assert boxers == other.json("boxer list")
    assert len(boxers) == 30
    assert {(b["division"], sum(b["scores"].values()), b["custom"], len(b["story"])) for b in boxers} == {
        ("Bantamweight", 84, False, 9)
    }


def test_the_record_book(gm):
    gm.belt()
    gm.json("calendar set 2024-12-31")
    for day in ("01", "02", "03"):
        gm.win(MAYA, DEE, f"--title Belt --method ko --date 2024-01-{day}")
    gm.win(DEE, MAYA, "--title Belt --date 2024-01-11")
    best = {name: (marks[0]["name"], marks[0]["value"]) for name, marks in gm.json("records").items()}
    assert best == {
        "wins": (MAYA, 3), "knockouts": (MAYA, 3), "streaks": (MAYA, 3), "reigns": (DEE, 355), "defenses": (MAYA, 2),
        "upsets": (DEE, 87),
    }  # fmt: skip
    assert gm.json("h2h", MAYA, DEE)["wins"] == {MAYA: 3, DEE: 1}
    assert [row["movement"] for row in gm.json("rankings --since 2024-01-05")[0]["boxers"]] == [1, -1]


def test_punch_statistics(gm):
    for _ in range(2):
        gm.json("bout record", EXAMPLES / "bouts" / "annotated.bout")
    blue = gm.json("bout show 1")["punches"]["blue"]
    assert (blue["total"], blue["body"], blue["cross"]) == tuple(
        {"thrown": t, "landed": n} for t, n in ((3, 1), (2, 0), (1, 1))
    )
    stats = gm.json("boxer stats", MAYA)
    assert (stats["punches"]["total"], stats["against"]["total"]) == (
        {"thrown": 4, "landed": 4},
        {"thrown": 6, "landed": 2},
    )


def test_a_season_says_when_a_later_bout_moves_its_start(gm):
    gm.win(MAYA, DEE, "--date 2162-01-01")
    assert "2162-01-01" in gm.json("season sim --bouts 1")["warnings"][0]


def test_sim_waits_for_a_tournament_bout_that_is_under_way(gm):
    gm.json("tournament create Cup --kind knockout", MAYA, DEE)
    gm.text("bout play", MAYA, DEE, "--tournament Cup", input="first red\n")
    assert "still under way" in gm.refused("tournament sim Cup")
