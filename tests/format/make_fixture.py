"""Write a league with every event type, and its answers: `python -m tests.format.make_fixture NAME`."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.gm import DEE, EXAMPLES, GM, MAYA, SEAN, YUKI
from tests.served import Server

QUESTIONS = [
    *("boxer list", "rankings", "title history Belt", "tournament show Cup", "pencil standings", "rules", "bout list"),
    *(f"bout show {number}" for number in range(1, 8)),
    *(f"bout export {number}" for number in (1, 2, 4)),
    *("boxer list --as-of 2024-01-31", "rankings --as-known b1", "audit"),
    *("card list", "card show Gala", "journal list", "title list", "status", "request list"),
    *("plan show Sol", "boxer show Rae"),
]
# Worded for people, and free to improve.
PROSE = {
    "how",
    "verdict",
    "about",
    "choices",
    "message",
    "tie_breaks",
    "checked",
    "trouble",
    "summary",
    "impact",
    "warnings",
    "terms",
}


def without_prose(answer):
    if isinstance(answer, dict):
        return {key: without_prose(value) for key, value in answer.items() if key not in PROSE}
    return list(map(without_prose, answer)) if isinstance(answer, list) else answer


def fill(gm):
    gm.json("calendar set 2024-06-01")
    gm.json("import boxers", EXAMPLES / "boxers.csv")
    gm.custom("Ada", "--xp speed:2 --career-points 6 --record 3-0-0 --specialty Hook:power --gym Dockside")
    gm.add("A. Quinn", weight="66.2kg")
    gm.json("boxer merge", "A. Quinn", "Ada")
    gm.json("boxer rename Ada", "Ada Quinn")
    gm.json("boxer edit", MAYA, "--player Sam")
    gm.belt()
    gm.json("title award Belt", MAYA, "--date 2024-01-01")
    gm.json("bout record", EXAMPLES / "bouts" / "annotated.bout", "--title Belt --date 2024-01-06 --by Zoë --seed 1")
    gm.text("bout play", MAYA, DEE, "--seed 2", input="first red\nrecover\nundo\njab head slip\ndisqualify blue\n")
    gm.win(YUKI, MAYA, "--title Belt --method SD --date 2024-03-02")
    gm.win(YUKI, MAYA, "--title Belt --method RTD --round 5 --replaces b3 --note", 'a "corner" stoppage')
    gm.json("title strip Belt --date 2024-04-01")
    gm.json("pencil add Ida --hp 11 --special Anvil:5 --favourite hook")
    gm.json("pencil sim Ida", "Mister Question", "--seed 3")
    gm.json("rules set elo-k 24 --date 2024-02-01")
    gm.json("train", DEE, "power", "--bonus --before b1")
    gm.json("specialty", "Ada Quinn", "Pivot:footwork")
    gm.json("tournament create Cup --kind knockout --major", MAYA, DEE, SEAN, YUKI)
    gm.json("tournament withdraw Cup", SEAN)
    gm.json("tournament sim Cup --seed 4")
    gm.json("bout record - --unfinished --seed 5", input=f"red: {DEE}\nblue: {SEAN}\ninitiative\n")
    gm.json(
        "import bouts - --create-boxers", input="Bout,Date,Red,Blue,Result\n7,2023-05-06,Ada Quinn,Kofi Mensah,Draw\n"
    )
    gm.json("weigh-in", SEAN, "10st 9")
    for command in (("boxer retire", SEAN), ("boxer unretire", SEAN), ("undo",), ("undo",), ("redo",)):
        gm.json(*command)
    rows = f"date,time,winner,loser,title\n2024-04-02,19:30,{SEAN},{DEE},Belt\n2024-04-03,,{MAYA},{YUKI},Belt\n"
    gm.json("import bouts -", input=rows)
    gm.json("title keep Belt", gm.json("bout list --as-of 2024-04-03")[-1]["bout"])
    own_rules(gm)
    story(gm)
    with TemporaryDirectory() as site:
        gm.json("publish", site, "--hide notes")
    climb(gm)
    with Server(gm) as server:
        kim = server.players["Kim"]
        for words in ("plan set Nia --like counterpuncher", "plan clear Nia", "regimen set Nia defense"):
            assert kim.command(words).status == 200
        new = "boxer add Uma --weight 111 --scores '8 10 12 13 14 15' --specialty Jab:speed"
        asks = (
            new,
            "weigh-in Nia 112",
            "boxer edit Nia --gym Pier",
            "card book Later Nia Ola --on 20w --division 'super flyweight'",
        )
        first, second, *_ = (kim.command(words).json["request"] for words in asks)
        gm.json("request approve", first)
        gm.json("request decline", second, "--because", "not yet")
        kim.command("boxer turn-pro Uma")
        *_, weigh_in = (kim.command("weigh-in Nia", pounds).json["request"] for pounds in (1110, 111))
        assert kim.command("request withdraw", weigh_in).status == 200
        gm.json("boxer edit Ola --player Lou")
        call_out = kim.command("card book Grudge Nia Ola --on 30w --division 'super flyweight'").json["request"]
        gm.json("request accept", call_out)
        gm.json("request approve", call_out, "--rounds 3 --on 31w")
        bout = server.gm.start("Nia", MAYA, format="sparring", pace="rounds", seed=14)["bout"]
        kim.say("plan --target body", bout=bout)
        server.gm.start(DEE, YUKI, dice="typed", seed=11)
        bout = server.gm.start(MAYA, YUKI, seed=12)["bout"]
        server.gm.say("first red", "bell", "corner blue speed", bout=bout)
    styles(gm)
    careers(gm)


RULED = f"""red: {MAYA}
blue: {YUKI}
rule: count-dc 5
first red
technique "Feint" 19 2
deduct blue 1 "low blow"
hurt blue body 10
effect blue "cut eye" -1 speed,ring-iq bout
blue jab head advantage 15 7 slip 20
red technique "Liver shot" body 12 block 11
clear blue "cut eye"
down blue count 14
bell
"""


def own_rules(gm):
    gm.json("rules preset distance")
    gm.json("technique create", "Liver shot", "--punch hook --stamina 4 --accuracy -1 --cost 1 --uses 2")
    for technique in ("Liver shot", "Feint", "Combination"):
        gm.json("technique learn", MAYA, technique)
    gm.json("technique forget", MAYA, "Combination")
    gm.json("bout record - --seed 6", input=RULED + "cards\n")
    gm.json("bout record - --seed 7", input=RULED + "towel blue\n")


def story(gm):
    gm.json("card create Gala --on 2024-07-06 --venue Docks")
    gm.json("card book Gala", MAYA, DEE, "--title Belt --rounds 2")
    gm.json("card book Gala", "Ada Quinn", YUKI)
    gm.json("card scratch Gala", YUKI)
    gm.json("card move Gala --on 2024-07-13")
    gm.json("card create Rainout --on 2024-08-03")
    gm.json("card cancel Rainout")
    gm.json("condition add", DEE, "cut eye", "--effect speed:-1 --effect power:-2 --until 2024-09-01")
    gm.json("condition add", YUKI, "flu", "--out")
    gm.json("boxer adjust", MAYA, "--score speed:+1 --career-points -1")
    gm.json("boxer protect", YUKI)
    gm.json("title protect Belt")
    gm.json("calendar advance next")
    gm.json("condition end", YUKI, "flu")
    bout = gm.json("bout sim", MAYA, DEE, "--card Gala --seed 8 --missed-weight", DEE)["bout"]
    gm.json("bout overturn", bout, "--no-contest --date 2024-07-20 --because", "a failed test")
    gm.json("journal add", "A dinner with the referee.", "--secret --boxer", DEE)
    gm.json("tally", MAYA, "money", "-200")
    gm.json("boxer edit", MAYA, "--age 22 --stake Bakery --secret stake")
    gm.belt("Plate")
    gm.json("title close Plate")
    gm.json("boxer generate --count 2 --division flyweight --experience pro --seed 9")
    gm.json("season sim --until 2024-09-01 --division flyweight --seed 10")


def climb(gm):
    gm.json("rules set ladder on")
    gm.json("rules set stoppage-rest 28")
    gm.json("title create Gloves --division flyweight --amateur --top 5 --needs Amateur")
    gm.add("Nia", "--player Kim", weight=111)
    gm.add("Ola", "--pro", weight=114)
    gm.json("regimen set Nia power:17 speed --per-week 2")
    gm.json("calendar advance 5w --world --seed 13")
    gm.json("condition add Nia flu --out --date 2024-09-02 --until 2024-09-08")
    gm.json("regimen clear Nia")
    gm.json("boxer turn-pro Nia")
    gm.add("Pia", "--pro", weight=112)
    gm.json("card book Pier Nia Pia --on 2w --purse Nia:500 --purse Pia:300 --division flyweight")
    gm.json("card swap Pier Pia Ola")
    gm.json("condition add Nia", "sore hand", "--effect power:-1 --secret --until 6w")
    gm.win("Nia", "Ola", "--card Pier --weighed Ola:113 --method ko")
    gm.json("boxer edit Pia --amateur")


def styles(gm):
    gm.json("rules preset styles")
    gm.json("rules set heavy-hands 15")
    gm.add("Rae", "--style Slugger", weight=160)
    gm.add("Sol", "--player Lee", weight=160)
    gm.json("plan set Sol --punch jab --range outside")
    gm.json("bout sim Rae Sol --format sparring --seed 15")
    gm.json("rules set heavy-hands never")
    with Server(gm) as server:
        bout = server.gm.start("Rae", "Sol", format="sparring", pace="rounds", seed=16)["bout"]
        server.players["Lee"].say("plan --range inside", bout=bout)


def careers(gm):
    gm.json("league rename", "The Long League")
    gm.json("rules preset campaign")
    gm.json("title create Sash --division bantamweight --defend-within 20")
    gm.json("world create --division bantamweight --size 8 --seed 17")
    gm.add("Vic", "--age 36 --player Lee --pro", weight=118)
    gm.json("boxer age Vic --roll 2")
    gm.json("boxer age Vic --roll 9")
    gm.json("season sim --until 20w --division bantamweight --seed 18")


if __name__ == "__main__":
    league = GM.founding(Path(__file__).with_name(f"{sys.argv[1]}.ringbook"))
    fill(league)
    answers = {question: without_prose(league.json(question)) for question in QUESTIONS}
    lines = ",\n".join(f"{json.dumps(question)}: {json.dumps(answer)}" for question, answer in answers.items())
    league.path.with_suffix(".json").write_text(f"{{\n{lines}\n}}\n")
