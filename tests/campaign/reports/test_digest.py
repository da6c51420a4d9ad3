"""The news: the digest, a year's records and awards, and their pages."""

import re
from pathlib import Path

import pytest


@pytest.fixture
def story(trio):
    """Bo wins five running, and Belt. Then Ana, whose rival he is, takes it from him, and he retires."""
    trio.belt()
    trio.json("boxer edit Ana --rival Bo")
    trio.json("boxer edit Bo --age 34")
    for _ in range(4):
        trio.win("Bo", "Cy")
    trio.win("Bo", "Cy", "--title Belt")
    trio.json("calendar advance 1w")
    trio.win("Bo", "Cy", "--title Belt")
    trio.json("calendar advance 1w")
    trio.win("Ana", "Bo", "--title Belt --method ko --round 2")
    trio.json("boxer retire Bo")
    return trio


def words_of(gm, page):
    gm.json("publish site")
    return " ".join(re.sub(r"<[^>]+>", " ", Path("site", page).read_text().partition("<main")[2]).split())


def test_the_digest_tells_the_story_since_the_calendar_last_advanced(story):
    assert story.json("digest") == {
        "since": "2030-01-12",
        "text": """league, 2030-01-12 to 2030-01-19: 2 bouts

The players
• Ana (Sam) beat Bo by KO in round 2; now holder of Belt.
• Ana's rival, Bo, beat Cy by decision.

Titles
• Ana took Belt from Bo by KO in round 2.

Upsets
• Ana, given 39%, beat Bo by KO in round 2.

Streaks
• Ana ended Bo's run of 6 wins.

Retirements
• Bo, once holder of Belt, retired at 34, with a record of 6-1-0.""",
    }


def test_the_digest_follows_a_correction(story):
    story.json("amend b7 --winner Bo")
    assert "Bo has won 7 in a row." in story.json("digest")["text"]


@pytest.mark.parametrize(
    ("command", "secret"),
    [
        ("boxer edit Ana --secret rival", "rival"),
        ("boxer edit Ana --secret player", "Sam"),
        ("boxer edit Bo --secret age", "34"),
        ("publish site --hide stories", "Sam"),
        ("bout result Cy Ana --winner Cy --title Belt --date 2030-02-02", "Cy took"),
    ],
)
def test_the_digest_keeps_what_the_public_may_not_see(story, command, secret):
    story.json(command)
    assert secret not in story.json("digest")["text"]


def test_a_name_in_the_digest_is_no_mention(story):
    story.json("boxer rename Ana @everyone")
    assert "@" not in story.json("digest")["text"]


def test_a_long_digest_is_cut_to_fit_a_message_and_says_so(trio):
    for number in range(14):
        trio.belt(name := f"{number} {'Long ' * 22}".strip())
        trio.win("Bo", "Cy", "--title", name)
    text = trio.json("digest")["text"]
    assert len(text) <= 2000
    assert re.search(r"And \d+ more\.", text)


def test_an_advance_tells_its_story_first_and_the_next_does_not_tell_it_again(trio):
    trio.belt()
    told = trio.text("calendar advance 4w --world --seed 1")
    assert told.index("won the vacant Belt") < told.index("now today")
    assert trio.json("calendar advance 1d")["digest"] == "league, 2030-02-02 to 2030-02-03: no bouts"


def test_a_digest_from_a_day_to_come_is_refused(trio):
    assert "still to come" in trio.refused("digest --since 2031-01-01")


def test_a_year_has_its_own_records_and_three_awards_with_reasons(story):
    story.json("calendar advance 1y")
    story.win("Ana", "Cy", "--title Belt")
    year = story.json("records --year 2030")
    assert [(each["award"], each["boxer"], each["bout"]) for each in year["awards"]] == [
        ("Fighter of the year", "Bo", 5),
        ("Fight of the year", "Bo", 5),
        ("Upset of the year", "Ana", 7),
    ]
    assert year["awards"][0]["why"].startswith("Went 6-1-0, with 2 wins in title fights.")
    assert [(each["name"], each["value"]) for each in year["defenses"]] == [("Bo", 1)]
    assert [(each["name"], each["value"]) for each in story.json("records --year 2031")["wins"]] == [("Ana", 1)]
    assert story.json("records --year 2029")["awards"] == []


def test_the_awards_follow_an_overturn(story):
    story.json("bout overturn 7 --no-contest")
    assert "Upset of the year" not in [each["award"] for each in story.json("records --year 2030")["awards"]]


def test_the_site_has_the_year_and_a_hall_of_fame_that_follows_a_correction(story):
    assert "Upset of the year Ana Rated" in words_of(story, "archive/2030.html")
    assert "6-1-0 · 0 KO Bo Belt 2030 · 14 days · 1 defense" in words_of(story, "fame.html")
    story.json("boxer unretire Bo")
    assert "Nobody is here yet" in words_of(story, "fame.html")


def test_the_home_page_has_the_date_an_overdue_card_and_a_new_champion_among_the_movers(story):
    story.json("card book", "Fight Card 2030-01-26", "Ana", "Cy", "--on 1w")
    story.json("calendar advance 2m")
    home = words_of(story, "index.html")
    assert "The league's date is Tue 19 Mar 2030" in home
    assert "Still to be fought Sat 26 Jan 2030 · overdue Fight Card Ana v Cy" in home
    assert "Coming up" not in home
    assert "Ana Belt #1 Welterweight" in home.partition("Movers")[2]


def test_the_site_says_whom_a_belt_is_for_and_who_has_yet_to_fight(trio):
    trio.json("rules set ladder on")
    belt = trio.json("title create Gloves --division welterweight --amateur --top 3")["entry"]
    assert "This belt is for amateurs in the top 3." in words_of(trio, f"titles/{belt}.html")
    assert "Not ranked at Amateur Welterweight until they have fought there: Ana , Bo" in words_of(
        trio, "rankings.html"
    )


@pytest.mark.parametrize(("command", "is_shown"), [("train Bo power", True), ("boxer edit Bo --secret age", False)])
def test_a_stage_is_public_unless_the_age_is_secret(trio, command, is_shown):
    trio.json("rules set ageing 29")
    trio.json("boxer edit Bo --age 20")
    trio.json(command)
    assert ("rising" in words_of(trio, "boxers/4.html")) == is_shown


def test_a_defense_that_is_overturned_is_no_defense_and_the_gm_is_told_who_has_the_belt(trio):
    trio.belt()
    trio.win("Bo", "Cy", "--title Belt")
    trio.win("Bo", "Ana", "--title Belt")
    report = trio.json("bout overturn 2 --no-contest --because", "a failed test")
    assert report["warnings"] == ["Bo still holds Belt. To take it away, use `ringbook title strip Belt`."]
    text = trio.json("digest --since 2030-01-01")["text"]
    assert ("defended" in text, "(a failed test)" in text) == (False, True)
    trio.json("publish site --hide notes")
    assert "failed" not in trio.json("digest --since 2030-01-01")["text"]


def test_a_boxers_page_says_that_a_shot_is_earned_only_once_they_are_in_line(trio):
    trio.belt()
    page = f"boxers/{trio.sheet('Ana')['id']}.html"
    assert "Belt is offered to the top 5 contenders who have a win." in words_of(trio, page)
    trio.win("Ana", "Cy")
    assert "Belt is within reach" in words_of(trio, page)
