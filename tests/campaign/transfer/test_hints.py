"""Every hint is safe to follow: each test does what a refusal says, and checks the league that results."""

import shlex
from pathlib import Path

import pytest

from tests.campaign.transfer.sheets import commands, example, paste, refusal, results, roster, saved, story
from tests.gm import GM

TWO = "Ivy > Jo, Lou > Kit"
RED_BLUE = "date,red,blue,{}\n2024-03-01,Ivy Marsh,Jo Tern,{}\n2024-03-02,Kit Dow,Lou Fen,{}\n"

# Files with strange headers, which only one reading fits.
STRANGE = {
    "spanish": (example("spanish.csv"), "Jo > Ivy, Kit > Lou"),
    "several records": (example("many-records.csv"), TWO),
    "several records, strangely headed": (example("many-records.csv").replace("owner", "kuka"), TWO),
    "judges' cards": (example("cards.csv"), "Ivy > Jo, Lou > Kit, Ivy > Kit"),
    "finnish, with a venue and a referee": (
        "pvm,halli,koti,vieras,paras,tuomari\n14.3.2024,Iso Sali,Ivy Marsh,Jo Tern,Ivy Marsh,Al Herb\n"
        "15.3.2024,Pieni Sali,Kit Dow,Lou Fen,Lou Fen,Bo Dean",
        TWO,
    ),
    "names that are boxing words": (
        "a,b,c,d\n2024-03-01,Drew Marsh,Jo Tern,Drew Marsh\n2024-03-02,Ko Min,Lou Fen,Lou Fen",
        "Drew > Jo, Lou > Ko",
    ),
    "the winner first": ("x,y,z,t\nIvy,Ivy,Jo,2024-03-01\nLou,Kit,Lou,2024-03-02", TWO),
    "the loser named": ("fecha,a,b,perdedor\n2024-03-01,Ivy,Jo,Jo\n2024-03-02,Kit,Lou,Kit", TWO),
    "winner and loser in German": ("Datum;Verlierer;Sieger\n14.3.2024;Jo;Ivy\n15.3.2024;Kit;Lou", TWO),
    "foosball": (
        "Datum;Spieler A;Spieler B;Tore A;Tore B;Tisch\n14.03.2024;Ivy;Jo;10;7;1\n15.03.2024;Kit;Lou;4;10;2",
        TWO,
    ),
    "scores in the other order": (
        "date,red,blue,blue_cards,red_cards\n2024-03-01,Ivy,Jo,0,3\n2024-03-02,Kit,Lou,2,1",
        TWO,
    ),
    "a chess server": (
        "id,created_at,turns,victory_status,winner,white_id,white_rating,black_id,black_rating\n"
        "TZ,2024-03-01 19:00:10,13,outoftime,white,Ivy,1500,Jo,1191\n"
        "lN,2024-03-01 19:20:10,16,mate,black,Kit,1322,Lou,1261",
        TWO,
    ),
    "football": ("Date,HomeTeam,AwayTeam,FTHG,FTAG,FTR\n16/08/24,Ivy,Jo,1,0,H\n17/08/24,Kit,Lou,0,2,A", TWO),
    "a pair under Bout": ("DATE,BOUT,OUTCOME\n2024-03-01,Ivy vs. Jo,W/L\n2024-03-02,Kit vs. Lou,L/W", TWO),
    "no header": ("2024-03-01,Ivy,Jo,Ivy\n2024-03-02,Kit,Lou,Lou", TWO),
    "no header, and a score each": ("Ivy,Jo,1,0,2024-03-01\nKit,Lou,0.5,0.5,2024-03-02", "Ivy > Jo, Kit = Lou"),
    "no header, and words that are headers": (
        "2024-03-01;Ivy;Jo;red;Decision\n2024-03-02;Kit;Lou;blue;Decision",
        TWO,
    ),
    "a title, and headers that need quoting": (
        "Our league\n\nit's $day,$(a),b `c`,-d=e\n2024-03-01,Ivy,Jo,1-0\n2024-03-02,Kit,Lou,0-1",
        TWO,
    ),
}

