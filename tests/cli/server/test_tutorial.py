"""The tutorial can be followed in a browser, by the script that makes its pictures."""

import re
from itertools import count
from types import SimpleNamespace

from tests import pictures
from tests.gm import GM, ROOT


def test_the_tutorial_leads_to_a_title_fight_and_shows_each_step(browser, tmp_path, monkeypatch):
    seeds = count(8, 8)
    monkeypatch.setattr("campaign.games.dice.os", SimpleNamespace(urandom=lambda size: next(seeds).to_bytes(size)))
    pictures.of_the_tutorial(browser, league := GM("league.ringbook"), tmp_path)
    assert [bout["titles"] for bout in league.json("bout list --unfinished")] == [["Welterweight Gloves"]]
    shown = re.findall(r"images/([\w.-]+)", (ROOT / "docs" / "tutorial.md").read_text("utf-8"))
    assert sorted(path.name for path in tmp_path.glob("*.png")) == sorted(shown)
