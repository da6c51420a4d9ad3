"""Every command over HTTP: as words, and from its form."""

import html
import json
import re
import shlex
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from cli.dispatch.fact_arguments import can_amend
from cli.dispatch.registry import commands
from cli.server.desk import roles
from cli.server.desk.actions import action
from cli.server.desk.files import DOWNLOADS
from cli.terminal.typer_adapter import values_of
from tests.every_fact import league_of_every_fact
from tests.gm import ARRAY, DEE, GM, MAYA, SEAN, YUKI
from tests.served import Server

M, D, S, Y = map(shlex.quote, (MAYA, DEE, SEAN, YUKI))
A_YEAR = f"""
    calendar set 2024-01-06; rules set elo-k 24; rules preset distance; title create Belt --division welterweight;
    boxer add Ada --weight 145 {ARRAY} --specialty Jab:speed; boxer generate --count 6 --division flyweight --seed 1;
    boxer edit Ada --gym Dock; boxer rename Ada Ida; boxer adjust Ida --career-points +6 --score speed:-1;
    specialty Ida Pivot:footwork; train Ida power --bonus; camp Ida:speed {D}:defense; weigh-in Ida 146;
    technique create Dig --punch hook --accuracy -1; technique learn Ida Dig; technique forget Ida Dig;
    condition add Ida cut --effect speed:-1; condition end Ida cut; tally Ida money -5; journal add Rain. --secret;
    reveal LAST; amend LAST --text Snow.; undo LAST; redo; boxer protect Ida; boxer unprotect Ida;
    title award Belt Ida; title strip Belt; title award Belt {M}; title vacate Belt; title protect Belt;
    title unprotect Belt; card create Gala --on 2024-02-03; card book Gala Ida {D}; card scratch Gala Ida;
    card fill Gala --bouts 1 --division flyweight; card move Gala --on 2024-01-13; calendar advance next;
    card run Gala --seed 1;
    card create Ball --on 2024-03-02; card cancel Ball; bout result {M} {D} --winner {M} --title Belt;
    bout overturn 2 --draw; bout sim {M} {D} --seed 1; tournament create Cup {M} {D} {Y} --kind knockout;
    tournament withdraw Cup {Y}; tournament sim Cup --no-spare-players --seed 1; title close Belt;
    boxer retire Ida; boxer unretire Ida; boxer merge Ida {S}; season sim --bouts 2 --seed 1;
    pencil add Ox --hp 9 --special Anvil:5; pencil sim Ox 'Black Joe' --seed 1; pencil gauntlet Ox 'Black Joe' --seed 1;
    rules set ladder on; boxer add Nia --weight 145 --scores '15 14 13 12 10 8' --specialty Jab:speed --player Pat;
    regimen set Nia power:17 speed --per-week 2; calendar advance 2w --world --seed 1; camp; regimen clear Nia;
    boxer turn-pro Nia; card book Pier Nia {D} --on 2w --purse Nia:500 --division middleweight;
    card swap Pier {D} {M}; calendar advance next;
    bout sim Nia {M} --card Pier --weighed Nia:161 --seed 1; boxer edit Nia --amateur;
    title create Gloves --division welterweight --amateur --needs 'Elite Amateur' --top 3;
    plan set Nia --like slugger --punch jab --recover-at 1; plan clear Nia; rebuild;
    league rename Docks; world create --division bantamweight --size 8 --seed 1; rules set ageing 18;
    boxer age Nia --roll 1; calendar advance 1w --no-world --seed 1; calendar clear
"""
STEPS = [shlex.split(step) for step in A_YEAR.split(";")]


def command_of(words):
    return commands().get(" ".join(words[:2])) or commands()[words[0]]


@pytest.mark.slow
def test_the_form_the_api_and_the_terminal_store_the_same_facts(played):
    by_words, by_forms = (GM(shutil.copy(played.path, name)) for name in ("words.ringbook", "forms.ringbook"))
    last = None
    with Server(by_words) as api, Server(by_forms) as desk:
        for step in STEPS:
            words, command = [str(last) if each == "LAST" else each for each in step], command_of(step)
            typed = played.json(shlex.join(words), "--by GM")
            clockless = {"head": None}  # a hash covers the time of writing
            assert api.gm.command(shlex.join(words)).ok | clockless == typed | clockless
            rest, parameters = words[len(command.name.split()) :], list(command.parameters.values())
            values = values_of(rest, parameters, signed=command.signed)
            if command.name == "amend":
                values = {"entry": values["entry"], "line": "Snow."}
            desk.gm.did(command.name.replace(" ", "-"), **values)
            last = typed.get("entry")
    stored = "SELECT date, author, slot, place, type, data FROM events JOIN entries ON entry = number ORDER BY id"
    assert by_words.sql(stored) == played.sql(stored)
    assert by_forms.sql(stored) == played.sql(stored)


def test_that_year_has_every_write_but_those_that_need_an_import_or_a_player():
    writes = {name for name, command in roles.served().items() if "dry_run" in command.parameters}
    assert writes - {command_of(step).name for step in STEPS} == {
        "title keep",
        *(f"request {answer}" for answer in ("approve", "decline", "withdraw", "accept", "refuse")),
    }