# Refusals that print a command for each reading, with what each must give.
OFFERED = {
    **{name: (content, "", [told]) for name, (content, told) in STRANGE.items()},
    "only the order": (example("no-header.csv"), "", ["Ivy > Jo, Kit > Lou", "Jo > Ivy, Lou > Kit"]),
    "mapped without --no-header": (
        example("no-header.csv"),
        "--map 1=date --map 2=winner --map 3=loser",
        ["Ivy > Jo, Kit > Lou"],
    ),
    "one score as the result": (
        example("cards.csv"),
        "--map red_cards=result --skip-bad",
        ["Ivy > Jo, Lou > Kit, Ivy > Kit"],
    ),
    "one score, all ones and twos": (RED_BLUE.format("red_sets,blue_sets", "2,1", "1,2"), "--map 4=result", [TWO]),
    "one score, all ones and noughts": (
        RED_BLUE.format("goals_b,goals_a", "0,1", "2,1"),
        "--map goals_a=result",
        [TWO],
    ),
    "0 and 1": (RED_BLUE.format("winner", 1, 0), "", [TWO, "Jo > Ivy, Kit > Lou"]),
    "numbers beside the winner": (RED_BLUE.format("winner,result", "Ivy Marsh,7", "Lou Fen,9"), "", [TWO]),
    "words beside the winner": (RED_BLUE.format("winner,result", "Ivy Marsh,close", "Lou Fen,easy"), "", [TWO]),
    "the winner's score first": (RED_BLUE.format("paras,result", "Ivy Marsh,3-1", "Lou Fen,3-0"), "", [TWO]),
    "a mapped detail": (RED_BLUE.format("result,stage", "W,semi", "L,final"), "--map stage=round", [TWO]),
    "--boxer for several records": (example("many-records.csv"), "--boxer 'Ivy Marsh'", [TWO]),
    "--boxer in the second corner": (
        "date,red,blue,result\n2024-03-01,Jo,Ivy,Win",
        "--boxer Ivy",
        ["Jo > Ivy"],
    ),
    "a result against the loser": ("date,winner,loser,result\n2024-03-01,Ivy,Jo,0-1 \n2024-03-02,Lou,Kit,L", "", [TWO]),
    "day or month": (
        "date,winner,loser\n01/02/2024,Ivy,Jo\n02/01/2024,Lou,Kit",
        "",
        ["Lou > Kit, Ivy > Jo", TWO],
    ),
}


@pytest.mark.parametrize("name", OFFERED)
def test_each_printed_command_gives_the_league_that_it_promises(name):
    content, options, promised = OFFERED[name]
    gm = GM.founding("the club's league.ringbook")
    file = saved(content, "last year's results.csv")
    printed = commands(gm.refused(f"import bouts --create-boxers {options}", file))
    told = []
    for command in printed:
        assert paste(command).exit_code == 0
        told.append(story(gm))
        gm.json("undo")
    assert told == promised


@pytest.mark.parametrize("name", STRANGE)
def test_guess_takes_the_proposal_and_says_so(empty, name):
    content, told = STRANGE[name]
    assert results(empty, content, "--guess")["warnings"][0].startswith("Guessed: ")
    assert story(empty) == told


@pytest.mark.parametrize(
    "content",
    [
        example("no-header.csv"),
        example("two-name-columns.csv"),
        "a,b,c,d,e\n2024-03-01,Ivy,Jo,Jo,Ivy\n2024-03-02,Kit,Lou,Kit,Lou",
        "a,b,c,d,e\n2024-03-01,2024-04-01,Ivy,Jo,Jo\n2024-03-02,2024-04-02,Kit,Lou,Kit",
        RED_BLUE.format("x,y", "Ivy Marsh,L", "Lou Fen,W"),
        RED_BLUE.format("x", 1, 0),
        RED_BLUE.format("x", 1, 2),
        RED_BLUE.format("x", "yes", "no"),
        RED_BLUE.format("x,y", "31,24", "28,35"),
    ],
)
def test_guess_refuses_where_it_could_be_wrong(empty, content):
    assert "--guess takes" not in refusal(empty, "bouts", content, "--guess")


