"""The desk's search, and the buttons that stand beside what they change."""

import html
import re

import pytest

from cli.server.desk.actions import action
from tests.cli.server.reading import text_of
from tests.gm import DEE, MAYA, SEAN, YUKI


def entries_in(page):
    return [int(each) for each in re.findall('<li id="e([0-9]+)"', page)]


def test_one_search_finds_boxers_bouts_actions_and_pages_by_a_gms_words(server, played):
    played.win(MAYA, DEE)
    for text, found in {
        "maya": "boxers/",
        "b1": "Bout 1",
        "injury": "do=condition+add",
        "pay": "do=tally",
        "reveal": "news.html",
        "backup": "files.html#download",
        "matchmaker": "matchmaker.html",
    }.items():
        assert found in server.gm.page(f"find.html?q={text}").text.partition("<main>")[2], text
    assert "Nothing has all of those words" in server.gm.page("find.html?q=zzz").text


def test_an_entry_is_found_by_its_month_its_kind_or_its_number(server, played):
    cut = played.json("condition add", MAYA, "cut", "--date 2024-12-03")["entry"]
    played.json("condition add", DEE, "flu", "--date 2023-12-03")
    for text in ("December+2024", f"entry+{cut}", "maya+injuries"):
        assert entries_in(server.gm.page(f"find.html?q={text}").text) == [cut], text


def test_a_long_list_says_how_long_it_is_and_goes_on(server, played):
    played.json("camp", *(f"{name}:recovery" for name in (MAYA, DEE)), "--times 20")
    first = server.gm.page("find.html?q=trains").text
    rest = server.gm.page(html.unescape(re.search(r'href="(find.html\?q=[^"]*)"', first)[1])).text
    assert "40 entries have those words" in first
    assert len({*entries_in(first), *entries_in(rest)}) == 40


def test_a_stand_in_replaces_one_of_the_cards_own_boxers(server, played):
    played.json("card book Gala", MAYA, DEE, "--on 2090-01-07")
    page = server.gm.page(action("card swap", {"name": "Gala"}).address).text
    offered = {
        name: set(
            map(
                html.unescape,
                re.findall('value="([^"]+)"', re.search(f'(?s)<select name="{name}".*?</select>', page)[0]),
            )
        )
        for name in ("boxer", "stand_in")
    }
    assert offered == {"boxer": {MAYA, DEE}, "stand_in": {SEAN, YUKI}}


def test_a_cards_page_corrects_the_card(server, played):
    card = played.json("card create Gala --on 2090-01-07")["entry"]
    assert f'form.html?entry={card}">Correct' in server.gm.page(f"cards/{card}.html").text


def test_an_overturned_bouts_page_can_undo_either(server, played):
    played.win(MAYA, DEE)
    overturn = played.json("bout overturn 1 --draw")["entry"]
    page = server.gm.page("bouts/1.html").text
    assert f'entry={overturn}">Undo the overturn' in page
    assert 'entry=b1">Undo the bout' in page


def test_a_boxers_page_offers_only_what_could_be_done(server, played):
    played.json("boxer retire", YUKI)
    page = server.gm.page(f"boxers/{played.sheet(YUKI)['id']}.html").text
    assert "do=boxer+unretire" in page
    assert "do=boxer+retire" not in page


@pytest.mark.parametrize(("seat", "has_buttons"), [("gm", True), ("watch", False)])
def test_a_pairing_that_is_due_has_its_buttons_in_the_gms_bracket(server, played, seat, has_buttons):
    cup = played.json("tournament create Cup --kind knockout", MAYA, DEE)["tournament"]["id"]
    assert ("start.html?red=" in getattr(server, seat).page(f"tournaments/{cup}.html").text) is has_buttons


def test_the_rest_of_a_tournament_lists_what_it_fought_and_what_it_left(server, played):
    played.add("Ada")
    played.json("tournament create Cup --kind knockout --seeding listed", "Ada", MAYA, DEE, YUKI)
    assert "Left for the table" in server.gm.page(action("tournament sim", {"name": "Cup"}).address).text
    shown = server.gm.did("tournament-sim", name="Cup")["show"]
    assert "bouts/1.html" in shown
    assert f"{MAYA} v {DEE} is left for the table" in text_of(shown)


def test_the_matchmakers_list_stays_beside_the_card_that_it_fills(server, played):
    played.json("card create Gala --on 2090-01-07")
    assert server.gm.page("matchmaker.html").text.count('data-do="card-book"') == 2
    assert "brief" in server.gm.did("card-book", name="Gala", red=MAYA, blue=DEE)
    page = server.gm.page("matchmaker.html?card=Gala").text
    assert (page.count('data-do="card-book"'), page.count('data-do="card-scratch"')) == (1, 1)


def test_each_secret_has_reveal_where_it_stands_for_the_gm_alone(server, played):
    line = played.json("journal add Hush. --secret --boxer", MAYA)["entry"]
    cut = played.json("condition add", MAYA, "cut", "--secret")["entry"]
    played.json("boxer edit", MAYA, "--stake Debt --secret stake")
    address = f"boxers/{played.sheet(MAYA)['id']}.html"
    links = {html.unescape(each) for each in re.findall(r'href="\.\./([^"]*)">Reveal<', server.gm.page(address).text)}
    of_the_story = action("boxer edit", {"name": MAYA, "reveal": "stake"}).address
    assert links == {f"form.html?do=reveal&entry={line}", f"form.html?do=reveal&entry={cut}", of_the_story}
    assert "Hush." in server.gm.page(f"form.html?do=reveal&entry={line}").text
    assert "stake: Debt" in text_of(server.gm.page(of_the_story).text)
    assert "Reveal" not in server.sam.page(address).text


def test_the_end_of_a_secret_condition_leads_to_the_condition(server, played):
    cut = played.json("condition add", MAYA, "cut", "--secret")["entry"]
    end = played.json("condition end", MAYA, "cut")["entry"]
    assert server.gm.do("reveal", entry=str(end)).json["buttons"][0]["address"] == f"form.html?do=reveal&entry={cut}"


def test_an_undo_that_leaves_a_belt_behind_has_the_button_that_mends_it(server, played):
    played.belt()
    played.json("title award Belt", MAYA, "--date 2024-01-01")
    played.win(DEE, MAYA, "--title Belt --date 2024-02-01")
    played.win(SEAN, DEE, "--title Belt --date 2024-03-01")
    shown = server.gm.did("undo", entry="b1", dry_run=True)["show"]
    mend = action("title vacate", {"title": "Belt", "before": "b2"}).address
    assert html.escape(mend) in shown
    assert 'value="b2"' in server.gm.page(mend).text