def test_every_write_has_a_place_on_the_desk_or_a_reason(demo):
    with Server(demo) as server:
        pages = ["index", "boxers", "cards", "titles", "tournaments", "news", "rules", "pencil", "archive", "bouts/1"]
        ids = {"boxers": demo.sheet(MAYA), "cards": demo.json("card list")[-1], "titles": demo.json("title list")[0]}
        pages += [f"{folder}/{thing['id']}" for folder, thing in ids.items()]
        pages.append(re.search(r"tournaments/[0-9]+", server.gm.page("tournaments.html").text)[0])
        shown = "".join(server.gm.page(f"{page}.html").text for page in pages)
        links = {html.unescape(link) for link in re.findall(r'(form\.html\?[^"]+)"', shown)}
        findable = server.gm.page("find.html").text  # for what is of no use on those pages just now
        for link in links:
            assert server.gm.page(link).status == 200, link
        assert "form.html" not in server.watch.page(f"{pages[-1]}.html").text
    placed = {found[1].replace("+", " ") for link in links if (found := re.search("do=([^&]+)", link))}
    writes = {
        name for name, each in commands().items() if "dry_run" in each.parameters and not roles.why_kept_off(each)
    }
    tools = {name for name, each in commands().items() if each.desk.tool}
    on_rows = {name for name, each in commands().items() if each.desk.page == "row"}
    assert {
        name for name in (writes | tools) - placed - on_rows if html.escape(action(name).address) not in findable
    } == set()


def test_every_entry_that_can_be_amended_has_its_form():
    gm, history = league_of_every_fact()
    one_of_each = {type(entry.fact): entry.number for entry in history.slots.values() if can_amend(entry)}
    with Server(gm) as server:
        assert "form.html?entry=" in server.gm.page("log.html").text
        for kind, number in one_of_each.items():
            assert "data-changes" in server.gm.page(f"form.html?entry={number}").text, kind


def test_what_is_not_the_callers_is_forbidden_and_bad_usage_is_refused(server, played):
    head = played.json("audit")["head"]
    forbidden = ("backup x", "publish x", "init", "serve", "bout edit 1", f"bout play {M} {D}", "--league x status")
    for words in (*forbidden, "status --league=x", f"train {M} speed --by Pat", "amend 3 --by Pat"):
        assert server.gm.command(words).status == 403, words
    for words in ("", "nothing", "train", f"train {M} sp", "train Maya speed", "status --help", "amend 3 --shoes 9"):
        assert server.gm.command(words).status == 422, words
    own = f"specialty {M} Pivot:speed"
    for words in (
        "status",
        "nothing",
        f"specialty {D} A:speed",
        "specialty Nobody A:speed",
        f"{own} --custom",
        f"{own} --date 2020-01-01",
    ):
        assert server.sam.command(words).status == 403, words
    assert played.json("audit")["head"] == head


def test_a_player_takes_a_specialty_under_their_own_name(server, played):
    played.json("boxer adjust", MAYA, "--career-points +6")
    assert {each["subject"] for each in server.sam.command("specialty", MAYA, "Pivot:speed").ok["impact"]} == {MAYA}
    assert played.json("log")[-1]["by"] == "Sam"


def test_a_key_writes_once_for_each_link(server, played):
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: server.gm.command("train", MAYA, "speed", key="a").ok, range(4)))
    assert answers == answers[:1] * 4
    assert played.sheet(MAYA)["xp"]["speed"] == 1
    assert server.sam.command("train", MAYA, "speed", key="a").status == 403


def test_nobody_gets_an_unfinished_bouts_seed(server):
    server.gm.start(MAYA, DEE, seed=987654321)
    views = ("bout show 1", "bout replay 1", "bout export 1", "log --entry b1")
    for view in views:
        assert "987654321" not in json.dumps(server.gm.command(view).ok), view
    server.gm.say("first red", "stop blue", "accept")
    for view in views:
        assert "987654321" in server.gm.command(view).text, view


def test_a_preview_of_dice_shows_who_and_when_and_no_result(server):
    preview = server.gm.command("bout sim", MAYA, DEE, "--dry-run --date 2024-01-06").ok
    assert (preview["summary"], preview["date"], preview["impact"]) == (f"{MAYA} v {DEE}", "2024-01-06", [])


def test_a_card_that_is_still_ahead_asks_first(server, played):
    played.json("card create Gala --on 2090-01-07")
    played.json("card book Gala", MAYA, DEE)
    result = {"red": MAYA, "blue": DEE, "draw": True, "card": "Gala"}
    assert "Advance to its night" in server.gm.did("bout-result", **result)["show"]
    assert played.json("bout list") == []
    assert server.gm.did("bout-result", **result, early=True)["written"]


def test_the_button_for_a_card_that_is_ahead_trains_the_days_that_it_passes(server, played):
    played.json("calendar set 2090-01-01")
    played.json("regimen set", MAYA, "speed", "--per-week 7")
    played.json("card create Gala --on 2090-01-07")
    played.json("card book Gala", MAYA, DEE)
    question = server.gm.did("bout-result", red=MAYA, blue=DEE, draw=True, card="Gala")["show"]
    act, values = re.search("data-do=\"(.*?)\".*?data-values='(.*?)'", question, re.DOTALL).groups()
    assert server.gm.did(act, **json.loads(values))["written"]
    assert played.json("status")["today"] == "2090-01-07"
    assert len(played.json("log --kind train --all")) == 6


def test_a_refusals_way_out_is_a_button_that_opens_its_form_filled_in(server, played):
    played.json("card create Gala --on 2090-01-07")
    played.json("card book Gala", MAYA, DEE)
    refused = server.gm.do("bout-result", red=MAYA, blue=DEE, draw=True, card="Gala", date="2090-01-08", early=True)
    (button,) = refused.json["buttons"]
    assert "ringbook" not in refused.json["hint"]
    assert button == {"label": "Move", "address": "form.html?do=card+move&name=Gala&on=2090-01-08"}
    assert 'value="2090-01-08"' in server.gm.page(button["address"]).text


def test_the_downloads_are_what_the_commands_write(server, played):
    for name, command in DOWNLOADS.items():
        got = server.gm.page(f"download/{name}").text.encode(errors="surrogateescape")
        played.json(command, name)
        assert got == Path(name).read_bytes(), name