def test_the_whole_proposal():
    gm = GM.founding("league.ringbook")
    assert gm.refused("import bouts", saved(example("spanish.csv"))) == (
        "Error: line 1: sheet.csv has no column for the boxers, or for the opponent.\n"
        'The cells suggest reading "fecha" as date, "rojo" as red, "azul" as blue, "ganador" as winner, '
        '"modo" as method:\n'
        "    Line 2: Jo Tern beats Ivy Marsh by KO, on 21/03/2024.\n"
        "    Line 3: Kit Dow beats Lou Fen by UD, on 22/03/2024.\n"
        "  ringbook import bouts sheet.csv --map fecha=date --map rojo=red --map azul=blue --map ganador=winner "
        "--map modo=method --create-boxers\n"
        "--guess takes this reading too.\n"
    )


def test_a_printed_command_keeps_the_dry_run_and_the_league(monkeypatch):
    gm = GM.founding("league.ringbook")
    monkeypatch.setenv("RINGBOOK_LEAGUE", "another.ringbook")
    [command] = commands(gm.refused("import bouts --dry-run --note 'from Al'", saved(example("spanish.csv"))))
    assert shlex.split(command)[-3:] == ["--note", "from Al", "--dry-run"]
    assert (paste(command).exit_code, story(gm), Path("another.ringbook").exists()) == (0, "", False)


def test_new_names_are_offered_registration_and_not_skipping(gm):
    message = gm.refused("import bouts", saved(example("scores.csv")))
    assert "--skip-bad" not in message
    paste(*commands(message))
    assert gm.record("Ivy Marsh") == "1-1-1"


def test_the_hint_to_give_a_date(empty):
    message = empty.refused("import bouts", saved(example("pair.csv")))
    assert "line 1:" in message
    assert "--date YYYY-MM-DD" in message
    paste(commands(message)[0] + " --date 2024-03-01")
    assert story(empty) == TWO


def test_dates_that_cannot_be_read_draw_no_hint_to_replace_them(empty):
    assert "--date" not in refusal(empty, "bouts", "fecha,winner,loser\nayer,Ivy,Jo")


def test_the_hint_to_name_the_records_owner(empty):
    content = "Jour;Adversaire;Résultat;Lieu\n14/03/2024;Jo Tern;V;Lyon\n15/04/2024;Kit Dow;D;Paris"
    message = empty.refused("import bouts", saved(content))
    assert "--boxer NAME" in message
    paste(commands(message)[0] + " --boxer Ivy")
    assert story(empty) == "Ivy > Jo, Kit > Ivy"


@pytest.mark.parametrize("header", ["owner", "kuka"])
def test_several_records_never_draw_the_hint_to_name_one_owner(empty, header):
    content = f"date,{header},opponent,result\n2024-03-01,Ivy,Jo,W\n2024-03-02,Kit,Lou,L"
    assert "--boxer" not in refusal(empty, "bouts", content)


def test_nor_do_several_records_whose_owners_are_numbers(empty):
    content = "date,player_id,opponent,result\n2024-03-01,17,Jo,W\n2024-03-02,23,Lou,L"
    assert "--boxer" not in refusal(empty, "bouts", content, "--guess")


def test_the_hint_to_skip_a_few_bad_rows(empty):
    content = RED_BLUE.format("result", "W", "L") + "soon,Ivy Marsh,Kit Dow,W"
    assert "with --skip-bad" in refusal(empty, "bouts", content)
    results(empty, content, "--skip-bad")
    assert story(empty) == TWO


