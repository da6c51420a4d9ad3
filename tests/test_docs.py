"""The docs' examples run as printed, and their links lead somewhere."""

import re

import pytest

import campaign
from projections.house_rules import RULES
from tests.gm import EXAMPLES, ROOT
from tests.manual import run_examples

PAGES = {path.name: path for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}


@pytest.mark.parametrize(
    "name", [name for name, path in PAGES.items() if re.search("```(console|python)", path.read_text("utf-8"))]
)
def test_every_example_runs(name):
    run_examples(PAGES[name], [*EXAMPLES.rglob("*.*"), *(ROOT / "tests" / "format").glob("*.ringbook")])


@pytest.mark.parametrize("name", PAGES)
def test_every_page_is_in_the_readme_and_every_link_leads_somewhere(name):
    assert name == "README.md" or f"docs/{name}" in PAGES["README.md"].read_text("utf-8")
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]+)#?([^)]*)\)", PAGES[name].read_text("utf-8")):
        assert (path := PAGES[name].parent / target).exists()
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in re.sub("[:']", "", path.read_text("utf-8").lower())


def test_every_public_name_and_house_rule_is_documented():
    assert all(
        getattr(campaign, name) and f"`{name}" in PAGES["api.md"].read_text("utf-8") for name in campaign.__all__
    )
    assert all(f"`{key}`" in PAGES["rules.md"].read_text("utf-8") for key in RULES)