def test_draws_left_blank_draw_no_hint_to_skip_them(empty):
    content = RED_BLUE.format("winner", "Ivy Marsh", "Lou Fen") + "2024-03-03,Ivy Marsh,Kit Dow,"
    assert "--skip-bad" not in refusal(empty, "bouts", content)


def test_the_hint_that_repeats_may_be_rematches(empty):
    content = "date,winner,loser\n" + "2024-03-01,Ivy,Jo\n" * 2
    assert "again with --every-row" in results(empty, content)["warnings"][-1]
    results(empty, content, "--every-row")
    assert story(empty) == "Ivy > Jo, Ivy > Jo"


def test_the_hint_to_map_one_of_two_like_columns_by_number(empty):
    content = "Name,Wins,Wins,Losses\nIvy,1,2,0"
    assert "by its number, 2 or 3" in refusal(empty, "boxers", content)
    roster(empty, content, "--map 3=wins")
    assert empty.record("Ivy") == "2-0-0"


def test_a_first_line_that_may_be_data_is_not_lost_in_silence(empty):
    assert "give --no-header" in roster(empty, "Ivy\nJo", "--map 1=name --dry-run")["warnings"][0]
    assert "give --no-header" in refusal(empty, "boxers", "Ivy\nJo", "--guess")
    assert roster(empty, "Ivy\nJo", "--map 1=name --no-header")["added"] == 2


def test_the_first_bout_cannot_be_mapped_as_a_header(empty):
    maps = "--map 2024-03-01=date --map 'Ivy Marsh=winner' --map 'Jo Tern=loser'"
    [first, *_] = commands(empty.refused("import bouts --create-boxers", saved(example("no-header.csv")), maps))
    paste(first)
    assert story(empty) == "Ivy > Jo, Kit > Lou"


ROSTERS = {
    "spanish": "Nombre;Apellido;Peso;Victorias;Derrotas\nIvy;Marsh;66,7;4;1\nJo;Tern;61;0;2",
    "finnish": "seura,ottelija,sarja,tilasto\nDock,Ivy Marsh,welter,4-1-0\nDock,Jo Tern,light,0-2-0",
    "no header": "Ivy Marsh,147 lb,4-1-0\nJo Tern,135 lb,0-2-0",
    "no header, and a word that is one": "Ivy Marsh,Boxer,147 lb,4-1-0\nJo Tern,Boxer,135 lb,0-2-0",
    "kilograms": "Name,Weight,Record\nIvy Marsh,66.7,4-1-0\nJo Tern,61,0-2-0",
    "stones": "Name,Weight,Record\nIvy Marsh,10.5,4-1-0\nJo Tern,9.5,0-2-0",
    "a column of something else": "Name,Weight,Record,Class\nIvy Marsh,147,4-1-0,A\nJo Tern,135,0-2-0,B",
    "numbers that are no weights": "Name,Weight,Record,Class\nIvy Marsh,147,4-1-0,1\nJo Tern,135,0-2-0,2",
}


@pytest.mark.parametrize("name", ROSTERS)
def test_a_rosters_commands_lead_to_the_right_boxers(empty, name):
    result = empty.run("import boxers", saved(ROSTERS[name]))
    assert result.exit_code == 1
    for _ in range(2):  # the columns, then perhaps the unit
        if result.exit_code:
            result = paste(*commands(result.stderr))
    boxers = [(boxer["name"], boxer["division"], empty.record(boxer["name"])) for boxer in empty.json("boxer list")]
    assert boxers == [("Ivy Marsh", "Welterweight", "4-1-0"), ("Jo Tern", "Lightweight", "0-2-0")]


def test_guess_reads_a_roster_unless_two_columns_could_be_the_name(empty):
    assert "More than one reading" in refusal(empty, "boxers", "a,b\nIvy Marsh,Al Herb\nJo Tern,Bo Dean", "--guess")
    assert roster(empty, ROSTERS["finnish"], "--guess")["added"] == 2
    assert empty.record("Ivy Marsh") == "4-1-0"
